//! Tables 8, 10, 11 and 12, beside what the searches find.

use num_bigint::BigInt;

use super::outer::{Lift, cocks_pinch, smallest_lifts, sparse_lifts};
use super::pairing::Family;
use super::seeds::{self, least_s_box};
use super::short_list::{COCKS_PINCH_BOUND, Name};
use crate::family::Curve;
use crate::integers::{naf_weight, two_adicity};
use crate::table::{Table, beside, yes_or_no};

/// Each seed with its printed 2-adicity and α.
const TABLE_10: [(i128, u64, u32); 7] = [
    (0x8508c00000000001, 47, 11),
    (-0x7fb80fffffffffff, 45, 5),
    (0x9b04000000000001, 51, 7),
    (-0xfffbc3ffffffffff, 43, 7),
    (-0xfff7c1ffffffffff, 42, 7),
    (-0xffc3bfffffffffff, 47, 7),
    (0x105a8000000000001, 52, 7),
];
const TABLE_11: [(i128, u64, u32); 7] = [
    (0x60300001, 22, 7),
    (-0x950fffff, 22, 7),
    (0x9f9c0001, 20, 7),
    (-0xbfcfffff, 22, 7),
    (-0xc90bffff, 20, 13),
    (0xe19c0001, 20, 17),
    (-0x10487ffff, 21, 11),
];

pub fn inner_curves() -> Table {
    let mut table =
        Table::new(row!["Family", "Seed", "q bits", "r bits", "w", "2-adicity", "alpha", "Found"]);
    let mut notes = vec![];
    for (criteria, printed) in [(seeds::BLS12, TABLE_10), (seeds::BLS24, TABLE_11)] {
        let (found, k) = (criteria.search(), criteria.inner.k());
        for (seed, adicity, alpha) in printed {
            let seed = BigInt::from(seed);
            let curve = Curve::bls(k, &seed).expect("the seed is published");
            table.push(row![
                format!("BLS{k}"),
                format!("{seed:#x}"),
                curve.q.bits(),
                curve.r.bits(),
                naf_weight(&seed),
                beside(two_adicity(&curve.r), adicity),
                beside(least_s_box(criteria.inner, &seed), alpha),
                yes_or_no(found.contains(&seed)),
            ]);
        }
        notes.push(format!(
            "{} BLS{k} seeds have a q of {} to {} bits, 2-adicity {} or more, and w <= {}.",
            found.len(),
            criteria.field_bits.start(),
            criteria.field_bits.end(),
            criteria.two_adicity,
            criteria.weight,
        ));
    }
    table.note(notes.join("\n"))
}

/// Covers the three small lifts of Table 12.
const NORM_BOUND: i64 = 200;

/// The trace modulo r, the cofactors, and where the search puts the curve, if it finds it.
fn search_for(name: Name) -> (String, (i64, i64), Option<String>) {
    let (inner, seed) = name.inner();
    let Family::Bw6(_, lift) = name.family() else {
        let (k, cofactors) = name.cocks_pinch();
        let found = cocks_pinch(&Name::Bls24_315.curve(), k, COCKS_PINCH_BOUND);
        let place = found.iter().position(|(other, _)| *other == cofactors);
        let count = found.len();
        let among = |i| format!("{i} with a smaller q, of {count} with h <= {COCKS_PINCH_BOUND}");
        return (String::new(), cofactors, place.map(among));
    };
    let (found, measure, what): (Vec<Lift>, fn(&Lift) -> i64, _) = if lift.h_y == 0 {
        let weight = |lift: &Lift| naf_weight(&lift.norm().into()) as i64;
        let found = sparse_lifts(inner, &seed, 672, weight(&lift) as u32);
        (found, weight, "weight of the norm")
    } else {
        (smallest_lifts(inner, &seed, NORM_BOUND).collect(), |lift| lift.norm(), "norm")
    };
    let better = found.iter().filter(|other| measure(other) < measure(&lift)).count();
    let equal = found.iter().filter(|other| measure(other) == measure(&lift)).count();
    let place = found
        .contains(&lift)
        .then(|| format!("{what} {}: {better} better, {} as good", measure(&lift), equal - 1));
    ((lift.trace as u8).to_string(), (lift.h_t, lift.h_y), place)
}

pub fn outer_curves() -> Table {
    let mut table = Table::new(row!["Curve", "t mod r, u", "(ht, hy)", "q bits", "In the search"]);
    for (name, printed, bits) in [
        (Name::Bw6_761, "13, 9", 761),
        (Name::Bw6_764, "-25, 3", 764),
        (Name::Bw6_633, "-7, -1", 633),
        (Name::Bw6_672, "5111800, 0", 672),
        (Name::Cp8_632, "6, 2", 632),
        (Name::Cp12_630, "1, 2", 630),
    ] {
        let (trace, (h_t, h_y), place) = search_for(name);
        table.push(row![
            name,
            trace,
            beside(format!("{h_t}, {h_y}"), printed),
            beside(name.curve().q.bits(), bits),
            place.as_deref().unwrap_or("missing"),
        ]);
    }
    table.note("The norm is (ht^2 + 3hy^2)/4. BW6-672 is sought among hy = 0 and 672 bits.")
}
