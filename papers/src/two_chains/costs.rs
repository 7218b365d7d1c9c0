//! Tables 6, 7 and 9, counted on real pairings. A squaring is one product, and an inversion 25.

use ark_std::test_rng;

use super::loops::Loop;
use super::miller::{Miller, Moving};
use super::pairing::Pairing;
use super::short_list::{Name, Visitor};
use crate::arithmetic::{Field, count};
use crate::integers::Digits;
use crate::table::{Table, beside};

pub struct Costs {
    loops: Vec<(Loop, u64)>,
    pub final_exponentiation: u64,
}

impl Costs {
    pub fn of(name: Name) -> Self {
        struct Count;
        impl Visitor for Count {
            type Output = Costs;

            fn visit<F: Field, const N: usize>(self, pairing: &Pairing<F, N>) -> Costs {
                let ([p, q], f) = (pairing.generators, pairing.w.random(&mut test_rng()));
                let cost = |which| (which, count(|| pairing.miller_loop(which, p, q)).total());
                Costs {
                    loops: pairing.loops().into_iter().map(cost).collect(),
                    final_exponentiation: count(|| pairing.final_exponentiation(f)).total(),
                }
            }
        }
        name.visit(Count)
    }

    pub fn miller_loop(&self, which: Loop) -> Option<u64> {
        self.loops.iter().find_map(|&(other, cost)| (other == which).then_some(cost))
    }
}

const COLUMNS: [Loop; 7] = [
    Loop::Ate,
    Loop::AteFromU,
    Loop::AteFromUPlusOne,
    Loop::JointAte(Digits::BINARY),
    Loop::JointAte(Digits::NAF),
    Loop::JointTate(Digits::BINARY),
    Loop::JointTate(Digits::NAF),
];

/// Table 9 in the order of `COLUMNS`, then the final exponentiation. 0 where it has no figure.
const PRINTED: [(Name, [u64; 8]); 9] = [
    (Name::Bls12_377, [0; 8]),
    (Name::Bls12_379, [0; 8]),
    (Name::Bls24_315, [0; 8]),
    (Name::Bw6_761, [0, 7863, 7555, 0, 0, 0, 7729, 5195]),
    (Name::Bw6_764, [0, 7653, 7389, 0, 0, 0, 7540, 5033]),
    (Name::Bw6_633, [0, 0, 7285, 0, 0, 0, 6813, 5027]),
    (Name::Bw6_672, [0, 0, 7285, 0, 0, 0, 6813, 5501]),
    (Name::Cp8_632, [0, 0, 0, 10679, 0, 0, 12489, 5835]),
    (Name::Cp12_630, [0, 0, 0, 13805, 0, 0, 15780, 10312]),
];

pub fn pairings() -> Table {
    let mut table = Table::new(row![
        "Curve",
        "Ate, Eq. 14",
        "Eq. 15",
        "Eq. 32",
        "Joint ate",
        "in NAF",
        "Joint Tate",
        "in NAF",
        "Final exp."
    ]);
    for (name, printed) in PRINTED {
        let costs = Costs::of(name);
        let ours = COLUMNS.map(|which| costs.miller_loop(which));
        let ours = ours.into_iter().chain([Some(costs.final_exponentiation)]);
        let cells = ours.zip(printed).map(|pair| match pair {
            (None, _) => String::new(),
            (Some(ours), 0) => ours.to_string(),
            (Some(ours), theirs) => beside(ours, theirs),
        });
        table.push(row![name].into_iter().chain(cells).collect());
    }
    table.note("Products in Fq. Joint loops are Algorithm 2, or for ate on CP curves Algorithm 4.")
}

struct Steps;

impl Visitor for Steps {
    type Output = [u64; 9];

    fn visit<F: Field, const N: usize>(self, pairing: &Pairing<F, N>) -> [u64; 9] {
        let mut rng = test_rng();
        let ([p, q], f) = (pairing.generators, pairing.w.random(&mut rng));
        let (g, miller) = (pairing.easy_part(f), Miller::new(pairing, Moving::G2, p));
        let mut t = [(); 3].map(|()| q.x.random(&mut rng));
        let lines = [(); 2].map(|()| miller.evaluate(miller.model.double(&mut t)));
        [
            count(|| f * g),
            count(|| f.square()),
            count(|| f.frobenius()),
            count(|| pairing.cyclotomic_square(g)),
            count(|| f.inverse()),
            count(|| miller.evaluate(miller.model.double(&mut t))),
            count(|| miller.evaluate(miller.model.add(&mut t, q))),
            count(|| f * lines[0]),
            count(|| miller.sparse_product(lines[0], lines[1])),
        ]
        .map(|counts| counts.total())
    }
}

pub fn steps() -> Table {
    let mut table = Table::new(row![
        "Curve",
        "Product",
        "Square",
        "Frobenius",
        "Cyclotomic square",
        "Inverse",
        "Doubling",
        "Addition",
        "By a line",
        "Line by line"
    ]);
    for (name, printed) in [
        (Name::Bw6_633, [18, 12, 4, 6, 59, 11, 15, 13, 6]),
        (Name::Cp8_632, [27, 18, 6, 12, 69, 26, 41, 24, 18]),
        (Name::Cp12_630, [54, 36, 10, 18, 119, 25, 41, 39, 18]),
        (Name::Bls24_315, [162, 108, 22, 54, 318, 71, 119, 117, 54]),
    ] {
        let cells = name.visit(Steps).into_iter().zip(printed).map(|(a, b)| beside(a, b));
        table.push(row![name].into_iter().chain(cells).collect());
    }
    table.note("Products in Fq, for one operation in the target field or one step of an ate loop.")
}
