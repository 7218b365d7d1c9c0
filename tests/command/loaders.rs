//! The readers of the feature `formats`.

use crate::files::{self, COMPRESSED, Layout, point};
use crate::samples::sample;
use crate::setup::section;
use ark_bls12_381::Bls12_381;
use ark_bn254::Bn254;
use ark_ec::AffineRepr;
use ark_ec::pairing::Pairing;
use batch_subgroup::Reason;
use batch_subgroup::formats::{read_kzg_setup, read_ptau};
use std::io::Cursor;

fn are_powers<E: Pairing>(g1: &[E::G1Affine], g2: &[E::G2Affine]) -> bool {
    g1[0] == E::G1Affine::generator()
        && g1.windows(2).all(|pair| E::pairing(pair[0], g2[1]) == E::pairing(pair[1], g2[0]))
}

#[test]
fn the_first_powers_of_a_ptau_are_read() {
    let bytes = sample("bn254_old_section_12.ptau");
    let powers = read_ptau::<Bn254>(Cursor::new(&bytes), 5, 2).unwrap();
    assert!(
        (powers.g1.len(), powers.g2.len()) == (5, 2) && are_powers::<Bn254>(&powers.g1, &powers.g2)
    );
    let error = read_ptau::<Bn254>(Cursor::new(&bytes), 32, 2).unwrap_err();
    assert_eq!(error.to_string(), "tauG1 has 31 powers, fewer than the 32 asked for");
    assert!(read_ptau::<Bls12_381>(Cursor::new(&bytes), 5, 2).is_err());
    assert!(
        (0..bytes.len()).all(|len| read_ptau::<Bn254>(Cursor::new(&bytes[..len]), 1, 1).is_err())
    );
}

#[test]
fn a_bad_power_is_named_if_it_is_read() {
    let mut bytes = sample("bls12381_p4_cut3.ptau");
    let at = section(&bytes, 2).start + 2 * 96;
    bytes[at..at + 96].copy_from_slice(&point(Layout::Montgomery, 1, false));
    assert!(read_ptau::<Bls12_381>(Cursor::new(&bytes), 2, 2).is_ok());
    let error = read_ptau::<Bls12_381>(Cursor::new(&bytes), 3, 2).unwrap_err();
    assert_eq!(
        (error.path(), error.index(), error.reason()),
        ("tauG1[2]", Some(2), Reason::NotInSubgroup)
    );
}

#[test]
fn a_kzg_setup_is_read_from_text_and_json() {
    let text = String::from_utf8(sample("kzg_setup_good.txt")).unwrap();
    let setup = read_kzg_setup(text.as_bytes()).unwrap();
    assert!(are_powers::<Bls12_381>(&setup.g1_monomial, &setup.g2_monomial));
    let lines: Vec<_> = text.lines().skip(2).collect();
    let (lagrange, g2, g1) = (&lines[..16], &lines[16..20], &lines[20..]);
    let json = serde_json::json!({"setup_G1": g1, "setup_G2": g2, "setup_G1_lagrange": lagrange});
    assert_eq!(read_kzg_setup(json.to_string().as_bytes()).unwrap(), setup);

    let error = |text: String| read_kzg_setup(text.as_bytes()).unwrap_err().to_string();
    let bad = hex::encode(point(COMPRESSED, 1, false));
    assert_eq!(error(text.replace(g1[3], &bad)), "g1_monomial[3]: not in the subgroup");
    assert_eq!(error(json.to_string().replace(g1[3], "00")), "setup_G1[3]: not a valid encoding");
    assert!(read_kzg_setup(&files::ptau().bytes[..]).is_err());
}

#[test]
fn an_error_gives_its_last_index() {
    use ark_bls12_381::G1Affine;
    let (good, bad) = (G1Affine::generator(), G1Affine::new_unchecked(1.into(), 1.into()));
    let index = |error: batch_subgroup::LoadError| error.index();
    assert_eq!(
        batch_subgroup::validate(&vec![vec![good], vec![good, good, bad]]).map_err(index),
        Err(Some(2))
    );
    assert_eq!(
        batch_subgroup::validate(&vec![(good, good), (bad, good)]).map_err(index),
        Err(Some(1))
    );
    assert_eq!(batch_subgroup::validate(&(good, bad)).map_err(index), Err(None));
}

#[cfg(feature = "groth16")]
mod zkey {
    use super::*;
    use ark_ec::CurveGroup;
    use ark_ff::{Field, PrimeField};
    use ark_groth16::{Groth16, Proof, prepare_verifying_key};
    use batch_subgroup::formats::{Zkey, read_zkey};
    use num_bigint::BigUint;

    /// The scalars of H in circom's reduction, by the definition of the Fourier transform.
    fn quotient<E: Pairing>(key: &Zkey<E>, wires: &[E::ScalarField]) -> Vec<E::ScalarField> {
        let n = key.proving_key.h_query.len();
        let order: BigUint = E::ScalarField::MODULUS.into();
        // snarkjs takes its roots of unity from 5, on both curves.
        let root = E::ScalarField::from(5).pow(((order - 1_u8) / (2 * n)).to_u64_digits());
        let [mut a, mut b] = [0, 1].map(|matrix| {
            let rows = key.matrices[matrix].iter();
            rows.map(|row| row.iter().map(|&(k, wire)| k * wires[wire]).sum()).collect::<Vec<_>>()
        });
        a.extend(&wires[..key.num_instance_variables]);
        a.resize(n, E::ScalarField::from(0));
        b.resize(n, E::ScalarField::from(0));
        let c: Vec<_> = a.iter().zip(&b).map(|(a, b)| *a * b).collect();
        let at_odd_root = |values: &[E::ScalarField], k: usize| {
            let term = |i: usize, j: usize| {
                values[j] * root.pow([(i * (2 * n + 2 * k + 1 - 2 * j)) as u64])
            };
            let sum: E::ScalarField = (0..n * n).map(|ij| term(ij / n, ij % n)).sum();
            sum / E::ScalarField::from(n as u64)
        };
        (0..n).map(|k| at_odd_root(&a, k) * at_odd_root(&b, k) - at_odd_root(&c, k)).collect()
    }

    fn sum<P: AffineRepr>(points: &[P], scalars: &[P::ScalarField]) -> P::Group {
        assert_eq!(points.len(), scalars.len());
        points.iter().zip(scalars).map(|(point, scalar)| *point * scalar).sum()
    }

    fn proves_and_verifies<E: Pairing>(curve: &str) {
        let key =
            read_zkey::<E>(Cursor::new(sample(&format!("{curve}_groth16_final.zkey")))).unwrap();
        let witness = sample(&format!("{curve}_circuit.wtns"));
        let wires: Vec<_> =
            witness[76..].chunks(32).map(E::ScalarField::from_le_bytes_mod_order).collect();
        let (pk, inputs) = (&key.proving_key, key.num_instance_variables);
        assert_eq!(inputs + key.num_witness_variables, wires.len());

        let (r, s) = (E::ScalarField::from(11), E::ScalarField::from(13));
        let a = sum(&pk.a_query, &wires) + pk.vk.alpha_g1 + pk.delta_g1 * r;
        let b = sum(&pk.b_g2_query, &wires) + pk.vk.beta_g2 + pk.vk.delta_g2 * s;
        let b_g1 = sum(&pk.b_g1_query, &wires) + pk.beta_g1;
        let c = sum(&pk.l_query, &wires[inputs..]) + sum(&pk.h_query, &quotient(&key, &wires));
        let proof =
            Proof::<E> { a: a.into(), b: b.into(), c: (c + a * s + b_g1 * r).into_affine() };
        let verify = |public: &[_]| {
            Groth16::<E>::verify_proof(&prepare_verifying_key(&pk.vk), &proof, public)
        };
        assert!(verify(&wires[1..inputs]).unwrap() && !verify(&wires[..inputs - 1]).unwrap());
    }

    #[test]
    fn a_loaded_key_proves_and_verifies() {
        proves_and_verifies::<Bn254>("bn254");
        proves_and_verifies::<Bls12_381>("bls12381");
    }

    #[test]
    fn a_point_planted_anywhere_is_named() {
        let file = files::groth16_zkey();
        for &(section, index, offset, group) in &file.points {
            let (mut bytes, bad) = (file.bytes.clone(), point(Layout::Montgomery, group, false));
            bytes[offset..offset + bad.len()].copy_from_slice(&bad);
            let error = read_zkey::<Bls12_381>(Cursor::new(&bytes)).unwrap_err();
            assert_eq!(error.to_string(), format!("{section}[{index}]: not in the subgroup"));
            bytes[offset + 47] = 0xff;
            let error = read_zkey::<Bls12_381>(Cursor::new(&bytes)).unwrap_err();
            assert_eq!((error.index(), error.reason()), (Some(index), Reason::OutOfRange));
        }
    }

    #[test]
    fn any_other_file_is_an_error() {
        let bytes = sample("bn254_groth16_final.zkey");
        let error = |bytes: &[u8]| read_zkey::<Bn254>(Cursor::new(bytes)).unwrap_err();
        assert!((1..bytes.len()).all(|len| error(&bytes[..len]).reason() == Reason::Truncated));
        assert!(error(&sample("bls12381_groth16_final.zkey")).to_string().contains("on bls12-381"));
        assert!(error(&sample("bn254_fflonk.zkey")).to_string().contains("FFLONK"));
        assert!(read_zkey::<ark_bls12_377::Bls12_377>(Cursor::new(&bytes)).is_err());

        let report = batch_subgroup::formats::audit(&bytes[..], &Default::default());
        let first = report.skipped.iter().find(|span| span.what == "coefficients").unwrap().offset;
        // The top bytes of its matrix, row, wire and value.
        for at in [3, 7, 11, 43] {
            let mut bytes = bytes.clone();
            bytes[first as usize + at] = 0xff;
            assert!(error(&bytes).to_string().starts_with("coefficients[0]: "));
        }
    }

    #[test]
    fn a_key_is_read_from_where_the_reader_stands() {
        let bytes = sample("bn254_groth16_final.zkey");
        let mut inside = Cursor::new([&[9; 100][..], &bytes].concat());
        inside.set_position(100);
        assert_eq!(read_zkey::<Bn254>(inside).unwrap(), read_zkey(Cursor::new(bytes)).unwrap());
    }
}
