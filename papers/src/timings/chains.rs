//! Section 5.5 of El Housni and Guillevic.
//!
//! Groups are timed on arkworks. A pairing is estimated, as its count from `two_chains` times the
//! time of one product in the same field: arkworks cannot run most of the loops.

use std::hint::black_box;

use ark_ec::{AffineRepr, VariableBaseMSM};
use ark_ff::Field;
use batch_subgroup::curves::{bls12_379, bls24_315, bw6_633, bw6_672, bw6_764};

use super::{each, figure, max_log, members, race, random, time};
use crate::integers::Digits;
use crate::table::{Table, beside};
use crate::two_chains::costs::Costs;
use crate::two_chains::{Loop, Name};

const SAMPLE: usize = 8;

/// How to time one curve, in microseconds.
struct Timers {
    name: Name,
    product: fn() -> f64,
    g1: fn(usize) -> [f64; 2],
    /// None on a BW6 curve, whose G2 has the field and the formulas of G1.
    g2: Option<fn(usize) -> [f64; 2]>,
}

impl Timers {
    const fn inner<G1: AffineRepr, G2: AffineRepr>(name: Name) -> Self {
        Self { g2: Some(group::<G2>), ..Self::outer::<G1>(name) }
    }

    const fn outer<G1: AffineRepr>(name: Name) -> Self {
        Self { name, product: product::<G1::BaseField>, g1: group::<G1>, g2: None }
    }

    fn groups(&self, len: usize) -> [[f64; 2]; 2] {
        let g1 = (self.g1)(len);
        [g1, self.g2.map_or(g1, |g2| g2(len))]
    }
}

fn product<F: Field>() -> f64 {
    let factors = random::<F>(1000);
    race([(1000, &|| _ = black_box(factors.iter().product::<F>()))])[0]
}

/// One multiplication, and one point's share of an MSM on `len` points.
fn group<P: AffineRepr>(len: usize) -> [f64; 2] {
    let (points, scalars) = (members::<P>(len), random::<P::ScalarField>(len));
    // From an affine point, arkworks doubles and adds on every curve alike.
    let [single] = race([(SAMPLE, &each(&scalars[..SAMPLE], |k| points[0] * k))]);
    [single, time(|| P::Group::msm_unchecked(&points, &scalars)) / len as f64]
}

const CURVES: [Timers; 7] = [
    Timers::inner::<ark_bls12_377::G1Affine, ark_bls12_377::G2Affine>(Name::Bls12_377),
    Timers::inner::<bls12_379::G1Affine, bls12_379::G2Affine>(Name::Bls12_379),
    Timers::inner::<bls24_315::G1Affine, bls24_315::G2Affine>(Name::Bls24_315),
    Timers::outer::<ark_bw6_761::G1Affine>(Name::Bw6_761),
    Timers::outer::<bw6_764::G1Affine>(Name::Bw6_764),
    Timers::outer::<bw6_633::G1Affine>(Name::Bw6_633),
    Timers::outer::<bw6_672::G1Affine>(Name::Bw6_672),
];

pub fn groups() -> Table {
    let printed = [
        [77.6, 262.0],
        [81.1, 272.0],
        [65.8, 622.0],
        [377.0; 2],
        [391.0; 2],
        [256.0; 2],
        [301.0; 2],
    ];
    let log = max_log(10);
    let mut table = Table::new(row!["Curve", "G1", "G2", "G1 in an MSM", "G2 in an MSM"]);
    for (timers, printed) in CURVES.iter().zip(printed) {
        let [g1, g2] = timers.groups(1 << log);
        let [single1, single2] =
            [beside(figure(g1[0]), printed[0]), beside(figure(g2[0]), printed[1])];
        table.push(row![timers.name, single1, single2, figure(g1[1]), figure(g2[1])]);
    }
    table.note(format!("Microseconds a point; the MSMs have 2^{log}. Only the paper uses GLV."))
}

const TATE: Loop = Loop::JointTate(Digits::NAF);

pub fn pairings() -> Table {
    // Each curve's loops with their printed times, and that of its final exponentiation.
    let printed: [(&[(Loop, u32)], u32); 7] = [
        (&[(Loop::Ate, 377)], 422),
        (&[(Loop::Ate, 384)], 454),
        (&[(Loop::Ate, 436)], 994),
        (&[(Loop::Ate, 1613), (Loop::AteFromUPlusOne, 1250), (TATE, 1250)], 1100),
        (&[(Loop::Ate, 1549)], 1057),
        (&[(Loop::AteFromUPlusOne, 919), (TATE, 810)], 728),
        (&[(Loop::AteFromUPlusOne, 1073), (TATE, 974)], 977),
    ];
    let mut table =
        Table::new(row!["Curve", "Product, ns", "Loop", "Miller, µs", "Final exp., µs"]);
    for (timers, (loops, printed_final)) in CURVES.iter().zip(printed) {
        let (costs, product) = (Costs::of(timers.name), (timers.product)());
        let cell = |count: u64, printed| beside(figure(count as f64 * product), printed);
        for &(which, printed) in loops {
            let count = costs.miller_loop(which).expect("the curve has this loop");
            let name = match which {
                Loop::Ate => "ate",
                Loop::AteFromUPlusOne => "Eq. 32",
                _ => "Tate",
            };
            let last = cell(costs.final_exponentiation, printed_final);
            table.push(row![timers.name, figure(1e3 * product), name, cell(count, printed), last]);
        }
    }
    table.note("Ours are counted products times the time of one. They leave out the additions.")
}

/// Table 16, with as many wires and additions as products, and one public input.
pub fn snarks() -> Table {
    let log = max_log(10);
    let n = f64::from(1 << log);
    let mut table = Table::new(row![
        "Milliseconds",
        "Groth16 setup",
        "prove",
        "verify",
        "PlonK setup",
        "prove",
        "verify"
    ]);
    for timers in &CURVES {
        let [[g1, g1_in_msm], [g2, g2_in_msm]] = timers.groups(1 << log);
        let (costs, product) = (Costs::of(timers.name), (timers.product)());
        let fastest = costs.miller_loop(TATE).or(costs.miller_loop(Loop::Ate)).expect("one exists");
        let pairings = |pairs: u64| (pairs * fastest + costs.final_exponentiation) as f64 * product;
        let times = [
            3.0 * n * g1 + n * g2,
            (4.0 * n - 1.0) * g1_in_msm + n * g2_in_msm,
            pairings(3) + g1,
            2.0 * n * g1 + g2,
            18.0 * n * g1_in_msm,
            pairings(2) + 18.0 * g1,
        ];
        table.push([row![timers.name], times.map(|time| figure(time / 1e3)).to_vec()].concat());
    }
    table.note(format!(
        "Table 16 for 2^{log} products, priced by `chains-groups` and `chains-pairings`. No proof is made.\n\
         [BLS12-377 suits Groth16 and BLS24-315 PlonK. BW6-633 and BW6-672 beat BW6-761 at both.]"
    ))
}
