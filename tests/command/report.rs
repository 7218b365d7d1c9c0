//! The report as text.

use crate::samples::sample;
use crate::{audit, run};

fn text(flags: &[&str], name: &str) -> String {
    String::from_utf8(run(&[flags, &["-"]].concat(), &sample(name)).stdout).unwrap()
}

#[test]
fn a_good_report_is_short_and_says_first_what_it_covers() {
    for (name, covers) in [
        ("bn254_groth16_final.zkey", "without its circuit"),
        ("bn254_p4_final.ptau", "its powers and 3 contributions"),
        ("bn254_groth16_proof.json", "the proof itself was not verified"),
    ] {
        let (short, long) = (text(&[], name), text(&["-v"], name));
        let first = short.lines().next().unwrap();
        assert!(first.starts_with("-: valid: ") && first.contains(covers), "{short}");
        assert!(short.lines().count() <= 12 && !short.contains("section"), "{short}");
        assert!(long.contains("section") && !long.to_lowercase().contains("error"), "{long}");
        assert_eq!(text(&["-q"], name), "");
    }
}

#[test]
fn a_bad_report_starts_with_the_worst_flaw() {
    let quiet = text(&["-q"], "bn254_groth16_init.zkey");
    let lines: Vec<_> = quiet.lines().collect();
    assert!(lines[0].starts_with("-: INVALID: there is no contribution"), "{quiet}");
    assert!(lines.len() == 2 && lines[1].contains("gamma = delta"), "{quiet}");
}

#[test]
fn a_name_cannot_imitate_a_line_where_the_terminal_wraps() {
    let report = text(&["-v"], "bn254_groth16_name_wraps.zkey");
    let line = report.lines().find(|line| line.contains("Alice")).unwrap();
    assert!(line.len() <= 80 && line.is_ascii() && line.split_whitespace().count() == 2, "{line}");
}

#[test]
fn nested_keys_do_not_blow_up_a_report() {
    let keys = String::from_iter((0..5000).map(|i| format!("\"{i}\":0,")));
    let (open, close) = ("{\"transcripts\":[".repeat(60), "]}".repeat(60));
    let inner = String::from_utf8(sample("transcript_good.json")).unwrap().replacen(
        '{',
        &format!("{{{keys}"),
        1,
    );
    let (status, report) = audit("", format!("{open}{inner}{close}").as_bytes());
    assert!(status == 0 && report.to_string().len() < 30_000, "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_no_panic() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_subgroup-audit"));
    let status = command.arg("Cargo.toml").stdout(full()).stderr(full()).status().unwrap();
    assert_eq!(status.code(), Some(2));
}
