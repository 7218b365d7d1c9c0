//! A report as text or as JSON.

use crate::options::{Options, name_of};
use crate::report::{Fault, Report, Verdict};
use serde_json::json;
use std::io::{Result, Write};

/// Without `--all`.
const FAULTS_SHOWN: usize = 10;
const CAVEAT: &str = "Valid points do not make a setup trustworthy: this does not show that it \
                      is well formed, or that it was made honestly.";

fn shown<'a>(report: &'a Report, options: &Options) -> &'a [Fault] {
    if options.all {
        &report.faults
    } else {
        &report.faults[..report.faults.len().min(FAULTS_SHOWN)]
    }
}

fn lists_all(report: &Report, options: &Options) -> bool {
    !report.stopped_early && shown(report, options).len() == report.faults.len()
}

pub fn text(out: &mut dyn Write, report: &Report, options: &Options) -> Result<()> {
    let verdict = match report.verdict() {
        Verdict::Valid => "valid",
        Verdict::Invalid => "INVALID",
        Verdict::Unchecked => "COULD NOT CHECK",
    };
    writeln!(out, "{}: {verdict}", report.file.escape_debug())?;
    let mut row = |label: &str, value: &str| writeln!(out, "  {label:<9}{value}");
    for (label, value) in [
        ("error", report.error.as_deref()),
        ("format", report.format.as_deref()),
        ("curve", report.curve),
        ("sha256", report.sha256.as_deref()),
    ] {
        value.map_or(Ok(()), |value| row(label, value))?;
    }
    if report.sha256.is_some() {
        row(
            "points",
            &format!("{}, of which {} at infinity", report.points(), report.identities()),
        )?;
        let width = report.sections.iter().map(|section| section.name.len()).max().unwrap_or(0);
        for section in &report.sections {
            let (name, group) = (&section.name, name_of(section.group).to_uppercase());
            let infinite = if section.identities > 0 {
                format!(", {} at infinity", section.identities)
            } else {
                String::new()
            };
            row("", &format!("{name:<width$} {:>9} {group}{infinite}", section.points))?;
        }
        row(
            "level",
            &options.level().map_or("exact".into(), |bits| format!("error at most 2^-{bits}")),
        )?;
        row("time", &format!("{:.3} s", report.seconds))?;
    }
    for span in &report.not_understood {
        row(
            "skipped",
            &format!(
                "{} bytes from byte {}, not understood: {}",
                span.bytes, span.offset, span.what
            ),
        )?;
    }
    for fault in shown(report, options) {
        let place = fault
            .place
            .line
            .map_or(format!("byte {}", fault.place.offset), |line| format!("line {line}"));
        row(
            "fault",
            &format!(
                "{}[{}] at {place}: {}",
                report.sections[fault.section].name, fault.index, fault.reason
            ),
        )?;
    }
    if !lists_all(report, options) {
        row("", &format!("at least {} invalid; --all lists them all", report.faults.len()))?;
    }
    if report.sha256.is_some() { writeln!(out, "  {CAVEAT}") } else { Ok(()) }
}

pub fn json(out: &mut dyn Write, report: &Report, options: &Options) -> Result<()> {
    let sections = report.sections.iter().map(|section| {
        json!({
            "name": section.name,
            "group": name_of(section.group),
            "points": section.points,
            "identities": section.identities,
        })
    });
    let spans = report
        .not_understood
        .iter()
        .map(|span| json!({"what": span.what, "offset": span.offset, "bytes": span.bytes}));
    let head = json!({
        "file": report.file,
        "valid": report.verdict() == Verdict::Valid,
        "error": report.error,
        "format": report.format,
        "curve": report.curve,
        "sha256": report.sha256,
        "points": report.points(),
        "identities": report.identities(),
        "sections": sections.collect::<Vec<_>>(),
        "not_understood": spans.collect::<Vec<_>>(),
        "security_bits": options.level(),
        "seconds": report.seconds,
        "all_faults_listed": lists_all(report, options),
        "note": CAVEAT,
    });
    // The faults are written one by one, since there may be millions.
    let head = ascii(&head.to_string());
    write!(out, "{},\"faults\":[", &head[..head.len() - 1])?;
    for (i, fault) in shown(report, options).iter().enumerate() {
        let (section, place) = (&report.sections[fault.section].name, fault.place);
        let fault = json!({
            "section": section,
            "index": fault.index,
            "offset": place.offset,
            "line": place.line,
            "reason": fault.reason.to_string(),
        });
        write!(out, "{}{}", if i > 0 { "," } else { "" }, ascii(&fault.to_string()))?;
    }
    writeln!(out, "]}}")
}

/// serde_json leaves the controls above ASCII unescaped, and a terminal may obey them.
fn ascii(json: &str) -> String {
    let escape = |unit: u16| {
        if unit < 0x7f { char::from(unit as u8).into() } else { format!("\\u{unit:04x}") }
    };
    json.encode_utf16().map(escape).collect()
}
