use super::read;
use crate::hostile::{order_2, order_3};
use ark_ec::AffineRepr;
use ark_serialize::CanonicalDeserialize;
use batch_subgroup::{Element, Error, check};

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
