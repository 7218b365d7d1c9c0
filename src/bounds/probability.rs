//! Upper bounds on probabilities, as floats rounded toward safety.

/// 2^−bits, exactly, for bits ≤ 1022.
pub(crate) fn of_bits(bits: u32) -> f64 {
    f64::from_bits(u64::from(1023 - bits) << 52)
}

/// The least float that is at least a + b, for a, b ≥ 0.
pub(crate) fn sum_up(a: f64, b: f64) -> f64 {
    let sum = a + b;
    // Subtracting the larger term is exact (Dekker).
    if sum - a.max(b) < a.min(b) { sum.next_up() } else { sum }
}

/// At least p / divisor, and exactly that for a power of two, short of underflow.
pub(crate) fn divide_up(p: f64, divisor: u32) -> f64 {
    let quotient = p / f64::from(divisor);
    if divisor.is_power_of_two() && quotient.is_normal() { quotient } else { quotient.next_up() }
}

/// −log₂ p rounded down to a multiple of 2^−20, for 0 ≤ p ≤ 1. `core` has no logarithm.
pub(crate) fn to_bits(p: f64) -> f64 {
    if p == 0.0 {
        return f64::INFINITY;
    }
    let (mut bits, mut rest) = (0.0, p);
    let mut step = 1.0;
    for _ in 0..=20 {
        while rest <= 0.5 {
            (bits, rest) = (bits + step, 2.0 * rest);
        }
        (step, rest) = (step / 2.0, (rest * rest).next_up());
    }
    bits
}
