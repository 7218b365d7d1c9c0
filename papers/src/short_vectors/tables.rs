//! Tables 1 to 6.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;

use super::find::{Candidates, GROUPS, Group, without_twist};
use super::notation::{self, polynomial};
use crate::family::{Curve, Twist, totient};
use crate::integers::{TRIAL_DIVISION_BOUND, constant, least_prime};
use crate::lattice::{Vector, squared_norm};
use crate::table::{Table, beside};
use crate::two_chains::outer::{Inner, Lift, Trace};

/// CP6-782 has no formula. These are from Bowe et al., "Zexe", by way of `ark-cp6-782`.
const CP6_Q: &str = "0x3848c4d2263babf8941fe959283d8f526663bc5d176b746af0266a7223ee72023d07830c728d80f9d78bab3596c8617c579252a3fb77c79c13201ad533049cfe6a399c2f764a12c4024bee135c065f4d26b7545d85c16dfd424adace79b57b942ae9";
const CP6_TRACE: &str = "0xcda91b419cd3f63a81dba4eb8fc81231d84f4491c1e1a4dfaf393e5c14beec4affbc93fba900003f8fbe3c000000007a6";

/// A curve, with what the paper prints for G1, G2 and GT.
pub struct Published {
    pub name: &'static str,
    pub curve: Curve,
    /// From Tables 2, 4 and 5, without the zeros at the end. Empty where there is none.
    pub vectors: [Vector; 3],
    /// From Table 6. 0 where there is none.
    pub bits: [u64; 3],
}

pub fn published() -> Vec<Published> {
    let entry = |name, curve: Result<Curve, String>, vectors, bits| Published {
        name,
        curve: curve.expect("the seed is published"),
        vectors,
        bits,
    };
    macro_rules! v {
        ($($entry:expr),*) => { vec![$(BigInt::ZERO + $entry),*] };
    }
    let mut all = vec![];

    let z = &constant("0x8508c00000000001");
    let a: &BigInt = &((z - 1) * (z * z - 2) / 3);
    let bw6 = Lift::new(Trace::Three, 13, 9).curve(Inner::Bls12, z);
    let vectors = [v![a - 1, -a - z], v![a + z, a - 1], v![a + z, a - 1]];
    all.push(entry("BW6-761", bw6, vectors, [190, 190, 190]));
    let parameters = [constant(CP6_Q), Inner::Bls12.q().at(z), constant(CP6_TRACE)];
    let vectors = [v![], v![a * 2 + z - 1, 1 - a], v![a - 1, a + z]];
    let cp6 = Curve::new(z, parameters, 6, Twist::Quadratic);
    all.push(entry("CP6-782", cp6, vectors, [377, 190, 190]));

    let z = &BigInt::from((1_i128 << 110) + (1 << 36) + 1);
    let vector = v![z + 1, z, z, z * -2];
    all.push(entry("BN446", Curve::bn(z), [v![], vector.clone(), vector], [0, 111, 111]));

    let z = &BigInt::from(-(1_i128 << 77) + (1 << 50) + (1 << 33));
    let vectors = [v![z * z, 1], v![z, -1], v![z, -1]];
    all.push(entry("BLS12-461", Curve::bls(12, z), vectors, [154, 77, 77]));

    let z = &BigInt::from(-(1_i64 << 34) + (1 << 27) - (1 << 23) + (1 << 20) - (1 << 11) + 1);
    let u: &BigInt = &((-z - 25) / 70);
    let lines = [(11, 4), (-9, -3), (3, 1), (3, 1), (-13, -5), (7, 3), (1, 0), (11, 4)];
    let vector: Vector = lines.into_iter().map(|(a, b)| u * a + b).collect();
    let g1 = v![(z.pow(4) * 31 + 625) / 8750, (z.pow(4) * -17 - 625) / 8750];
    all.push(entry("KSS16-330", Curve::kss16(z), [g1, vector.clone(), vector], [133, 31, 31]));

    let z = &BigInt::from((1_i64 << 44) + (1 << 22) - (1 << 9) + 2);
    let u: &BigInt = &(z / 7);
    let (g1, vector) = (v![u.pow(3), u.pow(3) * -18 - 1], v![u * 2, 1, 0, u]);
    all.push(entry("KSS18-348", Curve::kss18(z), [g1, vector.clone(), vector], [124, 43, 43]));

    let z = &BigInt::from(-2224);
    let a: &BigInt = &(-(z.pow(7) + z) * (z.pow(4) + z.pow(3) - z - 1));
    let vectors = [v![a, a * z - 1], v![], v![z * z, -z, 1]];
    all.push(entry("BW13-310", Curve::bw(13, z), vectors, [134, 12, 23]));

    let z = &BigInt::from(-145);
    let a: &BigInt = &((z - z.pow(10)) * (z.pow(6) - z.pow(3) + 1) * (z + 1));
    let vectors = [v![a, a * z - 1], v![], v![z * z, -z, 1]];
    all.push(entry("BW19-286", Curve::bw(19, z), vectors, [130, 8, 15]));
    all
}

/// Table 1, and the columns of Tables 2 and 5 that decide whether the earlier test is exact.
pub fn cofactors() -> Table {
    let mut table =
        Table::new(row!["Curve", "q", "r", "h1", "h2", "hT", "gcd(h1, h2)", "gcd(h1, hT)"]);
    let describe = |h: &BigInt| match least_prime(h) {
        _ if h.bits() == 1 => "1".into(),
        Some(prime) => format!("{} bits; {prime}", h.bits()),
        None => format!("{} bits; >2^{}", h.bits(), TRIAL_DIVISION_BOUND.ilog2()),
    };
    for Published { name, curve: Curve { q, r, h1, h2, ht, .. }, .. } in published() {
        let [a, b, c] = [&h1, &h2, &ht].map(describe);
        table.push(row![name, q.bits(), r.bits(), a, b, c, h1.gcd(&h2), h1.gcd(&ht)]);
    }
    table.note("Sizes in bits, and the least prime of each cofactor.")
}

/// Tables 2 to 5.
pub fn vectors() -> Table {
    let mut table = Table::new(row!["Curve", "Group", "v", "Beside the paper's", "Vector"]);
    for Published { name, curve, vectors, .. } in published() {
        for (group, theirs) in GROUPS.into_iter().zip(vectors).filter(|(_, v)| !v.is_empty()) {
            let (v, ours) =
                Candidates::new(&curve, group).first_exact().expect("the paper has one");
            let length = match squared_norm(&ours).cmp(&squared_norm(&theirs)) {
                Ordering::Less => "shorter",
                Ordering::Equal => "as long",
                Ordering::Greater => "longer",
            };
            table.push(row![
                name,
                format!("{group:?}"),
                v,
                length,
                notation::vector(&ours, &curve)
            ]);
        }
        if let Some(test) = without_twist(&curve) {
            let b = polynomial(&test.b, &curve);
            table.push(row![
                name,
                "G2",
                "",
                "",
                format!("i = {}, m = {}, b = {b}", test.i, test.m)
            ]);
        }
    }
    table.note("v bounds the squared length, as a multiple of the least. Rows without are Table 3.")
}

/// Table 6.
pub fn bit_operations() -> Table {
    let mut table = Table::new(row!["Curve", "log r / 2", "log r / phi(k)", "G1", "G2", "GT"]);
    for Published { name, curve, bits, .. } in published() {
        let longest = |group| match without_twist(&curve) {
            Some(test) if group == Group::G2 => test.b.bits(),
            _ => {
                let (_, vector) = Candidates::new(&curve, group).first_exact().expect("r is one");
                vector.iter().map(BigInt::bits).max().unwrap_or(0)
            }
        };
        let cell =
            |i: usize| if bits[i] == 0 { "".into() } else { beside(longest(GROUPS[i]), bits[i]) };
        let share = |parts: usize| curve.r.bits().div_ceil(parts as u64);
        table.push(row![name, share(2), share(totient(curve.k)), cell(0), cell(1), cell(2)]);
    }
    table.note("Bits of the longest scalar in the test that Algorithms 1 to 3 or Theorem 2 give.")
}
