//! A [`Kernel`](super::lanes::Kernel) on [`Lanes`](crate::arch::Lanes) of unsigned digits.
//!
//! A number has D digits of B bits, and vector j holds digit j of every lane. With S = 2^(BD), the
//! number v stands for v/S mod p. arkworks' form is v/2^(64N), so loading shifts left by
//! e = BD − 64N bits and storing divides by 2^e.
//!
//! [`Constants::new`] asks that 32p ≤ S. Then Montgomery's product of a and b, which is below
//! ab/S + p, is below 2p whenever ab ≤ 32p². Hence the two types, each with all digits below 2^B:
//!
//! | Type | Below | May be multiplied by |
//! |---|---|---|
//! | reduced | 2p | either type, also in a sum of two products: 2·2·7 ≤ 32 |
//! | unreduced | 7p | a reduced number |
//!
//! The tests run this code on intervals, to show that no word
//! overflows.

mod constants;
mod kernel;
#[cfg(test)]
mod tests;

pub(super) use constants::Constants;
pub(super) use kernel::Digits;
