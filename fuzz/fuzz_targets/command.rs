//! Damaged files of every format. A file, a pipe and exact tests must agree, and the report must
//! print as plain text and as JSON.

#![no_main]

include!("parsers/modules.rs");
#[path = "../../src/bin/subgroup-audit/json.rs"]
mod json;
#[path = "../../src/bin/subgroup-audit/print.rs"]
mod print;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((flags, _, report)) = audit("", data) else { return };
    let outcome = print::Outcome::new("-".as_ref(), Ok(report), &damaged::options(&flags));
    let (mut text, mut json) = (Vec::new(), Vec::new());
    print::text(&mut text, &outcome).unwrap();
    assert!(!String::from_utf8(text).unwrap().contains(|c: char| c.is_control() && c != '\n'));
    json::write(&mut json, &outcome).unwrap();
    assert!(json.is_ascii() && serde_json::from_slice::<serde_json::Value>(&json).is_ok());
});
