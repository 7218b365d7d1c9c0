use num_bigint::BigInt;
use num_traits::One;

use crate::family::{BLS12_HT, Curve};
use crate::inspect::{PUBLISHED, batch_columns, row, strength};
use crate::integers::{factor, parse};
use crate::lattice::{Lattice, squared_norm};
use crate::search::Search;
use crate::vectors::{Group, by_length, condition_gcd};

fn output(command: &str) -> Result<String, String> {
    let mut out = vec![];
    let arguments: Vec<_> = command.split_whitespace().collect();
    crate::run(&arguments, &mut out).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

fn bn_vector(z: &BigInt) -> Vec<BigInt> {
    vec![z + 1, z.clone(), z.clone(), z * -2]
}

#[test]
fn published_rows_follow_from_their_seeds() {
    // As in the paper, pN is a prime of N bits.
    let expected = [
        "7 | 2^46 * 7 * 13 * p9 | 4368 | 2 | 60 | 60 | no | no",
        "20 | 5 * 7 * 23 * p22 * p31 | 105 | 23 | 14 | 15 | no | no",
        "6 | 11 * p14 * p20 * p26 | 33 | p14 | 5 | 5 | no | no",
        "5 | 89 * p9 * p48 | 3 | 89 | 10 | 10 | no | yes",
        "7 | 3 * 5^4 * 7 * p62 | 315 | 5 | 26 | 30 | yes | yes",
        "10 | 2 * p61 | 6 | p61 | 1 | 1 | yes | no",
        "15 | 2 * p61 | 6 | p61 | 1 | 1 | yes | yes",
    ];
    let abbreviate = |word: &str| match word.parse::<BigInt>() {
        Ok(prime) if prime.bits() > 8 => format!("p{}", prime.bits()),
        _ => word.into(),
    };
    for ((name, seed), expected) in PUBLISHED.into_iter().zip(expected) {
        let curve = Curve::bls12(&parse(seed).unwrap()).unwrap();
        assert_eq!(curve.ht, BLS12_HT.at(&curve.seed));
        let mut row = row(name, &curve);
        for column in [2, 4] {
            row[column] = row[column].split(' ').map(abbreviate).collect::<Vec<_>>().join(" ");
        }
        assert_eq!(row[1..].join(" | "), expected, "{name}");
    }
}

#[test]
fn a_part_that_stays_composite_gives_only_bounds() {
    let mersenne = |exponent: u32| (BigInt::one() << exponent) - 1u8;
    let hard = mersenne(61) * mersenne(89);
    let factors = factor(&hard, 100);
    assert_eq!(factors.to_string(), format!("{hard} (composite)"));
    assert_eq!(batch_columns(&hard, &factors), [">1048576", "<=3", "<=3"]);
    assert_eq!(strength(&hard, &mersenne(31)), "unknown (composite)");
    assert_eq!(strength(&hard, &mersenne(107)), "no");
}

#[test]
fn search_finds_both_published_seeds() {
    for (options, seed) in [
        ("--two-adicity 33 --start -1008000000", "-0x78383f2600000001"),
        ("--two-adicity 24 --start -555684000000 --prime-ht", "-0x816163471f000001"),
    ] {
        assert!(output(&format!("search {options} --count 1000000")).unwrap().contains(seed));
    }
    let weak = output("search --two-adicity 33 --start -1008476051 --count 1 --prime-ht").unwrap();
    assert!(weak.starts_with("0 found"));
}

#[test]
fn the_sieve_loses_no_seed() {
    let options = ["--two-adicity", "2", "--start", "8300000", "--count", "200000"];
    let search = Search::from_options(&options).unwrap();
    let unsieved: Vec<_> =
        (0..200_000).map(|i| search.candidate(i)).filter(|z| search.accepts(z)).collect();
    assert!(!unsieved.is_empty());
    assert_eq!(search.seeds().collect::<Vec<_>>(), unsieved);
}

#[test]
fn enumeration_agrees_with_exhaustive_search() {
    let found = Lattice::vanishing_at(&6.into(), &97.into(), 4).short_vectors(2);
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
fn bls12_gets_the_known_vectors() {
    for (_, seed) in PUBLISHED {
        let text = output(&format!("vectors bls12 {seed}")).unwrap();
        for start in ["G1  (z^2, 1) ", "G2  (z, -1, 0, 0) ", "GT  (z, -1, 0, 0) "] {
            let passes = |line: &str| line.starts_with(start) && line.ends_with("passes");
            assert!(text.lines().any(passes), "{text}");
        }
    }
}

#[test]
fn bn_gets_vectors_as_short_as_the_published_one() {
    for seed in ["0x44e992b44a6909f1", "0x4000000000000000001000000001"] {
        let curve = Curve::bn(&parse(seed).unwrap()).unwrap();
        let published = bn_vector(&curve.seed);
        for group in [Group::G2, Group::GT] {
            let mut vectors = by_length(&curve, group);
            vectors.retain(|vector| condition_gcd(&curve, group, vector).is_one());
            assert!(vectors.contains(&published));
            assert!(squared_norm(&vectors[0]) <= squared_norm(&published));
        }
    }
}

#[test]
fn the_bn_vector_fails_for_the_exceptional_seeds() {
    // Example 1 of Dai, Lin, Zhao and Zhou gives this residue class.
    let curve = (0..).find_map(|i: u64| Curve::bn(&(5422 + 21961 * i).into()).ok()).unwrap();
    assert_eq!(condition_gcd(&curve, Group::G2, &bn_vector(&curve.seed)), 21961.into());
}

#[test]
fn tiny_seeds_give_an_answer_or_an_error() {
    for z in -20..=20 {
        assert_eq!(
            output(&format!("inspect {z}")).is_ok(),
            output(&format!("vectors bls12 {z}")).is_ok()
        );
        assert_eq!(output(&format!("vectors bn {z}")).is_ok(), Curve::bn(&z.into()).is_ok());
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
