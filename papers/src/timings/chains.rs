//! Section 5.5 of El Housni and Guillevic.
//!
//! Groups are timed on arkworks. A pairing is estimated, as its count from `two_chains` times the
//! time of one product in the same field: arkworks cannot run most of the loops.

use ark_ec::AffineRepr;
use batch_subgroup::curves::{bls12_379, bls24_315, bw6_633, bw6_672, bw6_764};

use super::{Job, figure, job, max_log, members, msm, multiplications, race_curves, random};
use crate::integers::Digits;
use crate::table::{Table, beside};
use crate::two_chains::costs::Costs;
use crate::two_chains::{Loop, Name};

const NAMES: [Name; 7] = [
    Name::Bls12_377,
    Name::Bls12_379,
    Name::Bls24_315,
    Name::Bw6_761,
    Name::Bw6_764,
    Name::Bw6_633,
    Name::Bw6_672,
];

/// In microseconds.
struct Times {
    name: Name,
    product: f64,
    /// For G1 and G2: one multiplication, and one point's share of an MSM.
    groups: [[f64; 2]; 2],
}

fn group<P: AffineRepr>(len: usize) -> [Job; 2] {
    // From an affine point, arkworks doubles and adds on every curve alike.
    let point = members::<P>(1)[0];
    [multiplications(move |k: &P::ScalarField| point * k), msm::<P>(len)]
}

/// On a BW6 curve G2 has the field and the formulas of G1, so the paper times only one.
fn outer<G1: AffineRepr>(len: usize) -> Vec<Job> {
    let factors = random::<G1::BaseField>(1000);
    let product = job(factors.len(), move || factors.iter().product::<G1::BaseField>());
    [product].into_iter().chain(group::<G1>(len)).collect()
}

fn inner<G1: AffineRepr, G2: AffineRepr>(len: usize) -> Vec<Job> {
    outer::<G1>(len).into_iter().chain(group::<G2>(len)).collect()
}

/// With MSMs on `len` points.
fn measure(len: usize) -> impl Iterator<Item = Times> {
    let times = race_curves(&[
        inner::<ark_bls12_377::G1Affine, ark_bls12_377::G2Affine>(len),
        inner::<bls12_379::G1Affine, bls12_379::G2Affine>(len),
        inner::<bls24_315::G1Affine, bls24_315::G2Affine>(len),
        outer::<ark_bw6_761::G1Affine>(len),
        outer::<bw6_764::G1Affine>(len),
        outer::<bw6_633::G1Affine>(len),
        outer::<bw6_672::G1Affine>(len),
    ]);
    NAMES.into_iter().zip(times).map(|(name, times)| {
        let groups = [1, times.len() - 2].map(|i| [times[i], times[i + 1]]);
        Times { name, product: times[0], groups }
    })
}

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
    for (times, printed) in measure(1 << log).zip(printed) {
        let [g1, g2] = times.groups;
        let [single1, single2] =
            [beside(figure(g1[0]), printed[0]), beside(figure(g2[0]), printed[1])];
        table.push(row![times.name, single1, single2, figure(g1[1]), figure(g2[1])]);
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
    for (times, (loops, printed_final)) in measure(1).zip(printed) {
        let (costs, product) = (Costs::of(times.name), times.product);
        let cell = |count: u64, printed| beside(figure(count as f64 * product), printed);
        for &(which, printed) in loops {
            let count = costs.miller_loop(which).expect("the curve has this loop");
            let name = match which {
                Loop::Ate => "ate",
                Loop::AteFromUPlusOne => "Eq. 32",
                _ => "Tate",
            };
            let last = cell(costs.final_exponentiation, printed_final);
            table.push(row![times.name, figure(1e3 * product), name, cell(count, printed), last]);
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
    for curve in measure(1 << log) {
        let [[g1, g1_in_msm], [g2, g2_in_msm]] = curve.groups;
        let (costs, product) = (Costs::of(curve.name), curve.product);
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
        table.push([row![curve.name], times.map(|time| figure(time / 1e3)).to_vec()].concat());
    }
    table.note(format!(
        "Table 16 for 2^{log} products, priced by `chains-groups` and `chains-pairings`. No proof is made.\n\
         [BLS12-377 suits Groth16 and BLS24-315 PlonK. BW6-633 and BW6-672 beat BW6-761 at both.]"
    ))
}
