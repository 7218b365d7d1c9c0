//! Ethereum's deserialization cases, EIP-2537, and the zkcrypto and JAM vectors.

use super::{path, read};
use ark_bls12_381::{G1Affine, G2Affine};
use ark_ec::AffineRepr;
use batch_subgroup::{Element, Encoding, Reason, decode_points};
use serde_json::Value;

fn verdict<P: Element>(bytes: &[u8], encoding: Encoding) -> Result<(), Reason> {
    decode_points::<P>(bytes, encoding).map(drop).map_err(|error| error.reason())
}

#[test]
#[ignore = "reads the public files"]
fn ethereums_34_deserialization_cases_get_their_verdicts() {
    fn run<P: Element>(group: &str, count: usize) {
        let files: Vec<_> =
            path(&format!("gnark-crypto/deserialization_{group}")).read_dir().unwrap().collect();
        assert_eq!(files.len(), count);
        for file in files.into_iter().map(|entry| entry.unwrap().path()) {
            let (text, name) = (std::fs::read_to_string(&file).unwrap(), file.to_string_lossy());
            let digits = text.split([':', '}']).nth(2).unwrap().trim_matches([' ', '\'']);
            let bytes = hex::decode(digits).unwrap();
            let expected = match () {
                _ if text.contains("output: true") => Ok(()),
                _ if name.contains("too_") => Err(Reason::Truncated),
                _ if name.contains("modulus") => Err(Reason::OutOfRange),
                _ if name.contains("not_in_curve")
                    || name.contains("false_b_flag") && group == "G2" =>
                {
                    Err(Reason::NotOnCurve)
                }
                _ if name.contains("not_in_G") || name.contains("false_b_flag") => {
                    Err(Reason::NotInSubgroup)
                }
                _ => Err(Reason::BadFlags),
            };
            // With a byte too many, the first point may have a fault of its own.
            let last = batch_subgroup::decode_each::<P>(&bytes, Encoding::compressed().strict())
                .invalid
                .pop();
            assert_eq!(last.map_or(Ok(()), |bad| Err(bad.reason)), expected, "{name}");
            assert_eq!(
                verdict::<P>(&bytes, Encoding::compressed()).is_ok(),
                expected.is_ok(),
                "{name}"
            );
        }
    }
    run::<G1Affine>("G1", 16);
    run::<G2Affine>("G2", 18);
}

/// A point of EIP-2537, rewritten in the encoding of Zcash.
fn eip_point(bytes: &[u8]) -> Result<(), Reason> {
    let mut numbers: Vec<_> = bytes.chunks(64).collect();
    if numbers.iter().any(|number| number[..16] != [0; 16] || number[16] >= 0x20) {
        return Err(Reason::OutOfRange);
    }
    let degree = numbers.len() / 2;
    numbers.chunks_mut(degree).for_each(<[_]>::reverse);
    let mut zcash: Vec<u8> = numbers.iter().flat_map(|number| &number[16..]).copied().collect();
    // The EIP writes the identity as zeros, and Zcash sets a flag.
    zcash[0] |= if zcash.iter().all(|&byte| byte == 0) { 0x40 } else { 0 };
    [verdict::<G1Affine>, verdict::<G2Affine>][degree - 1](&zcash, Encoding::uncompressed())
}

#[test]
#[ignore = "reads the public files"]
fn eip_2537_points_get_their_verdicts() {
    let cases = |name: &str| -> Vec<Value> {
        serde_json::from_slice(&read(&format!("eip-2537/{name}_bls.json"))).unwrap()
    };
    let input = |case: &Value| hex::decode(case["Input"].as_str().unwrap()).unwrap();
    for (name, stride, points, faulty) in [
        ("fail-add_G1", 256, &[(0, 128), (128, 256)][..], 4),
        ("fail-msm_G1", 160, &[(0, 128)], 5),
        ("fail-msm_G2", 288, &[(0, 256)], 5),
        ("fail-pairing_check", 384, &[(0, 128), (128, 384)], 22),
    ] {
        let about_points: Vec<_> = cases(name)
            .into_iter()
            .filter(|case| case["ExpectedError"] != "invalid input length")
            .collect();
        assert_eq!(about_points.len(), faulty);
        for case in about_points {
            let expected = match case["ExpectedError"].as_str().unwrap() {
                text if text.contains("not on curve") => Reason::NotOnCurve,
                text if text.contains("subgroup") => Reason::NotInSubgroup,
                _ => Reason::OutOfRange,
            };
            let found = input(&case).chunks(stride).try_for_each(|item| {
                points.iter().try_for_each(|&(from, to)| eip_point(&item[from..to]))
            });
            assert_eq!(found, Err(expected), "{}", case["Name"]);
        }
    }
    let sums: Vec<u8> = cases("add_G1").iter().flat_map(input).collect();
    let expected = (0..18).map(|i| if i == 4 { Err(Reason::NotInSubgroup) } else { Ok(()) });
    assert!(sums.chunks(128).map(eip_point).eq(expected));
}

#[test]
#[ignore = "reads the public files"]
fn zkcryptos_multiples_of_the_generator_load() {
    fn run<P: AffineRepr + Element>(group: &str) {
        for (mode, encoding) in
            [("compressed", Encoding::compressed()), ("uncompressed", Encoding::uncompressed())]
        {
            let bytes = read(&format!("zkcrypto-bls12_381/{group}_{mode}_valid_test_vectors.dat"));
            let points = decode_points::<P>(&bytes, encoding.strict()).unwrap();
            assert!(points.len() == 1000 && points[0].is_zero());
            assert!(points.windows(2).all(|pair| pair[0] + P::generator() == pair[1].into_group()));
            assert_eq!(verdict::<P>(&bytes, encoding.reject_identity()), Err(Reason::Identity));
        }
    }
    run::<G1Affine>("g1");
    run::<G2Affine>("g2");
}

#[test]
#[ignore = "reads the public files"]
#[cfg(feature = "bandersnatch")]
fn the_jam_file_has_exactly_six_bad_keys() {
    let text =
        String::from_utf8(read("jam-test-vectors/enact-epoch-change-with-padding-1.json")).unwrap();
    let keys: Vec<&str> =
        text.split("\"bandersnatch\": \"0x").skip(1).map(|rest| &rest[..64]).collect();
    let bytes = hex::decode(keys.concat()).unwrap();
    let found = batch_subgroup::decode_each::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>(
        &bytes,
        Encoding::compressed(),
    )
    .invalid;
    let expected =
        (0..keys.len()).filter(|&i| keys[i].starts_with("1ecc3686") || keys[i] == "0".repeat(64));
    assert_eq!((keys.len(), found.len()), (54, 6));
    assert!(
        found
            .iter()
            .map(|bad| (bad.index, bad.reason))
            .eq(expected.map(|i| (i, Reason::NotOnCurve)))
    );
}
