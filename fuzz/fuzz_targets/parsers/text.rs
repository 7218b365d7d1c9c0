//! Damaged lists of points and KZG setups, in text and in JSON.

#![no_main]

include!("modules.rs");

libfuzzer_sys::fuzz_target!(|data: &[u8]| drop(audit("text", data)));
