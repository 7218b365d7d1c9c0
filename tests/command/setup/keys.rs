//! Groth16, PLONK and FFLONK keys.

use super::*;

/// Two moduli with their sizes, and three counts.
const SIZES: usize = 2 * 36 + 12;

#[test]
fn a_key_without_a_contribution_fails() {
    for why in ["no contribution", "anyone can forge proofs"] {
        assert_fails("", &sample("bn254_groth16_init.zkey"), why);
    }
}

#[test]
fn each_part_of_a_groth16_key_is_tested() {
    let file = sample("bn254_groth16_final.zkey");
    let (header, records) = (section(&file, 2).start + SIZES, section(&file, 10));
    let first = records.start + 68;
    for (offset, size, why) in [
        (header + G1, G1, "different betas"),
        (header + 2 * G1 + G2, G2, "gamma_g2 is not the generator"),
        (header + 2 * G1 + 2 * G2, G1, "delta_g1 is not that of the last"),
        (header + 3 * G1 + 2 * G2, G2, "different deltas"),
        (first, G1, "1: its delta does not follow"),
        (first + G1, G1, "1: its proof of knowledge"),
        (first + 3 * G1, G2, "1: its proof of knowledge"),
    ] {
        assert_fails("", &negated(&file, offset, size), why);
    }
    assert_fails("", &flipped(&file, records.start, 1), "1: its hash is not");
    assert_fails("", &flipped(&file, records.end - 1, 1), "does not come from its beacon");
    // An exchange keeps the plain sum.
    let b1 = section(&file, 6).step_by(G1).find(|&at| file[at..][..G1] != file[at + G1..][..G1]);
    assert_fails("", &swapped(&file, b1.unwrap(), G1), "the B query differs");
    for id in [6, 7] {
        let mut empty = file.clone();
        empty[section(&file, id)].fill(0);
        assert_fails("", &empty, "the B query differs");
    }
    let contributions = verify("", &file).setup.unwrap().contributions;
    assert!(contributions.last().unwrap().hash.as_ref().unwrap().starts_with("fc6214c394c2d21b"));
}

#[test]
fn bellman_needs_its_trailer() {
    let (file, options) =
        (sample("bn254_groth16_export.params"), "--format snarkjs-bellman --curve bn254");
    let count = verify(options, &file).setup.unwrap().contributions.len();
    let trailer = file.len() - count * (3 * G1 + G2 + 64) - 68;
    assert_fails(options, &flipped(&file, trailer, 1), "its hash is not");
    let b_g1 = verify(options, &file)
        .sections
        .iter()
        .find(|section| section.name == "b_g1")
        .unwrap()
        .points as usize;
    let start = trailer - b_g1 * (G1 + G2) - 4;
    let differing = (start..).step_by(G1).find(|&at| file[at..][..G1] != file[at + G1..][..G1]);
    assert_fails(options, &swapped(&file, differing.unwrap(), G1), "the B query differs");
    assert_fails(options, &[&file[..trailer + 64], &[0; 4]].concat(), "no contribution");
    assert_refused(&format!("--setup {options}"), &file[..trailer], "records no ceremony");
}

#[test]
fn plonk_commitments_are_those_of_the_polynomials() {
    let file = sample("bn254_plonk.zkey");
    assert_eq!(audit("--setup", &file).0, 0);
    let (header, permutations) = (section(&file, 2), section(&file, 12));
    let starts = (7..=11).map(|id| section(&file, id).start);
    let polynomial = permutations.len() / 3;
    for start in starts.chain(permutations.step_by(polynomial)) {
        let last_coefficient = start + polynomial / 5 - 32;
        assert_fails("", &flipped(&file, last_coefficient, 1), "a commitment in the header");
        assert_fails("", &flipped(&file, start + 31, 0x80), "out of range");
    }
    assert_fails(
        "",
        &flipped(&file, section(&file, 7).end - 32, 1),
        "stored values of polynomial Qm",
    );
    let basis = section(&file, 13);
    assert_fails("", &swapped(&file, basis.start, polynomial), "Lagrange polynomial 0 is wrong");
    assert_fails("", &swapped(&file, header.end - G2 - 2 * G1, G1), "a commitment in the header");
    assert_fails("", &negated(&file, header.end - G2, G2), "powersOfTau[1]");
    assert_fails("", &negated(&file, section(&file, 14).end - G1, G1), "powersOfTau[");
    assert_fails("", &negated(&file, section(&file, 14).start, G1), "not start with the generator");
}

#[test]
fn fflonk_commits_to_all_eight_polynomials() {
    let file = sample("bn254_fflonk.zkey");
    for (id, name) in (7..).zip(["Ql", "Qr", "Qm", "Qo", "Qc", "S1", "S2", "S3"]) {
        let why = format!("C0 does not hold the polynomial {name}");
        assert_fails("", &flipped(&file, section(&file, id).start, 1), &why);
    }
    assert_fails("", &negated(&file, section(&file, 2).end - G1, G1), "a commitment in the header");
    assert_fails("", &negated(&file, section(&file, 16).end - G1, G1), "powersOfTau[");
}
