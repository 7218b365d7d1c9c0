//! Damaged files under `--setup`. It may pass only what the plain audit passes.

#![no_main]

include!("modules.rs");

use batch_subgroup::formats::{Verdict, audit_seekable};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Only the files of real programs have this in their names.
    let Some((flags, bytes, plain)) = audit("_", data) else { return };
    let options = damaged::options(&format!("{flags} --setup --hash-budget 12"));
    let verdict = audit_seekable(std::io::Cursor::new(bytes), &options).verdict;
    assert!(verdict != Verdict::Valid || plain.verdict == Verdict::Valid);
});
