//! `subgroup-audit` against its `--points-only`, and against snarkjs if the variable `SNARKJS`
//! names its program. It needs GNU time.

use crate::command::PROGRAM;
use crate::serial::percent_alone;
use crate::timing::{header, max_log};
use ark_bn254::{Fq, G1Affine, G2Affine};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup};
use ark_ff::{BigInteger, Field, PrimeField};
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

/// Small, so that the file is quick to make. The checks take as long for any secret.
const TAU: u64 = 11;

/// The best of three runs: seconds on the clock, seconds of processor time, and MiB.
pub fn measure(program: &OsStr, words: &str, file: &Path, says: &str) -> [f64; 3] {
    let run = || {
        let mut command = Command::new("time");
        command.args(["-f", "%e %U %S %M"]).arg(program).args(words.split_whitespace()).arg(file);
        let output = command.output().expect("GNU time starts");
        let [out, err] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(out.contains(says), "{out}{err}");
        let figures = err.lines().last().expect("time reports").split(' ');
        let figures: Vec<f64> = figures.map(|figure| figure.parse().expect("a number")).collect();
        [figures[0], figures[1] + figures[2], figures[3] / 1024.0]
    };
    [run(), run(), run()].into_iter().min_by(|a, b| a[0].total_cmp(&b[0])).expect("there are three")
}

/// `factor` times the first `count` powers, in Montgomery form.
fn powers<P: AffineRepr<BaseField: Field<BasePrimeField = Fq>>>(
    factor: u64,
    count: usize,
) -> Vec<u8> {
    let times = |point: &P::Group, k: u64| point.mul_bits_be(ark_ff::BitIteratorBE::new([k]));
    let first = times(&P::generator().into_group(), factor);
    let all: Vec<_> =
        std::iter::successors(Some(first), |p| Some(times(p, TAU))).take(count).collect();
    let affine = P::Group::normalize_batch(&all);
    let coordinates = affine.iter().filter_map(P::xy).flat_map(|(x, y)| [x, y]);
    let coefficients = coordinates.flat_map(|c| Vec::from_iter(c.to_base_prime_field_elements()));
    coefficients.flat_map(|k| k.0.to_bytes_le()).collect()
}

/// The powers are right. The one record's proofs and hashes are not, since snarkjs is slow
/// to make them, but every check still runs to its end.
fn unprepared(power: u32) -> Vec<u8> {
    let (n, g1, g2) = (1 << power, powers::<G1Affine>, powers::<G2Affine>);
    let state = [g1(TAU, 1), g2(TAU, 1), g1(2, 1), g1(3, 1), g2(3, 1)].concat();
    let sections = [
        [&32_u32.to_le_bytes()[..], &Fq::MODULUS.to_bytes_le(), &power.to_le_bytes().repeat(2)]
            .concat(),
        g1(1, 2 * n - 1),
        g2(1, n),
        g1(2, n),
        g1(3, n),
        g2(3, 1),
        [vec![1, 0, 0, 0], state, g1(1, 6), g2(1, 3), vec![0; 216 + 64 + 8]].concat(),
    ];
    let mut file = b"ptau\x01\0\0\0\x07\0\0\0".to_vec();
    for (id, body) in (1_u32..).zip(sections) {
        file.extend(id.to_le_bytes().into_iter().chain((body.len() as u64).to_le_bytes()));
        file.extend(body);
    }
    file
}

fn row(what: &str, [ours, theirs]: [[f64; 3]; 2]) {
    let [clock, processor] =
        [0, 1].map(|i| format!("{:.2} / {:.2} = {:.3}", ours[i], theirs[i], ours[i] / theirs[i]));
    println!("| {what} | {clock} | {processor} | {:.0} |", ours[2]);
}

pub fn ceremony() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let (file, power) = (folder.path().join("3.ptau"), max_log(20));
    header(&["BN254 .ptau, the command against", "Clock, s", "Processor, s", "Peak, MiB"]);
    std::fs::write(&file, unprepared(power)).expect("there is room");
    let runs = [("-v", "the last response hash and"), ("--points-only", ": valid")];
    let times = runs.map(|(flags, says)| measure(PROGRAM.as_os_str(), flags, &file, says));
    row(&format!("`--points-only`; power {power}, unprepared"), times);

    let run = || Command::new(&*PROGRAM).arg(&file).output().expect("it starts");
    println!("| on one thread alone, % | {:.1} | | |", percent_alone(run).unwrap_or(f64::NAN));

    let Some(snarkjs) = std::env::var_os("SNARKJS") else { return };
    for step in [
        "new bn128 12 0.ptau",
        "contribute 0.ptau 1.ptau -e=entropy",
        "beacon 1.ptau 2.ptau 0102030405 10",
        "prepare phase2 2.ptau 3.ptau",
    ] {
        let mut command = Command::new(&snarkjs);
        command.current_dir(&folder).arg("powersoftau").args(step.split(' '));
        assert!(command.output().expect("snarkjs starts").status.success());
    }
    let ours = measure(PROGRAM.as_os_str(), "", &file, ": valid");
    row(
        "snarkjs; power 12, prepared",
        [ours, measure(&snarkjs, "powersoftau verify", &file, "Ok!")],
    );
}
