//! The tables of expected results beside the public files; see docs/testing.md.

use crate::public::folder;
use serde_json::{Value, json};
use std::process::Command;

/// Each row has files, their options, the right statuses, their points, and words that the last
/// report must say, as a pattern of alternatives. `view` gives the options to run a row with, if any,
/// from its own and its statuses.
pub fn assert_rows_hold(table: &str, view: fn(&str, &str) -> Option<String>) {
    let text = String::from_utf8(folder::read(&format!("../{table}/expected.tsv"))).unwrap();
    let (mut ran, mut short) = (0, Vec::new());
    for row in text.lines().skip(1) {
        let [files, options, statuses, points, says] =
            std::array::from_fn(|i| row.split('\t').nth(i).unwrap_or(""));
        let Some(options) = view(options, statuses) else { continue };
        let mut command = Command::new(env!("CARGO_BIN_EXE_subgroup-audit"));
        command.arg("--json").args(options.split_whitespace()).args(files.split_whitespace());
        let output = command.current_dir(folder::path(&format!("../{table}"))).output().unwrap();
        let last =
            String::from_utf8(output.stdout).unwrap().lines().last().map(serde_json::from_str);
        let report: Value = last.unwrap_or_else(|| panic!("no report: {row}")).unwrap();
        let said = json!([
            report["error"],
            report["faults"],
            report["warnings"],
            report["setup"]["failures"]
        ]);
        let said = format!("^{said}").to_lowercase();
        let holds = statuses.contains(&output.status.code().unwrap().to_string())
            && (points.is_empty() || points.parse().ok() == report["points"].as_u64())
            && says.split('|').any(|word| said.contains(&word.replace('\\', "").to_lowercase()));
        short.extend((!holds).then(|| format!("{row}: {}", report["headline"])));
        ran += 1;
    }
    assert!(ran > 0 && short.is_empty(), "{table}: {short:#?}");
}

#[test]
#[ignore = "reads the tables beside the public files"]
fn every_row_holds_as_it_is_written() {
    for table in ["cases", "cases/defaults", "samples"] {
        assert_rows_hold(table, |options, _| Some(options.into()));
    }
}

#[test]
#[ignore = "reads the tables beside the public files"]
fn a_setup_is_verified_without_being_demanded() {
    for table in ["cases", "samples"] {
        assert_rows_hold(table, |options, _| {
            options.contains("--setup").then(|| options.replace("--setup", ""))
        });
    }
}
