//! The planner's plans on every back end, each with the highest level that `certify` grants it.

use super::assert_current;
use super::coq::{self, Chain};
use crate::arch::Backend;
use crate::batch::HasProfile;
use crate::plan::{Method, Plan};
use ark_ec::pairing::PairingOutput;
use std::{format, string::String, vec::Vec};

/// Lengths, levels and methods. The longest batch is cut into chunks.
const REQUESTS: [(usize, u32, Method); 9] = [
    (100, 128, Method::Auto),
    (1000, 128, Method::Auto),
    (1 << 13, 128, Method::Auto),
    (1 << 16, 128, Method::Auto),
    (1 << 20, 128, Method::Auto),
    (1 << 24, 128, Method::Auto),
    (5000, 64, Method::Auto),
    (5000, 200, Method::Auto),
    (5000, 60, Method::TwoStep),
];

/// The distinct plans that have a stage.
fn plans<T: HasProfile>(name: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for (len, bits, method) in REQUESTS {
        for backend in Backend::ALL {
            let (facts, costs) = T::profile().facts_and_costs(backend);
            let plan = Plan::new(&facts, &costs, len, bits, method);
            if plan.is_exact() {
                continue;
            }
            let (chunk_len, stages) = (plan.chain.chunk_len(), plan.chain.stages().to_vec());
            let chain = Chain { facts, chunk_len, stages };
            let level = chain.level();
            assert!(level >= bits, "{plan}");
            let row = format!("(* {name} *) {}", chain.at(level));
            if !rows.contains(&row) {
                rows.push(row);
            }
        }
    }
    rows
}

/// Cofactors whose least prime is 2; 3, with filters and Z[ω]; 13; and large.
#[test]
fn coq_has_the_plans_of_the_default_curves() {
    let rows = [
        plans::<ark_bls12_381::G1Affine>("BLS12-381 G1"),
        plans::<ark_bls12_381::G2Affine>("BLS12-381 G2"),
        plans::<PairingOutput<ark_bls12_381::Bls12_381>>("BLS12-381 GT"),
        plans::<ark_bls12_377::G1Affine>("BLS12-377 G1"),
        plans::<ark_bls12_377::G2Affine>("BLS12-377 G2"),
    ];
    assert_current("DefaultPlans", &coq::definition("default_plans", &rows.concat()));
}

/// One and two Miller values, and an even cofactor that a filter makes large.
#[cfg(all(feature = "jubjub", feature = "bandersnatch", feature = "bls12-377-strong"))]
#[test]
fn coq_has_the_plans_of_the_other_kinds_of_cofactor() {
    let rows = [
        plans::<ark_ed_on_bls12_381::EdwardsAffine>("Jubjub"),
        plans::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>("Bandersnatch"),
        plans::<crate::curves::bls12_377_strong::G1Affine>("BLS12-377-strong G1"),
    ];
    assert_current("OtherPlans", &coq::definition("other_plans", &rows.concat()));
}
