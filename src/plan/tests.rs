use super::costs::Speed;
use super::*;
use crate::bounds::{Coefficients, FilterFacts, formulas};
use num_bigint::BigUint;

type Group = (Facts, Costs);

fn group(least_prime: u64) -> Group {
    let (cofactor, exact) =
        (Cofactor::NoPrimeBelow(least_prime), Speed { single: 5e4, eight: 9e4, width: 8 });
    (
        Facts { cofactor, filters: Vec::new(), values_per_element: None },
        Costs {
            element_bytes: 96,
            add_ns: 80.0,
            bucket_ns: 70.0,
            inversion_ns: 3500.0,
            exact,
            filters: Vec::new(),
        },
    )
}

/// Like G1 of BLS12-381.
fn with_filters() -> Group {
    let (mut facts, mut costs) = group(3);
    for (least_prime, inert, single) in [(11, true, 2500.0), (10177, false, 6000.0)] {
        facts.filters.push(FilterFacts { primes: &[], least_prime, inert });
        costs.filters.push(Speed { single, eight: 8.0 * single, width: 1 });
    }
    (facts, costs)
}

fn with_facts(change: impl FnOnce(&mut Facts)) -> Group {
    let mut group = group(2);
    change(&mut group.0);
    group
}

fn plan((facts, costs): &Group, len: usize, bits: u32, method: Method) -> Plan {
    Plan::new(facts, costs, len, bits, method)
}

/// Recomputes what a plan must satisfy, with the rounds' errors in exact integers.
fn assert_sound(group: &Group, len: usize, bits: u32, method: Method) {
    const SCALE: u32 = 1000;
    let (plan, facts) = (plan(group, len, bits, method), &group.0);
    let Cofactor::NoPrimeBelow(mut prime) = facts.cofactor else { panic!("{facts:?}") };
    let (mut inert, mut total) = (false, BigUint::ZERO);
    assert!(!plan.is_exact() || len < 1000, "{plan}");
    let mut left = plan.chain.chunk_len();
    for stage in plan.chain.stages() {
        let input = left;
        left = stage.output_len(input);
        match stage {
            Stage::Values(each) => assert!(
                Some(*each) == facts.values_per_element
                    && left == each * input
                    && left <= MAX_CHUNK
            ),
            Stage::Compress(stage) => {
                assert!(
                    stage.len == input && input <= stage.graph.edges() && 2 * left <= input,
                    "{plan}"
                );
                assert_eq!(left, 2 * stage.graph.side() + stage.scatters * stage.buckets);
                assert!(!stage.signed || prime > 2, "signs on an even cofactor: {plan}");
                let pass = formulas::scatter(stage.graph.girth, stage.buckets.max(1), stage.signed);
                let error = formulas::graph(stage.graph, input, stage.signed)
                    * pass.powi(stage.scatters as i32);
                let shift = (-error.log2()) as u32 + 60;
                total +=
                    BigUint::from((error * f64::from(shift).exp2()) as u128) << (SCALE - shift);
            }
            Stage::Filter { index, .. } => {
                (prime, inert) = (facts.filters[*index].least_prime, facts.filters[*index].inert)
            }
            Stage::Rounds(rounds) => {
                let values = BigUint::from(rounds.digits.base()).pow(rounds.length as u32);
                match rounds.coefficients {
                    Coefficients::Integers => assert!(values <= prime.into(), "{plan}"),
                    Coefficients::Eisenstein => assert!(
                        inert && (u64::from(rounds.digits.base()), rounds.length) == (prime, 2),
                        "{plan}"
                    ),
                }
                assert_eq!(
                    rounds.pass_widths().sum::<u32>() as usize,
                    rounds.count * rounds.length
                );
                assert!(rounds.pass_widths().all(|width| width > 0));
                total += (BigUint::from(1_u8) << SCALE) / values.pow(rounds.count as u32);
            }
        }
    }
    assert!(total <= BigUint::from(1_u8) << (SCALE - bits), "{bits} bits: {plan}");
    assert!(plan.error_bits() >= bits.into(), "{bits} bits: {plan}");
    // The stated level is the true one, rounded down.
    if total != BigUint::ZERO {
        let level = f64::from(SCALE + 1) - total.bits() as f64;
        assert!(level - 1.001 < plan.error_bits() && plan.error_bits() <= level + 1.0, "{plan}");
    }
    assert!(plan.chain.chunk_len() <= MAX_CHUNK);
}

#[test]
fn every_plan_meets_its_level() {
    let sizes = (0..26).flat_map(|e| [1 << e, (3 << e) / 2 + 1]).chain([0, usize::MAX]);
    for (i, len) in sizes.enumerate() {
        for group in [2, 3, 7, 13, 73, 4099, u64::MAX]
            .map(group)
            .into_iter()
            .chain([with_filters(), with_facts(|facts| facts.values_per_element = Some(2))])
        {
            for bits in (1 + i as u32 % 17..=MAX_BITS).step_by(17).chain([60, 128, MAX_BITS]) {
                assert_sound(&group, len, bits, Method::Auto);
                assert_sound(&group, len, bits, Method::TwoStep);
            }
        }
    }
}

#[test]
fn no_coins_are_planned_where_none_are_needed() {
    let trivial = with_facts(|facts| facts.cofactor = Cofactor::One);
    for (group, len, bits, method) in [
        (group(3), 1, 128, Method::Auto),
        (group(3), 5000, MAX_BITS + 1, Method::Auto),
        (group(3), 5000, 128, Method::Exact),
        (trivial, 5000, 128, Method::Auto),
        (with_facts(|facts| facts.cofactor = Cofactor::Untrusted), 5000, 128, Method::TwoStep),
    ] {
        assert_eq!(plan(&group, len, bits, method).error_bits(), f64::INFINITY);
    }
    assert!(plan(&group(3), 5000, MAX_BITS, Method::Auto).error_bits().is_finite());
}

#[test]
fn two_step_is_the_last_filter_and_the_fewest_rounds_with_the_papers_m() {
    for (group, filters, log_m) in [(with_filters(), 1, 13), (group(3), 0, 1), (group(73), 0, 6)] {
        for bits in [1, 60, 128] {
            let stages = plan(&group, 5000, bits, Method::TwoStep).chain.stages().to_vec();
            assert_eq!(
                stages[..stages.len() - 1],
                [Stage::Filter { index: 1, primes: &[] }][..filters]
            );
            let Some(Stage::Rounds(rounds)) = stages.last() else { panic!("{stages:?}") };
            assert_eq!(rounds.digits.base().pow(rounds.length as u32), 1 << log_m);
            assert_eq!(rounds.count, bits.div_ceil(log_m) as usize);
        }
    }
}

#[test]
fn no_stage_outgrows_its_memory_whatever_the_size_of_an_element() {
    for element_bytes in [32, 64, 96, 192, 384, 576, 960, 2400] {
        for (mut group, len) in
            [2, 3].into_iter().flat_map(|p| [(group(p), 1 << 20), (group(p), 1 << 26)])
        {
            group.1.element_bytes = element_bytes;
            let plan = plan(&group, len, 128, Method::Auto);
            let Stage::Compress(first) = plan.chain.stages()[0] else { panic!("{plan}") };
            assert!(first.output_len() * element_bytes <= MAX_STAGE_BYTES, "{plan}");
        }
    }
}
