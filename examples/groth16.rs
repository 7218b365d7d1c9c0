//! Saves a Groth16 proving key, loads it with every point checked, and proves with it:
//! `cargo run --release --features groth16 --example groth16`.

#[path = "circuits/squarings.rs"]
mod squarings;

use ark_bls12_381::{Bls12_381, Fr};
use ark_groth16::{Groth16, ProvingKey};
use ark_serialize::CanonicalSerialize;
use ark_snark::SNARK;
use rand_core::OsRng;
use squarings::Squarings;
use std::error::Error;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let circuit = Squarings { start: Fr::from(3), len: 4000 };
    let (key, _) = Groth16::<Bls12_381>::circuit_specific_setup(circuit, &mut OsRng)?;

    let path = std::env::temp_dir().join(format!("squarings-{}.key", std::process::id()));
    let mut file = BufWriter::new(File::create_new(&path)?);
    key.serialize_uncompressed(&mut file)?;
    file.flush()?;
    drop(file);

    // In place of `ProvingKey::deserialize_uncompressed(reader)`.
    let loaded = batch_subgroup::deserialize_uncompressed(BufReader::new(File::open(&path)?));
    fs::remove_file(&path)?;
    let key: ProvingKey<Bls12_381> = loaded?;
    println!("loaded and checked a key of {} bytes", key.uncompressed_size());

    let proof = Groth16::<Bls12_381>::prove(&key, circuit, &mut OsRng)?;
    assert!(Groth16::<Bls12_381>::verify(&key.vk, &[circuit.public_input()], &proof)?);
    println!("the proof verifies");
    Ok(())
}
