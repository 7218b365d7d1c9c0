//! How to tell the n-th powers of a prime field, a lane's worth at a time.

use crate::field::{Arithmetic, HasKernels, MAX_WIDTH, Mask};
use crate::plan::{Work, costs};
use crate::residue::{CubicField, PowerSymbol, Symbol, cubic, legendre};
use ark_ff::PrimeField;

#[derive(Clone, Copy)]
pub(crate) struct ResidueTest<F> {
    /// n, which divides q − 1.
    pub(crate) order: u32,
    /// A symbol that is faster than exponentiation.
    euclid: Option<fn(&F) -> Symbol>,
}

enum Prepared<F> {
    Euclid(fn(&F) -> Symbol),
    Power(PowerSymbol<F>),
}

impl<F: PrimeField + HasKernels> ResidueTest<F> {
    pub(crate) const fn of_order(order: u32) -> Self {
        Self { order, euclid: if order == 2 { Some(legendre) } else { None } }
    }

    pub(crate) fn work(&self) -> Work {
        let by_power = Work::in_lanes(costs::CHAIN_MULS * f64::from(F::MODULUS_BIT_SIZE));
        self.euclid.map_or(by_power, |_| costs::EUCLID)
    }

    /// A function that gives the lanes, of the first `len`, that hold a non-zero n-th power.
    pub(crate) fn prepare<A: Arithmetic<Element = F::Stored>>(
        self,
        f: &A,
    ) -> impl Fn(&A::Lanes, usize) -> Mask {
        let prepared = match self.euclid {
            Some(symbol) => Prepared::Euclid(symbol),
            None => Prepared::Power(PowerSymbol::new(self.order.into()).expect("n divides q - 1")),
        };
        move |lanes, len| match &prepared {
            Prepared::Euclid(symbol) => {
                let mut values = [F::ZERO.stored(); MAX_WIDTH];
                f.store(lanes, &mut values, |value| value);
                let is_residue = |x: &F::Stored| symbol(&F::from_stored(*x)) == Symbol::Residue;
                values[..len].iter().rev().fold(0, |mask, x| mask << 1 | Mask::from(is_residue(x)))
            }
            Prepared::Power(power) => power.residues(f, lanes),
        }
    }
}

impl<F: CubicField> ResidueTest<F> {
    #[cfg_attr(not(feature = "bls12-381"), allow(dead_code, reason = "the curves name it"))]
    pub(crate) const CUBES: Self = Self { order: 3, euclid: Some(cubic) };
}
