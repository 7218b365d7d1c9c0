//! AArch64: the portable kernels, and a real prefetch.

pub(crate) use super::portable::{DigitLanes, Multiplier, digit_lanes};
pub(super) use super::portable::{add_with_carry, backend, opaque, sub_with_borrow};

/// Starts to bring the line at `address` into the second-level cache.
#[inline(always)]
pub(super) fn prefetch_line(address: *const u8) {
    // SAFETY: every AArch64 processor has the instruction, and a prefetch never faults.
    unsafe {
        core::arch::asm!(
            "prfm pldl2keep, [{}]",
            in(reg) address,
            options(readonly, nostack, preserves_flags),
        );
    }
}
