//! Checks that a trusted setup is well formed: its powers, and their Lagrange form.
//!
//! That does not show that nobody knows the secret.

// `formats` uses more of these modules than the public functions do.
#![cfg_attr(not(all(feature = "formats", feature = "groth16")), allow(dead_code, unused_imports))]

pub(crate) mod coins;
mod error;
mod fold;
pub(crate) mod groth16;
mod lagrange;
mod lagrange_stream;
mod msm;
pub(crate) mod plonk;
mod powers;
pub(crate) mod quotient;
mod ratio;
pub(crate) mod ratios;
mod rows;
pub(crate) mod secrets;
mod sparse;
mod stream;
mod table;
#[cfg(all(test, feature = "bls12-381"))]
mod tests;
pub(crate) mod wires;

use crate::batch::{Checkable, Checker};
use crate::decode::BatchPairing;
use ark_ec::AffineRepr;
pub use error::{Error, Fault, Part};
pub(crate) use fold::{Fold, are_twins};
pub(crate) use lagrange::{Domain, SNARKJS_GENERATOR, has_order, root_of_unity};
pub(crate) use lagrange_stream::Lagrange;
pub(crate) use msm::msm;
pub(crate) use powers::Powers;
pub(crate) use ratio::{Ratio, ratio_in_g1, ratio_in_g2, same_ratio, same_scalar};
pub use stream::PowersStream;

/// An affine point that can be checked.
pub(crate) trait Point: AffineRepr + Checkable {}

impl<T: AffineRepr + Checkable> Point for T {}

/// Checks that `g1` is P, τP, τ²P, … and `g2` is Q, τQ, τ²Q, …, for one τ and for members of the
/// subgroups, none of them the identity. τ must not be 1 or −1.
///
/// Such lists always pass, and any others with probability at most 2^−128. Each may have any length
/// from 2. **P and Q may be any generators**: compare them with those that you expect.
/// This is [`Checker::check_powers`] on [`Checker::new`].
///
/// # Errors
///
/// The list that failed, and its first wrong point. The first two points of each list are tested
/// first, and those of `g2` define τ.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Bls12_381, Fr, G1Projective, G2Projective};
/// use ark_ec::{PrimeGroup, scalar_mul::ScalarMul};
/// use ark_ff::Field;
/// use batch_subgroup::setup::check_powers;
///
/// let powers: Vec<Fr> = (0..100).map(|i| Fr::from(1234).pow([i])).collect();
/// let mut g1 = G1Projective::generator().batch_mul(&powers);
/// let g2 = G2Projective::generator().batch_mul(&powers[..2]);
/// assert_eq!(check_powers::<Bls12_381>(&g1, &g2), Ok(()));
///
/// g1.swap(40, 41);
/// let error = check_powers::<Bls12_381>(&g1, &g2).unwrap_err();
/// assert_eq!(error.to_string(), "g1[40]: not the next power");
/// ```
pub fn check_powers<E: BatchPairing>(g1: &[E::G1Affine], g2: &[E::G2Affine]) -> Result<(), Error> {
    Checker::new().check_powers::<E>(g1, g2)
}

/// Checks that `block` is the Lagrange form of the first m = `block.len()` points of `powers`, and
/// that all those are members: `block[j]` = (1/m)·Σ `root`^(−ij)·`powers[i]`.
///
/// A wrong block passes with probability at most 2^−128. The order is natural, not bit-reversed.
/// Programs disagree on `root`: it is g^((r − 1)/m), with g = 5 in snarkjs and g = 7 in c-kzg and
/// halo2. That `powers` are powers is for [`check_powers`] to say.
/// This is [`Checker::check_lagrange`] on [`Checker::new`].
///
/// # Errors
///
/// [`Fault::BadDomain`] unless m is a power of two and the order of `root`; too few powers; an
/// invalid point; or else [`Fault::NotLagrange`], which has no index.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fr, G1Projective};
/// use ark_ec::{PrimeGroup, scalar_mul::ScalarMul};
/// use batch_subgroup::setup::check_lagrange;
///
/// // For τ = 5, the block is (1 + τ)/2 and (1 − τ)/2.
/// let points = G1Projective::generator().batch_mul(&[1, 5, 3, -2].map(Fr::from));
/// check_lagrange(&points[..2], &points[2..], Fr::from(-1))?;
/// # Ok::<(), batch_subgroup::setup::Error>(())
/// ```
pub fn check_lagrange<T: AffineRepr + Checkable>(
    powers: &[T],
    block: &[T],
    root: T::ScalarField,
) -> Result<(), Error> {
    Checker::new().check_lagrange(powers, block, root)
}

/// A list with τ = ±1 is what a ceremony starts from, and hides nothing.
fn refuse_unit<T: AffineRepr>([first, second]: [T; 2]) -> Result<(), Error> {
    let error = Error { part: Part::G1, index: Some(1), fault: Fault::PublicSecret };
    secrets::sign_between(first, second).map_or(Ok(()), |_| Err(error))
}

impl Checker {
    /// [`check_powers`] with this checker's level and coins. Where its tests are exact, each point
    /// costs two pairings.
    ///
    /// # Errors
    ///
    /// As for [`check_powers`].
    pub fn check_powers<E: BatchPairing>(
        &mut self,
        g1: &[E::G1Affine],
        g2: &[E::G2Affine],
    ) -> Result<(), Error> {
        let g1_head = *g1.first_chunk().ok_or(Error::new(Part::G1, Fault::TooShort))?;
        let g2_head = *g2.first_chunk().ok_or(Error::new(Part::G2, Fault::TooShort))?;
        let (in_g2, in_g1) = (ratio_in_g2::<E>(g1_head)?, ratio_in_g1::<E>(g2_head)?);
        refuse_unit(g1_head)?;
        Powers::new(in_g1).check(self, g1)?;
        Powers::new(in_g2).check(self, g2)
    }

    /// [`check_powers`] in bounded memory. It starts with the first two points of each list, and the
    /// stream takes the rest. The level holds for the whole stream.
    ///
    /// # Errors
    ///
    /// One of these four points is invalid or the identity, or τ is 1 or −1.
    ///
    /// # Examples
    ///
    /// ```
    /// use ark_bls12_381::{Bls12_381, Fr, G1Projective, G2Projective};
    /// use ark_ec::{PrimeGroup, scalar_mul::ScalarMul};
    /// use batch_subgroup::Checker;
    ///
    /// let powers = [1, 3, 9, 27, 81].map(Fr::from);
    /// let g1 = G1Projective::generator().batch_mul(&powers);
    /// let g2 = G2Projective::generator().batch_mul(&powers);
    ///
    /// let mut checker = Checker::new();
    /// let mut stream = checker.stream_powers::<Bls12_381>([g1[0], g1[1]], [g2[0], g2[1]])?;
    /// stream.extend_g1(&g1[2..])?;
    /// stream.extend_g2(&g2[2..])?;
    /// stream.finish()?;
    /// # Ok::<(), batch_subgroup::setup::Error>(())
    /// ```
    pub fn stream_powers<E: BatchPairing>(
        &mut self,
        g1_head: [E::G1Affine; 2],
        g2_head: [E::G2Affine; 2],
    ) -> Result<PowersStream<'_, E>, Error> {
        PowersStream::new(self, g1_head, g2_head)
    }

    /// [`check_lagrange`] with this checker's level and coins. Where its tests are exact, or r is too
    /// small for the level, it computes the transform, which is far slower.
    ///
    /// # Errors
    ///
    /// As for [`check_lagrange`].
    pub fn check_lagrange<T: AffineRepr + Checkable>(
        &mut self,
        powers: &[T],
        block: &[T],
        root: T::ScalarField,
    ) -> Result<(), Error> {
        lagrange::check(self, powers, block, root)
    }
}
