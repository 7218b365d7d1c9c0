//! Damaged circuits, alone and beside their key.

#![no_main]

include!("together.rs");

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = damaged::circuit(&mut arbitrary::Unstructured::new(data));
});
