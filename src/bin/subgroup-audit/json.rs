//! A report as one line of JSON.

use crate::print::Outcome;
use batch_subgroup::formats::{SetupReport, Span, Verdict};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};
use std::io::{Result, Write};

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> Result<()> {
    outcome.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Ascii))?;
    writeln!(out)
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let report = &self.report;
        let sections = report.sections.iter().map(|section| {
            json!({
                "name": section.name,
                "group": section.group.name(),
                "points": section.points,
                "identities": section.identities,
            })
        });
        let faults = self.faults().iter().map(|fault| {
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
        map.serialize_entry("error", &self.error)?;
        map.serialize_entry("format", &self.format())?;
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
        map.serialize_entry("note", self.caveat())?;
        report.setup.iter().try_for_each(|found| map.serialize_entry("setup", &setup(found)))?;
        map.serialize_entry("all_faults_listed", &self.lists_all())?;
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
