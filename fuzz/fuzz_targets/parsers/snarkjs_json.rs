//! Damaged verification keys and proofs of snarkjs.

#![no_main]

include!("modules.rs");

libfuzzer_sys::fuzz_target!(|data: &[u8]| drop(audit(".json", data)));
