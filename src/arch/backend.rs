//! The sets of kernels by name, and which of them runs.

use super::native;

/// A set of kernels. Of those for one processor, a later one may also use the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Backend {
    /// Digits of 29 bits, for processors without a 128-bit product.
    Narrow,
    /// Limbs of 64 bits, in plain Rust.
    Portable,
    /// Limbs of 64 bits, with `mulx`, `adcx` and `adox`.
    Adx,
    /// Eight lanes of 52-bit digits, with AVX-512 IFMA.
    Ifma,
}

impl Backend {
    pub(crate) const ALL: [Self; 4] = [Self::Narrow, Self::Portable, Self::Adx, Self::Ifma];

    /// The best that the processor has and that has not been switched off.
    pub(crate) fn active() -> Self {
        native::backend()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Narrow => "narrow",
            Self::Portable => "portable",
            Self::Adx => "adx",
            Self::Ifma => "ifma",
        }
    }

    /// `BATCH_SUBGROUP_KERNELS` switches later kernels off, to test and time the others.
    #[allow(dead_code, reason = "only x86-64 has kernels to switch off")]
    pub(super) fn is_allowed(self) -> bool {
        #[cfg(feature = "std")]
        {
            static LAST: std::sync::OnceLock<Option<Backend>> = std::sync::OnceLock::new();
            let last = LAST.get_or_init(|| {
                let name = std::env::var("BATCH_SUBGROUP_KERNELS").ok()?;
                Self::ALL.into_iter().find(|backend| backend.name() == name)
            });
            last.is_none_or(|last| self <= last)
        }
        #[cfg(not(feature = "std"))]
        Self::ALL.contains(&self)
    }
}
