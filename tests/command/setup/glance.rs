//! The warnings of `--points-only`.

use super::flaws::{arkworks_key, bytes, large, times};
use super::*;
use ark_bn254::{Fr, G1Affine, G2Affine};

#[track_caller]
fn assert_warnings(options: &str, file: &[u8], starts: &[&str]) {
    let warnings = verify(&format!("--points-only {options}"), file).warnings;
    let fit = warnings.iter().zip(starts).all(|(warning, start)| warning.starts_with(start));
    assert!(fit && warnings.len() == starts.len(), "{starts:?}: {warnings:?}");
}

#[test]
fn a_sound_file_gets_none() {
    for &(name, options, _) in SAMPLES {
        assert_eq!(
            verify(&format!("--points-only {options}"), &sample(name)).warnings,
            [""; 0],
            "{name}"
        );
    }
}

#[test]
fn equal_points_in_a_key_show_at_a_glance() {
    let [a, b, c, d] = [1, 2, 3, 4].map(large);
    for (secrets, warning) in
        [([Fr::from(1) / large(7), b, c, d], "alpha = 1"), ([a, d, c, d], "beta = delta")]
    {
        let key = arkworks_key(secrets, &[a], &[a, b]);
        assert_warnings("--format ark-groth16-pk --curve bn254", &key, &[warning]);
    }
}

#[test]
fn so_does_a_tau_of_one_in_either_group() {
    let (k, options) = (large(1), "--format ark-srs --curve bn254");
    let srs = |g1: [Fr; 2], g2: [Fr; 2]| bytes((times::<G1Affine>(&g1), times::<G2Affine>(&g2)));
    assert_warnings(options, &srs([k, k], [k, k * k]), &["tau = 1 in powers_g1"]);
    assert_warnings(options, &srs([k, k * k], [k, -k]), &["tau = -1 in powers_g2"]);

    let mut halo2 = sample("halo2_raw.srs");
    let g2 = halo2.len() - 2 * G2;
    halo2.copy_within(g2..g2 + G2, g2 + G2);
    assert_warnings("--format halo2", &halo2, &["tau = 1 in s_g2"]);

    let ptau = sample("bn254_p4_one.ptau");
    let g2 = section(&ptau, 3).start;
    assert_warnings("", &negated(&ptau, g2, G2), &["tauG2 does not start with the generator"]);
    let mut hole = ptau;
    hole[g2..][..G2].fill(0);
    assert_warnings("", &hole, &["tauG2 has the point at infinity"]);
}
