//! Tables 2 and 4: curves over the scalar field of a BLS12 curve.

use ark_ec::CurveConfig;
use ark_ff::PrimeField as _;
use ark_std::test_rng;
use num_bigint::{BigInt, BigUint};

use super::inspect::PUBLISHED;
use crate::arithmetic::{PrimeField, Weierstrass};
use crate::cm;
use crate::family::Curve;
use crate::integers::{constant, exact_sqrt, factor, is_prime, two_adicity};
use crate::table::{Table, beside};

/// The discriminant that Table 2 takes from Guillevic and Masson.
const LARGE_DISCRIMINANT: u32 = 6673027;
/// b of a curve y² = x³ − 3x + b with that discriminant and a prime order. It is the least that
/// the 360 roots of the class polynomial give, by `polclass` in PARI/GP.
const LARGE_DISCRIMINANT_B: &str =
    "171466431254522206703677028525482734409639199584001124334527339037386610819";

pub struct Embedded {
    pub equation: String,
    /// The prime r′.
    pub order: BigInt,
    pub cofactor: u64,
}

fn from_arkworks<C: CurveConfig>(name: &str) -> Embedded {
    let order: BigUint = C::ScalarField::MODULUS.into();
    Embedded { equation: name.into(), order: order.into(), cofactor: C::COFACTOR[0] }
}

/// Whether y² = x³ + ax + b over F_q has the prime order n. By Hasse's bound, one point shows it.
fn has_order(q: &BigInt, a: i16, b: &BigInt, n: &BigInt) -> bool {
    let field = PrimeField::new(q);
    let curve = Weierstrass { a: field.small(a), b: field.element(b) };
    curve.member(&1.into(), n, &mut test_rng()).is_some()
}

/// The least b for which y² = x³ + b over F_q has the prime order n.
pub fn least_b(q: &BigInt, n: &BigInt) -> Option<u32> {
    let is_possible = cm::orders(q, 3).contains(n);
    is_possible.then(|| (1..).find(|&b: &u32| has_order(q, 0, &b.into(), n)))?
}

/// The curve of j-invariant 0 and prime order over F_r, and the one that closes its 2-cycle.
pub fn cycle(r: &BigInt) -> Option<Embedded> {
    let order = cm::orders(r, 3).into_iter().find(is_prime)?;
    let equation = format!("x^3 + {}; back, x^3 + {}", least_b(r, &order)?, least_b(&order, r)?);
    Some(Embedded { equation, order, cofactor: 1 })
}

pub fn with_large_discriminant(r: &BigInt) -> Option<Embedded> {
    let order = cm::orders(r, LARGE_DISCRIMINANT).into_iter().find(is_prime)?;
    let fits = has_order(r, -3, &constant(LARGE_DISCRIMINANT_B), &order);
    fits.then(|| Embedded { equation: "x^3 - 3x + b".into(), order, cofactor: 1 })
}

/// −D if it is one that the paper names. Otherwise its size, unless 4r − t² hides a large square.
fn discriminant(r: &BigInt, curve: &Embedded) -> String {
    let trace: BigInt = r + 1 - &curve.order * curve.cofactor;
    let multiple: BigInt = r * 4 - &trace * &trace;
    let mut named = [3, 8, LARGE_DISCRIMINANT].into_iter();
    match named.find(|&d| exact_sqrt(&(&multiple * d)).is_some()) {
        Some(d) => d.to_string(),
        None => {
            let small_primes = factor(&multiple, 0).primes.into_iter();
            let square: BigInt = small_primes.map(|(prime, e)| prime.pow(e - e % 2)).product();
            let free = multiple / square;
            format!("{} bits", free.bits() + if free.bit(0) && free.bit(1) { 0 } else { 2 })
        }
    }
}

pub fn table() -> Table {
    type Build = fn(&BigInt) -> Option<Embedded>;
    let rows: [(&str, Build, [&str; 5]); 7] = [
        (
            "BLS12-377",
            |_| Some(from_arkworks::<ark_ed_on_bls12_377::EdwardsConfig>("ed-on-bls12-377")),
            ["46", "47", "", "4", "2^252"],
        ),
        ("BLS12-380", cycle, ["", "38", "1", "1", "3"]),
        (
            "BLS12-381",
            |_| Some(from_arkworks::<ark_ed_on_bls12_381::EdwardsConfig>("Jubjub")),
            ["", "32", "", "8", "2^255"],
        ),
        (
            "BLS12-381",
            |_| {
                use ark_ed_on_bls12_381_bandersnatch::EdwardsConfig;
                Some(from_arkworks::<EdwardsConfig>("Bandersnatch"))
            },
            ["", "32", "5", "4", "8"],
        ),
        ("BLS12-381", with_large_discriminant, ["", "32", "2", "1", "6673027"]),
        ("BLS12-376-strong", cycle, ["1", "34", "34", "1", "3"]),
        ("BLS12-377-strong", cycle, ["1", "25", "25", "1", "3"]),
    ];
    let mut table = Table::new(row!["Over", "Curve", "v(q-1)", "v(r-1)", "v(r'-1)", "h", "-D"]);
    for (name, build, printed) in rows {
        let (_, seed) = PUBLISHED.iter().find(|(other, _)| *other == name).expect("it is listed");
        let Curve { q, r, .. } = Curve::bls(12, &constant(seed)).expect("the seed is published");
        let curve = build(&r).expect("the paper has this curve");
        let [of_q, of_r, of_order] = [&q, &r, &curve.order].map(two_adicity);
        let ours = row![of_q, of_r, of_order, curve.cofactor, discriminant(&r, &curve)];
        let cells = ours.into_iter().zip(printed);
        let cells =
            cells.map(|(ours, theirs)| if theirs.is_empty() { ours } else { beside(ours, theirs) });
        table.push(row![name, curve.equation].into_iter().chain(cells).collect());
    }
    table.note(format!("v counts the factors 2, and b = {LARGE_DISCRIMINANT_B}."))
}
