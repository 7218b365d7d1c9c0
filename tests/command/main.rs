//! The command, run as a user runs it, and the feature `formats` under it.

mod bare_powers;
mod behaviour;
mod binary;
mod compare;
mod damaged;
mod expected;
mod files;
mod foreign;
mod gnark;
mod hiding;
mod limits;
mod loaders;
#[cfg(feature = "groth16")]
mod prove;
mod public;
mod recipes;
mod recognition;
mod report;
mod samples;
mod setup;
mod tables;
mod text;
mod verdicts;

// For tests that make too many runs to start a process for each.
#[allow(dead_code, reason = "only the options are used")]
#[path = "../../src/bin/subgroup-audit/flags.rs"]
mod flags;

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_subgroup-audit"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse the input before reading all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// The exit status and the JSON report. A file and a pipe must agree on the status.
fn audit(options: &str, bytes: &[u8]) -> (i32, Value) {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    let options: Vec<_> = options.split_whitespace().chain(["--json"]).collect();
    let [from_file, from_pipe] =
        [(file.path().to_str().unwrap(), &[][..]), ("-", bytes)].map(|(name, input)| {
            let output = run(&[&options[..], &[name]].concat(), input);
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
            (
                output.status.code().unwrap(),
                serde_json::from_slice::<Value>(&output.stdout).unwrap(),
            )
        });
    assert_eq!(
        (from_file.0, &from_file.1["faults"], &from_file.1["sha256"]),
        (from_pipe.0, &from_pipe.1["faults"], &from_pipe.1["sha256"])
    );
    assert_eq!(from_file.1["valid"], from_file.0 == 0);
    from_file
}

#[track_caller]
fn assert_refused(options: &str, bytes: &[u8], cause: &str) {
    let (status, report) = audit(options, bytes);
    assert!(status == 2 && report["error"].as_str().unwrap().contains(cause), "{cause}: {report}");
}
