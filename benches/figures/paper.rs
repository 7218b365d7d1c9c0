//! The measurements of Koshelev, El Housni and Fotiadis, redone.

use crate::support::members;
use crate::timing::{header, max_log, race};
use ark_bls12_381::{Bls12_381, Fq};
use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, VariableBaseMSM};
use ark_ff::{Field, UniformRand};
use batch_subgroup::curves::{bls12_376_strong, bls12_377_strong};
use batch_subgroup::residue::{PowerSymbol, cubic, legendre};
use batch_subgroup::{Checker, Element, Method, is_member};
use std::hint::black_box;

fn random<T: UniformRand>(len: usize) -> Vec<T> {
    let mut rng = ark_std::test_rng();
    (0..len).map(|_| T::rand(&mut rng)).collect()
}

fn each<R>(values: &[Fq], symbol: impl Fn(&Fq) -> R) -> impl Fn() {
    move || values.iter().for_each(|x| drop(black_box(symbol(x))))
}

pub fn symbols() {
    // Enough values that the branch predictor cannot learn them.
    let (values, eleventh) = (random::<Fq>(1000), PowerSymbol::new(11).expect("11 divides q - 1"));
    #[allow(unsafe_code, reason = "blst is a C library")]
    // SAFETY: the function reads and writes field elements behind live references.
    let blst_sqrt = |x: &Fq| unsafe {
        blst::blst_fp_sqrt(&mut Default::default(), &blst::blst_fp { l: x.0.0 })
    };
    let times = race([
        (1000, &each(&values, legendre)),
        (1000, &each(&values, Field::legendre)),
        (1000, &each(&values, cubic)),
        (1000, &each(&values, blst_sqrt)),
        (1000, &each(&values, |x| eleventh.symbol(x))),
    ]);
    header(&["`legendre`", "arkworks' `legendre`", "`cubic`", "`blst_fp_sqrt`", "11th power"]);
    println!("| {} |", times.map(|time| format!("{time:.2} µs")).join(" | "));
}

/// Figures 1 to 4. A cell is the speed-up of TwoStep, then of Auto, over `is_member` one by one.
pub fn figures() {
    fn row<P: AffineRepr + Element>(curve: &str, logs: &[u32]) {
        let points = members::<P>(1 << max_log(21));
        let cell = |log: &u32| {
            let points = &points[..1 << log];
            let by = |method| {
                assert!(Checker::new().method(method).security_bits(60).check(points).is_ok())
            };
            let [alone, two_step, auto] = race([
                (32, &|| assert!(points[..32].iter().all(is_member))),
                (points.len(), &|| by(Method::TwoStep)),
                (points.len(), &|| by(Method::Auto)),
            ]);
            format!("{:.1} / {:.1}", alone / two_step, alone / auto)
        };
        println!("| {curve} | {} |", logs.iter().map(cell).collect::<Vec<_>>().join(" | "));
    }
    let logs: Vec<u32> = (5..=max_log(21)).step_by(2).collect();
    let titles: Vec<_> = logs.iter().map(|log| format!("2^{log}")).collect();
    header(&["Curve", &titles.join(" | ")].join(" | ").split(" | ").collect::<Vec<_>>());
    row::<ark_bls12_381::G1Affine>("BLS12-381", &logs);
    row::<ark_bls12_377::G1Affine>("BLS12-377", &logs);
    row::<bls12_377_strong::G1Affine>("BLS12-377 strong", &logs);
    row::<bls12_376_strong::G1Affine>("BLS12-376 strong", &logs);
}

/// Table 5, in milliseconds, on the arithmetic of arkworks.
pub fn operations() {
    /// One run does for the long MSM.
    fn ms<R>(work: impl Fn() -> R) -> f64 {
        let start = std::time::Instant::now();
        black_box(work());
        let first = start.elapsed().as_secs_f64();
        if first > 1.0 { 1e3 * first } else { race([(1000, &|| drop(black_box(work())))])[0] }
    }
    fn group<P: AffineRepr>() -> [f64; 3] {
        let (points, scalars) =
            (members::<P>(1 << max_log(21)), random::<P::ScalarField>(1 << max_log(21)));
        let msm = |len: usize| ms(|| P::Group::msm_unchecked(&points[..len], &scalars[..len]));
        [ms(|| points[0].into_group() * scalars[0]), msm(32), msm(points.len())]
    }
    fn column<E: Pairing>() -> Vec<f64> {
        let (g1, g2) = (members::<E::G1Affine>(10), members::<E::G2Affine>(10));
        let pairings = [1, 2, 4, 10]
            .map(|len| ms(|| E::multi_pairing(g1[..len].to_vec(), g2[..len].to_vec())));
        [&group::<E::G1Affine>()[..], &group::<E::G2Affine>(), &pairings].concat()
    }
    let columns = [
        column::<Bls12_381>(),
        column::<bls12_377_strong::Bls12_377Strong>(),
        column::<bls12_376_strong::Bls12_376Strong>(),
    ];
    let in_group = |g: &str| {
        [
            format!("{g} scalar multiplication"),
            format!("{g} MSM, 2^5"),
            format!("{g} MSM, 2^{}", max_log(21)),
        ]
    };
    let pairings = [1, 2, 4, 10].map(|len| format!("Pairing product, {len}"));
    header(&["Milliseconds", "BLS12-381", "BLS12-377 strong", "BLS12-376 strong"]);
    for (i, name) in [&in_group("G1")[..], &in_group("G2"), &pairings].concat().iter().enumerate() {
        println!(
            "| {name} | {} |",
            columns.each_ref().map(|column| format!("{:.2}", column[i])).join(" | ")
        );
    }
}
