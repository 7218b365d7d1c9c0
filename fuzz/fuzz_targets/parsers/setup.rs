//! Damaged files under all tests, which may pass only those whose points pass.

#![no_main]

include!("modules.rs");

use batch_subgroup::formats::{Verdict, audit_seekable};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Only the files of real programs have this in their names.
    let Some((flags, bytes, report)) = audit("_", data) else { return };
    let mut options = damaged::options(&flags);
    options.points_only = true;
    let verdict = audit_seekable(std::io::Cursor::new(bytes), &options).verdict;
    assert!(verdict == Verdict::Valid || report.verdict != Verdict::Valid);
});
