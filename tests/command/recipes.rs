//! The recipes of docs/loading.md, word for word.

use ark_bls12_381::{Fq, G1Affine, G2Affine};
use ark_ec::AffineRepr;
use ark_ed_on_bls12_381_bandersnatch::EdwardsAffine;
use ark_serialize::CanonicalSerialize;
use batch_subgroup::{Checker, Encoding, LoadError, decode_each, validate};
use std::error::Error;

fn compressed(value: impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes).unwrap();
    bytes
}

fn of_order_3() -> G1Affine {
    G1Affine::new_unchecked(Fq::from(0), Fq::from(2))
}

#[test]
fn each_recipe_in_the_manual_is_tested() {
    let words = |text: &str| text.split_whitespace().collect::<String>();
    let manual = include_str!("../../docs/loading.md").split("## Recipes").nth(1).unwrap();
    let recipes: Vec<_> =
        manual.split("```rust").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let tested = concat!(include_str!("recipes.rs"), include_str!("../../benches/blst_recipe.rs"));
    assert_eq!(recipes.len(), 7);
    for recipe in recipes {
        assert!(words(tested).contains(&words(recipe)), "{recipe}");
    }
}

#[test]
#[cfg(feature = "groth16")]
fn a_circom_key() -> Result<(), Box<dyn Error>> {
    use {ark_bn254::Bn254, ark_groth16::ProvingKey, batch_subgroup::formats, std::fs::File};
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/bn254_groth16_final.zkey");

    let zkey = formats::read_zkey::<Bn254>(File::open(path)?)?;
    let key: &ProvingKey<Bn254> = &zkey.proving_key;

    assert_eq!(key.a_query.len(), 6);
    Ok(())
}

#[test]
fn a_file_for_another_prover() -> Result<(), Box<dyn Error>> {
    use {
        batch_subgroup::formats::{self, Curve, Format, Options, Verdict},
        std::fs::File,
    };
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/bn254_fflonk.zkey");

    let mut options = Options::default();
    (options.format, options.curve) = (Some(Format::Zkey), Some(Curve::Bn254));
    let report = formats::audit_seekable(File::open(path)?, &options);
    let is_safe = report.verdict == Verdict::Valid;

    assert!(is_safe);
    let other = formats::audit(&crate::samples::sample("bn254_p4_one.ptau")[..], &options);
    assert_eq!(other.verdict, Verdict::Unchecked);
    Ok(())
}

#[test]
#[cfg(feature = "groth16")]
fn a_key_of_an_older_arkworks() {
    use {ark_bls12_381::Bls12_381, ark_groth16::ProvingKey};
    fn check(bytes: &[u8]) -> Result<(), LoadError> {
        batch_subgroup::deserialize_uncompressed::<ProvingKey<Bls12_381>>(bytes)?; // types of 0.6
        // Now `deserialize_uncompressed_unchecked(bytes)`, with the types of your version.
        Ok(())
    }

    use crate::files::{UNCOMPRESSED, all, point};
    let mut key = all().into_iter().find(|file| file.options.contains("groth16-pk")).unwrap().bytes;
    assert!(check(&key).is_ok());
    key[..96].copy_from_slice(&point(UNCOMPRESSED, 1, false));
    assert_eq!(check(&key).unwrap_err().path(), "vk.alpha_g1");
    key[..96].fill(0);
    assert_eq!(check(&key).unwrap_err().path(), "vk.alpha_g1");
}

#[test]
fn a_struct_of_another_crate() {
    struct Srs {
        powers: Vec<G1Affine>,
        h: G2Affine,
    }
    fn check(srs: &Srs) -> Result<(), LoadError> {
        let Srs { powers, h } = srs; // no `..`, so that a new field does not compile
        validate(&(powers, h))?;
        Ok(())
    }

    let srs = |point| Srs { powers: vec![G1Affine::generator(), point], h: G2Affine::generator() };
    assert!(check(&srs(G1Affine::generator())).is_ok());
    assert_eq!(check(&srs(of_order_3())).unwrap_err().path(), "0[1]");
}

#[test]
fn a_jam_ring_with_bad_keys() {
    let (key, padding) = (EdwardsAffine::generator(), -EdwardsAffine::generator());
    let bytes = [compressed(key), vec![0; 32], compressed(EdwardsAffine::zero())].concat();

    let encoding = Encoding::compressed().strict().reject_identity();
    let mut ring = decode_each::<EdwardsAffine>(&bytes, encoding);
    for bad in &ring.invalid {
        ring.elements[bad.index] = padding;
    }

    assert_eq!(ring.elements, [key, padding, padding]);
}

#[test]
fn the_browser() -> Result<(), LoadError> {
    let bytes = compressed(vec![G1Affine::generator(); 300]);

    let points: Vec<G1Affine> = Checker::deterministic().deserialize_compressed(&bytes[..])?;

    assert_eq!(points.len(), 300);
    Ok(())
}
