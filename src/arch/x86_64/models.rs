//! The processors on which doubles beat `mulx`: those whose vector pipes have 256 bits.

use core::arch::x86_64::__cpuid;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Intel's processors with only small cores: Gracemont, two of Crestmont, and Darkmont.
const ATOMS: [u32; 4] = [0xbe, 0xaf, 0xb6, 0xdd];
/// Zen and Zen+ come before this family and model, and Zen 2 from it on.
const ZEN_2: (u32, u32) = (0x17, 0x30);

/// Whether this processor is one of them. A virtual machine is slow to answer, so it is asked once.
#[allow(unused_unsafe)] // The intrinsic is safe on newer compilers.
pub(super) fn has_wide_pipes() -> bool {
    const UNKNOWN: u8 = 2;
    static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);
    if cfg!(target_env = "sgx") {
        return false;
    }
    if ANSWER.load(Relaxed) == UNKNOWN {
        // SAFETY: outside an enclave, every x86-64 processor answers for these two leaves.
        let (name, signature) = unsafe { (__cpuid(0), __cpuid(1).eax) };
        let vendor = [name.ebx, name.edx, name.ecx].map(u32::to_le_bytes);
        ANSWER.store(is_wide(vendor.as_flattened(), signature).into(), Relaxed);
    }
    ANSWER.load(Relaxed) == 1
}

fn is_wide(vendor: &[u8], signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    let model = (signature >> 4 & 0xf) | (signature >> 12 & 0xf0);
    match vendor {
        b"AuthenticAMD" => (family, model) >= ZEN_2,
        b"GenuineIntel" => family != 6 || !ATOMS.contains(&model),
        _ => false,
    }
}

#[test]
fn processors_with_narrow_pipes_keep_mulx() {
    let (amd, intel) = (b"AuthenticAMD", b"GenuineIntel");
    for (name, vendor, signature, wide) in [
        ("Excavator", amd, 0x66_0f01, false),
        ("Zen", amd, 0x80_0f11, false),
        ("Zen+", amd, 0x81_0f81, false),
        ("Zen 2", amd, 0x83_0f10, true),
        ("Zen 3", amd, 0xa0_0f11, true),
        ("Skylake", intel, 0x5_06e3, true),
        ("Alder Lake", intel, 0x9_0672, true),
        ("Alder Lake-N", intel, 0xb_06e0, false),
        ("Sierra Forest", intel, 0xa_06f3, false),
        ("Dhyana", b"HygonGenuine", 0x90_0f01, false),
    ] {
        assert_eq!(is_wide(vendor, signature), wide, "{name}");
    }
}
