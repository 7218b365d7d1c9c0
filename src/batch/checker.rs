//! A level, a method and a source of coins.

use super::{Checkable, Stream, is_member};
use crate::arch::Backend;
use crate::coins::{Coins, HAS_SYSTEM_GENERATOR};
use crate::engine::{CoinSource, List, Settings, locate, pipeline};
use crate::error::{Error, Invalid, Rejected};
use crate::group::Summand;
use crate::plan::{Method, Plan};
use crate::profile::Profile;
use alloc::vec::Vec;
use core::fmt;
use rand_core::{CryptoRng, RngCore};

const DEFAULT_BITS: u32 = 128;
const MIN_BITS: u32 = 32;

/// Checks batches at a chosen level, with coins from a chosen source.
///
/// It is not `Clone`, because a copy would repeat its coins.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::G2Affine;
/// use ark_ec::AffineRepr;
/// use batch_subgroup::Checker;
///
/// let mut checker = Checker::new().security_bits(100);
/// assert!(checker.plan::<G2Affine>(500).error_bits() >= 100.0);
/// checker.check(&[G2Affine::generator(); 500])?;
/// # Ok::<(), batch_subgroup::Error>(())
/// ```
#[must_use]
pub struct Checker {
    pub(crate) settings: Settings,
}

impl Checker {
    /// A checker at 128 bits that asks the operating system for a new key at every call, which
    /// makes it safe across `fork`.
    ///
    /// Where there is no such generator, as in a browser or without the feature `getrandom`, or if it
    /// fails, this is [`deterministic`](Self::deterministic).
    pub fn new() -> Self {
        Self::with_source(if HAS_SYSTEM_GENERATOR {
            CoinSource::System
        } else {
            CoinSource::Hashed
        })
    }

    /// A checker at 128 bits, keyed once by 32 bytes of `rng`. Whoever supplies the elements must
    /// not be able to predict them. If `rng` fails, the tests are exact.
    ///
    /// A forked process or a restored snapshot repeats its coins. [`new`](Self::new) is safe.
    pub fn from_rng<R: RngCore + CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::with_source(
            Coins::from_rng(rng)
                .map_or(CoinSource::Missing, |coins| CoinSource::Seeded(coins.into())),
        )
    }

    /// A checker that needs no randomness: its coins come from a SHA-256 hash of the batch.
    ///
    /// A sender can compute them too, and try batches offline: Q tries succeed with probability at
    /// most Q·2^−128. So this checker never runs below 128 bits, whatever level is set.
    ///
    /// # Examples
    ///
    /// ```
    /// use ark_bls12_381::G1Affine;
    /// use ark_ec::AffineRepr;
    /// use batch_subgroup::Checker;
    ///
    /// Checker::deterministic().check(&[G1Affine::generator(); 500])?;
    /// # Ok::<(), batch_subgroup::Error>(())
    /// ```
    pub fn deterministic() -> Self {
        Self::with_source(CoinSource::Hashed)
    }

    fn with_source(source: CoinSource) -> Self {
        Self { settings: Settings { source, bits: DEFAULT_BITS, method: Method::Auto } }
    }

    /// Lets a bad batch pass with probability at most 2^−`bits`. Less than 32 is raised to 32, and
    /// more than 224 means exact tests.
    pub fn security_bits(self, bits: u32) -> Self {
        self.insecure_test_level(bits.max(MIN_BITS))
    }

    /// Like [`security_bits`](Self::security_bits), but goes down to 1 bit, so that the rate of
    /// misses can be measured. **Bad batches do pass at such levels.**
    pub fn insecure_test_level(self, bits: u32) -> Self {
        Self { settings: Settings { bits, ..self.settings } }
    }

    /// Forces an algorithm. The level holds for all of them.
    pub fn method(self, method: Method) -> Self {
        Self { settings: Settings { method, ..self.settings } }
    }

    /// What this checker would do with `len` elements of type `T`.
    ///
    /// # Examples
    ///
    /// ```
    /// use batch_subgroup::{Checker, Method};
    ///
    /// let plan = Checker::new().method(Method::TwoStep).plan::<ark_bls12_381::G1Affine>(1000);
    /// assert!(plan.error_bits() >= 128.0);
    /// println!("{plan}");
    /// ```
    #[must_use]
    pub fn plan<T: Checkable>(&self, len: usize) -> Plan {
        self.settings.plan(&T::profile().list(&[]), len, 0)
    }

    /// Checks that every element is on its curve and in the subgroup. See [`check`](crate::check).
    ///
    /// # Errors
    ///
    /// The position of the first point off the curve, or else [`Error::NotInSubgroup`].
    pub fn check<T: Checkable>(&mut self, elements: &[T]) -> Result<(), Error> {
        self.check_with(&T::profile(), elements)
    }

    /// [`check`](Self::check) without the curve equation, for points that come from decompression.
    /// **A point off the curve, or with an unreduced coordinate, may pass.** Elements of GT are checked in full.
    ///
    /// # Errors
    ///
    /// [`Error::NotInSubgroup`].
    pub fn check_assuming_on_curve<T: Checkable>(&mut self, elements: &[T]) -> Result<(), Error> {
        if !T::IS_POINT {
            return self.check(elements);
        }
        self.settings
            .check(&T::profile().list(&[elements]), 0)
            .map_err(|Rejected| Error::NotInSubgroup)
    }

    /// [`check`](Self::check) with a given profile. This serves curves from other crates, for which
    /// you cannot implement [`BatchSubgroupCheck`](crate::BatchSubgroupCheck). Every
    /// arkworks affine point, and every [`Checkable`], meets the private bound on `T`.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check).
    ///
    /// # Examples
    ///
    /// ```
    /// use ark_ec::AffineRepr;
    /// use batch_subgroup::{Checker, Profile};
    ///
    /// let points = [ark_bls12_377::G1Affine::generator(); 300];
    /// Checker::new().check_with(&Profile::weierstrass(), &points)?;
    /// # Ok::<(), batch_subgroup::Error>(())
    /// ```
    pub fn check_with<T: Summand>(
        &mut self,
        profile: &Profile<T>,
        elements: &[T],
    ) -> Result<(), Error> {
        let list = profile.list(&[elements]);
        if let Some(fault) = pipeline::first_outside(&list) {
            return Err(T::outside(fault.index));
        }
        self.settings.check(&list, 0).map_err(|Rejected| Error::NotInSubgroup)
    }

    /// [`find_invalid`](crate::find_invalid) with this checker's level and coins.
    #[must_use]
    pub fn find_invalid<T: Checkable>(&mut self, elements: &[T]) -> Vec<Invalid> {
        locate::all(&mut self.settings, &T::profile().list(&[elements]))
    }

    /// Checks elements as they arrive, in bounded memory. The level holds for the whole stream.
    ///
    /// # Examples
    ///
    /// ```
    /// use ark_bls12_381::G1Affine;
    /// use ark_ec::AffineRepr;
    /// use batch_subgroup::Checker;
    ///
    /// let mut checker = Checker::new();
    /// let mut stream = checker.stream().chunk_len(400);
    /// for _ in 0..1000 {
    ///     stream.push(G1Affine::generator())?;
    /// }
    /// assert_eq!((stream.pushed(), stream.checked()), (1000, 800));
    /// stream.finish()?;
    /// # Ok::<(), batch_subgroup::Error>(())
    /// ```
    pub fn stream<T: Checkable>(&mut self) -> Stream<'_, T> {
        Stream::new(self)
    }

    /// The first value outside the ambient group, or else some element outside the subgroup.
    pub(crate) fn first_invalid(
        &mut self,
        list: &dyn List<'_>,
        is_ambient: bool,
    ) -> Option<Invalid> {
        let outside = if is_ambient { None } else { pipeline::first_outside(list) };
        outside.or_else(|| locate::any(&mut self.settings, list))
    }

    /// The same as the function [`is_member`].
    #[must_use]
    pub fn is_member<T: Checkable>(&self, element: &T) -> bool {
        is_member(element)
    }
}

impl Default for Checker {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Checker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker")
            .field("bits", &self.settings.level(0))
            .field("method", &self.settings.method)
            .field("kernels", &Backend::active().name())
            .finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "bls12-381"))]
mod tests {
    use super::*;
    use crate::coins::tests::SYSTEM_FAILS;
    use alloc::vec;
    use ark_bls12_381::G1Affine;
    use ark_ec::AffineRepr;

    #[test]
    fn when_the_system_fails_the_coins_are_hashed_at_128_bits() {
        SYSTEM_FAILS.set(true);
        let new = || Checker::new().insecure_test_level(1);
        let mut batch = vec![G1Affine::generator(); 600];
        assert_eq!(new().check(&batch), Ok(()));
        for bad in 0..20 {
            batch[bad] = G1Affine::new_unchecked(0.into(), 2.into());
            let mut checker = new();
            assert_eq!(checker.check(&batch), Err(Error::NotInSubgroup));
            assert!(checker.plan::<G1Affine>(600).error_bits() >= 128.0);
            assert_eq!(Vec::from_iter(new().find_invalid(&batch).iter().map(|x| x.index)), [bad]);
            batch[bad] = G1Affine::generator();
        }
    }
}
