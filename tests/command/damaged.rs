//! A damaged file of any format, and what must hold of it. `fuzz/` shares this.

#[path = "../properties/damage.rs"]
pub mod damage;

use crate::files::{self, COMPRESSED, point};
use crate::flags::Flags;
use crate::samples::{self, sample};
use arbitrary::{Result, Unstructured};
use ark_bls12_381::Bls12_381;
use batch_subgroup::formats::{self, ErrorKind, Options, Report};
use clap::Parser;
use std::io::Cursor;
use std::sync::LazyLock;

const CURVES: [&str; 5] = ["bn254", "bls12-377", "bw6-761", "bandersnatch", "jubjub"];

/// A name, options, bytes, and the places where their structure is.
type Sample = (&'static str, String, Vec<u8>, Vec<usize>);

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let [g1, g2] = [1, 2].map(|group| hex::encode(point(COMPRESSED, group, true)));
    let powers = format!(r#""powersOfTau":{{"G1Powers":["0x{g1}"],"G2Powers":["0x{g2}"]}}"#);
    let witness = format!(r#""witness":{{"potPubkeys":["{g2}"],"blsSignatures":["","{g1}"]}}"#);
    let part = format!(r#"{{"numG1Powers":1,"numG2Powers":1,{powers},{witness}}}"#);
    let texts = [
        ("", format!("2\n1\n{g1}\n{g1}\n{g2}\n{g1}\n{g1}\n")),
        ("", format!(r#"{{"g1_lagrange":["{g1}"],"g2_monomial":["{g2}"],"x":[-1,0.5,null]}}"#)),
        ("", format!(r#"{{"transcripts":[{part}],"participantIds":["",true]}}"#)),
        ("--curve bls12-381 --format hex --group g1 --compressed", format!("{g1}\r\n0x{g1}\n")),
    ];
    let texts = texts.map(|(options, text)| {
        let marks = text.match_indices(|c: char| !c.is_alphanumeric()).map(|found| found.0);
        ("text", options.into(), text.clone().into_bytes(), marks.collect())
    });
    let binary = files::all().into_iter().map(|file| {
        let marks = file.lengths.iter().map(|length| length.0).chain(file.boundaries);
        let points = file.points.iter().map(|point| point.2);
        ("binary", file.options, file.bytes, marks.chain(points).collect())
    });
    let given = samples::SAMPLES.iter().map(|&(name, options, _)| (name, options));
    let inferred = samples::VERSIONS.iter().map(|&(name, ..)| (name, ""));
    let real = given.chain(inferred).map(|(name, options)| {
        let bytes = sample(name);
        // Counts and lengths have zeros in them, and text has punctuation.
        let is_mark = |&at: &usize| matches!(bytes[at], 0 | b'"' | b'[' | b'\n');
        let marks =
            (0..bytes.len()).filter(is_mark).flat_map(|at| [at.saturating_sub(1), at]).collect();
        (name, options.into(), bytes, marks)
    });
    binary.chain(texts).chain(real).collect()
});

/// Options and bytes, from a sample that has `kind` in its name.
pub fn file(kind: &str, u: &mut Unstructured<'_>) -> Result<(String, Vec<u8>)> {
    let fitting: Vec<_> = SAMPLES.iter().filter(|sample| sample.0.contains(kind)).collect();
    let (_, mut options, mut bytes, marks) = Sample::clone(u.choose(&fitting)?);
    if u.ratio(1, 8)? {
        options = options.replace("bls12-381", u.choose(&CURVES)?);
    }
    if u.ratio(1, 2)? && !options.contains("--points-only") {
        options += " --points-only";
    }
    options += " --hash-budget 12";
    options += u.choose(&[" --all", " --all --reject-identity", " --all --strict"])?;
    damage::damage(&mut bytes, &marks, u).map(|()| (options, bytes))
}

pub fn options(flags: &str) -> Options {
    Flags::parse_from(["", "-"].into_iter().chain(flags.split_whitespace())).options()
}

/// A file, and a pipe under exact tests, must agree.
pub fn audit_both_ways(flags: &str, bytes: &[u8]) -> Report {
    let file = formats::audit_seekable(Cursor::new(bytes), &options(flags));
    let pipe = formats::audit(bytes, &options(&format!("{flags} --exact")));
    assert_eq!(
        (file.verdict, &file.faults, &file.sha256),
        (pipe.verdict, &pipe.faults, &pipe.sha256),
        "{flags}"
    );
    file
}

/// A loader of a whole file may accept only what is valid, but for the proofs in its records.
pub fn load(bytes: &[u8]) {
    let _ = formats::read_ptau::<Bls12_381>(Cursor::new(bytes), 3, 2);
    let loaded = formats::read_kzg_setup(bytes).is_ok();
    #[cfg(feature = "groth16")]
    let loaded = loaded
        | formats::read_zkey::<Bls12_381>(Cursor::new(bytes)).is_ok()
        | formats::read_zkey::<ark_bn254::Bn254>(Cursor::new(bytes)).is_ok();
    if loaded {
        let report = formats::audit(bytes, &options("--hash-budget 12"));
        let failures = &report.setup.as_ref().unwrap().failures;
        let is_costly =
            report.error.as_ref().is_some_and(|why| why.kind() == ErrorKind::OverBudget);
        let is_of_records = failures.iter().all(|why| why.starts_with("contribution "));
        assert!(
            report.faults.is_empty() && is_of_records && (report.error.is_none() || is_costly),
            "{report:?}"
        );
    }
}
