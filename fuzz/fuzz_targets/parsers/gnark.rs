//! Damaged keys and setups of gnark.

#![no_main]

include!("modules.rs");

libfuzzer_sys::fuzz_target!(|data: &[u8]| drop(audit("gnark", data)));
