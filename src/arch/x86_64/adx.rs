//! Montgomery multiplication with `mulx` and the two carry chains of `adcx` and `adox`.
//!
//! Inputs and outputs are below p, and 2p fits in the N limbs. Row i adds a·b_i to a running value
//! t, then the multiple of p that clears t's lowest limb, and drops that limb. So t < 2p between
//! rows and t < 2^65·p within one: N + 1 limbs hold it, and no carry leaves the top.
//!
//! With 4 or 6 limbs, t lives in registers, whose roles rotate from row to row. There, `rsi` points
//! to a, `rcx` to b and `rdi` to the [`Modulus`]; `rax` and `r15` take each product.

use super::Adx;
use crate::arch::Modulus;
use core::arch::asm;
use core::array::from_fn;

/// Adds `rdx` times the limbs from `$address` on to the listed registers.
macro_rules! add_products {
    ($address:expr; $top:literal) => {
        concat!("mov eax, 0\n adox ", $top, ", rax\n")
    };
    ($address:expr; $low:literal $high:literal $($rest:literal)*) => {
        concat!(
            "mulx r15, rax, [", $address, "]\n adox ", $low, ", rax\n adcx ", $high, ", r15\n",
            add_products!(concat!($address, " + 8"); $high $($rest)*)
        )
    };
}

/// Row `$i`. Its products with the limbs at `$address` go to the registers after the bar; the
/// reduction covers all of them and leaves the first zero, as the next row's top.
macro_rules! row {
    ($i:literal, $address:literal; $($skipped:literal)* | $($t:literal)*) => {
        concat!(
            "mov rdx, [rsi + 8 * ", $i, "]\n xor eax, eax\n",
            add_products!($address; $($t)*),
            row!(@reduce $($skipped)* $($t)*)
        )
    };
    (@reduce $low:literal $($rest:literal)*) => {
        concat!(
            "mov rdx, ", $low, "\n imul rdx, [rdi + {inverse}]\n xor eax, eax\n",
            add_products!("rdi"; $low $($rest)*)
        )
    };
}

/// Row `$i` of a sum of two products, whose second factors lie `$bytes` after the first.
macro_rules! double_row {
    ($i:literal, $bytes:literal; $($t:literal)*) => {
        concat!(
            "mov rdx, [rsi + ", $bytes, " + 8 * ", $i, "]\n xor eax, eax\n",
            add_products!(concat!("rcx + ", $bytes); $($t)*),
            row!($i, "rcx"; | $($t)*)
        )
    };
}

/// Subtracts p from the result unless that borrows. Each limb comes with a free register.
macro_rules! reduce_once {
    ($($i:literal $t:literal $free:literal),*) => {
        concat!(
            "clc\n",
            $("mov ", $free, ", ", $t, "\n sbb ", $free, ", [rdi + 8 * ", $i, "]\n",)*
            $("cmovnc ", $t, ", ", $free, "\n",)*
        )
    };
}

/// Runs the rows of a 4-limb or a 6-limb kernel.
macro_rules! kernel {
    (4, $a:expr, $b:expr, $p:expr, $($row:expr),*) => {{
        let mut t = [0_u64; 4];
        asm!(
            $($row,)*
            reduce_once!(0 "r12" "rax", 1 "r8" "rdx", 2 "r9" "rsi", 3 "r10" "rcx"),
            inverse = const 8 * 4,
            inout("rsi") $a => _, inout("rcx") $b => _, in("rdi") $p,
            inout("r12") t[0], inout("r8") t[1], inout("r9") t[2], inout("r10") t[3],
            inout("r11") 0_u64 => _, out("rax") _, out("rdx") _, out("r15") _,
            options(pure, readonly, nostack),
        );
        from_fn(|i| t[i])
    }};
    (6, $a:expr, $b:expr, $p:expr, $($row:expr),*) => {{
        let mut t = [0_u64; 6];
        asm!(
            $($row,)*
            reduce_once!(
                0 "r14" "rax", 1 "r8" "rdx", 2 "r9" "rsi", 3 "r10" "rcx", 4 "r11" "r15", 5 "r12" "r13"
            ),
            inverse = const 8 * 6,
            inout("rsi") $a => _, inout("rcx") $b => _, in("rdi") $p,
            inout("r14") t[0], inout("r8") t[1], inout("r9") t[2], inout("r10") t[3],
            inout("r11") t[4], inout("r12") t[5],
            inout("r13") 0_u64 => _, out("rax") _, out("rdx") _, out("r15") _,
            options(pure, readonly, nostack),
        );
        from_fn(|i| t[i])
    }};
}

impl Adx {
    /// a·b / 2^(64N) mod p.
    #[inline(never)]
    pub(super) fn mul<const N: usize>(
        self,
        a: &[u64; N],
        b: &[u64; N],
        p: &Modulus<N>,
    ) -> [u64; N] {
        match N {
            // SAFETY: `self` proves ADX and BMI2. The code reads 4 limbs of `a` and of `b` and the
            // 5 words of `p`, writes no memory, and declares every register that it changes.
            4 => unsafe {
                kernel! { 4, a.as_ptr(), b.as_ptr(), p,
                    row!(0, "rcx"; | "r8" "r9" "r10" "r11" "r12"),
                    row!(1, "rcx"; | "r9" "r10" "r11" "r12" "r8"),
                    row!(2, "rcx"; | "r10" "r11" "r12" "r8" "r9"),
                    row!(3, "rcx"; | "r11" "r12" "r8" "r9" "r10")
                }
            },
            // SAFETY: as above, with 6 limbs and 7 words.
            6 => unsafe {
                kernel! { 6, a.as_ptr(), b.as_ptr(), p,
                    row!(0, "rcx"; | "r8" "r9" "r10" "r11" "r12" "r13" "r14"),
                    row!(1, "rcx"; | "r9" "r10" "r11" "r12" "r13" "r14" "r8"),
                    row!(2, "rcx"; | "r10" "r11" "r12" "r13" "r14" "r8" "r9"),
                    row!(3, "rcx"; | "r11" "r12" "r13" "r14" "r8" "r9" "r10"),
                    row!(4, "rcx"; | "r12" "r13" "r14" "r8" "r9" "r10" "r11"),
                    row!(5, "rcx"; | "r13" "r14" "r8" "r9" "r10" "r11" "r12")
                }
            },
            _ => self.mul_in_memory(a, b, p),
        }
    }

    /// Whether [`Self::sum_of_products`] applies. There t reaches 3p, so 4p must fit in the limbs.
    #[inline(always)]
    pub(super) fn sums_products<const N: usize>(self, p: &Modulus<N>) -> bool {
        matches!(N, 4 | 6) && p.spare_bits() >= 2
    }

    /// (a₀·b₀ + a₁·b₁) / 2^(64N) mod p. Before the last subtraction it is below p/2 + p.
    #[inline(never)]
    pub(super) fn sum_of_products<const N: usize>(
        self,
        a: &[[u64; N]; 2],
        b: &[[u64; N]; 2],
        p: &Modulus<N>,
    ) -> [u64; N] {
        match N {
            // SAFETY: as in `mul`, but it reads all 8 limbs of `a` and of `b`.
            4 => unsafe {
                kernel! { 4, a.as_ptr(), b.as_ptr(), p,
                    double_row!(0, 32; "r8" "r9" "r10" "r11" "r12"),
                    double_row!(1, 32; "r9" "r10" "r11" "r12" "r8"),
                    double_row!(2, 32; "r10" "r11" "r12" "r8" "r9"),
                    double_row!(3, 32; "r11" "r12" "r8" "r9" "r10")
                }
            },
            // SAFETY: as in `mul`, but it reads all 12 limbs of `a` and of `b`.
            6 => unsafe {
                kernel! { 6, a.as_ptr(), b.as_ptr(), p,
                    double_row!(0, 48; "r8" "r9" "r10" "r11" "r12" "r13" "r14"),
                    double_row!(1, 48; "r9" "r10" "r11" "r12" "r13" "r14" "r8"),
                    double_row!(2, 48; "r10" "r11" "r12" "r13" "r14" "r8" "r9"),
                    double_row!(3, 48; "r11" "r12" "r13" "r14" "r8" "r9" "r10"),
                    double_row!(4, 48; "r12" "r13" "r14" "r8" "r9" "r10" "r11"),
                    double_row!(5, 48; "r13" "r14" "r8" "r9" "r10" "r11" "r12")
                }
            },
            _ => p.add(&self.mul(&a[0], &b[0], p), &self.mul(&a[1], &b[1], p)),
        }
    }

    /// a² / 2^(64N) mod p.
    #[inline(always)]
    pub(super) fn square<const N: usize>(self, a: &[u64; N], p: &Modulus<N>) -> [u64; N] {
        if matches!(N, 4 | 6) && p.spare_bits() >= 2 {
            self.triangle(a, p)
        } else {
            self.mul(a, a, p)
        }
    }

    /// Squares with each cross product taken once: row i multiplies a_i by a_i and by twice the
    /// limbs above it. A row then adds up to 2a·a_i and t reaches 3p, so 4p must fit in the limbs.
    #[inline(never)]
    fn triangle<const N: usize>(self, a: &[u64; N], p: &Modulus<N>) -> [u64; N] {
        let mut rows = [[0_u64; N]; N];
        for (i, row) in rows.iter_mut().enumerate() {
            row[0] = a[i];
            for j in i + 1..N {
                row[j - i] = a[j] << 1 | if j > i + 1 { a[j - 1] >> 63 } else { 0 };
            }
        }
        match N {
            // SAFETY: as in `mul`, but row i reads 4 − i words of `rows[i]` in place of `b`.
            4 => unsafe {
                kernel! { 4, a.as_ptr(), rows.as_ptr(), p,
                    row!(0, "rcx"; | "r8" "r9" "r10" "r11" "r12"),
                    row!(1, "rcx + 32"; "r9" | "r10" "r11" "r12" "r8"),
                    row!(2, "rcx + 64"; "r10" "r11" | "r12" "r8" "r9"),
                    row!(3, "rcx + 96"; "r11" "r12" "r8" | "r9" "r10")
                }
            },
            // SAFETY: as in `mul`, but row i reads 6 − i words of `rows[i]` in place of `b`.
            6 => unsafe {
                kernel! { 6, a.as_ptr(), rows.as_ptr(), p,
                    row!(0, "rcx"; | "r8" "r9" "r10" "r11" "r12" "r13" "r14"),
                    row!(1, "rcx + 48"; "r9" | "r10" "r11" "r12" "r13" "r14" "r8"),
                    row!(2, "rcx + 96"; "r10" "r11" | "r12" "r13" "r14" "r8" "r9"),
                    row!(3, "rcx + 144"; "r11" "r12" "r13" | "r14" "r8" "r9" "r10"),
                    row!(4, "rcx + 192"; "r12" "r13" "r14" "r8" | "r9" "r10" "r11"),
                    row!(5, "rcx + 240"; "r13" "r14" "r8" "r9" "r10" | "r11" "r12")
                }
            },
            _ => self.mul(a, a, p),
        }
    }

    /// The same rows for longer fields, on a window that slides along an array.
    #[inline(always)]
    fn mul_in_memory<const N: usize>(self, a: &[u64; N], b: &[u64; N], p: &Modulus<N>) -> [u64; N] {
        let mut halves = [[0; N]; 2];
        let t = halves.as_flattened_mut();
        for i in 0..N {
            let top = self.add_multiple(&mut t[i..], a, b[i]);
            let k = t[i].wrapping_mul(p.minus_inverse);
            t[i + N] = top.wrapping_add(self.add_multiple(&mut t[i..], &p.limbs, k));
        }
        p.reduce_once(&halves[1], 0)
    }

    /// Adds k·a to the first N limbs of `t`, and returns the limb that comes out at the top.
    #[inline(always)]
    fn add_multiple<const N: usize>(self, t: &mut [u64], a: &[u64; N], k: u64) -> u64 {
        const { assert!(N <= 13, "the list of limbs below is too short") };
        let t = &mut t[..N];
        let top;
        // SAFETY: `self` proves ADX and BMI2. The code reads N limbs of `a`, updates the N limbs of
        // `t`, and declares every register that it changes.
        unsafe {
            asm!(
                "xor {top:e}, {top:e}",
                ".irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12",
                ".if \\j < {limbs}",
                "mulx {high}, {low}, [{a} + 8 * \\j]",
                "adox {low}, [{t} + 8 * \\j]",
                "adcx {low}, {top}",
                "mov [{t} + 8 * \\j], {low}",
                "mov {top}, {high}",
                ".endif",
                ".endr",
                "mov {low:e}, 0",
                "adox {top}, {low}",
                "adcx {top}, {low}",
                limbs = const N,
                a = in(reg) a.as_ptr(), t = in(reg) t.as_mut_ptr(), in("rdx") k,
                top = out(reg) top, high = out(reg) _, low = out(reg) _,
                options(nostack),
            );
        }
        top
    }
}
