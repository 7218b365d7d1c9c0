mod bounds;
mod graph;

use super::*;
use num_bigint::BigUint;

fn shape(least_prime: u64) -> Shape {
    let exact = Speed { single: 50_000.0, eight: 120_000.0 };
    Shape {
        least_prime: Some(least_prime),
        add_ns: 150.0,
        inversion_ns: 3500.0,
        exact,
        filters: Vec::new(),
        values_per_element: None,
    }
}

/// Like G1 of BLS12-381.
fn with_filters() -> Shape {
    let filter = |least_prime, inert, ns| FilterShape {
        primes: &[],
        least_prime,
        inert,
        speed: Speed::on_one_lane(ns),
    };
    Shape {
        filters: alloc::vec![filter(11, true, 2500.0), filter(10177, false, 6000.0)],
        ..shape(3)
    }
}

/// Recomputes what a plan must satisfy, with the rounds' errors in exact integers.
fn assert_sound(shape: &Shape, len: usize, bits: u32, method: Method) {
    const SCALE: u32 = 1000;
    let plan = Plan::new(shape, len, bits, method);
    let (mut prime, mut inert, mut total) = (shape.least_prime.unwrap(), false, BigUint::ZERO);
    let mut left = plan.chunk_len;
    for stage in &plan.stages {
        let input = left;
        left = stage.output_len(input);
        match stage {
            Stage::Values(each) => assert!(
                Some(*each) == shape.values_per_element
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
                let pass =
                    super::bounds::scatter(stage.graph.girth, stage.buckets.max(1), stage.signed);
                let error = super::bounds::graph(stage.graph, input, stage.signed)
                    * pass.powi(stage.scatters as i32);
                let shift = (-error.log2()) as u32 + 60;
                total +=
                    BigUint::from((error * f64::from(shift).exp2()) as u128) << (SCALE - shift);
            }
            Stage::Filter { index, .. } => {
                (prime, inert) = (shape.filters[*index].least_prime, shape.filters[*index].inert)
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
    assert!(plan.chunk_len <= MAX_CHUNK);
}

#[test]
fn every_plan_meets_its_level() {
    let sizes = (0..26).flat_map(|e| [1 << e, (3 << e) / 2 + 1]).chain([0, usize::MAX]);
    for (i, len) in sizes.enumerate() {
        for shape in [2, 3, 7, 13, 73, 4099, u64::MAX]
            .map(shape)
            .into_iter()
            .chain([with_filters(), Shape { values_per_element: Some(2), ..shape(2) }])
        {
            for bits in (1 + i as u32 % 17..=MAX_BITS).step_by(17).chain([60, 128, MAX_BITS]) {
                assert_sound(&shape, len, bits, Method::Auto);
                assert_sound(&shape, len, bits, Method::TwoStep);
            }
        }
    }
}

#[test]
fn no_coins_are_planned_where_none_are_needed() {
    let trivial = Shape { least_prime: None, ..shape(3) };
    for (shape, len, bits, method) in [
        (shape(3), 1, 128, Method::Auto),
        (shape(3), 5000, MAX_BITS + 1, Method::Auto),
        (shape(3), 5000, 128, Method::Exact),
        (trivial, 5000, 128, Method::Auto),
    ] {
        assert_eq!(Plan::new(&shape, len, bits, method).error_bits(), f64::INFINITY);
    }
    assert!(Plan::new(&shape(3), 5000, MAX_BITS, Method::Auto).error_bits().is_finite());
}

#[test]
fn probabilities_round_toward_safety() {
    use probability::*;
    assert_eq!(of_bits(3), 0.125);
    assert_eq!(sum_up(0.25, 0.5), 0.75);
    assert_eq!(sum_up(1.0, 1e-30), 1_f64.next_up());
    assert_eq!(sum_up(1e-30, 1.0), 1_f64.next_up());
    assert_eq!(divide_up(1.0, 4), 0.25);
    // The nearest float to a third is below it.
    assert!(divide_up(1.0, 3) > 1.0 / 3.0);
    assert_eq!(to_bits(of_bits(128)), 128.0);
    for p in [0.9, 0.3, 1e-9, 3e-70, of_bits(60).next_up()] {
        assert!(to_bits(p) <= -p.log2() && to_bits(p) > -p.log2() - 1e-5, "{p}");
    }
    assert!(to_bits(of_bits(60).next_up()) < 60.0);
}

#[test]
fn large_batches_take_two_to_three_additions_each() {
    for (prime, len, most) in [(3, 1 << 20, 2.7), (3, 1 << 22, 2.3), (2, 1 << 22, 2.5)] {
        let additions = Plan::new(&shape(prime), len, 128, Method::Auto).additions_per_element();
        assert!(2.0 < additions && additions < most, "{additions}");
    }
}

#[test]
fn two_step_is_the_last_filter_and_the_fewest_rounds_with_the_papers_m() {
    for (shape, filters, log_m) in [(with_filters(), 1, 13), (shape(3), 0, 1), (shape(73), 0, 6)] {
        for bits in [1, 60, 128] {
            let stages = Plan::new(&shape, 5000, bits, Method::TwoStep).stages;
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
