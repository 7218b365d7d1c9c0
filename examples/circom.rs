//! `snarkjs groth16 prove`, with every point of the key checked and the proof verified:
//!
//! ```text
//! cargo run --release --features formats,groth16 --example circom -- \
//!     circuit.zkey witness.wtns proof.json public.json
//! ```

use ark_ec::pairing::Pairing;
use batch_subgroup::formats::{Curve, read_wtns, read_zkey, zkey_curve};
use rand_core::OsRng;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let Ok(paths) = <&[PathBuf; 4]>::try_from(&arguments[..]) else {
        eprintln!("usage: circom circuit.zkey witness.wtns proof.json public.json");
        return ExitCode::from(2);
    };
    if let Err(why) = run(paths) {
        eprintln!("{why}");
        return ExitCode::FAILURE;
    }
    println!("The key's points are valid, and the proof in {:?} verifies.", paths[2]);
    ExitCode::SUCCESS
}

/// Reads the first two files, and writes the last two.
pub fn run(paths: &[PathBuf; 4]) -> Result<(), String> {
    match zkey_curve(open(&paths[0])?) {
        Some(Curve::Bls12_381) => prove::<ark_bls12_381::Bls12_381>(paths),
        // If the file is on neither curve, `read_zkey` says what it is.
        _ => prove::<ark_bn254::Bn254>(paths),
    }
}

fn prove<E: Pairing>([key, witness, proof, public]: &[PathBuf; 4]) -> Result<(), String> {
    let key = read_zkey::<E>(open(key)?).map_err(about(key))?;
    let witness = read_wtns(open(witness)?).map_err(about(witness))?;
    let proved = key.prove(&witness, &mut OsRng).map_err(|why| why.to_string())?;
    fs::write(proof, proved.proof_json()).map_err(about(proof))?;
    fs::write(public, proved.public_json()).map_err(about(public))
}

fn open(path: &Path) -> Result<File, String> {
    File::open(path).map_err(about(path))
}

fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |why| format!("{path:?}: {why}")
}
