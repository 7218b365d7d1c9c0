//! BLS12-381 G1 against blst, on every back end. A process chooses its kernels once, so each back
//! end is timed in a process of its own.

use crate::support::{KERNELS, WRONG_KERNELS, blst_one_by_one, members, to_blst};
use crate::timing::{figure, header, max_log, race};
use ark_bls12_381::G1Affine;
use batch_subgroup::{Checker, check};
use std::process::{Command, Stdio};

/// The name of each back end, and the title of its column.
pub const BACK_ENDS: [(&str, &str); 4] = [
    ("ifma", "AVX-512 IFMA"),
    ("fma", "AVX2 with FMA"),
    ("adx", "mulx/adx"),
    ("portable", "Portable"),
];

/// The argument that makes this program print the figures of its own kernels, and nothing else.
pub const ONE_COLUMN: &str = "--one-column";
/// With this one, it times `check` too.
const WITH_CHECK: &str = "--with-check";

fn logs() -> impl Iterator<Item = u32> {
    [0, 4, 8, 10, 12, 16, 20, 22].into_iter().filter(|&log| log <= max_log(22))
}

/// A line for each size: the speed-up, and then the microseconds of blst and of `check` if asked.
pub fn one_column() {
    let points = members::<G1Affine>(1 << max_log(22));
    let sample = to_blst(&members(256));
    for log in logs() {
        let points = &points[..1 << log];
        let sample = &sample[..(2 << (log / 2)).min(sample.len())];
        let blst = || blst_one_by_one(sample);
        let ours = || assert!(Checker::new().check_assuming_on_curve(points).is_ok());
        if std::env::args().any(|word| word == WITH_CHECK) {
            let whole = || assert!(check(points).is_ok());
            let [blst, ours, whole] =
                race([(sample.len(), &blst), (points.len(), &ours), (points.len(), &whole)]);
            println!("{} {} {}", figure(blst / ours), figure(blst), figure(whole));
        } else {
            let [blst, ours] = race([(sample.len(), &blst), (points.len(), &ours)]);
            println!("{}", figure(blst / ours));
        }
    }
}

/// The lines of [`one_column`] on the named kernels, or `None` if they cannot run here.
fn column(name: &str, with_check: bool) -> Option<Vec<String>> {
    let mut program = Command::new(std::env::current_exe().expect("this program has a path"));
    program.arg(ONE_COLUMN).args(with_check.then_some(WITH_CHECK)).env(KERNELS, name);
    let output = program.stderr(Stdio::inherit()).output().expect("this program starts");
    if output.status.code() == Some(WRONG_KERNELS) {
        println!("Skipped: {name} cannot run here.\n");
        return None;
    }
    assert!(output.status.success(), "timing {name} failed");
    Some(String::from_utf8_lossy(&output.stdout).lines().map(String::from).collect())
}

/// All back ends that run here, or only the one that `BATCH_SUBGROUP_KERNELS` names.
pub fn against_blst() {
    let (asked, mut titles, mut columns) = (std::env::var(KERNELS).ok(), Vec::new(), Vec::new());
    for (name, title) in BACK_ENDS {
        if asked.as_ref().is_none_or(|asked| asked == name)
            && let Some(column) = column(name, columns.is_empty())
        {
            titles.push(title);
            columns.push(column);
        }
    }
    let last = format!("`check` with {}, µs a point", titles[0]);
    header(&[&["Points"], &titles[..], &["blst, µs a point", &last]].concat());
    for (row, log) in logs().enumerate() {
        let mut cells = Vec::from_iter(columns[0][row].split(' '));
        cells.splice(1..1, columns[1..].iter().map(|column| column[row].as_str()));
        println!("| 2^{log} | {} |", cells.join(" | "));
    }
}
