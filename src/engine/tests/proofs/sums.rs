//! The engine's sums with the coins that it drew, for Coq to recompute by the model's definitions.
//!
//! The elements are the 363 points c·T + u·U + v·ωU of BLS12-381, where T has order 3 and U has
//! order 11. Each is written as the number 121c + 11u + v.

use super::assert_current;
use super::coq::{self, list};
use crate::batch::HasProfile;
use crate::bounds::Coefficients::{Eisenstein, Integers};
use crate::bounds::Evaluation::{Pippenger, Straus};
use crate::bounds::{Compression, Digits, Graph, Rounds, Stage};
use crate::coins::{Coins, Key};
use crate::engine::passes::Pass;
use crate::engine::{List, compression, pipeline};
use ark_bls12_381::{Fq, G1Affine};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::MontFp;
use std::{format, string::String, vec, vec::Vec};

const T: G1Affine = G1Affine::new_unchecked(MontFp!("0"), MontFp!("2"));
const U_X: Fq = MontFp!(
    "0x1943537a80404c4d28321218a29a27e7b08045acd2260948d154ffd077b4ffff9e1d6fb01a327aa8f0f9e47fced10113"
);

fn small_points() -> Vec<G1Affine> {
    let u = G1Affine::get_point_from_x_unchecked(U_X, false).unwrap();
    let turned = G1Affine::profile().rotation.unwrap()(&u);
    let point = |n: usize| {
        let terms = [(T, n / 121), (u, n / 11 % 11), (turned, n % 11)];
        let repeated = terms.into_iter().flat_map(|(point, times)| vec![point; times]);
        repeated.fold(G1Affine::zero().into_group(), |sum, point| sum + point).into_affine()
    };
    (0..363).map(point).collect()
}

fn encodings(list: &dyn List<'_>) -> Vec<Vec<u8>> {
    let encoding = |index| {
        let mut bytes = Vec::new();
        list.write(index..index + 1, &mut bytes);
        bytes
    };
    (0..list.len()).map(encoding).collect()
}

/// Runs `stage` on `len` points, and gives it with its coins, its input and its output.
fn case(stage: Stage, len: usize, key: Key, coins: &str) -> String {
    let (profile, points) = (G1Affine::profile(), small_points());
    // The first is the identity, for which the engine has a shortcut.
    let numbers: Vec<usize> = (0..len).map(|i| i * (i * i + 100) % points.len()).collect();
    let input: Vec<G1Affine> = numbers.iter().map(|&number| points[number]).collect();
    let sums = pipeline::apply(&stage, &profile.list(&[&input]), &mut Coins::new(key));
    let known = encodings(&profile.list(&[&points]));
    let number = |sum| known.iter().position(|point| *point == sum).unwrap();
    let sums = encodings(&*sums.unwrap().unwrap()).into_iter().map(number);
    format!("({},\n   {coins},\n   {},\n   {})", coq::stage(&stage), list(numbers), list(sums))
}

/// The coins are the edges, which elements are negated at each end, and the scatter passes.
fn compression_case(stage: Compression, len: usize, key: Key) -> String {
    let (q, rest) = (stage.graph.q, stage.graph.side() as u32 / stage.graph.q);
    // The model has t as the last digit of an edge, and the code as the second.
    let renumbered = |(edge, _)| (edge / rest / q * rest + edge % rest) * q + edge / rest % q;
    let injection = Coins::new(key).injection(len, stage.graph.edges());
    let edges = injection.by_element().into_iter().map(renumbered);
    let passes = compression::draw(&stage, len, &mut Coins::new(key));
    let negated = |pass: &Pass| list(pass.slots.iter().map(|&slot| u8::from(slot < 0)));
    let places = |pass: &Pass| list(pass.slots.iter().map(|slot| slot.abs() - 1));
    let scatters = passes[2..].iter().map(|pass| format!("({}, {})", places(pass), negated(pass)));
    let (left, right) = (negated(&passes[0]), negated(&passes[1]));
    let coins = format!("({}, {left}, {right}, {})", list(edges), list(scatters));
    case(Stage::Compress(stage), len, key, &coins)
}

/// The coins are the digits of each element in each round, lowest first.
fn rounds_case(rounds: Rounds, len: usize, key: Key) -> String {
    let (base, mut coins, mut rows) = (rounds.digits.base(), Coins::new(key), Vec::new());
    for width in rounds.pass_widths() {
        let numbers = coins.uniform_values(len, base.pow(width), |number| number as i32);
        let row = |place| numbers.iter().map(|&n| n as u32 / base.pow(place) % base).collect();
        rows.extend::<Vec<Vec<u32>>>((0..width).map(row).collect());
    }
    let digits = |round, element: usize| {
        list(rows.iter().skip(round).step_by(rounds.count).rev().map(|row| row[element]))
    };
    let coins = list((0..rounds.count).map(|round| list((0..len).map(|i| digits(round, i)))));
    case(Stage::Rounds(rounds), len, key, &coins)
}

#[test]
fn coq_has_the_sums_of_each_stage() {
    // The first three use every edge, and the last two are short chunks.
    let compressions = [
        (6, 3, 27, 0, true),
        (8, 3, 81, 1, false),
        (6, 5, 125, 1, true),
        (8, 5, 100, 2, true),
        (6, 7, 40, 3, false),
    ];
    let compressions = (0..).zip(compressions).map(|(seed, (girth, q, len, scatters, signed))| {
        let graph = Graph { girth, q };
        let stage = Compression { len: graph.edges(), graph, scatters, buckets: 6, signed };
        compression_case(stage, len, [seed; 32])
    });
    let rounds = [
        (9, 2, 1, Integers, Pippenger { passes: 2 }),
        (7, 3, 1, Integers, Pippenger { passes: 2 }),
        (5, 3, 1, Integers, Pippenger { passes: 5 }),
        (3, 2, 5, Integers, Pippenger { passes: 4 }),
        (3, 8, 2, Integers, Straus),
        (3, 5, 3, Integers, Pippenger { passes: 4 }),
        (3, 13, 2, Integers, Straus),
        (4, 11, 2, Eisenstein, Straus),
        (4, 11, 2, Eisenstein, Pippenger { passes: 5 }),
    ];
    let rounds =
        (0..).zip(rounds).map(|(seed, (count, base, length, coefficients, evaluation))| {
            let rounds = Rounds { count, digits: Digits(base), length, coefficients, evaluation };
            rounds_case(rounds, 20, [seed; 32])
        });
    let lists = [
        coq::definition("compressions", &compressions.collect::<Vec<_>>()),
        coq::definition("rounds", &rounds.collect::<Vec<_>>()),
    ];
    assert_current("Sums", &lists.concat());
}
