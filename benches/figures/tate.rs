//! The G1 test by two Tate pairings, against the endomorphism test.

use crate::support::members;
use crate::timing::{header, race};
use ark_ec::short_weierstrass::Affine;
use batch_subgroup::curves::{
    TateCurve, TateTest, bls12_446, bls24_315, bls24_509, bls48_575, bw13_310, bw19_286,
};

const SAMPLE: usize = 16;

/// `paper` is the gain that Dai, He, Koshelev, Peng and Yang measured with stored lines.
fn row<C: TateCurve>(name: &str, paper: &str) {
    let points = members::<Affine<C>>(SAMPLE);
    let (plain, stored) = (TateTest::<C>::new(), TateTest::<C>::precomputed());
    let [endomorphism, plain, stored] = race([
        (SAMPLE, &|| assert!(points.iter().all(TateTest::is_member_by_endomorphism))),
        (SAMPLE, &|| assert!(points.iter().all(|p| plain.is_member(p)))),
        (SAMPLE, &|| assert!(points.iter().all(|p| stored.is_member(p)))),
    ]);
    let gain = 100.0 * (endomorphism / stored - 1.0);
    println!("| {name} | {endomorphism:.1} | {plain:.1} | {stored:.1} | {gain:.1}% | {paper} |");
}

pub fn tate() {
    header(&["G1", "Endomorphism, µs", "`new`, µs", "`precomputed`, µs", "Faster by", "Paper"]);
    row::<ark_bls12_381::g1::Config>("BLS12-381", "34.8%");
    row::<bls12_446::g1::Config>("BLS12-446", "10.6%");
    row::<bw13_310::g1::Config>("BW13-310", "110.6%");
    row::<bw19_286::g1::Config>("BW19-286", "none");
    row::<bls24_315::g1::Config>("BLS24-315", "63.9%");
    row::<bls24_509::g1::Config>("BLS24-509", "98.1%");
    row::<bls48_575::g1::Config>("BLS48-575", "123.1%");
}
