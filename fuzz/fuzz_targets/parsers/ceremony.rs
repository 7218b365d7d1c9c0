//! Damaged challenge and response files.

#![no_main]

include!("modules.rs");

libfuzzer_sys::fuzz_target!(|data: &[u8]| drop(audit("_p4_", data)));
