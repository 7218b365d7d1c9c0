use super::read;
use crate::hostile::{order_2, order_3};
use ark_ec::AffineRepr;
use ark_serialize::CanonicalDeserialize;
use batch_subgroup::{Element, Encoding, Error, check, decode_points, deserialize_uncompressed};
use std::collections::BTreeMap;

fn passes_until_spoiled<P: AffineRepr + Element>(mut points: Vec<P>, len: usize, torsion: P) {
    assert_eq!((points.len(), check(&points)), (len, Ok(())));
    points[len - 1] = (points[len - 1] + torsion).into();
    assert_eq!(check(&points), Err(Error::NotInSubgroup));
}

#[test]
#[ignore = "reads the public files"]
fn ethereums_kzg_setup_passes() {
    fn decode<P: AffineRepr>(lines: &str) -> Vec<P> {
        let lines = lines.lines().filter(|line| line.len() == 2 * P::zero().compressed_size());
        lines
            .map(|line| {
                P::deserialize_compressed_unchecked(&hex::decode(line).unwrap()[..]).unwrap()
            })
            .collect()
    }
    let text = String::from_utf8(read("c-kzg-4844/trusted_setup.txt")).unwrap();
    passes_until_spoiled(decode(&text), 8192, order_3());
    passes_until_spoiled(
        decode(&text),
        65,
        crate::hostile::non_members::<ark_bls12_381::g2::Config>(1)[0],
    );
}

#[test]
#[ignore = "reads the public files"]
fn aleos_srs_passes() {
    let points =
        Vec::deserialize_uncompressed_unchecked(&read("snarkvm/powers-of-beta-15.usrs")[..]);
    passes_until_spoiled(points.unwrap(), 32768, order_2());
}

#[test]
#[ignore = "reads the public files"]
fn aleos_files_load_even_in_strict_mode() {
    use ark_bls12_377::{G1Affine, G2Affine};
    let (powers, h) = (read("snarkvm/powers-of-beta-15.usrs"), read("snarkvm/beta-h.usrs"));
    let strict = Encoding::uncompressed().strict();
    let loaded: Vec<G1Affine> = deserialize_uncompressed(&powers[..]).unwrap();
    assert!(
        loaded.len() == 32768 && loaded == decode_points::<G1Affine>(&powers[8..], strict).unwrap()
    );
    assert_eq!(decode_points::<G2Affine>(&h, strict).unwrap().len(), 1);
    let map: BTreeMap<usize, G2Affine> =
        deserialize_uncompressed(&read("snarkvm/neg-powers-of-beta.usrs")[..]).unwrap();
    assert_eq!(map.len(), 27);
}

#[test]
#[ignore = "reads the public files"]
fn the_srs_of_ark_vrf_loads() {
    let bytes = read("ark-vrf/bls12-381-srs-2-11-uncompressed-zcash.bin");
    let (g1, g2): (Vec<ark_bls12_381::G1Affine>, Vec<ark_bls12_381::G2Affine>) =
        deserialize_uncompressed(&bytes[..]).unwrap();
    assert_eq!((g1.len(), g2.len()), (6145, 2));
}
