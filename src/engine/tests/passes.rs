use crate::bounds::{Compression, Graph};
use crate::engine::on_graph::LEFT_OUT;
use crate::engine::passes::Pass;
use crate::engine::rounds::weighted_sums;
use crate::engine::{List, Wave, compression};
use crate::error::Rejected;
use crate::group::{Buckets, Elements, Marks, Summand};
use crate::testing::{Toy, Wide, coins, on_each_pool};
use alloc::{vec, vec::Vec};

pub(super) fn plain_sums<const M: i64>(elements: &[Toy<M>], passes: &[Pass]) -> Vec<Toy<M>> {
    let one = |pass: &Pass| {
        let mut sums = vec![Toy::identity(); pass.buckets];
        for (element, &slot) in
            elements[pass.start..].iter().zip(&pass.slots).filter(|(_, s)| **s != 0)
        {
            let sum = &mut sums[slot.unsigned_abs() as usize - 1];
            *sum = sum.plus_times(slot.signum().into(), *element);
        }
        sums
    };
    passes.iter().flat_map(one).collect()
}

pub(super) fn engine_sums<const M: i64>(parts: &[&[Toy<M>]], passes: &[Pass]) -> Vec<Toy<M>> {
    Toy::read(
        &*Toy::profile(2).list(parts).sums(&mut [passes.to_vec().into()].into_iter()).unwrap(),
    )
}

fn random_passes(start: usize, len: usize, sizes: &[usize]) -> Vec<Pass> {
    let mut coins = coins(2);
    let pass = |&buckets: &usize| {
        let slots =
            coins.uniform_values(len, 2 * buckets as u32 + 1, |v| v as i32 - buckets as i32);
        Pass { start, slots, buckets }
    };
    sizes.iter().map(pass).collect()
}

#[test]
fn bucket_sums_match_plain_addition() {
    for len in [0, 1, 2, 700, 30_001] {
        let elements = Wide::random(len + 5, 3);
        let (a, b) = elements.split_at(len / 3);
        for sizes in [&[1][..], &[5000], &[3, 40, 1], &[1, 1, 1, 900, 1, 1], &[17; 11]] {
            let passes = random_passes(len % 5, len, sizes);
            on_each_pool(|| {
                assert_eq!(engine_sums(&[a, &[], b], &passes), plain_sums(&elements, &passes))
            });
        }
    }
}

#[test]
fn passes_too_long_to_list_at_once_match_too() {
    let (elements, passes) = (Wide::random(1 << 21, 3), random_passes(0, 1 << 21, &[1000, 7, 99]));
    assert_eq!(engine_sums(&[&elements], &passes), plain_sums(&elements, &passes));
}

#[test]
fn skipping_leaves_out_the_identities_and_nothing_else() {
    let (elements, profile) = (Toy::<2>::random(40_000, 4), Toy::profile(2));
    let drawn = random_passes(0, elements.len(), &[50, 3]);
    on_each_pool(|| {
        let mut wave = Wave::from(drawn.clone());
        wave.skip_identities(&profile.list(&[&elements[..9], &elements[9..]]));
        for (pass, drawn) in wave.passes.iter().zip(&drawn) {
            let kept = drawn.slots.iter().zip(&elements);
            assert!(
                kept.map(|(&slot, p)| if p.is_identity() { 0 } else { slot })
                    .eq(pass.slots.clone())
            );
        }
    });
}

#[test]
fn so_does_skipping_on_a_graph() {
    let (elements, profile) = (Toy::<2>::random(40_000, 4), Toy::profile(2));
    let graph = Graph { girth: 8, q: 17 };
    let stage = Compression { len: 40_000, graph, scatters: 0, buckets: 0, signed: true };
    let draw = || compression::wave(&stage, elements.len(), &mut coins(1));
    let is_kept = |tenant: u32| !elements[tenant as usize / 4].is_identity();
    let drawn = draw().on_graph.unwrap().injection.tenants.into_iter();
    let expected =
        Vec::from_iter(drawn.map(|tenant| if is_kept(tenant) { tenant } else { LEFT_OUT }));
    on_each_pool(|| {
        let mut wave = draw();
        wave.skip_identities(&profile.list(&[&elements]));
        assert!(wave.on_graph.unwrap().injection.tenants == expected);
    });
}

#[test]
fn appended_sums_are_the_same_on_any_number_of_threads() {
    let (elements, profile, mut buckets) = (Wide::random(500, 7), Wide::profile(2), Buckets::new());
    (0..301).for_each(|bucket| buckets.push_sum(bucket..bucket + bucket * 7 % 200));
    let expected = Wide::sums(&Elements::new(&[&elements]), &buckets).unwrap();
    on_each_pool(|| {
        let mut work = profile.list(&[&elements]);
        let sums = work.append_sums(&buckets).unwrap();
        assert_eq!(Wide::read(&work)[sums], expected);
    });
}

#[test]
fn windows_of_windows_keep_their_elements_and_their_blanks() {
    let (all, profile, mut blanked) = (Wide::random(200, 5), Wide::profile(2), Marks::none(200));
    (0..200).step_by(7).for_each(|index| blanked.insert(index));
    let expected = Vec::from_iter((0..200).map(|i| if i % 7 == 0 { Toy(0, 0) } else { all[i] }));
    let list = profile.list(&[&all[..0], &all[..70], &all[70..71], &all[71..]]);
    for (start, end) in [(0, 200), (3, 70), (69, 72), (70, 71), (71, 199), (5, 5)] {
        assert_eq!(Wide::read(&*list.window(start..end, None)), all[start..end]);
        let outer = list.window(start..200, Some(&blanked));
        let skip = (end - start) / 2;
        assert_eq!(
            Wide::read(&*outer.window(skip..end - start, None)),
            expected[start + skip..end]
        );
    }
}

#[test]
fn sums_appended_to_a_window_are_not_blanked_by_marks_beyond_it() {
    let (all, profile, mut blanked) = (Wide::random(64, 5), Wide::profile(2), Marks::none(64));
    (2..64).for_each(|index| blanked.insert(index));
    let list = profile.list(&[&all]);
    let mut window = list.window(0..2, Some(&blanked));
    weighted_sums(&mut *window, &[(1, 0)], 100, 0).unwrap();
    assert_eq!(Wide::read(&*window)[2..], [all[0]; 100]);
}

#[test]
fn a_failed_addition_rejects() {
    let mut profile = Wide::profile(2);
    profile.law.sums = |_, buckets| if buckets.len() > 0 { Err(Rejected) } else { Ok(Vec::new()) };
    for len in [2, 30_000] {
        let (elements, pass) =
            (Wide::random(len, 4), Pass { start: 0, slots: vec![1; len], buckets: 1 });
        on_each_pool(|| {
            assert!(
                profile
                    .list(&[&elements])
                    .sums(&mut [vec![pass.clone()].into()].into_iter())
                    .is_err()
            )
        });
    }
}

#[test]
fn weighted_sums_match_multiplication() {
    let (a, b, profile) = (Wide::random(9, 5), Wide::random(9, 6), Wide::profile(2));
    for (j, k) in [(1, 1), (2, 1), (31, 1), (8, 13)] {
        let expected =
            a.iter().zip(&b).map(|(a, b)| Wide::identity().plus_times(j, *a).plus_times(k, *b));
        let mut work = profile.list(&[&a, &b]);
        let sums = weighted_sums(&mut work, &[(j as u32, 0), (k as u32, 9)], 9, 1).unwrap();
        assert_eq!(Wide::read(&work)[sums], Vec::from_iter(expected));
    }
}
