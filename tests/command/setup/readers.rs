//! The readers refuse what the command refuses.

use super::*;
use ark_bn254::Bn254;
use batch_subgroup::formats::{insecure, read_kzg_setup, read_ptau};
use batch_subgroup::{LoadError, Reason};
use std::io::Cursor;

#[track_caller]
fn assert_error<T: std::fmt::Debug>(read: Result<T, LoadError>, reason: Reason, why: &str) {
    let error = read.unwrap_err();
    assert!(error.reason() == reason && error.to_string().contains(why), "{error}");
}

#[test]
fn read_ptau_verifies_the_powers_that_it_returns() {
    let file = sample("bn254_p4_final.ptau");
    let read = |file: &[u8], g1, g2| insecure::read_ptau::<Bn254>(Cursor::new(file), g1, g2);
    for (id, size, index, why) in [(2, G1, 7, "tauG1[7] is not"), (3, G2, 3, "tauG2[3] is not")] {
        let wrong = negated(&file, section(&file, id).start + index * size, size);
        assert_error(read(&wrong, 8, 4), Reason::IllFormed, why);
        assert!(read(&wrong, 7, 3).is_ok());
    }
    // The powers of −tau, and the negatives of all powers.
    let both = |indices: [usize; 2]| {
        let places = indices.into_iter().flat_map(|i| {
            [(section(&file, 2).start + i * G1, G1), (section(&file, 3).start + i * G2, G2)]
        });
        places.fold(file.clone(), |file, (offset, size)| negated(&file, offset, size))
    };
    assert_error(read(&both([1, 3]), 4, 2), Reason::IllFormed, "not that of the last contribution");
    assert_error(read(&both([0, 1]), 1, 1), Reason::IllFormed, "do not start with the generators");
    let powers = read(&file, 1, 0).unwrap();
    assert_eq!((powers.g1.len(), powers.g2.len()), (1, 0));
}

#[test]
fn only_the_insecure_reader_takes_a_ptau_of_beacons() {
    let file = || Cursor::new(sample("bn254_beacon_only.ptau"));
    assert_error(
        read_ptau::<Bn254>(file(), 3, 2),
        Reason::PublicSecret,
        "formats::insecure::read_ptau",
    );
    assert!(insecure::read_ptau::<Bn254>(file(), 3, 2).is_ok());
}

#[test]
fn read_kzg_setup_verifies_its_lists_and_their_secret() {
    use crate::files::{COMPRESSED, point};
    let text = String::from_utf8(sample("kzg_setup_good.txt")).unwrap();
    for (line, why) in [(2, "g1_lagrange is not"), (20, "g2_monomial[2]"), (30, "g1_monomial[8]")] {
        let mut lines: Vec<_> = text.lines().collect();
        lines.swap(line, line + 1);
        assert_error(insecure::read_kzg_setup(lines.join("\n").as_bytes()), Reason::IllFormed, why);
    }
    let [p, q] = [1, 2].map(|group| hex::encode(point(COMPRESSED, group, true)));
    let of_one = serde_json::json!({"g1_monomial": [p, p], "g2_monomial": [q, q]}).to_string();
    assert_error(
        read_kzg_setup(of_one.as_bytes()),
        Reason::PublicSecret,
        "formats::insecure::read_kzg_setup",
    );
    assert!(insecure::read_kzg_setup(of_one.as_bytes()).is_ok());
    assert!(read_kzg_setup(&sample("transcript_good.json")[..]).is_err());
}

#[test]
#[cfg(feature = "groth16")]
fn read_zkey_refuses_all_but_the_proofs_in_the_records() {
    for name in ["bn254_groth16_init.zkey", "bn254_groth16_beacon_only.zkey"] {
        let file = || Cursor::new(sample(name));
        assert_error(
            formats::read_zkey::<Bn254>(file()),
            Reason::PublicSecret,
            "formats::insecure::read_zkey",
        );
        assert!(insecure::read_zkey::<Bn254>(file()).is_ok());
    }
    let file = sample("bn254_groth16_final.zkey");
    let (header, mut holes) = (section(&file, 2).end - 3 * (G1 + G2), file.clone());
    holes[section(&file, 5)].fill(0);
    let b2 = section(&file, 7).step_by(G2).find(|&at| file[at..][..G2] != [0; G2]).unwrap();
    for (wrong, why) in [
        (holes, "in A is infinity"),
        (negated(&file, b2, G2), "the B query differs"),
        (negated(&file, header + G1, G1), "different betas"),
        (negated(&file, header + 2 * G1 + 2 * G2, G1), "not that of the last contribution"),
        (flipped(&file, section(&file, 4).end - 44, 1), "the rows that snarkjs adds"),
    ] {
        assert_error(insecure::read_zkey::<Bn254>(Cursor::new(wrong)), Reason::IllFormed, why);
    }
}
