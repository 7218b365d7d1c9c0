//! What it costs to name the bad points of BLS12-381 G1.

use crate::support::members;
use crate::timing::{header, max_log, race};
use ark_bls12_381::G1Affine;
use ark_ec::CurveGroup;
use batch_subgroup::{Checker, Method, check, find_invalid};

pub fn locate() {
    let order_3 = G1Affine::new_unchecked(0.into(), 2.into());
    header(&["Points", "One bad / clean check", "All bad / exact tests"]);
    for log in [16, 20].into_iter().filter(|&log| log <= max_log(20)) {
        let len = 1 << log;
        let clean = members::<G1Affine>(len);
        let all_bad =
            CurveGroup::normalize_batch(&Vec::from_iter(clean.iter().map(|p| *p + order_3)));
        let mut one_bad = clean.clone();
        one_bad[len / 3] = all_bad[len / 3];
        let [batch, one, exact, all] = race([
            (len, &|| assert!(check(&clean).is_ok())),
            (len, &|| assert_eq!(find_invalid(&one_bad).len(), 1)),
            (len, &|| assert!(Checker::new().method(Method::Exact).check(&clean).is_ok())),
            (len, &|| assert_eq!(find_invalid::<G1Affine>(&all_bad).len(), len)),
        ]);
        println!("| 2^{log} | {:.2} | {:.2} |", one / batch, all / exact);
    }
}
