//! A group's facts: all that the engine knows of it.

mod cofactor;
mod edwards;
mod target;
mod weierstrass;

use crate::codec::{Arkworks, Codec};
use crate::coins::Coins;
use crate::error::Rejected;
use crate::exact::Test;
use crate::field::Speed;
use crate::group::{AddPairs, FirstOutside};
use crate::parts::Parts;
use crate::plan::{FilterShape, Shape, Stage};
use alloc::boxed::Box;
use alloc::vec::Vec;
use ark_serialize::{CanonicalDeserialize, Compress};
use core::any::Any;
use core::fmt;
pub(crate) use target::{frobenius, products};

/// How to check the elements `T` of one group: its cofactor, exact test and field kernels.
///
/// The curves of this crate bring their own. For any other, see
/// [`BatchSubgroupCheck`](crate::BatchSubgroupCheck) and
/// [`Checker::check_with`](crate::Checker::check_with).
///
/// # Examples
///
/// ```
/// use ark_bls12_381::G2Affine;
/// use ark_ec::AffineRepr;
/// use batch_subgroup::{Checker, Profile};
///
/// let profile = Profile::tuned_weierstrass()
///     .with_exact_test(G2Affine::is_in_correct_subgroup_assuming_on_curve);
/// Checker::new().check_with(&profile, &[G2Affine::generator(); 300])?;
/// # Ok::<(), batch_subgroup::Error>(())
/// ```
#[must_use]
pub struct Profile<T> {
    pub(crate) first_outside: FirstOutside<T>,
    pub(crate) add_pairs: AddPairs<T>,
    /// That of an addition.
    add_speed: Speed,
    /// Additions that cost as much as the inversion and the setup of a batch of them.
    inversion_adds: f64,
    /// No prime below this divides the cofactor. `None` if the cofactor is 1.
    pub(crate) least_prime: Option<u64>,
    pub(crate) exact: Test<T>,
    /// From the weakest to the paper's.
    pub(crate) filters: Vec<(Test<T>, FilterShape)>,
    /// (x, y) ↦ (ωx, y), where a filter allows coefficients a + bω.
    pub(crate) rotation: Option<fn(&T) -> T>,
    pub(crate) substitute: Option<Box<dyn Substitute<T>>>,
    codec: Option<MakeCodec<T>>,
    /// On G1 of a pairing, a `fn() -> Profile<_>` for its GT.
    target: Option<Box<dyn Any + Send + Sync>>,
}

type MakeCodec<T> = fn(Compress) -> Box<dyn Codec<T>>;

/// Checks a batch by checking, in another group, some values of each element.
pub(crate) trait Substitute<T>: Send + Sync {
    /// That of the other group.
    fn shape(&self) -> Shape;
    fn run(
        &self,
        stages: &[Stage],
        elements: &Parts<'_, T>,
        coins: &mut Coins,
    ) -> Result<(), Rejected>;
}

impl<T: 'static> Profile<T> {
    pub(crate) fn new(
        first_outside: FirstOutside<T>,
        add_pairs: AddPairs<T>,
        add_speed: Speed,
        least_prime: Option<u64>,
        exact: Test<T>,
    ) -> Self {
        Self {
            first_outside,
            add_pairs,
            add_speed,
            least_prime,
            exact,
            filters: Vec::new(),
            rotation: None,
            inversion_adds: 10.0,
            substitute: None,
            codec: None,
            target: None,
        }
    }

    /// Replaces the multiplication by r with a faster test of one element.
    ///
    /// `is_member` is given elements on the curve, and must be right for every one of them. All
    /// checks with this profile are only as sound as it is.
    pub fn with_exact_test(mut self, is_member: fn(&T) -> bool) -> Self {
        // A guess: an endomorphism halves the ladder, which runs on one lane.
        let speed = Speed::on_one_lane(self.exact.speed.single / 2.0);
        self.exact = Test::new(speed, move |elements| elements.iter().map(is_member).collect());
        self
    }

    /// Names the group's encoding, which makes decompression fast.
    pub(crate) fn encoded(self, codec: MakeCodec<T>) -> Self {
        Self { codec: Some(codec), ..self }
    }

    pub(crate) fn codec(&self, compress: Compress) -> Box<dyn Codec<T>>
    where
        T: CanonicalDeserialize,
    {
        self.codec.map_or(Box::new(Arkworks(compress)), |make| make(compress))
    }

    pub(crate) fn shape(&self) -> Shape {
        if let Some(substitute) = &self.substitute {
            return substitute.shape();
        }
        Shape {
            least_prime: self.least_prime,
            add_ns: self.add_speed.eight / 8.0 + size_of::<T>() as f64 / 4.0,
            inversion_ns: self.inversion_adds * self.add_speed.single,
            exact: self.exact.speed,
            values_per_element: None,
            filters: self.filters.iter().map(|(_, shape)| *shape).collect(),
        }
    }
}

impl<T> fmt::Debug for Profile<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Profile").field("least_prime", &self.least_prime).finish_non_exhaustive()
    }
}
