//! Damaged files with no options. What passes must pass alike when its format is given.

#![no_main]

include!("modules.rs");

use batch_subgroup::formats::{Verdict, audit_seekable};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok((_, bytes)) = damaged::file("", &mut arbitrary::Unstructured::new(data)) else { return };
    let inferred = damaged::audit_both_ways("--all --points-only", &bytes);
    if inferred.verdict == Verdict::Valid {
        let mut options = damaged::options("--points-only");
        options.format = inferred.format;
        let given = audit_seekable(std::io::Cursor::new(bytes), &options);
        assert_eq!((given.verdict, given.sections), (inferred.verdict, inferred.sections));
    }
});
