//! Toy groups, on which every stage can be replayed by hand.

use super::rng;
use crate::bounds::Cofactor;
use crate::engine::List;
use crate::error::{Invalid, Reason, Rejected};
use crate::exact::Test;
use crate::field::FieldKind;
use crate::group::{Buckets, Elements, Law, Summand};
use crate::plan::{Work, costs};
use crate::profile::Profile;
use alloc::vec::Vec;
use ark_std::rand::Rng;

/// Z/M × Z/M, standing for the quotient of a group by its subgroup: only zero is a member.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Toy<const M: i64>(pub(crate) i64, pub(crate) i64);

/// A large group, in which a wrong sum cannot be right by chance.
pub(crate) type Wide = Toy<1_000_000_007>;

impl<const M: i64> Toy<M> {
    /// The one value that is outside the ambient group.
    pub(crate) const OUTSIDE: Self = Self(M, M);

    pub(crate) fn plus_times(self, k: i64, other: Self) -> Self {
        let k = k.rem_euclid(M);
        Self((self.0 + k * other.0) % M, (self.1 + k * other.1) % M)
    }

    /// ω·(a + bω) = −b + (a − b)ω.
    pub(crate) fn rotated(&self) -> Self {
        Self(0, self.0).plus_times(-self.1, Self(1, 1))
    }

    pub(crate) fn random(len: usize, seed: u64) -> Vec<Self> {
        let mut rng = rng(seed);
        (0..len).map(|_| Self(rng.gen_range(0..M), rng.gen_range(0..M))).collect()
    }

    pub(crate) fn sums(all: &Elements<'_, Self>, buckets: &Buckets) -> Result<Vec<Self>, Rejected> {
        let sum = |ends: &[u32]| {
            buckets.entries[ends[0] as usize..ends[1] as usize].iter().fold(
                Self(0, 0),
                |sum, entry| {
                    let element = *all.get(entry.index());
                    assert_ne!(element, Self::OUTSIDE);
                    sum.plus_times(if entry.is_negative() { -1 } else { 1 }, element)
                },
            )
        };
        Ok(buckets.starts.windows(2).map(sum).collect())
    }

    /// Priced like G1 of BLS12-381.
    pub(crate) fn profile(least_prime: u64) -> Profile<Self> {
        let faults = |all: &[Self]| {
            let outside = (0..all.len()).filter(|&index| all[index] == Self::OUTSIDE);
            outside.map(|index| Invalid { index, reason: Reason::NotOnCurve }).collect()
        };
        let law = Law {
            faults,
            sums: Self::sums,
            write: |all, out| {
                out.extend(all.iter().flat_map(|p| [p.0, p.1]).flat_map(i64::to_le_bytes))
            },
            field: FieldKind {
                limbs: 6,
                degree: 1,
                tuned: true,
                fits_fma: true,
                fits_simd128: true,
            },
            cost: costs::WEIERSTRASS_SUM,
        };
        let exact = Test::new(Work::in_lanes(1000.0), |all: &[Self]| {
            assert!(!all.contains(&Self::OUTSIDE));
            all.iter().map(Self::is_identity).collect()
        });
        let mut profile = Profile::new(law, Cofactor::NoPrimeBelow(least_prime), exact);
        profile.rotation = Some(Self::rotated);
        profile
    }

    /// The elements of a list of this group.
    pub(crate) fn read(list: &dyn List<'_>) -> Vec<Self> {
        let mut bytes = Vec::new();
        list.write(0..list.len(), &mut bytes);
        let words = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(i64::from_le_bytes));
        words.chunks(2).map(|pair| Self(pair[0], pair[1])).collect()
    }
}

impl<const M: i64> Summand for Toy<M> {
    fn identity() -> Self {
        Self(0, 0)
    }
    fn is_identity(&self) -> bool {
        *self == Self(0, 0)
    }
    fn describe_group(out: &mut Vec<u8>) {
        out.extend(M.to_le_bytes());
    }
}
