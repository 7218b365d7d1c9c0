mod certify;
mod formulas;
mod graph;

#[test]
fn probabilities_round_toward_safety() {
    use super::probability::*;
    assert_eq!(of_bits(3), 0.125);
    assert_eq!(sum_up(0.25, 0.5), 0.75);
    assert_eq!(sum_up(1.0, 1e-30), 1_f64.next_up());
    assert_eq!(sum_up(1e-30, 1.0), 1_f64.next_up());
    assert_eq!(divide_up(1.0, 4), 0.25);
    // The nearest float to a third is below it.
    assert!(divide_up(1.0, 3) > 1.0 / 3.0);
    assert!(divide_up(0_f64.next_up(), 4) > 0.0);
    assert_eq!(to_bits(of_bits(128)), 128.0);
    for p in [0.9, 0.3, 1e-9, 3e-70, of_bits(60).next_up()] {
        assert!(to_bits(p) <= -p.log2() && to_bits(p) > -p.log2() - 1e-5, "{p}");
    }
    assert!(to_bits(of_bits(60).next_up()) < 60.0);
}
