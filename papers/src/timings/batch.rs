//! The measurements of Koshelev, El Housni and Fotiadis.

use ark_bls12_381::{Bls12_381, Fq};
use ark_ec::AffineRepr;
use ark_ec::pairing::Pairing;
use ark_ec::scalar_mul::glv::GLVConfig;
use ark_ec::short_weierstrass::Affine;
use batch_subgroup::curves::{bls12_376_strong, bls12_377_strong};
use batch_subgroup::residue::{PowerSymbol, cubic, legendre};
use batch_subgroup::{Checker, Element, Method, is_member};

use super::{
    Job, each, figure, job, max_log, members, msm, multiplications, race, race_curves, random,
};
use crate::table::{Table, beside};

pub fn symbols() -> Table {
    // Enough values that the branch predictor cannot learn them.
    let values = &random::<Fq>(1000);
    let mut table = Table::new(row!["Order", "By Euclid's method, µs", "By a power, µs"]);
    for (order, euclid) in [(2, Some(legendre as fn(&Fq) -> _)), (3, Some(cubic)), (11, None)] {
        let power = PowerSymbol::new(order).expect("it divides q - 1");
        let by_euclid = each(values, |x| euclid.map(|symbol| symbol(x)));
        let [fast, slow] = race([(1000, &by_euclid), (1000, &each(values, |x| power.symbol(x)))]);
        table.push(row![order, euclid.map_or(String::new(), |_| figure(fast)), figure(slow)]);
    }
    table.note("In the base field of BLS12-381. The paper's cubic symbol was slower than a power.")
}

pub fn speedups() -> Table {
    fn row<P: AffineRepr + Element>(curve: &str, logs: &[u32], printed: &str) -> Vec<String> {
        let points = members::<P>(1 << logs[logs.len() - 1]);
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
            format!("{} / {}", figure(alone / two_step), figure(alone / auto))
        };
        [row![curve], logs.iter().map(cell).collect(), row![format!("[{printed}]")]].concat()
    }
    let logs: Vec<u32> = (5..=max_log(13)).step_by(2).collect();
    let sizes = logs.iter().map(|log| format!("2^{log}")).collect();
    let mut table = Table::new([row!["Curve"], sizes, row!["The paper"]].concat());
    table.push(row::<ark_bls12_381::G1Affine>("BLS12-381", &logs, "about 1"));
    table.push(row::<ark_bls12_377::G1Affine>("BLS12-377", &logs, "1.35 to 4.11"));
    table.push(row::<bls12_377_strong::G1Affine>("BLS12-377 strong", &logs, "1.6 to 2.3"));
    table.push(row::<bls12_376_strong::G1Affine>("BLS12-376 strong", &logs, "1.7 to 2.4"));
    table.note("The speed-up of TwoStep / Auto, at 60 bits, over `is_member` one by one.")
}

pub fn operations() -> Table {
    fn group<C: GLVConfig>(long: usize) -> [Job; 3] {
        let point = members::<Affine<C>>(1)[0].into_group();
        let single = multiplications(move |k| C::glv_mul_projective(point, *k));
        [single, (1, msm::<Affine<C>>(32).1), (long / 1024, msm::<Affine<C>>(long).1)]
    }
    fn column<E, G1: GLVConfig, G2: GLVConfig>(long: usize) -> Vec<Job>
    where
        E: Pairing<G1Affine = Affine<G1>, G2Affine = Affine<G2>>,
    {
        let pairings = [1, 2, 4, 10].map(|len| {
            let (g1, g2) = (members::<E::G1Affine>(len), members::<E::G2Affine>(len));
            job(1, move || E::multi_pairing(g1.clone(), g2.clone()))
        });
        let groups = [group::<G1>(long), group::<G2>(long)];
        groups.into_iter().flatten().chain(pairings).collect()
    }
    let log = max_log(12).max(10);
    let columns = race_curves(&[
        column::<Bls12_381, _, _>(1 << log),
        column::<bls12_377_strong::Bls12_377Strong, _, _>(1 << log),
        column::<bls12_376_strong::Bls12_376Strong, _, _>(1 << log),
    ]);
    let long = |group: &str| format!("{group} MSM, 2^10 points of 2^{log} [2^21]");
    let share = |total: f64| total / f64::from(1 << (21 - 10));
    let rows = [
        ("G1 multiplication", [0.079, 0.081, 0.078]),
        ("G1 MSM, 2^5", [1.049, 1.053, 1.041]),
        (&long("G1"), [9444.0, 9357.0, 9363.0].map(share)),
        ("G2 multiplication", [0.198, 0.283, 0.239]),
        ("G2 MSM, 2^5", [3.049, 3.393, 3.008]),
        (&long("G2"), [25121.0, 27640.0, 25136.0].map(share)),
        ("Pairing", [0.704, 0.876, 0.812]),
        ("Product of 2", [0.836, 1.165, 1.032]),
        ("Product of 4", [1.213, 1.463, 1.344]),
        ("Product of 10", [2.363, 3.430, 2.703]),
    ];
    let mut table =
        Table::new(row!["Milliseconds", "BLS12-381", "BLS12-377 strong", "BLS12-376 strong"]);
    for (i, (name, printed)) in rows.into_iter().enumerate() {
        let [a, b, c] = [0, 1, 2].map(|j| beside(figure(columns[j][i] / 1e3), figure(printed[j])));
        table.push(row![name, a, b, c]);
    }
    table.note("The algorithms of arkworks, with GLV for a single multiplication.")
}
