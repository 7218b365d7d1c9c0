//! The entry points: [`check`], [`is_member`] and [`Checker`].

use crate::coins::Coins;
use crate::element::Element;
use crate::error::{Error, Invalid, Rejected};
use crate::group::Summand;
use crate::parts::Parts;
use crate::plan::{Method, Plan};
use crate::policy::{Policy, Source};
use crate::profile::Profile;
use crate::stream::Stream;
use crate::{locate, pipeline};
use alloc::vec::Vec;
use core::fmt;
use rand_core::{CryptoRng, RngCore};

const DEFAULT_BITS: u32 = 128;
const MIN_BITS: u32 = 32;

/// Checks that every element is on its curve and in the subgroup of prime order.
///
/// Members always pass. Any other batch passes with probability at most 2^−128, whoever chose it.
/// This is [`Checker::check`] on [`Checker::new`].
///
/// # Errors
///
/// The position of the first point off the curve, or else [`Error::NotInSubgroup`].
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, G1Affine};
/// use ark_ec::AffineRepr;
/// use batch_subgroup::{Error, check};
///
/// let mut points = vec![G1Affine::generator(); 1000];
/// assert_eq!(check(&points), Ok(()));
///
/// points[7] = G1Affine::new_unchecked(Fq::from(0), Fq::from(2)); // of order 3
/// assert_eq!(check(&points), Err(Error::NotInSubgroup));
/// ```
pub fn check<T: Element>(elements: &[T]) -> Result<(), Error> {
    Checker::new().check(elements)
}

/// Whether one element is on its curve and in the subgroup. The test is exact and needs no coins.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, G1Affine};
/// use ark_ec::AffineRepr;
/// use batch_subgroup::is_member;
///
/// assert!(is_member(&G1Affine::generator()) && is_member(&G1Affine::zero()));
/// assert!(!is_member(&G1Affine::new_unchecked(Fq::from(0), Fq::from(2)))); // of order 3
/// ```
#[must_use]
pub fn is_member<T: Element>(element: &T) -> bool {
    if let Some(verdict) = element.is_member_of_whole_curve() {
        return verdict;
    }
    let (profile, element) = (T::profile(), core::slice::from_ref(element));
    (profile.first_outside)(element).is_none()
        && pipeline::check_exactly(&profile, &[element]).is_ok()
}

/// Every invalid element with its reason, by index.
///
/// It never names a member, and omits an invalid element with probability at most 2^−128. A few bad
/// elements cost two or three checks, and many about as much as exact tests.
///
/// # Examples
///
/// ```
/// use ark_bls12_381::{Fq, G1Affine};
/// use ark_ec::AffineRepr;
/// use batch_subgroup::find_invalid;
///
/// let mut points = vec![G1Affine::generator(); 1000];
/// points[7] = G1Affine::new_unchecked(Fq::from(0), Fq::from(2)); // of order 3
/// let invalid = find_invalid(&points);
/// assert_eq!(invalid.len(), 1);
/// assert_eq!(invalid[0].to_string(), "[7]: not in the subgroup");
/// ```
#[must_use]
pub fn find_invalid<T: Element>(elements: &[T]) -> Vec<Invalid> {
    Checker::new().find_invalid(elements)
}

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
    policy: Policy,
}

impl Checker {
    /// A checker at 128 bits that asks the operating system for a new key at every call, which
    /// makes it safe across `fork`.
    ///
    /// If the system gives none, or the feature `getrandom` is off, its tests are exact: slower,
    /// never weaker.
    pub fn new() -> Self {
        Self::with_source(if cfg!(feature = "getrandom") { Source::Os } else { Source::Missing })
    }

    /// A checker at 128 bits, keyed once by 32 bytes of `rng`. Whoever supplies the elements must
    /// not be able to predict them. If `rng` fails, the tests are exact.
    ///
    /// A forked process or a restored snapshot repeats its coins. [`new`](Self::new) is safe.
    pub fn from_rng<R: RngCore + CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::with_source(
            Coins::from_rng(rng).map_or(Source::Missing, |coins| Source::Seeded(coins.into())),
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
        Self::with_source(Source::Hashed)
    }

    fn with_source(source: Source) -> Self {
        Self { policy: Policy { source, bits: DEFAULT_BITS, method: Method::Auto } }
    }

    /// Lets a bad batch pass with probability at most 2^−`bits`. Less than 32 is raised to 32, and
    /// more than 256 means exact tests.
    pub fn security_bits(self, bits: u32) -> Self {
        self.insecure_test_level(bits.max(MIN_BITS))
    }

    /// Like [`security_bits`](Self::security_bits), but goes down to 1 bit, so that the rate of
    /// misses can be measured. **Bad batches do pass at such levels.**
    pub fn insecure_test_level(self, bits: u32) -> Self {
        Self { policy: Policy { bits, ..self.policy } }
    }

    /// Forces an algorithm. The level holds for all of them.
    pub fn method(self, method: Method) -> Self {
        Self { policy: Policy { method, ..self.policy } }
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
    pub fn plan<T: Element>(&self, len: usize) -> Plan {
        self.policy.plan(&T::profile(), len, 0)
    }

    /// Checks that every element is on its curve and in the subgroup. See [`check`].
    ///
    /// # Errors
    ///
    /// The position of the first point off the curve, or else [`Error::NotInSubgroup`].
    pub fn check<T: Element>(&mut self, elements: &[T]) -> Result<(), Error> {
        self.check_with(&T::profile(), elements)
    }

    /// [`check`](Self::check) without the curve equation, for points that come from decompression.
    /// **A point off the curve may pass.** Elements of GT are checked in full.
    ///
    /// # Errors
    ///
    /// [`Error::NotInSubgroup`].
    pub fn check_assuming_on_curve<T: Element>(&mut self, elements: &[T]) -> Result<(), Error> {
        if !T::IS_POINT {
            return self.check(elements);
        }
        self.policy.check(&T::profile(), &[elements], 0).map_err(|Rejected| Error::NotInSubgroup)
    }

    /// [`check`](Self::check) with a given profile. This serves curves from other crates, for which
    /// you cannot implement [`BatchSubgroupCheck`](crate::BatchSubgroupCheck). Every
    /// arkworks affine point, and every [`Element`], meets the private bound on `T`.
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
        if let Some(index) = pipeline::first_outside(profile, &[elements]) {
            return Err(T::outside(index));
        }
        self.policy.check(profile, &[elements], 0).map_err(|Rejected| Error::NotInSubgroup)
    }

    /// [`find_invalid`] with this checker's level and coins.
    #[must_use]
    pub fn find_invalid<T: Element>(&mut self, elements: &[T]) -> Vec<Invalid> {
        locate::all(&mut self.policy, &T::profile(), elements)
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
    pub fn stream<T: Element>(&mut self) -> Stream<'_, T> {
        Stream::new(self)
    }

    /// The first value outside the ambient group, or else some element outside the subgroup.
    pub(crate) fn first_invalid<T: Summand>(
        &mut self,
        profile: &Profile<T>,
        batch: &Parts<'_, T>,
    ) -> Option<Invalid> {
        locate::any(&mut self.policy, profile, batch)
    }

    /// The same as the function [`is_member`].
    #[must_use]
    pub fn is_member<T: Element>(&self, element: &T) -> bool {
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
            .field("bits", &self.policy.level(0))
            .field("method", &self.policy.method)
            .finish_non_exhaustive()
    }
}
