//! A report as one line of JSON.

use super::{Report, SetupReport, Span, Verdict};
use alloc::string::ToString;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};
use std::io::{Result, Write};

const POINTS_NOTE: &str = "Valid points do not make a setup trustworthy: this does not show that \
                           it is well formed, or that it was made honestly.";
const SETUP_NOTE: &str =
    "A well-formed setup is safe only if some participant's secret was random, and is gone.";

impl Report {
    /// Writes the line of ASCII that `subgroup-audit --json` prints, with `file` as the file's name
    /// and at most `max_faults` faults.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write_json(&self, file: &str, max_faults: usize, out: &mut dyn Write) -> Result<()> {
        let line = Line { report: self, file, shown: self.faults.len().min(max_faults) };
        line.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Ascii))?;
        writeln!(out)
    }
}

struct Line<'a> {
    report: &'a Report,
    file: &'a str,
    shown: usize,
}

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let report = self.report;
        let sections = report.sections.iter().map(|section| {
            json!({
                "name": section.name,
                "group": section.group.name(),
                "points": section.points,
                "identities": section.identities,
            })
        });
        let faults = report.faults[..self.shown].iter().map(|fault| {
            json!({
                "section": report.sections[fault.section].name,
                "index": fault.index,
                "offset": fault.offset,
                "line": fault.line,
                "reason": fault.reason.to_string(),
            })
        });
        let span =
            |span: &Span| json!({"what": span.what, "offset": span.offset, "bytes": span.bytes});

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("file", &self.file)?;
        map.serialize_entry("valid", &(report.verdict == Verdict::Valid))?;
        map.serialize_entry("headline", &report.headline())?;
        map.serialize_entry("error", &report.error.as_ref().map(ToString::to_string))?;
        map.serialize_entry("format", &report.format_name())?;
        map.serialize_entry("format_inferred", &report.is_inferred)?;
        map.serialize_entry("curve", &report.curve.map(|curve| curve.name()))?;
        map.serialize_entry("sha256", &report.sha256)?;
        map.serialize_entry("blake2b", &report.blake2b)?;
        map.serialize_entry("points", &report.points())?;
        map.serialize_entry("identities", &report.identities())?;
        map.serialize_entry("sections", &Streamed(sections))?;
        map.serialize_entry("skipped", &Streamed(report.skipped.iter().map(span)))?;
        map.serialize_entry("not_understood", &Streamed(report.not_understood.iter().map(span)))?;
        map.serialize_entry("warnings", &report.warnings)?;
        map.serialize_entry("security_bits", &report.security_bits)?;
        map.serialize_entry("seconds", &(report.decoding + report.checking).as_secs_f64())?;
        map.serialize_entry("decoding_seconds", &report.decoding.as_secs_f64())?;
        map.serialize_entry("checking_seconds", &report.checking.as_secs_f64())?;
        map.serialize_entry("note", if report.setup.is_some() { SETUP_NOTE } else { POINTS_NOTE })?;
        report.setup.iter().try_for_each(|found| map.serialize_entry("setup", &setup(found)))?;
        map.serialize_entry(
            "all_faults_listed",
            &(report.all_faults_listed && self.shown == report.faults.len()),
        )?;
        map.serialize_entry("faults", &Streamed(faults))?;
        map.end()
    }
}

fn setup(setup: &SetupReport) -> Value {
    let contributions = setup.contributions.iter().map(|contribution| {
        let beacon = contribution.beacon.as_ref().map(
            |beacon| json!({"value": hex::encode(&beacon.value), "exponent": beacon.exponent}),
        );
        json!({"name": contribution.name, "hash": contribution.hash, "beacon": beacon})
    });
    json!({
        "failures": setup.failures,
        "checked": setup.checked,
        "not_checked": setup.not_checked,
        "next_steps": setup.next_steps,
        "circuit_hash": setup.circuit_hash,
        "alpha": setup.alpha,
        "beta": setup.beta,
        "delta": setup.delta,
        "ceremony": setup.ceremony,
        "origin": setup.origin,
        "contributions": Value::from_iter(contributions),
    })
}

/// A list that is written item by item, since there may be millions.
struct Streamed<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// serde_json leaves the controls above ASCII unescaped, and a terminal may obey them.
struct Ascii;

impl serde_json::ser::Formatter for Ascii {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, text: &str) -> Result<()> {
        text.encode_utf16().try_for_each(|unit| match unit {
            ..0x7f => out.write_all(&[unit as u8]),
            _ => write!(out, "\\u{unit:04x}"),
        })
    }
}
