use num_bigint::BigInt;
use num_traits::One;

use super::embedded;
use super::inspect::{PUBLISHED, batch_columns, row, strength};
use super::search::Search;
use crate::family::{BLS12_EMBEDDED_ORDER, BLS12_H2, BLS12_HT, BLS12_R, Curve};
use crate::integers::{constant, factor, parse};
use crate::tests::output;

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
        let curve = Curve::bls(12, &parse(seed).unwrap()).unwrap();
        assert_eq!(curve.h2, BLS12_H2.at(&curve.seed));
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
fn the_cycles_have_the_order_of_section_2_1() {
    for (_, seed) in [PUBLISHED[1], PUBLISHED[5], PUBLISHED[6]] {
        let z = constant(seed);
        assert_eq!(embedded::cycle(&BLS12_R.at(&z)).unwrap().order, BLS12_EMBEDDED_ORDER.at(&z));
    }
    assert!(embedded::cycle(&BLS12_R.at(&constant(PUBLISHED[2].1))).is_none());
}

#[test]
fn the_embedded_curves_match_tables_2_and_4() {
    let table = embedded::table();
    for cell in table.body().iter().flatten().filter(|cell| !cell.contains("bits")) {
        if let Some((ours, theirs)) = cell.split_once(" [") {
            assert_eq!(format!("{ours}]"), theirs, "{table}");
        }
    }
    // The coefficients that PARI/GP found by counting points.
    assert_eq!(table.body()[5][1], "x^3 + 7; back, x^3 + 5");
    assert_eq!(table.body()[6][1], "x^3 + 13; back, x^3 + 5");
}
