//! The curves of Tables 8, 12 and 13, built from their seeds.

use std::fmt;

use num_bigint::BigInt;

use super::outer::{Inner, Lift, Trace, cocks_pinch};
use super::pairing::{Family, Pairing, TwistType};
use crate::arithmetic::{Extension, Field, Fp, PrimeField};
use crate::family::Curve;

/// Enough for the cofactors of Table 8.
pub const COCKS_PINCH_BOUND: i64 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(non_camel_case_types)]
pub enum Name {
    Bls12_377,
    Bls12_379,
    Bls24_315,
    Bw6_761,
    Bw6_764,
    Bw6_633,
    Bw6_672,
    Cp8_632,
    Cp12_630,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_uppercase().replace('_', "-"))
    }
}

/// Work on a pairing, whatever its tower.
pub trait Visitor {
    type Output;

    fn visit<F: Field, const N: usize>(self, pairing: &Pairing<F, N>) -> Self::Output;
}

impl Name {
    /// The inner curve's family and seed.
    pub fn inner(self) -> (Inner, BigInt) {
        match self {
            Self::Bls12_377 | Self::Bw6_761 => (Inner::Bls12, 0x8508c00000000001_u64.into()),
            Self::Bls12_379 | Self::Bw6_764 => (Inner::Bls12, 0x9b04000000000001_u64.into()),
            _ => (Inner::Bls24, (-0xbfcfffff_i64).into()),
        }
    }

    pub fn family(self) -> Family {
        let bw6 = |trace, h_t, h_y| Family::Bw6(self.inner().0, Lift::new(trace, h_t, h_y));
        match self {
            Self::Bls12_377 | Self::Bls12_379 | Self::Bls24_315 => Family::Bls,
            Self::Bw6_761 => bw6(Trace::Three, 13, 9),
            Self::Bw6_764 => bw6(Trace::Three, -25, 3),
            Self::Bw6_633 => bw6(Trace::Zero, -7, -1),
            Self::Bw6_672 => bw6(Trace::Three, 0x4dfff8, 0),
            Self::Cp8_632 | Self::Cp12_630 => Family::CocksPinch,
        }
    }

    /// The embedding degree and (hₜ, h_y) of a Cocks-Pinch curve.
    pub fn cocks_pinch(self) -> (u32, (i64, i64)) {
        if self == Self::Cp8_632 { (8, (6, -2)) } else { (12, (-1, -2)) }
    }

    pub fn curve(self) -> Curve {
        let (inner, seed) = self.inner();
        let bls = Curve::bls(inner.k(), &seed).expect("the seed is published");
        let curve = match self.family() {
            Family::Bls => Some(bls),
            Family::Bw6(_, lift) => lift.curve(inner, &seed).ok(),
            Family::CocksPinch => {
                let (k, wanted) = self.cocks_pinch();
                let mut curves = cocks_pinch(&bls, k, COCKS_PINCH_BOUND).into_iter();
                curves.find_map(|(cofactors, curve)| (cofactors == wanted).then_some(curve))
            }
        };
        curve.expect("the cofactors are published")
    }

    /// The paper gives no tower for its Cocks-Pinch curves. Ours have the least β for i² = β, and
    /// then the least ξ = n + i that gives an M twist.
    pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
        use TwistType::{D, M};
        let curve = self.curve();
        let fq = PrimeField::new(&curve.q);
        let i_plus = |beta: i16, n: i16| {
            let i = Extension::<Fp, 2>::adjoin(fq.small(beta)).expect("β is not a square");
            i + i.small(n)
        };
        let on = Builder { curve, family: self.family(), fq, visitor };
        match self {
            Self::Bls12_377 => on.build::<_, 3>(1, i_plus(-5, 0), D),
            Self::Bls12_379 => on.build::<_, 3>(1, i_plus(-5, 5), D),
            Self::Bls24_315 => {
                let v = Extension::<_, 2>::adjoin(i_plus(13, 0)).expect("i is not a square");
                on.build::<_, 3>(1, v, D)
            }
            Self::Bw6_761 => on.build::<_, 3>(-1, fq.small(-4), M),
            Self::Bw6_764 => on.build::<_, 3>(1, fq.small(2), M),
            Self::Bw6_633 => on.build::<_, 3>(4, fq.small(2), M),
            Self::Bw6_672 => on.build::<_, 3>(-4, fq.small(3), D),
            Self::Cp8_632 => on.build::<_, 2>(-1, i_plus(2, 2), M),
            Self::Cp12_630 => on.build::<_, 3>(-1, i_plus(-1, 1), M),
        }
    }
}

struct Builder<V> {
    curve: Curve,
    family: Family,
    fq: &'static PrimeField,
    visitor: V,
}

impl<V: Visitor> Builder<V> {
    fn build<F: Field, const N: usize>(
        self,
        coefficient: i16,
        xi: F,
        twist: TwistType,
    ) -> V::Output {
        let coefficient = self.fq.small(coefficient);
        let pairing = Pairing::<F, N>::new(self.curve, self.family, coefficient, xi, twist);
        self.visitor.visit(&pairing.expect("the tower and the twist fit the curve"))
    }
}
