//! The library's exact tests, beside the timings of the papers on short vectors and Tate pairings.

use ark_ec::bn::BnConfig;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::Affine;
use ark_ec::{AffineRepr, PrimeGroup};
use ark_ff::Field;
use batch_subgroup::curves::{
    TateCurve, TateTest, bls12_446, bls24_315, bls24_509, bls48_575, bn446, bw13_310, bw19_286,
};
use batch_subgroup::is_member;
use num_bigint::{BigInt, BigUint};

use super::{figure, members, race, time};
use crate::family::Curve;
use crate::table::{Table, beside};

const SAMPLE: usize = 16;
/// The clock of Table 7 of Dai, Lin, Zhao and Zhou, whose figures are thousands of cycles.
const THOUSAND_CYCLES_PER_MICROSECOND: f64 = 1.8;

pub fn tate() -> Table {
    fn row<C: TateCurve>(name: &str, printed: [&str; 2]) -> Vec<String> {
        let points = members::<Affine<C>>(SAMPLE);
        let (plain, stored) = (TateTest::<C>::new(), TateTest::<C>::precomputed());
        let [endomorphism, plain, stored] = race([
            (SAMPLE, &|| assert!(points.iter().all(TateTest::is_member_by_endomorphism))),
            (SAMPLE, &|| assert!(points.iter().all(|p| plain.is_member(p)))),
            (SAMPLE, &|| assert!(points.iter().all(|p| stored.is_member(p)))),
        ]);
        let gain = |time: f64, printed| {
            beside(format!("{:+.0}%", 100.0 * (endomorphism / time - 1.0)), printed)
        };
        row![name, figure(endomorphism), gain(plain, printed[0]), gain(stored, printed[1])]
    }
    let mut table =
        Table::new(row!["G1", "Endomorphism, µs", "Gain of `new`", "Gain of `precomputed`"]);
    table.push(row::<ark_bls12_381::g1::Config>("BLS12-381", ["-15%", "+35%"]));
    table.push(row::<bls12_446::g1::Config>("BLS12-446", ["-41%", "+11%"]));
    table.push(row::<bw13_310::g1::Config>("BW13-310", ["+62%", "+111%"]));
    table.push(row::<bw19_286::g1::Config>("BW19-286", ["none", "none"]));
    table.push(row::<bls24_315::g1::Config>("BLS24-315", ["+22%", "+64%"]));
    table.push(row::<bls24_509::g1::Config>("BLS24-509", ["+46%", "+98%"]));
    table.push(row::<bls48_575::g1::Config>("BLS48-575", ["+81%", "+123%"]));
    table.note("One point at a time, by `curves::TateTest`. A gain is the ratio of speeds, less 1.")
}

/// The earlier test (6z², −1) and the short vector (z + 1, z, z, −2z), both on the arithmetic of
/// arkworks so that only the vector differs.
fn both_vectors<G: PrimeGroup>(g: G, phi: impl Fn(G) -> G) -> [f64; 2] {
    let seed = bn446::Config::X;
    let z = seed.iter().rev().fold(BigUint::ZERO, |high, limb| (high << 64_u8) + *limb);
    let eigenvalue = (&z * &z * 6_u8).to_u64_digits();
    let short = || {
        let times_z = g.mul_bigint(seed);
        assert!(g + times_z + phi(times_z + phi(times_z - phi(times_z.double()))) == G::ZERO);
    };
    race([(1, &|| assert!(g.mul_bigint(&eigenvalue) == phi(g))), (1, &short)])
}

fn bn446_rows(table: &mut Table) {
    use bn446::{Bn446, Config, G1Affine, G2Affine, G2Projective};
    let psi = |p: G2Projective| {
        let [x, y, z] = [p.x, p.y, p.z].map(|c| c.frobenius_map(1));
        G2Projective::new_unchecked(x * Config::TWIST_MUL_BY_Q_X, y * Config::TWIST_MUL_BY_Q_Y, z)
    };
    let q = G2Affine::generator();
    let g = Bn446::pairing(G1Affine::generator(), q);
    let frobenius = |g: PairingOutput<Bn446>| PairingOutput(g.0.frobenius_map(1));
    for (group, [earlier, short], ours, [printed_earlier, printed]) in [
        ("G2", both_vectors(q.into_group(), psi), time(|| assert!(is_member(&q))), [722.0, 352.0]),
        ("GT", both_vectors(g, frobenius), time(|| assert!(is_member(&g))), [882.0, 471.0]),
    ] {
        let ratio = |x: f64| format!("{x:.2}");
        let ratio = beside(ratio(short / earlier), ratio(printed / printed_earlier));
        table.push(row!["BN446", group, microseconds(ours, printed), ratio]);
    }
}

fn microseconds(ours: f64, thousand_cycles: f64) -> String {
    beside(figure(ours), figure(thousand_cycles / THOUSAND_CYCLES_PER_MICROSECOND))
}

pub fn short_vectors() -> Table {
    let mut table =
        Table::new(row!["Curve", "Group", "`is_member`, µs", "Short vector over earlier test"]);
    bn446_rows(&mut table);

    let Curve { q, r, .. } = Curve::bw(13, &(-2224).into()).expect("the seed is published");
    let exponent: BigInt = (q.pow(13) - 1) / r;
    let (p, q) = (bw13_310::G1Affine::generator(), bw13_310::G2Affine::generator());
    // A coordinate of G2 lies in no subfield, so its power is not 1.
    let g = bw13_310::Gt(q.x.pow(exponent.magnitude().to_u64_digits()));
    let times = race([
        (1, &|| assert!(is_member(&p))),
        (1, &|| assert!(is_member(&q))),
        (1, &|| assert!(is_member(&g))),
    ]);
    for ((group, printed), ours) in
        [("G1", 293.0), ("G2", 1220.0), ("GT", 225.0)].into_iter().zip(times)
    {
        table.push(row!["BW13-310", group, microseconds(ours, printed), ""]);
    }
    table.note("The paper's cycles are converted at its clock of 1.8 GHz.")
}
