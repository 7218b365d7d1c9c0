//! Ties the proof in proofs/ to the code. Each test writes out what the code does as a Coq file, and
//! fails if the committed one differs. `proofs/check` then has Coq confirm those files.

mod coq;
mod faulty_plans;
#[cfg(all(feature = "bls12-381", feature = "bls12-377"))]
mod real_plans;
#[cfg(feature = "bls12-381")]
mod sums;

use std::{env, fs, path::Path};

/// Compares proofs/generated/`name`.v with `body`, or rewrites it if `UPDATE_PROOFS` is set.
fn assert_current(name: &str, body: &str) {
    let proofs = Path::new(env!("CARGO_MANIFEST_DIR")).join("proofs");
    if !proofs.exists() {
        // The published package has no proofs.
        return;
    }
    let path = proofs.join("generated").join(name).with_extension("v");
    let text = [coq::HEADER, body].concat();
    if env::var_os("UPDATE_PROOFS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap().lines().eq(text.lines()),
        "{} is stale: run this test with UPDATE_PROOFS=1, then proofs/check",
        path.display()
    );
}
