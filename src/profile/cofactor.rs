//! A lower bound on the least prime of a cofactor, by trial division at compile time.

/// A prime. Beyond it, wider coefficients save too few exact tests to matter.
pub(crate) const TRIAL_LIMIT: u64 = 4099;

/// The least prime that divides `cofactor`, or [`TRIAL_LIMIT`] if that is less. `None` for 1.
pub(crate) const fn least_prime(cofactor: &[u64]) -> Option<u64> {
    let mut len = cofactor.len();
    while len > 0 && cofactor[len - 1] == 0 {
        len -= 1;
    }
    if len == 1 && cofactor[0] == 1 {
        return None;
    }
    let mut divisor = 2;
    while divisor < TRIAL_LIMIT {
        let (mut remainder, mut i) = (0, len);
        while i > 0 {
            i -= 1;
            remainder = (remainder << 64 | cofactor[i] as u128) % divisor as u128;
        }
        if remainder == 0 {
            break;
        }
        divisor = (divisor + 1) | 1;
    }
    Some(divisor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_definition() {
        for n in 2..20_000_u64 {
            let least = (2..).find(|d| n.is_multiple_of(*d)).unwrap();
            assert_eq!(least_prime(&[n]), Some(least.min(TRIAL_LIMIT)), "{n}");
        }
    }

    #[test]
    fn reads_every_limb() {
        assert_eq!(least_prime(&[1]), None);
        assert_eq!(least_prime(&[1, 0]), None);
        assert_eq!(least_prime(&[1, 2]), Some(3));
        assert_eq!(least_prime(&[1, 1]), Some(TRIAL_LIMIT));
        assert_eq!(least_prime(&[0, 1]), Some(2));
        assert_eq!(least_prime(&[]), Some(2));
    }
}
