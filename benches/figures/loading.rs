//! From bytes in memory to a checked value, against arkworks' decoding.

use crate::support::members;
use crate::timing::{header, max_log, race};
use ark_groth16::{ProvingKey, VerifyingKey};
use ark_serialize::{CanonicalSerialize, Compress, Validate};
use batch_subgroup::{BatchPairing, Decode, deserialize_compressed, deserialize_uncompressed};
use std::hint::black_box;
use std::time::Instant;

const PATIENCE_MS: f64 = 5000.0;
const SAMPLE_DIVISOR: usize = 16;

pub fn loading() {
    header(&[
        "Curve",
        "Value",
        "Ours, ms",
        "arkworks checked, ms",
        "arkworks unchecked, ms",
        "Checked / ours",
        "Ours / unchecked",
    ]);
    rows::<ark_bls12_381::Bls12_381>("BLS12-381");
    rows::<ark_bn254::Bn254>("BN254");
    rows::<ark_bls12_377::Bls12_377>("BLS12-377");
    println!(
        "\narkworks' checked load is timed once. † It would take over {} s, so a value of \
         1/{SAMPLE_DIVISOR} the size is timed and the time scaled up.",
        PATIENCE_MS / 1e3
    );
}

fn rows<E: BatchPairing>(curve: &str) {
    let log = max_log(16);
    let len = 1 << log;
    let name = format!("{curve} | Groth16 key, 2^{log} constraints, uncompressed");
    row(&name, Compress::No, |divisor| proving_key::<E>(len / divisor));
    let name = format!("{curve} | 2^{log} G1 points, compressed");
    row(&name, Compress::Yes, |divisor| members::<E::G1Affine>(len / divisor));
    row(&format!("{curve} | Verifying key, uncompressed"), Compress::No, |_| verifying_key::<E>());
}

/// `make` gives the value with its size divided by the argument.
fn row<T: Decode + CanonicalSerialize>(name: &str, mode: Compress, make: impl Fn(usize) -> T) {
    let [whole, sample] = [1, SAMPLE_DIVISOR].map(|divisor| {
        let mut bytes = Vec::new();
        make(divisor).serialize_with_mode(&mut bytes, mode).expect("a vector has room");
        bytes
    });
    let by_us = || {
        let value = match mode {
            Compress::Yes => deserialize_compressed::<T>(&whole[..]),
            Compress::No => deserialize_uncompressed::<T>(&whole[..]),
        };
        assert!(black_box(value).is_ok());
    };
    let by_arkworks = |bytes: &[u8], validate| {
        assert!(black_box(T::deserialize_with_mode(bytes, mode, validate)).is_ok());
    };
    let checked_once = |bytes: &[u8]| {
        let start = Instant::now();
        by_arkworks(bytes, Validate::Yes);
        start.elapsed().as_secs_f64() * 1e3
    };

    let [ours, unchecked] =
        race([(1, &by_us), (1, &|| by_arkworks(&whole, Validate::No))]).map(|micros| micros / 1e3);
    let estimate = checked_once(&sample) * whole.len() as f64 / sample.len() as f64;
    let (checked, mark) =
        if estimate > PATIENCE_MS { (estimate, " †") } else { (checked_once(&whole), "") };
    println!(
        "| {name} | {ours:.3} | {checked:.3}{mark} | {unchecked:.3} | {:.2} | {:.2} |",
        checked / ours,
        ours / unchecked
    );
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
    // One walk, so that no point occurs in two queries.
    let mut g1 = members::<E::G1Affine>(4 * len + 2).into_iter();
    let mut take = |len: usize| g1.by_ref().take(len).collect::<Vec<_>>();
    ProvingKey {
        vk: verifying_key(),
        beta_g1: take(1)[0],
        delta_g1: take(1)[0],
        a_query: take(len),
        b_g1_query: take(len),
        b_g2_query: members(len),
        h_query: take(len.saturating_sub(1)),
        l_query: take(len.saturating_sub(2)),
    }
}
