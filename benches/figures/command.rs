//! `subgroup-audit --points-only` on generated files. The peak of memory needs Linux.

use crate::support::{members, pool};
use crate::timing::{header, max_log, race};
use ark_bls12_381::{Fq, G1Affine, G2Affine};
use ark_ec::AffineRepr;
use ark_ff::{BigInteger, Field, PrimeField};
use batch_subgroup::check;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

const DISTINCT: usize = 1 << 12;

/// Cargo does not build another package's program for a benchmark.
pub static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = ["build", "--release", "-p", "batch-subgroup", "--features", "cli"];
    assert!(Command::new(env!("CARGO")).args(build).status().expect("cargo starts").success());
    let this = std::env::current_exe().expect("it has a path");
    this.ancestors().nth(2).expect("it is in target/release/deps").join("subgroup-audit")
});

/// Runs the command, and returns the most memory that it was seen to have used, in MiB.
fn audit(options: &[&str], file: &Path) -> f64 {
    let mut command = Command::new(&*PROGRAM);
    let mut child = command
        .args(options)
        .arg(file)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .expect("it starts");
    let mut peak = 0.0;
    while child.try_wait().expect("it can be polled").is_none() {
        peak = crate::sizes::mebibytes(&child.id().to_string(), "VmHWM").unwrap_or(peak);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert!(child.wait().expect("it has ended").success());
    peak
}

fn montgomery<P: AffineRepr<BaseField: Field<BasePrimeField = Fq>>>(points: &[P]) -> Vec<u8> {
    let coordinates = points.iter().filter_map(P::xy).flat_map(|(x, y)| [x, y]);
    coordinates
        .flat_map(|c| {
            c.to_base_prime_field_elements().flat_map(|k| k.0.to_bytes_le()).collect::<Vec<_>>()
        })
        .collect()
}

fn write_ptau(path: &Path, power: u32) -> std::io::Result<()> {
    let (g1, g2) =
        (montgomery(&members::<G1Affine>(DISTINCT)), montgomery(&members::<G2Affine>(DISTINCT)));
    let header = [
        &48_u32.to_le_bytes()[..],
        &Fq::MODULUS.to_bytes_le(),
        &power.to_le_bytes(),
        &power.to_le_bytes(),
    ]
    .concat();
    let (n, mut file) = (1_usize << power, BufWriter::new(std::fs::File::create(path)?));
    file.write_all(b"ptau\x01\0\0\0\x07\0\0\0")?;
    let sections = [
        (&header[..], header.len()),
        (&g1, 96 * (2 * n - 1)),
        (&g2, 192 * n),
        (&g1, 96 * n),
        (&g1, 96 * n),
        (&g2, 192),
        (&[0; 4], 4),
    ];
    for (id, (pattern, len)) in (1_u32..).zip(sections) {
        file.write_all(&[&id.to_le_bytes()[..], &(len as u64).to_le_bytes()].concat())?;
        (0..len)
            .step_by(pattern.len())
            .try_for_each(|at| file.write_all(&pattern[..pattern.len().min(len - at)]))?;
    }
    file.into_inner()?.sync_all()
}

pub fn command() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let (ptau, setup, power) =
        (folder.path().join("ptau"), folder.path().join("setup"), max_log(22));
    write_ptau(&ptau, power).expect("there is room");
    let g1 = members::<G1Affine>(DISTINCT).repeat((4 << power) / DISTINCT);
    let g2 = members::<G2Affine>(DISTINCT).repeat((1 << power) / DISTINCT);
    let (peak, all_cores) = (audit(&["--points-only"], &ptau), pool(0));
    let [ours, library] = race([
        (1_000_000, &|| _ = audit(&["--points-only"], &ptau)),
        (1_000_000, &|| all_cores.install(|| assert!(check(&g1).is_ok() && check(&g2).is_ok()))),
    ]);
    let size = ptau.metadata().expect("it was written").len() as f64 / f64::from(1 << 30);
    header(&["File", "Command, s", "Baseline, s", "Ratio", "Peak, MiB"]);
    println!(
        "| {size:.2} GiB .ptau, all cores | {ours:.2} | {library:.2} (`check` in memory) | {:.2} | {peak:.0} |",
        ours / library
    );

    fn compressed<P: AffineRepr>(point: &P) -> Vec<u8> {
        let mut bytes = Vec::new();
        point.serialize_compressed(&mut bytes).map(|()| bytes).expect("a vector takes it")
    }
    fn decode<P: AffineRepr>(points: &[Vec<u8>]) {
        assert!(points.iter().all(|bytes| P::deserialize_compressed(&bytes[..]).is_ok()));
    }
    let (g1, g2): (Vec<_>, Vec<_>) = (
        g1[..DISTINCT].iter().map(compressed).collect(),
        g2[..65].iter().map(compressed).collect(),
    );
    let lines: Vec<_> = g1.iter().chain(&g2).chain(&g1).map(hex::encode).collect();
    std::fs::write(&setup, format!("4096\n65\n{}\n", lines.join("\n"))).expect("there is room");
    let by_arkworks = || {
        decode::<G1Affine>(&g1);
        decode::<G2Affine>(&g2);
        decode::<G1Affine>(&g1);
    };
    let run = || audit(&["--points-only", "--threads", "1"], &setup);
    let [ours, arkworks] = race([(1_000_000, &|| _ = run()), (1_000_000, &by_arkworks)]);
    println!(
        "| KZG setup of Ethereum's size, one thread | {ours:.3} | {arkworks:.3} (arkworks) | {:.2} | {:.0} |",
        ours / arkworks,
        run()
    );
}
