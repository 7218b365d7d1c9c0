use super::Wide;
use crate::aggregate::buckets::{Pass, joined_bucket_sums, weighted_sum};
use crate::error::Rejected;
use crate::group::Summand;
use crate::testing::{Toy, coins, on_each_pool};
use alloc::{vec, vec::Vec};

pub(super) fn plain_sums<const M: i64>(passes: &[Pass<'_, Toy<M>>]) -> Vec<Toy<M>> {
    let one = |pass: &Pass<'_, Toy<M>>| {
        let mut sums = vec![Toy::identity(); pass.buckets];
        for (element, &slot) in
            pass.elements.concat().iter().zip(&pass.slots).filter(|(_, s)| **s != 0)
        {
            let sum = &mut sums[slot.unsigned_abs() as usize - 1];
            *sum = sum.plus_times(slot.signum().into(), *element);
        }
        sums
    };
    passes.iter().flat_map(one).collect()
}

fn matches_plain_addition<const M: i64>() {
    let mut coins = coins(2);
    for len in [0, 1, 2, 700, 30_001] {
        let elements = Toy::<M>::random(len, 3);
        let (a, b) = elements.split_at(len / 3);
        for sizes in [&[1][..], &[5000], &[3, 40, 1], &[1, 1, 1, 900, 1, 1], &[17; 11]] {
            let pass = |&buckets: &usize| Pass {
                elements: vec![a, &[], b],
                slots: coins
                    .uniform_values(len, 2 * buckets as u32 + 1, |v| v as i32 - buckets as i32),
                buckets,
            };
            let passes: Vec<_> = sizes.iter().map(pass).collect();
            on_each_pool(|| {
                assert_eq!(joined_bucket_sums(Toy::add_pairs, &passes), Ok(plain_sums(&passes)))
            });
        }
    }
}

#[test]
fn bucket_sums_match_plain_addition() {
    matches_plain_addition::<1_000_000_007>();
    // Here many operands and sums are the identity.
    matches_plain_addition::<3>();
}

#[test]
fn a_failed_addition_rejects() {
    for len in [2, 30_000] {
        let elements = Wide::random(len, 4);
        let pass = [Pass { elements: vec![&elements[..]], slots: vec![1; len], buckets: 1 }];
        on_each_pool(|| {
            assert_eq!(joined_bucket_sums(|_, _, _| Err(Rejected), &pass), Err(Rejected))
        });
    }
}

#[test]
fn weighted_sums_match_multiplication() {
    let (a, b) = (Wide::random(9, 5), Wide::random(9, 6));
    for (j, k) in [(1, 1), (2, 1), (31, 1), (8, 13)] {
        let expected =
            a.iter().zip(&b).map(|(a, b)| Wide::identity().plus_times(j, *a).plus_times(k, *b));
        let terms = [(j as u32, &a[..]), (k as u32, &b[..])];
        assert_eq!(weighted_sum(Wide::add_pairs, &terms), Ok(expected.collect()));
    }
}
