//! BLS12-381 G1 at 128 bits, by the number of points.

use crate::support::{members, pool};
use crate::timing::{header, max_log, race, row};
use ark_bls12_381::G1Affine;
use batch_subgroup::{Checker, Method, check};

pub fn two_threads() {
    let (points, pools) = (members::<G1Affine>(1 << 20), [pool(1), pool(2)]);
    header(&["Points", "Gain of two threads"]);
    for log in [16, 20] {
        let on = |i: usize| pools[i].install(|| assert!(check(&points[..1 << log]).is_ok()));
        let [one, two] = race([(1, &|| on(0)), (1, &|| on(1))]);
        row(&format!("2^{log}"), &[one / two]);
    }
}

pub fn methods() {
    let points = members::<G1Affine>(1024);
    header(&["Points", "Exact, µs", "TwoStep, µs", "Auto, µs"]);
    for len in [1, 8, 32, 64, 128, 256, 1024] {
        let by = |method| assert!(Checker::new().method(method).check(&points[..len]).is_ok());
        let times = race([
            (len, &|| by(Method::Exact)),
            (len, &|| by(Method::TwoStep)),
            (len, &|| by(Method::Auto)),
        ]);
        row(&len.to_string(), &times);
    }
}

/// What the planner's constants stand for. Set `BATCH_SUBGROUP_KERNELS` for the other back ends.
pub fn costs() {
    let points = members::<G1Affine>(1 << 16);
    let plan = Checker::new().plan::<G1Affine>(points.len()).to_string();
    let each = plan.split("; ").find_map(|part| part.strip_suffix(" additions each")?.parse().ok());
    let additions: f64 = each.expect("the plan counts its additions");
    let exact = |len| assert!(Checker::new().method(Method::Exact).check(&points[..len]).is_ok());
    let [one, eight, batch] = race([
        (1, &|| exact(1)),
        (1, &|| exact(8)),
        (points.len(), &|| assert!(Checker::new().check_assuming_on_curve(&points).is_ok())),
    ]);
    header(&["Kernels", "One exact test, µs", "Eight, µs", "An addition, all told, µs"]);
    row(&format!("{:?}", Checker::new()), &[one, eight, batch / additions]);
}

pub fn hostile() {
    let (distinct, len) = (members::<G1Affine>(1 << 18), 1 << 18);
    let p = distinct[0];
    let (equal, opposite, zero) =
        (vec![p; len], [p, -p].repeat(len / 2), vec![G1Affine::identity(); len]);
    let run = |points: &[G1Affine]| assert!(check(points).is_ok());
    let [usual, times @ ..] = race([
        (1, &|| run(&distinct)),
        (1, &|| run(&equal)),
        (1, &|| run(&opposite)),
        (1, &|| run(&zero)),
    ]);
    header(&["Points", "All equal", "P and −P", "All the identity"]);
    row("2^18", &times.map(|time| time / usual));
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
