//! The field kernels against arkworks. They are private, so this compiles them from their source.

#![no_main]

extern crate alloc;

#[path = "../../src/arch/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the rest of the crate uses these")]
mod arch;
#[path = "../../src/field/mod.rs"]
#[allow(dead_code, unused_imports, unused_macros, reason = "the rest of the crate uses these")]
mod field;
#[path = "../../src/field/tests/twin.rs"]
mod twin;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut u = arbitrary::Unstructured::new(data);
    let _ = u.choose(twin::PROPERTIES).and_then(|property| property(&mut u));
});
