//! The command's parsers, compiled from their source. A file, a pipe and exact tests must agree.

#![no_main]
#![allow(dead_code, reason = "the command's `main` and its other tests use the rest")]

#[path = "../../src/bin/subgroup-audit/audit.rs"]
mod audit;
#[path = "../../src/bin/subgroup-audit/curves.rs"]
mod curves;
#[path = "../../src/bin/subgroup-audit/formats/mod.rs"]
mod formats;
#[path = "../../src/bin/subgroup-audit/input.rs"]
mod input;
#[path = "../../src/bin/subgroup-audit/layouts.rs"]
mod layouts;
#[path = "../../src/bin/subgroup-audit/options.rs"]
mod options;
#[path = "../../src/bin/subgroup-audit/print.rs"]
mod print;
#[path = "../../src/bin/subgroup-audit/report.rs"]
mod report;

#[path = "../../tests/command/damaged.rs"]
mod damaged;
#[path = "../../tests/command/files.rs"]
mod files;

use clap::Parser;
use input::Input;
use options::Options;
use serde_json::Value;
use std::io::Write;

type Result<T> = std::result::Result<T, String>;

fn verdict(input: Result<Input>, options: &str) -> [Value; 3] {
    let options = Options::parse_from(["", "-"].into_iter().chain(options.split_whitespace()));
    let (report, mut text, mut json) = (formats::check(input, &options), Vec::new(), Vec::new());
    print::text(&mut text, &report, &options).unwrap();
    assert!(!String::from_utf8(text).unwrap().contains(|c: char| c.is_control() && c != '\n'));
    print::json(&mut json, &report, &options).unwrap();
    let json: Value = serde_json::from_slice(&json).unwrap();
    ["valid", "faults", "sha256"].map(|key| json[key].clone())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok((options, bytes)) = damaged::file(&mut arbitrary::Unstructured::new(data)) else {
        return;
    };
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&bytes).unwrap();
    let from_file = verdict(Input::open(file.path()), &options);
    let pipe = Input::of_stream(std::io::Cursor::new(bytes));
    let from_pipe = verdict(Ok(pipe), &format!("{options} --exact"));
    assert_eq!(from_file, from_pipe, "{options}");
});
