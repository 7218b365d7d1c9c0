//! Files with no options: each is taken for what it is, or for nothing.

use crate::bare_powers::{bytes, powers};
use crate::public::folder;
use crate::samples::{SAMPLES, VERSIONS, sample};
use crate::tables::assert_rows_hold;
use crate::{assert_refused, audit, run};
use ark_bn254::{Fq, Fr, G1Affine, G2Affine};
use ark_ec::AffineRepr;
use ark_ec::pairing::Pairing;
use ark_ff::{Field, PrimeField};
use ark_serialize::{CanonicalSerialize, Compress};
use batch_subgroup::formats::{self, Format, Options, Verdict};
use serde_json::Value;
use std::io::{Cursor, Read, Seek, SeekFrom};

fn write(value: impl CanonicalSerialize, mode: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, mode).unwrap();
    bytes
}

#[track_caller]
fn assert_taken_for(bytes: &[u8], format: &str, curve: &str) {
    let (status, report) = audit("--strict", bytes);
    assert!(
        status == 0
            && report["format"] == format
            && report["curve"] == curve
            && report["format_inferred"] == true,
        "{format}: {report}"
    );
}

#[test]
fn a_sample_needs_no_options() {
    for &(name, options, _) in SAMPLES.iter().filter(|sample| !sample.0.contains("export")) {
        let [given, inferred] = [options, ""].map(|options| audit(options, &sample(name)).1);
        for key in ["valid", "format", "curve", "sections"] {
            assert_eq!(given[key], inferred[key], "{name}");
        }
        assert_eq!(given["format_inferred"], options.is_empty());
    }
    VERSIONS
        .iter()
        .for_each(|&(name, format, curve)| assert_taken_for(&sample(name), format, curve));
}

#[test]
fn the_files_of_arkworks_are_told_with_their_curve_and_compression() {
    fn on<E: Pairing>(curve: &str) {
        let (g1, g2) = (powers::<E::G1Affine>(44), powers::<E::G2Affine>(6));
        let key = (g1[1], g2[2], g2[3], g2[5], g1[6..9].to_vec());
        let queries = (g1[9..12].to_vec(), g1[..2].to_vec(), g2[..2].to_vec(), g1[12..15].to_vec());
        let proving_key = (key.clone(), g1[2], g1[5], queries, g1[15..17].to_vec());
        let map = Vec::from_iter((0_u64..).zip(g2.clone()));
        for mode in [Compress::No, Compress::Yes] {
            assert_taken_for(&write(&key, mode), "ark-groth16-vk", curve);
            assert_taken_for(&write(&proving_key, mode), "ark-groth16-pk", curve);
            assert_taken_for(&write((&g1[..4], &g2[..2]), mode), "ark-srs", curve);
            assert_taken_for(&write(&g1, mode), "ark-vec", curve);
            assert_taken_for(&write(&g2[..1], mode), "ark-vec", curve);
            assert_taken_for(&write(&map, mode), "ark-map", curve);
        }
    }
    on::<ark_bn254::Bn254>("bn254");
    on::<ark_bls12_381::Bls12_381>("bls12-381");
    on::<ark_bls12_377::Bls12_377>("bls12-377");
    on::<ark_bw6_761::BW6_761>("bw6-761");
    // Any curve could have given so few short points.
    assert_refused("", &write(powers::<G1Affine>(4), Compress::Yes), "fits no format");
}

#[test]
fn what_follows_a_long_list_is_seen_from_a_pipe_and_costs_a_file_little() {
    struct Counted<'a>(Cursor<&'a [u8]>, usize);
    impl Read for Counted<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(buffer).inspect(|len| self.1 += len)
        }
    }
    impl Seek for Counted<'_> {
        fn seek(&mut self, to: SeekFrom) -> std::io::Result<u64> {
            self.0.seek(to)
        }
    }
    // The count and the points end just before, just after and far after the first block.
    for len in [4095, 4096, 9000] {
        let vector = write(powers::<G1Affine>(len), Compress::No);
        let srs = [&vector[..], &write(powers::<G2Affine>(2), Compress::No)].concat();
        assert_taken_for(&vector, "ark-vec", "bn254");
        assert_taken_for(&srs, "ark-srs", "bn254");
        assert_refused(
            "",
            &vector[..vector.len() - 1],
            "starts like ark-vec on bn254 in g1, or ark-srs",
        );
        let mut file = Counted(Cursor::new(&srs), 0);
        assert_eq!(formats::audit_seekable(&mut file, &Options::default()).verdict, Verdict::Valid);
        assert!(file.1 < srs.len() + 4096);
    }
}

/// The container's header, and a section that no reader knows, hold the start of a key of arkworks.
fn zkey_that_is_a_key_of_arkworks() -> Vec<u8> {
    let zkey = sample("bn254_groth16_final.zkey");
    let (g1, g2) = (powers::<G1Affine>(4), powers::<G2Affine>(4));
    let key = write(((g1[1], g2[1], g2[2], g2[3], &g1[..2]), g1[2], g1[3], &g1), Compress::No);
    let mut file =
        [&zkey[..12], &99_u32.to_le_bytes(), &(key.len() as u64 - 24).to_le_bytes()].concat();
    file[8] += 1;
    [&file[..], &key[24..], &zkey[12..]].concat()
}

#[test]
fn a_file_that_fits_two_formats_is_refused_with_both_names() {
    let file = zkey_that_is_a_key_of_arkworks();
    assert_refused("", &file, "zkey; ark-groth16-pk on bn254: give --format");
    #[cfg(feature = "groth16")]
    {
        let error = formats::read_zkey::<ark_bn254::Bn254>(Cursor::new(&file)).err().unwrap();
        assert!(error.to_string().contains("zkey; ark-groth16-pk"), "{error}");
    }
    assert_refused("", &sample("bn254_groth16_export.params"), "bellman and snarkjs-bellman");
}

#[test]
fn a_few_bad_points_are_faults_and_more_leave_the_format_untold() {
    let mut key = sample("gnark_bn254_groth16_commit_vk.raw");
    for (at, status) in [(10, 1), (74, 1), (138, 2)] {
        key[at] ^= 1;
        let (found, report) = audit("", &key);
        assert!(found == status && report["format"].is_null() == (status == 2), "{report}");
    }
}

#[test]
fn a_failure_says_what_was_inferred_and_a_wrong_option_what_fits() {
    let key = sample("gnark_bn254_groth16_commit_pk.raw");
    assert_refused("", &key[..1000], "read as gnark-groth16-pk, which its start fits: cut short");
    assert_refused("--curve bls12-381", &key, "the file is gnark-groth16-pk on bn254");
    assert_refused(
        "--format bellman --curve bn254",
        &key,
        "try --format gnark-groth16-pk --curve bn254",
    );
    assert_refused("--format gnark-groth16-pk --curve bls12-377", &key, "try --curve bn254");
    assert_eq!(audit("--format gnark-groth16-pk", &key).0, 0);
    assert_refused("", br#"{"scheme": "g16", "alpha": []}"#, "no key of snarkjs");
    assert_refused("", br#"{"nPublic": NaN, "IC": []}"#, "line 1 column 13");
}

#[test]
fn a_bare_list_is_taken_for_nothing() {
    let g1 = [&[G1Affine::zero()][..], &powers(40)].concat();
    let aztec = g1.iter().flat_map(|p| [bytes(p.x), bytes(p.y)].concat());
    let g2 = powers::<ark_bls12_381::G2Affine>(40).into_iter().flat_map(|p| write(p, Compress::No));
    for list in [Vec::from_iter(aztec), Vec::from_iter(g2), vec![0; 4096]] {
        assert_refused("", &list, "fits no format");
    }
}

#[test]
fn a_list_is_judged_by_its_first_points_whatever_the_memory_and_threads() {
    let good = write(&powers::<G1Affine>(100)[..], Compress::No).split_off(8).repeat(300);
    let bad = write((Fq::ONE, Fq::ONE), Compress::No);
    for (bad_points, status) in [(31, 1), (32, 2), (20_000, 2)] {
        let list = [bad.repeat(bad_points), good.clone()].concat();
        for options in ["", "--memory 1", "--threads 1"] {
            let options = format!("--format raw --curve bn254 --group g1 --json {options} -");
            let output = run(&Vec::from_iter(options.split_whitespace()), &list);
            assert_eq!(output.status.code(), Some(status), "{bad_points} {options}");
        }
    }
}

#[test]
fn a_file_that_went_through_a_text_decoder_is_named_as_such() {
    for name in ["bn254_groth16_final.zkey", "gnark_bn254_groth16_commit_vk.raw", "halo2_raw.srs"] {
        let file = sample(name);
        let latin = String::from_iter(file.iter().map(|&byte| char::from(byte)));
        let utf16 =
            "\u{feff}".encode_utf16().chain(latin.encode_utf16()).flat_map(u16::to_le_bytes);
        let lossy = String::from_utf8_lossy(&file).into_owned();
        for decoded in [Vec::from_iter(utf16), latin.into_bytes(), lossy.into_bytes()] {
            assert_refused("", &decoded, "text decoder");
        }
    }
}

#[test]
fn files_of_several_formats_share_a_run() {
    let paths = VERSIONS
        .iter()
        .map(|row| format!("{}/tests/samples/{}", env!("CARGO_MANIFEST_DIR"), row.0));
    let paths = Vec::from_iter(paths);
    let output = run(&Vec::from_iter(paths.iter().map(String::as_str)), &[]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && text.matches(", inferred").count() == VERSIONS.len(),
        "{text}"
    );
}

#[test]
fn a_curve_goes_by_the_names_of_other_tools() {
    let (bn254, bls) = (sample("halo2_raw.srs"), sample("bls12381_p4_response.bin"));
    for (name, file) in
        [("bn128", &bn254), ("ALT_BN128", &bn254), ("Bn256", &bn254), ("BLS12381", &bls)]
    {
        assert_eq!(audit(&format!("--curve {name}"), file).0, 0, "{name}");
    }
}

#[test]
fn json_that_names_no_curve_is_on_that_of_its_points() {
    for (name, curve) in [
        ("bn254_groth16_proof.json", "bn254"),
        ("bls12381_groth16_verification_key.json", "bls12-381"),
    ] {
        let mut json: Value = serde_json::from_slice(&sample(name)).unwrap();
        json.as_object_mut().unwrap().remove("curve").unwrap();
        let (status, report) = audit("", json.to_string().as_bytes());
        assert!(status == 0 && report["curve"] == curve, "{report}");
    }
    let nowhere = br#"{"pi_a": [1, 1], "pi_b": [[1, 1], [1, 1]], "pi_c": [1, 1]}"#;
    assert_refused("", nowhere, "give --curve");
}

#[test]
fn the_pairing_in_a_key_of_snarkjs_0_1_is_recomputed() {
    let mut key: Value = serde_json::from_slice(&sample("snarkjs_0.1_vk.json")).unwrap();
    key["vk_alfabeta_12"][0][0][0] = Fr::MODULUS.to_string().into();
    let (status, report) = audit("", key.to_string().as_bytes());
    assert!(status == 1 && report["headline"].to_string().contains("pairing"), "{report}");
}

#[test]
#[ignore = "reads the tables beside the public files"]
fn the_tables_hold_without_options() {
    assert_rows_hold("cases/formats", |options, _| Some(options.into()));
    assert_rows_hold("samples", |options, statuses| {
        let format = options.strip_prefix("--format ")?.split(' ').next()?;
        let is_bare = ["raw", "hex", "snarkjs-bellman"].contains(&format);
        (statuses == "0" && !is_bare && !options.contains("--points-only")).then(String::new)
    });
}

#[test]
#[ignore = "reads the public files"]
fn the_public_files_that_have_a_structure_need_no_options() {
    for (name, format) in [
        ("ark-vrf/bls12-381-srs-2-11-uncompressed-zcash.bin", Format::ArkSrs),
        ("penumbra/delegator_vote_vk.param", Format::ArkGroth16Vk),
        ("penumbra/nullifier_derivation_vk.param", Format::ArkGroth16Vk),
        ("penumbra/output_vk.param", Format::ArkGroth16Vk),
        ("penumbra/spend_vk.param", Format::ArkGroth16Vk),
        ("snarkvm/neg-powers-of-beta.usrs", Format::ArkMap),
        ("snarkvm/powers-of-beta-15.usrs", Format::ArkVec),
        ("wagyu-zcash-parameters/sapling-output.params", Format::Bellman),
        ("zerokit/rln_final_depth10.arkzkey", Format::ArkGroth16Pk),
        ("zkutil/params.bin", Format::Bellman),
    ] {
        let (status, report) = audit("", &folder::read(name));
        assert!(status == 0 && report["format"] == format.name(), "{name}: {report}");
    }
}
