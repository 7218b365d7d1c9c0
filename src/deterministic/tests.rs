use super::*;
use crate::policy::{Policy, Source};
use crate::testing::{Toy, on_each_pool};
use alloc::{collections::BTreeSet, vec};
use ark_bls12_381::{Bls12_381, Fq, Fq2, Fq12, G1Affine, G2Affine};
use ark_ec::{AffineRepr, pairing::PairingOutput};
use ark_ff::Field;

fn key_of<T: Summand>(elements: &[T]) -> Key {
    key(&[elements], 128, Method::Auto, 0)
}

fn assert_distinct(keys: &[Key]) {
    assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
}

#[test]
fn the_key_depends_on_every_element_and_setting() {
    let batch = Toy::<101>::random(2 * LEAF_LEN + 3, 0);
    let mut keys = vec![
        key_of(&batch),
        key_of(&batch[..batch.len() - 1]),
        key(&[&batch], 129, Method::Auto, 0),
        key(&[&batch], 128, Method::TwoStep, 0),
        key(&[&batch], 128, Method::Auto, 1),
        key_of::<G1Affine>(&[]),
        key_of::<G2Affine>(&[]),
        key_of::<ark_bls12_377::G1Affine>(&[]),
        key_of::<PairingOutput<Bls12_381>>(&[]),
    ];
    keys.extend((0..batch.len()).map(|i| {
        let mut changed = batch.clone();
        changed[i].1 += 1;
        key_of(&changed)
    }));
    assert_distinct(&keys);
}

#[test]
fn the_key_depends_on_every_coordinate() {
    let (p, u) = (G2Affine::generator(), Fq2::new(0.into(), 1.into()));
    let moved = [(p.x + u, p.y), (p.x, p.y + u), (p.x + Fq2::ONE, p.y), (p.x, p.y + Fq2::ONE)];
    let points = moved.map(|(x, y)| G2Affine::new_unchecked(x, y));
    let points = points.into_iter().chain([p, -p, G2Affine::zero()]);
    let mut keys: Vec<_> = points.map(|point| key_of(&[point])).collect();
    keys.extend((0..12).map(|i| {
        let value = Fq12::from_base_prime_field_elems((0..12).map(|j| Fq::from(i == j)));
        key_of(&[PairingOutput::<Bls12_381>(value.unwrap())])
    }));
    assert_distinct(&keys);
}

#[test]
fn the_key_ignores_slicing_and_threads() {
    let batch = Toy::<101>::random(3000, 0);
    let (whole, sliced) = (key_of(&batch), batch.chunks(7).collect::<Vec<_>>());
    on_each_pool(|| assert_eq!(key(&sliced, 128, Method::Auto, 0), whole));
}

#[test]
fn a_deterministic_policy_draws_from_the_key_of_its_attempt() {
    let batch = Toy::<101>::random(9, 0);
    let mut policy = Policy { source: Source::Hashed, bits: 1, method: Method::Auto };
    let draw = |mut coins: crate::coins::Coins| coins.injection(8, 1 << 16);
    assert_eq!(
        draw(policy.coins(&[&batch], 2).unwrap()),
        draw(crate::coins::Coins::new(key(&[&batch], 130, Method::Auto, 2)))
    );
}
