//! All that a report claims, and all that it admits, against a text under `expected/`.
//! `UPDATE_REPORTS=1` writes those texts again. Read the difference before you commit it.

use batch_subgroup::formats::Report;
use std::fmt::Write;

pub fn describe(name: &str, report: &Report) -> String {
    let mut text = format!("{name}: {}\n", report.headline());
    let setup = report.setup.clone().unwrap_or_default();
    let error = Vec::from_iter(report.error.as_ref().map(ToString::to_string));
    for (label, sentences) in [
        ("error", &error),
        ("flaw", &setup.failures),
        ("warning", &report.warnings),
        ("checked", &setup.checked),
        ("not shown", &setup.not_checked),
        ("next", &setup.next_steps),
        ("origin", &Vec::from_iter(setup.origin.clone())),
    ] {
        sentences.iter().for_each(|sentence| writeln!(text, "  {label}: {sentence}").unwrap());
    }
    text
}

#[track_caller]
pub fn assert_expected(topic: &str, text: &str) {
    let path = format!("{}/tests/command/expected/{topic}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_REPORTS").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let expected = std::fs::read_to_string(&path).unwrap();
    for (number, (line, wanted)) in (1..).zip(text.lines().zip(expected.lines())) {
        assert_eq!(line, wanted, "{path}, line {number}");
    }
    assert_eq!(text.lines().count(), expected.lines().count(), "{path}");
}
