//! What it costs to name the bad points of BLS12-381 G1, by their share.

use crate::support::members;
use crate::timing::{header, race, row};
use ark_bls12_381::G1Affine;
use batch_subgroup::{Checker, Method, check, find_invalid};

const LEN: usize = 1 << 16;

pub fn locate() {
    let (clean, order_3) = (members::<G1Affine>(LEN), G1Affine::new_unchecked(0.into(), 2.into()));
    let exactly =
        |points: &[G1Affine]| assert!(Checker::new().method(Method::Exact).check(points).is_ok());
    header(&["Bad points of 2^16", "Over a clean check", "Over exact tests"]);
    for bad in [1, 16, 256, 1024, 2048, 4096, 8192, 16384, LEN] {
        let mut points = clean.clone();
        points.iter_mut().step_by(LEN / bad).for_each(|point| *point = (*point + order_3).into());
        let [batch, exact, found] = race([
            (LEN, &|| assert!(check(&clean).is_ok())),
            (LEN / 16, &|| exactly(&clean[..LEN / 16])),
            (LEN, &|| assert_eq!(find_invalid(&points).len(), bad)),
        ]);
        row(&bad.to_string(), &[found / batch, found / exact]);
    }
}
