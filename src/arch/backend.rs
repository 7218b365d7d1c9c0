//! The sets of kernels by name, and which of them runs.

#![allow(dead_code, reason = "only x86-64 has kernels to switch off")]

use super::native;

/// A set of kernels. Of those for one processor, a later one may also use the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Backend {
    /// Digits of 29 bits, for processors without a 128-bit product.
    Narrow,
    /// Two lanes of doubles, with WebAssembly's simd128.
    Simd128,
    /// Limbs of 64 bits, in plain Rust.
    Portable,
    /// Limbs of 64 bits, with `mulx`, `adcx` and `adox`.
    Adx,
    /// Four lanes of doubles, with AVX2 and FMA.
    Fma,
    /// Eight lanes of 52-bit digits, with AVX-512 IFMA.
    Ifma,
}

impl Backend {
    pub(crate) const ALL: [Self; 6] =
        [Self::Narrow, Self::Simd128, Self::Portable, Self::Adx, Self::Fma, Self::Ifma];

    /// The best that the processor has and that has not been switched off.
    pub(crate) fn active() -> Self {
        native::backend()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Narrow => "narrow",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
            Self::Adx => "adx",
            Self::Fma => "fma",
            Self::Ifma => "ifma",
        }
    }

    /// The one that `BATCH_SUBGROUP_KERNELS` names. An unknown name must not stop a user's program,
    /// so it is the tests and the benchmarks that refuse it.
    pub(super) fn requested() -> Option<Self> {
        #[cfg(feature = "std")]
        {
            static REQUESTED: std::sync::OnceLock<Option<Backend>> = std::sync::OnceLock::new();
            *REQUESTED.get_or_init(|| {
                let name = std::env::var("BATCH_SUBGROUP_KERNELS").ok()?;
                Self::ALL.into_iter().find(|backend| backend.name() == name)
            })
        }
        #[cfg(not(feature = "std"))]
        None
    }

    /// A request switches later kernels off, to test and time the others.
    pub(super) fn is_allowed(self) -> bool {
        Self::requested().is_none_or(|last| self <= last)
    }
}
