//! The n-th power symbol for any n, by Euler's criterion.

use super::Symbol;
use crate::field::chain::Chain;
use crate::field::{Arithmetic, Arkworks, Mask, has_lane};
use ark_ff::PrimeField;
use core::marker::PhantomData;
use num_bigint::BigUint;

/// Decides whether elements of F are n-th powers, by raising them to (q − 1)/n with a short
/// addition chain.
///
/// ```
/// use ark_bls12_381::Fq;
/// use batch_subgroup::residue::{PowerSymbol, Symbol};
///
/// let eleventh = PowerSymbol::new(11).expect("11 divides q - 1");
/// assert_eq!(eleventh.symbol(&Fq::from(2048)), Symbol::Residue);
/// assert!(PowerSymbol::<Fq>::new(5).is_none());
/// ```
#[derive(Clone, Debug)]
pub struct PowerSymbol<F> {
    chain: Chain,
    field: PhantomData<F>,
}

impl<F: PrimeField> PowerSymbol<F> {
    /// The n-th power symbol, or `None` unless n divides q − 1.
    #[must_use]
    pub fn new(n: u64) -> Option<Self> {
        let order = Into::<BigUint>::into(F::MODULUS) - 1_u8;
        let divides = n != 0 && &order % n == BigUint::ZERO;
        divides.then(|| Self { chain: Chain::new(&(order / n)), field: PhantomData })
    }

    /// Whether x is an n-th power.
    #[must_use]
    pub fn symbol(&self, x: &F) -> Symbol {
        if x.is_zero() {
            Symbol::Zero
        } else if has_lane(self.residues(&Arkworks::<F>::default(), x), 0) {
            Symbol::Residue
        } else {
            Symbol::NonResidue
        }
    }

    /// The lanes that hold a non-zero n-th power.
    pub(crate) fn residues<A: Arithmetic>(&self, f: &A, x: &A::Lanes) -> Mask {
        f.equal(&self.chain.raise(f, x), &f.one())
    }
}
