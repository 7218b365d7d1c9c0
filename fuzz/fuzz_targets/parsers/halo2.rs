//! Damaged parameters of halo2.

#![no_main]

include!("modules.rs");

libfuzzer_sys::fuzz_target!(|data: &[u8]| drop(audit("halo2", data)));
