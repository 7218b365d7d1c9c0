use num_bigint::BigInt;
use num_traits::Zero;

use crate::family::{Curve, cyclotomic};
use crate::integers::{Digits, naf_weight};
use crate::lattice::{Lattice, evaluate};

pub fn output(command: &str) -> Result<String, String> {
    let mut out = vec![];
    let arguments: Vec<_> = command.split_whitespace().collect();
    crate::run(&arguments, &mut out).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn enumeration_agrees_with_exhaustive_search() {
    let found = Lattice::vanishing_at(&6.into(), &97.into(), 4).short_vectors(4);
    let norms: Vec<i32> = (0..17i32.pow(4))
        .map(|index| [0, 1, 2, 3].map(|place| index / 17i32.pow(place) % 17 - 8))
        .filter(|vector| vector.iter().rfold(0, |sum, c| sum * 6 + c) % 97 == 0)
        .map(|vector| vector.iter().map(|c| c * c).sum())
        .filter(|&norm| norm > 0)
        .collect();
    let bound = 4 * norms.iter().min().unwrap();
    assert_eq!(found.len(), norms.iter().filter(|&&norm| norm <= bound).count());
}

#[test]
fn tiny_seeds_give_an_answer_or_an_error() {
    for z in -20..=20 {
        assert_eq!(
            output(&format!("inspect {z}")).is_ok(),
            output(&format!("vectors bls12 {z}")).is_ok()
        );
        assert_eq!(output(&format!("vectors bn {z}")).is_ok(), Curve::bn(&z.into()).is_ok());
        for family in ["bls24", "bls48", "kss16", "kss18", "bw6", "bw13", "bw19"] {
            let answer = output(&format!("vectors {family} {z}"));
            assert!(answer.map_or_else(|error| error.contains("seed"), |text| text.contains("GT")));
        }
    }
}

#[test]
fn bad_arguments_are_explained() {
    for (command, message) in [
        ("design", "unknown command"),
        ("inspect", "at least one seed"),
        ("inspect 0x", "not a decimal"),
        ("inspect --2", "not a decimal"),
        ("inspect 3", "not 1 modulo 3"),
        ("inspect 1", "not prime"),
        ("inspect 0x10000000000000000000000000000000000000000", "more than 160 bits"),
        ("vectors bn", "a family and a seed"),
        ("vectors kss 1", "unknown family"),
        ("vectors kss16 1", "not 25 or 45 modulo 70"),
        ("vectors bw19 0x80000000", "more than 1024 bits"),
        ("tate-steps 1", "takes no arguments"),
        ("search", "needs --two-adicity"),
        ("search --start", "needs a value"),
        ("search --fast", "unknown option"),
        ("search --count 0", "must be from 1"),
        ("search --two-adicity 32 --start 0", "16 to 160 bits"),
        ("search --two-adicity 160 --start 1", "16 to 160 bits"),
    ] {
        assert!(output(command).unwrap_err().contains(message), "{command}");
    }
}

#[test]
fn the_list_names_every_table() {
    let list = output("").unwrap();
    assert!(crate::TABLES.iter().all(|(name, ..)| list.contains(name)));
    assert!(output("batch-curves").unwrap().contains("| BLS12-381 "));
}

#[test]
fn digits_add_up() {
    for n in (-300..300).map(BigInt::from) {
        for digits in [Digits::BINARY, Digits::NAF, Digits::Unsigned(4), Digits::Signed(5)] {
            let digits: Vec<_> = digits.of(&n).into_iter().map(BigInt::from).collect();
            assert_eq!(evaluate(&digits, &2.into()), n);
        }
        let weight = Digits::NAF.of(&n).iter().filter(|digit| !digit.is_zero()).count();
        assert_eq!(weight as u64, naf_weight(&n));
    }
}

#[test]
fn cyclotomic_values_match_their_polynomials() {
    for x in (-4..=4).map(BigInt::from) {
        assert_eq!(cyclotomic(12, &x), x.pow(4) - x.pow(2) + 1);
        assert_eq!(cyclotomic(48, &x), x.pow(16) - x.pow(8) + 1);
    }
}

#[test]
fn complex_multiplication_gives_the_orders_that_counting_does() {
    // The j-invariants of the discriminants −3, −4, −8 and −11 are 0, 1728, 8000 and −32768.
    let q = 1489_i64;
    let is_square = |n: i64| BigInt::from(n).modpow(&(q / 2).into(), &q.into()) == 1.into();
    let symbols: Vec<i64> = (0..q).map(|n| if is_square(n) { 1 } else { -n.min(1) }).collect();
    let order = |a: i64, b: i64| {
        q + 1 + (0..q).map(|x| symbols[(x * x * x + a * x + b).rem_euclid(q) as usize]).sum::<i64>()
    };
    for (d, a, b) in [(3, 0, 1), (4, 1, 0), (8, -30, 56), (11, -264, 1694)] {
        let twist =
            |c: i64| if a * b == 0 { order(a * c, b * c) } else { order(a * c * c, b * c.pow(3)) };
        let mut counted: Vec<_> = (1..60).map(twist).map(BigInt::from).collect();
        counted.sort();
        counted.dedup();
        let mut ours = crate::cm::orders(&q.into(), d);
        ours.sort();
        assert_eq!(ours, counted, "{d}");
    }
}
