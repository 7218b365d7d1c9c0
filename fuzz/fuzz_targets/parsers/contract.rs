//! Damaged contracts, alone and beside their key.

#![no_main]

include!("together.rs");

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = damaged::contract(&mut arbitrary::Unstructured::new(data));
});
