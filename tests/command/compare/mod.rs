//! Files that are given together.

mod belonging;
mod ceremony;
mod contracts;
mod damaged;
pub mod from_secrets;
mod outside;
mod readers;
mod reports;
mod sizes;

use crate::damaged::damage;
use crate::setup::section;
use ark_bn254::Fr;
use batch_subgroup::formats::{Files, Options, Report, Source, Verdict, audit_together};
use from_secrets::Circuit;
use std::ops::Range;

/// Bytes of a point of G1 on BN254.
const G1: usize = 64;

/// A name and bytes.
type File = (&'static str, Vec<u8>);

fn path(name: &str) -> String {
    let folder = if name.contains('_') { "samples" } else { "keys" };
    format!("{}/tests/{folder}/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn file(name: &'static str) -> File {
    (name, std::fs::read(path(name)).unwrap())
}

fn files(names: &'static str) -> Vec<File> {
    names.split(' ').map(file).collect()
}

fn source((name, bytes): &File) -> Source<'_> {
    Source::stream(name, &bytes[..])
}

/// Five rows, in which each wire has a coefficient in A or in B, and wire 1 in both.
pub fn small_circuit() -> Circuit {
    let one = Fr::from(1);
    let row = [vec![(2, one), (1, one)], vec![(3, -one), (1, one)], vec![(0, one / Fr::from(3))]];
    Circuit { wires: 4, public: 1, rows: vec![row; 5] }
}

fn extending(old: &File, new: &File) -> Vec<Report> {
    let mut files = Files::default();
    (files.extends, files.sources) = (Some(source(old)), vec![source(new)]);
    audit_together(files, &Options::default())
}

fn together(all: &[File]) -> Vec<Report> {
    let mut files = Files::default();
    files.sources = all.iter().map(source).collect();
    audit_together(files, &Options::default())
}

/// The worst verdict is `verdict`, and the first line of some report has `says`.
#[track_caller]
fn expect(reports: &[Report], verdict: Verdict, says: &str) {
    let lines = Vec::from_iter(reports.iter().map(Report::headline));
    let worst = reports.iter().map(|report| report.verdict).max();
    assert!(
        worst == Some(verdict) && lines.iter().any(|line| line.contains(says)),
        "{says}: {lines:#?}"
    );
}

/// With the first two points of a section that are finite and differ in each other's place.
fn swapped((name, mut bytes): File, id: u8) -> File {
    let (Range { start, end }, size) = (section(&bytes, id), if id == 7 { 2 * G1 } else { G1 });
    let mut points =
        bytes[start..end].chunks_mut(size).filter(|point| point.iter().any(|&b| b != 0));
    let first = points.next().unwrap();
    points.find(|point| *point != first).unwrap().swap_with_slice(first);
    (name, bytes)
}
