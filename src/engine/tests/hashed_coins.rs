use crate::bounds::Certified;
use crate::coins::{Coins, Key};
use crate::engine::hashed_coins::{LEAF_LEN, key};
use crate::engine::{CoinSource, List, Settings};
use crate::group::Summand;
use crate::plan::Method;
use crate::profile::Profile;
use crate::testing::{Toy, on_each_pool};
use alloc::{collections::BTreeSet, vec, vec::Vec};

fn key_in<T: Summand>(profile: &Profile<T>, parts: &[&[T]]) -> Key {
    key(&profile.list(parts), &Certified::exact(), 128, Method::Auto, 0)
}

fn assert_distinct(keys: &[Key]) {
    assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
}

#[test]
fn the_key_depends_on_every_element_and_setting() {
    let (profile, batch) = (Toy::profile(3), Toy::<101>::random(2 * LEAF_LEN + 3, 0));
    let (list, exact) = (profile.list(&[&batch]), Certified::exact());
    let mut keys = vec![
        key_in(&profile, &[&batch]),
        key_in(&profile, &[&batch[..batch.len() - 1]]),
        key(&list, &exact, 129, Method::Auto, 0),
        key(&list, &exact, 128, Method::TwoStep, 0),
        key(&list, &exact, 128, Method::Auto, 1),
    ];
    keys.extend((0..batch.len()).map(|i| {
        let mut changed = batch.clone();
        changed[i].1 += 1;
        key_in(&profile, &[&changed])
    }));
    assert_distinct(&keys);
}

#[test]
fn the_key_depends_on_the_plan() {
    let (profile, batch) = (Toy::profile(3), Toy::<101>::random(9000, 0));
    let list = profile.list(&[&batch]);
    let chains = [128, 131, 140, 200].into_iter().flat_map(|bits| {
        [Method::Auto, Method::TwoStep].map(|method| list.plan(9000, bits, method).chain)
    });
    assert_distinct(&Vec::from_iter(chains.map(|chain| key(&list, &chain, 128, Method::Auto, 0))));
}

#[test]
#[cfg(all(feature = "bls12-381", feature = "bls12-377"))]
fn the_key_depends_on_the_group_and_on_every_coordinate() {
    use ark_bls12_381::{Bls12_381, Fq, Fq2, Fq12, G1Affine, G2Affine};
    use ark_ec::{AffineRepr, pairing::PairingOutput};
    use ark_ff::Field;

    fn key_of<T: crate::Checkable>(elements: &[T]) -> Key {
        key_in(&T::profile(), &[elements])
    }
    let (p, u) = (G2Affine::generator(), Fq2::new(0.into(), 1.into()));
    let moved = [(p.x + u, p.y), (p.x, p.y + u), (p.x + Fq2::ONE, p.y), (p.x, p.y + Fq2::ONE)];
    let points = moved.map(|(x, y)| G2Affine::new_unchecked(x, y));
    let points = points.into_iter().chain([p, -p, G2Affine::zero()]);
    let mut keys: Vec<_> = points.map(|point| key_of(&[point])).collect();
    keys.extend((0..12).map(|i| {
        let value = Fq12::from_base_prime_field_elems((0..12).map(|j| Fq::from(i == j)));
        key_of(&[PairingOutput::<Bls12_381>(value.unwrap())])
    }));
    keys.extend([
        key_of::<G1Affine>(&[]),
        key_of::<G2Affine>(&[]),
        key_of::<ark_bls12_377::G1Affine>(&[]),
        key_of::<PairingOutput<Bls12_381>>(&[]),
    ]);
    assert_distinct(&keys);
}

#[test]
fn the_key_ignores_slicing_and_threads() {
    let (profile, batch) = (Toy::profile(3), Toy::<101>::random(3000, 0));
    let (whole, sliced) = (key_in(&profile, &[&batch]), batch.chunks(7).collect::<Vec<_>>());
    on_each_pool(|| assert_eq!(key_in(&profile, &sliced), whole));
}

#[test]
fn hashed_settings_draw_from_the_key_of_their_attempt_and_plan() {
    let (profile, batch) = (Toy::profile(3), Toy::<101>::random(9000, 0));
    let list = profile.list(&[&batch]);
    let mut settings = Settings { source: CoinSource::Hashed, bits: 1, method: Method::Auto };
    let (chain, draw) = (settings.plan(&list, 9000, 2).chain, |mut coins: Coins| coins.words(8));
    assert_eq!(
        draw(settings.coins(&list, &chain, 2).unwrap()),
        draw(Coins::new(key(&list, &chain, 130, Method::Auto, 2)))
    );
}

#[test]
fn the_key_depends_on_the_kind_of_the_rounds() {
    use crate::bounds::{Coefficients::*, Evaluation::*, *};
    let profile = Toy::<101>::profile(3);
    let key_of = |coefficients, evaluation| {
        let rounds = Rounds { count: 20, digits: Digits(11), length: 2, coefficients, evaluation };
        let (filter, rounds) = (Stage::Filter { index: 0, primes: &[3] }, Stage::Rounds(rounds));
        let least_prime = if coefficients == Integers { 121 } else { 11 };
        let filters = vec![FilterFacts { primes: &[3], least_prime, inert: true }];
        let facts =
            Facts { cofactor: Cofactor::NoPrimeBelow(3), filters, values_per_element: None };
        let chain = certify(&facts, 9, vec![filter, rounds], 128).unwrap();
        key(&profile.list(&[]), &chain, 128, Method::Auto, 0)
    };
    let by_buckets = Pippenger { passes: 40 };
    assert_distinct(&[
        key_of(Integers, Straus),
        key_of(Integers, by_buckets),
        key_of(Eisenstein, Straus),
    ]);
}
