//! Tables 5 and 6. The paper's m and m_u are added up, as are its s and s_u.

use ark_std::test_rng;

use super::exponent::by_seed;
use super::membership::{Lines, TwoPairings};
use super::steps::{Miller, Step};
use crate::arithmetic::{Counts, count};
use crate::family::Curve;
use crate::table::{Table, beside};

/// Products and squarings.
type Cost = (u64, u64);

/// Each subroutine without and with precomputation, and its additions with.
pub const TABLE_5: [(Step, &str, Cost, Cost, u64); 7] = [
    (Step::Double, "SDBL", (15, 9), (6, 4), 5),
    (Step::Add, "SADD", (20, 3), (6, 0), 4),
    (Step::Subtract, "SSUB", (19, 4), (6, 0), 4),
    (Step::DoubleAdd, "SDADD", (24, 11), (8, 4), 7),
    (Step::DoubleSubtract, "SDSUB", (26, 11), (10, 4), 7),
    (Step::Last, "SDSUB_L", (6, 5), (2, 4), 2),
    (Step::Quadruple, "SQPL", (21, 17), (8, 8), 7),
];

/// A row of Tables 2 and 6.
pub struct Published {
    pub name: &'static str,
    k: u32,
    seed: i128,
    b: i16,
    pub steps: [usize; 7],
    /// The power by the seed, then the whole test without and with precomputation.
    costs: [Cost; 3],
}

#[rustfmt::skip]
pub const PUBLISHED: [Published; 7] = [
    Published { name: "BLS12-381", k: 12, seed: -0xd201000000010000, b: 4,
        steps: [0, 2, 0, 3, 0, 0, 30], costs: [(5, 63), (597 + 244, 1119 + 63), (375, 885)] },
    Published { name: "BLS12-446", k: 12, seed: -0x6008204000000020001, b: 1,
        steps: [0, 2, 0, 4, 0, 0, 35], costs: [(6, 74), (699 + 287, 1314 + 74), (439, 1039)] },
    Published { name: "BW13-310", k: 13, seed: -2224, b: -17,
        steps: [0, 2, 2, 0, 2, 0, 10], costs: [(3, 11), (387 + 106, 761 + 22), (277, 665)] },
    Published { name: "BW19-286", k: 19, seed: -145, b: 31,
        steps: [1, 2, 3, 1, 0, 0, 6], costs: [(2, 7), (335 + 79, 667 + 14), (244, 597)] },
    Published { name: "BLS24-315", k: 24, seed: -0xbfcfffff, b: 1,
        steps: [1, 1, 1, 1, 0, 1, 14], costs: [(10, 31), (415 + 120, 803 + 30), (297, 687)] },
    Published { name: "BLS24-509", k: 24, seed: -0x800000ffff801, b: 1,
        steps: [0, 0, 0, 2, 1, 0, 24], costs: [(9, 50), (569 + 192, 1299 + 51), (401, 1113)] },
    Published { name: "BLS48-575", k: 48, seed: 0xfffbfbf0, b: 4,
        steps: [1, 0, 3, 0, 1, 0, 15], costs: [(9, 31), (553 + 132, 1326 + 32), (426, 1199)] },
];

impl Published {
    pub fn test(&self) -> TwoPairings {
        let family = if self.k.is_multiple_of(2) { Curve::bls } else { Curve::bw };
        TwoPairings::new(family(self.k, &self.seed.into()).expect("the seed is published"), self.b)
    }
}

fn cell(ours: Counts, (m, s): Cost) -> String {
    beside(format!("{}m + {}s", ours.products, ours.squarings), format!("{m}m + {s}s"))
}

/// What `step` costs without and with precomputation.
pub fn step_costs(test: &TwoPairings, step: Step) -> [Counts; 2] {
    let mut rng = test_rng();
    let [r, other] = [(); 2].map(|()| test.equation.random_point(&mut rng));
    let mut miller = Miller::new(test.base, [r.x, other.x], r.y);
    miller.fresh_step(Step::Quadruple);
    [count(|| miller.fresh_step(step)), count(|| miller.stored_step(step, &test.stored[0]))]
}

pub fn steps() -> Table {
    let mut table =
        Table::new(row!["Subroutine", "Lines worked out", "Lines stored", "and additions"]);
    let test = PUBLISHED[0].test();
    for (step, name, printed_fresh, printed_stored, additions) in TABLE_5 {
        let [fresh, stored] = step_costs(&test, step);
        let additions = beside(stored.additions, additions);
        table.push(row![name, cell(fresh, printed_fresh), cell(stored, printed_stored), additions]);
    }
    table
}

pub fn tally(test: &TwoPairings) -> [usize; 7] {
    TABLE_5.map(|(step, ..)| test.steps.iter().filter(|&&other| other == step).count())
}

pub fn whole_tests() -> Table {
    let mut table =
        Table::new(row!["Curve", "n1 to n7", "Power by z", "Lines worked out", "Lines stored"]);
    for published in PUBLISHED {
        let test = published.test();
        let Curve { h1, r, seed, .. } = &test.curve;
        let member = test.equation.member(h1, r, &mut test_rng()).expect("b is published");
        let whole = |lines| count(|| assert!(test.is_member(member, lines)));
        let ours = [count(|| by_seed(member.x, seed)), whole(Lines::Fresh), whole(Lines::Stored)];
        let [power, fresh, stored] = [0, 1, 2].map(|i| cell(ours[i], published.costs[i]));
        let list = |steps: [usize; 7]| steps.map(|n| n.to_string()).join(" ");
        let steps = match tally(&test) {
            steps if steps == published.steps => beside(list(steps), "same"),
            steps => beside(list(steps), list(published.steps)),
        };
        table.push(row![published.name, steps, power, fresh, stored]);
    }
    table.note("Each test also takes one inversion.")
}
