//! The curves that this crate defines itself, and what it adds to those of arkworks.
//!
//! Each is behind a feature of its name. A curve that has an arkworks crate, such as BLS12-381,
//! needs no module here: its feature makes that crate's types [`Element`](crate::Element)s.

#[macro_use]
#[cfg_attr(
    not(all(feature = "all-curves", feature = "research-curves")),
    allow(
        dead_code,
        unreachable_pub,
        unused_imports,
        unused_macros,
        reason = "each curve uses a few"
    )
)]
mod family;

#[cfg(test)]
#[cfg_attr(
    not(feature = "research-curves"),
    allow(dead_code, unused_imports, reason = "each curve uses a few")
)]
mod tests;

#[cfg(feature = "baby-jubjub")]
mod baby_jubjub;
#[cfg(feature = "bandersnatch")]
pub mod bandersnatch;
#[cfg(feature = "bls12-376-strong")]
pub mod bls12_376_strong;
#[cfg(feature = "bls12-377")]
mod bls12_377;
#[cfg(feature = "bls12-377-strong")]
pub mod bls12_377_strong;
#[cfg(feature = "bls12-381")]
mod bls12_381;
#[cfg(feature = "bn254")]
mod bn254;
#[cfg(feature = "bw6-761")]
mod bw6_761;
#[cfg(feature = "bw6-767")]
mod bw6_767;
#[cfg(feature = "cp6-782")]
mod cp6_782;
#[cfg(feature = "ed25519")]
mod ed25519;
#[cfg(feature = "ed-on-bls12-377")]
mod ed_on_bls12_377;
#[cfg(feature = "jubjub")]
mod jubjub;
#[cfg(feature = "research-curves")]
mod research;

#[cfg(feature = "research-curves")]
pub use research::*;
