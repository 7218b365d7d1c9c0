//! BLS12-381 G1 at 128 bits, by the number of points.

use crate::support::{blst_one_by_one, members, pool, to_blst};
use crate::timing::{header, max_log, race};
use ark_bls12_381::G1Affine;
use batch_subgroup::{Checker, Method};

pub fn against_blst() {
    let points = members::<G1Affine>(1 << max_log(24));
    let sample = to_blst(&points[..256]);
    header(&[
        "Points",
        "blst, µs",
        "On the curve, µs",
        "Speed-up",
        "`check`, µs",
        "Additions each",
    ]);
    for log in [0].into_iter().chain((4..=max_log(24)).step_by(2)) {
        let points = &points[..1 << log];
        let sample = &sample[..(2 << (log / 2)).min(sample.len())];
        let [blst, assuming, whole] = race([
            (sample.len(), &|| blst_one_by_one(sample)),
            (points.len(), &|| assert!(Checker::new().check_assuming_on_curve(points).is_ok())),
            (points.len(), &|| assert!(Checker::new().check(points).is_ok())),
        ]);
        let plan = Checker::new().plan::<G1Affine>(points.len()).to_string();
        let additions = plan
            .split("; ")
            .find_map(|part| part.strip_suffix(" additions each"))
            .unwrap_or("exact tests");
        println!(
            "| 2^{log} | {blst:.1} | {assuming:.3} | {:.1} | {whole:.3} | {additions} |",
            blst / assuming
        );
    }
}

pub fn two_threads() {
    let (points, pools) = (members::<G1Affine>(1 << 20), [pool(1), pool(2)]);
    header(&["Points", "One thread, µs", "Two threads, µs", "Gain"]);
    for log in [16, 20] {
        let on = |i: usize| {
            pools[i].install(|| assert!(Checker::new().check(&points[..1 << log]).is_ok()))
        };
        let [one, two] = race([(1 << log, &|| on(0)), (1 << log, &|| on(1))]);
        println!("| 2^{log} | {one:.3} | {two:.3} | {:.2} |", one / two);
    }
}

pub fn methods() {
    let points = members::<G1Affine>(1024);
    header(&["Points", "Exact, µs", "TwoStep, µs", "Auto, µs", "Auto / best other"]);
    for len in [1, 2, 3, 8, 9, 16, 24, 32, 48, 64, 96, 128, 256, 1024] {
        let by = |method| assert!(Checker::new().method(method).check(&points[..len]).is_ok());
        let [exact, two_step, auto] = race([
            (len, &|| by(Method::Exact)),
            (len, &|| by(Method::TwoStep)),
            (len, &|| by(Method::Auto)),
        ]);
        println!(
            "| {len} | {exact:.1} | {two_step:.1} | {auto:.1} | {:.2} |",
            auto / exact.min(two_step)
        );
    }
}

pub fn hostile() {
    let distinct = members::<G1Affine>(1 << 20);
    let (equal, opposite) =
        (vec![distinct[0]; 1 << 20], [distinct[0], -distinct[0]].repeat(1 << 19));
    let run = |points: &[G1Affine]| assert!(Checker::new().check(points).is_ok());
    let plan = || drop(std::hint::black_box(Checker::new().plan::<G1Affine>(1 << 20)));
    let times = race([
        (1 << 20, &|| run(&distinct)),
        (1 << 20, &|| run(&equal)),
        (1 << 20, &|| run(&opposite)),
        (1, &plan),
    ]);
    header(&["Distinct points", "All equal", "P and −P", "Planning the batch"]);
    println!("| {} |", times.map(|time| format!("{time:.3} µs")).join(" | "));
}

/// A figure of memory that Linux keeps for a process.
pub fn mebibytes(process: &str, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().ok()? / 1024.0)
}

/// The peak of resident memory, beyond the input. Run it by itself, or freed memory is reused.
pub fn memory() {
    let mebibytes = |field| mebibytes("self", field).expect("this is Linux");
    let points = members::<G1Affine>(1 << 12).repeat(1 << (max_log(24) - 12));
    std::fs::write("/proc/self/clear_refs", "5").expect("the peak can be reset");
    let before = mebibytes("VmRSS");
    assert!(Checker::new().check(&points).is_ok());
    println!("{:.0} MiB beyond the {} points", mebibytes("VmHWM") - before, points.len());
}
