//! Power residue symbols on arkworks prime fields: is x an n-th power?
//!
//! They run in variable time, so they are for public values.
//!
//! ```
//! use ark_bls12_381::Fq;
//! use batch_subgroup::residue::{Symbol, legendre};
//!
//! assert_eq!(legendre(&Fq::from(9)), Symbol::Residue);
//! assert_eq!(legendre(&Fq::from(-1)), Symbol::NonResidue);
//! assert_eq!(legendre(&Fq::from(0)), Symbol::Zero);
//! ```

mod cubic;
mod legendre;
mod power;
#[cfg(test)]
mod tests;

pub use legendre::legendre;
pub use power::PowerSymbol;

#[cfg_attr(
    not(feature = "bls12-381"),
    allow(unused_imports, reason = "the curves implement it")
)]
pub(crate) use cubic::Bls12BaseField;
pub use cubic::{CubicField, cubic};

/// Whether an element is an n-th power. Zero is neither kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// The element is zero.
    Zero,
    /// It is the n-th power of a non-zero element.
    Residue,
    /// It is not an n-th power.
    NonResidue,
}
