//! From bytes in memory to a checked value, against arkworks' decoding.

use crate::serial::{percent_alone, processor_time};
use crate::support::{members, pool};
use crate::timing::{header, max_log, median_race, race, row};
use ark_bn254::Bn254;
use ark_groth16::{ProvingKey, VerifyingKey};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use batch_subgroup::{BatchPairing, Encoding, check, decode_points, deserialize_uncompressed};
use std::hint::black_box;

/// arkworks' checked load is timed on a key this many times smaller.
const SAMPLE_DIVISOR: usize = 1 << 9;
/// Longer lists repeat their points, since making them would take longer than all the rest.
const DISTINCT: usize = 1 << 14;

pub fn loading() {
    header(&[
        "Curve",
        "Ours, s",
        "Over arkworks unchecked",
        "On two threads",
        "arkworks checked, over ours",
    ]);
    key::<Bn254>("BN254");
    key::<ark_bls12_381::Bls12_381>("BLS12-381");
}

fn key<E: BatchPairing>(curve: &str) {
    let len = 1 << max_log(20);
    let [whole, sample] = [len, (len / SAMPLE_DIVISOR).max(16)].map(|len| {
        let mut bytes = Vec::new();
        proving_key::<E>(len).serialize_uncompressed(&mut bytes).expect("a vector has room");
        bytes
    });
    let load = || assert!(black_box(deserialize_uncompressed::<ProvingKey<E>>(&whole[..])).is_ok());
    let two = pool(2);
    let [ours, on_two, unchecked, checked] = median_race([
        (1, &load),
        (1, &|| two.install(load)),
        (1, &|| {
            assert!(
                black_box(ProvingKey::<E>::deserialize_uncompressed_unchecked(&whole[..])).is_ok()
            )
        }),
        (1, &|| assert!(black_box(ProvingKey::<E>::deserialize_uncompressed(&sample[..])).is_ok())),
    ]);
    let checked = checked * whole.len() as f64 / sample.len() as f64;
    row(curve, &[ours / 1e6, ours / unchecked, on_two / unchecked, checked / ours]);
}

/// What limits the gain of many cores: work that is not shared, and work that each thread repeats.
pub fn serial() {
    let points = members::<ark_bls12_381::G1Affine>(DISTINCT).repeat((1 << 22) / DISTINCT);
    let mut key = Vec::new();
    proving_key::<Bn254>(1 << 20).serialize_uncompressed(&mut key).expect("a vector has room");
    header(&["Work", "On one thread alone, %", "Processor time on 16 threads, over that on two"]);
    shares("`check`, 2^22 points of BLS12-381 G1", || check(&points).expect("they are members"));
    shares("`deserialize_uncompressed`, a BN254 key of 2^20", || {
        deserialize_uncompressed::<ProvingKey<Bn254>>(&key[..]).expect("the key is valid")
    });
}

fn shares<R: Send>(name: &str, work: impl Fn() -> R + Sync) {
    let (two, sixteen) = (pool(2), pool(16));
    let Some(alone) = percent_alone(|| two.install(&work)) else {
        return println!("| {name} | needs `taskset -c 0,1` | |");
    };
    let mut used = [0.0; 2];
    for (turn, pool) in [&two, &sixteen].repeat(3).into_iter().enumerate() {
        let before = processor_time();
        pool.install(&work);
        used[turn % 2] += processor_time() - before;
    }
    row(name, &[alone, used[1] / used[0]]);
}

/// Decoded and checked by us, against decoded alone by blst.
pub fn decompression() {
    use ark_bls12_381::G1Affine;
    let (len, sample, mut bytes) = (1 << 16, 1 << 10, Vec::new());
    for point in members::<G1Affine>(len) {
        point.serialize_compressed(&mut bytes).expect("a vector has room");
    }
    let by_blst = |key: &[u8]| black_box(blst::min_pk::PublicKey::uncompress(key)).is_ok();
    let [ours, theirs] = race([
        (len, &|| assert!(decode_points::<G1Affine>(&bytes, Encoding::compressed()).is_ok())),
        (sample, &|| assert!(bytes.chunks(48).take(sample).all(by_blst))),
    ]);
    header(&["Compressed G1 points", "Ours, µs", "Gain over blst unchecked"]);
    row("2^16", &[ours, theirs / ours]);
}

/// For one public input.
fn verifying_key<E: BatchPairing>() -> VerifyingKey<E> {
    let (g1, g2) = (members::<E::G1Affine>(3), members::<E::G2Affine>(3));
    VerifyingKey {
        alpha_g1: g1[0],
        beta_g2: g2[0],
        gamma_g2: g2[1],
        delta_g2: g2[2],
        gamma_abc_g1: g1[1..].to_vec(),
    }
}

/// Shaped like the key of a circuit with `len` variables, whose constraints fill a domain of `len`.
fn proving_key<E: BatchPairing>(len: usize) -> ProvingKey<E> {
    let mut g1 = members::<E::G1Affine>(DISTINCT.min(len)).into_iter().cycle();
    let mut take = |len: usize| g1.by_ref().take(len).collect::<Vec<_>>();
    ProvingKey {
        vk: verifying_key(),
        beta_g1: take(1)[0],
        delta_g1: take(1)[0],
        a_query: take(len),
        b_g1_query: take(len),
        b_g2_query: members(DISTINCT.min(len)).into_iter().cycle().take(len).collect(),
        h_query: take(len.saturating_sub(1)),
        l_query: take(len.saturating_sub(2)),
    }
}
