//! Raising to a fixed power by a sliding-window addition chain.

use super::Arithmetic;
use alloc::vec::Vec;
use num_bigint::BigUint;

/// For the exponents of 250 to 800 bits here, this is within 2% of the best width.
const WINDOW: u64 = 5;

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    /// Square this often, then multiply by x^(2k + 1).
    steps: Vec<(u32, usize)>,
    last_squarings: u32,
    /// How many odd powers the steps use.
    table_len: usize,
}

impl Chain {
    pub(crate) fn new(exponent: &BigUint) -> Self {
        let (mut steps, mut squarings, mut top) = (Vec::new(), 0, exponent.bits());
        while top > 0 {
            let window = top.saturating_sub(WINDOW)..top;
            match window.into_iter().find(|&bit| exponent.bit(top - 1) && exponent.bit(bit)) {
                Some(low) => {
                    let k = (low + 1..top)
                        .rev()
                        .fold(0, |k, bit| 2 * k + usize::from(exponent.bit(bit)));
                    steps.push((squarings + (top - low) as u32, k));
                    (squarings, top) = (0, low);
                }
                None => (squarings, top) = (squarings + 1, top - 1),
            }
        }
        let table_len = steps.iter().map(|(_, k)| k + 1).max().unwrap_or(0);
        Self { steps, last_squarings: squarings, table_len }
    }

    /// x to the power of the exponent.
    pub(crate) fn raise<A: Arithmetic>(&self, f: &A, x: &A::Lanes) -> A::Lanes {
        let Some(((_, first), steps)) = self.steps.split_first() else {
            return f.one();
        };
        let (mut odd_powers, xx) = (Vec::with_capacity(self.table_len), f.square(x));
        odd_powers.push(*x);
        for k in 1..self.table_len {
            odd_powers.push(f.mul(&odd_powers[k - 1], &xx));
        }
        let mut power = odd_powers[*first];
        for &(squarings, k) in steps {
            power = f.mul(&square_repeatedly(f, power, squarings), &odd_powers[k]);
        }
        square_repeatedly(f, power, self.last_squarings)
    }
}

/// x^(2^count).
pub(crate) fn square_repeatedly<A: Arithmetic>(f: &A, mut x: A::Lanes, count: u32) -> A::Lanes {
    // Two at a time, which saves copying the value back.
    f.hot(
        #[inline(always)]
        || {
            for _ in 0..count / 2 {
                x = f.square(&f.square(&x));
            }
            if count % 2 == 1 { f.square(&x) } else { x }
        },
    )
}
