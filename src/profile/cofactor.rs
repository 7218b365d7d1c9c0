//! What a curve's `COFACTOR` says, and whether it can be true.

use crate::bounds::Cofactor;
use ark_ec::CurveConfig;
use ark_ff::{BigInteger, Field, PrimeField};
use num_bigint::{BigInt, BigUint};

/// A prime. Beyond it, wider coefficients save too few exact tests to matter.
const TRIAL_LIMIT: u64 = 4099;

/// What `C` claims, by trial division at compile time.
pub(super) fn claimed<C: CurveConfig>() -> Cofactor {
    const { least_prime(C::COFACTOR) }.map_or(Cofactor::One, Cofactor::NoPrimeBelow)
}

/// Whether h·r lies in Hasse's interval, and r does not divide h.
pub(super) fn is_plausible<C: CurveConfig>() -> bool {
    let (p, degree) = (C::BaseField::characteristic(), C::BaseField::extension_degree());
    is_plainly_one::<C>() || passes(C::COFACTOR, C::ScalarField::characteristic(), p, degree as u32)
}

/// Whether r divides q − 1. If not, the Weil pairing leaves room for only one subgroup of order r.
pub(super) fn may_hold_all_torsion<C: CurveConfig>() -> bool {
    let q = integer(C::BaseField::characteristic()).pow(C::BaseField::extension_degree() as u32);
    (q - 1_u8) % integer(C::ScalarField::characteristic()) == BigUint::ZERO
}

fn integer(limbs: &[u64]) -> BigUint {
    limbs.iter().rfold(BigUint::ZERO, |high, limb| (high << 64) + *limb)
}

fn passes(h: &[u64], r: &[u64], p: &[u64], degree: u32) -> bool {
    let (h, r, q) = (integer(h), integer(r), integer(p).pow(degree));
    let trace = BigInt::from(&q + 1_u8) - BigInt::from(&h * &r);
    trace.magnitude().pow(2) <= q * 4_u8 && h % r != BigUint::ZERO
}

/// A quick test that holds for most curves of prime order: h = 1, and |q + 1 − r| is below
/// 2^⌊(b + 1)/2⌋ ≤ 2√q for a prime q of b bits.
#[inline]
pub(crate) fn is_plainly_one<C: CurveConfig>() -> bool {
    let (q, mut r) = (C::BaseField::characteristic(), C::ScalarField::MODULUS);
    if !matches!(C::COFACTOR, [1])
        || C::BaseField::extension_degree() > 1
        || q.len() != r.as_ref().len()
    {
        return false;
    }
    let mut own_q = r;
    own_q.as_mut().copy_from_slice(q);
    r.sub_with_borrow(&1_u8.into());
    let mut trace = own_q.max(r);
    trace.sub_with_borrow(&own_q.min(r));
    trace.num_bits() <= own_q.num_bits().div_ceil(2)
}

/// The least prime that divides `cofactor`, or [`TRIAL_LIMIT`] if that is less. `None` for 1.
const fn least_prime(cofactor: &[u64]) -> Option<u64> {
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
    fn only_orders_in_hasses_interval_pass() {
        // The interval of F_10007 is 10008 ± 200, and that of F_(101²) is 10202 ± 202.
        for (p, degree, orders) in [(10007, 1, 9808..=10208), (101, 2, 10000..=10404)] {
            for (h, r) in (1..6000).flat_map(|h| [2, 3, 97, 101].map(|r| (h, r))) {
                let expected = orders.contains(&(h * r)) && h % r != 0;
                assert_eq!(passes(&[h, 0], &[r], &[p], degree), expected, "{h} × {r}");
            }
            assert!(
                !passes(&[], &[10009], &[p], degree) && !passes(&[1, 1], &[10009], &[p], degree)
            );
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
