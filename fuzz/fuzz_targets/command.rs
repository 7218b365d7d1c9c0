//! Damaged files of every format. A file, a pipe and exact tests must agree, and the report must
//! print as plain text and as JSON.

#![no_main]

include!("parsers/modules.rs");
#[path = "../../src/bin/subgroup-audit/print.rs"]
mod print;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((_, _, report)) = audit("", data) else { return };
    let printer = |style| <flags::Flags as clap::Parser>::parse_from(["", style, "-"]);
    let (mut text, mut json) = (Vec::new(), Vec::new());
    print::report(&mut text, "-", &report, &printer("-v")).unwrap();
    assert!(!String::from_utf8(text).unwrap().contains(|c: char| c.is_control() && c != '\n'));
    print::report(&mut json, "-", &report, &printer("--json")).unwrap();
    assert!(json.is_ascii() && serde_json::from_slice::<serde_json::Value>(&json).is_ok());
});
