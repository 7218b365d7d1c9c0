//! What swapping the two sides of a cubic symbol costs, tabulated on residues mod 9.
//!
//! With λ = 1 − ω, write γ ≠ 0 as ±λ^j·ω^i·γ′, where γ′ = 1 + 3(m + nω) is primary, and let
//! t = −(m + n). Primary numbers swap freely, (λ/γ′) = ω^m and (ω/γ′) = ω^t. So for coprime α, β,
//!
//! (α/β′) = ω^H·(β/α′), where H(α, β) = j(α)m(β) − j(β)m(α) + i(α)t(β) − i(β)t(α).
//!
//! Residues mod 9 do not fix H when λ divides β. But β becomes the divisor with H(β, α) and stops
//! being it with H(ρ, β), where ρ ≡ α (mod β), and they do fix the sum of the two.

use super::eisenstein::{Eisenstein, Long, Word};

/// An Eisenstein integer mod 9, with coordinates in 0..9.
#[derive(Clone, Copy)]
pub(super) struct Mod9(Word);

impl Mod9 {
    pub(super) fn of(value: Long) -> Self {
        Self::of_word(Eisenstein(value.0.fold_mod_9(), value.1.fold_mod_9()))
    }

    /// For coordinates of at most 59 bits.
    #[inline]
    fn of_word(value: Word) -> Self {
        // The offset allows an unsigned remainder, which is cheaper.
        let reduce = |coordinate: i64| (coordinate.wrapping_add(9 << 56) as u64 % 9) as i64;
        Self(Eisenstein(reduce(value.0), reduce(value.1)))
    }

    /// self − k·other, for coordinates of k of at most 54 bits.
    #[inline]
    pub(super) fn sub_mul(self, k: Word, other: Self) -> Self {
        Self::of_word(self.0.sub_mul(k, other.0))
    }

    pub(super) fn shl(self, bits: u32) -> Self {
        // 2 has order 6 mod 9.
        Self::of_word(Eisenstein(self.0.0 << (bits % 6), self.0.1 << (bits % 6)))
    }

    /// H(self, bottom).
    #[inline]
    pub(super) fn swap_exponent(self, bottom: Self) -> u32 {
        let index = |Self(Eisenstein(a, b))| (9 * a + b) as usize;
        SWAP_EXPONENTS[index(self)][index(bottom)].into()
    }
}

static SWAP_EXPONENTS: [[u8; 81]; 81] = {
    // The row and column of zero stay 0.
    let mut table = [[0; 81]; 81];
    let mut row = 1;
    while row < 81 {
        let top = Factored::new(row as i32 / 9, row as i32 % 9);
        let mut column = 1;
        while column < 81 {
            let bottom = Factored::new(column as i32 / 9, column as i32 % 9);
            let exponent = top.supplements(&bottom) - bottom.supplements(&top);
            table[row][column] = exponent.rem_euclid(3) as u8;
            column += 1;
        }
        row += 1;
    }
    table
};

/// ±λ^lambdas·ω^omegas·(1 + 3(m + nω)).
struct Factored {
    lambdas: i32,
    omegas: i32,
    m: i32,
    n: i32,
}

impl Factored {
    /// Factors a + bω ≠ 0.
    const fn new(mut a: i32, mut b: i32) -> Self {
        let (mut lambdas, mut omegas) = (0, 0);
        while (a + b) % 3 == 0 {
            (a, b) = ((2 * a - b) / 3, (a + b) / 3);
            lambdas += 1;
        }
        while b % 3 != 0 {
            (a, b) = (b - a, -a);
            omegas += 1;
        }
        if a.rem_euclid(3) == 2 {
            (a, b) = (-a, -b);
        }
        Self { lambdas, omegas, m: (a - 1) / 3, n: b / 3 }
    }

    /// The exponent of the symbol of our λs and ωs over the primary part of `bottom`.
    const fn supplements(&self, bottom: &Self) -> i32 {
        self.lambdas * bottom.m - self.omegas * (bottom.m + bottom.n)
    }
}
