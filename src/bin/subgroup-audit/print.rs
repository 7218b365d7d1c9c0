//! A report as text, for a reader in a hurry: the verdict, then the flaws, then what is left to do.

use crate::flags::Flags;
use batch_subgroup::formats::{Beacon, Contribution, Report, Verdict};
use std::io::{Result, Write};

/// Without `--all`, of invalid points; and without `-v`, of other flaws and of unread parts.
const SHOWN: usize = 10;
/// Of a contribution's name.
const NAME_CHARS: usize = 60;

pub fn report(out: &mut dyn Write, file: &str, report: &Report, flags: &Flags) -> Result<()> {
    let max_faults = if flags.all { usize::MAX } else { SHOWN };
    if flags.json {
        return report.write_json(file, max_faults, out);
    }
    if flags.quiet && report.verdict == Verdict::Valid && report.warnings.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}: {}", file.escape_debug(), report.headline())?;
    let mut rows = Rows(out);
    rows.flaws(report, max_faults, if flags.verbose { usize::MAX } else { SHOWN })?;
    if !flags.quiet {
        rows.about(report)?;
        if flags.verbose {
            rows.details(report)?;
        }
        rows.what_is_left(report, flags.verbose)?;
    }
    Ok(())
}

struct Rows<'a>(&'a mut dyn Write);

impl Rows<'_> {
    fn row(&mut self, label: &str, value: impl std::fmt::Display) -> Result<()> {
        writeln!(self.0, "  {label:<9} {value}")
    }

    fn each<T: std::fmt::Display>(
        &mut self,
        label: &str,
        values: impl IntoIterator<Item = T>,
    ) -> Result<()> {
        values.into_iter().try_for_each(|value| self.row(label, value))
    }

    /// The headline has the first.
    fn flaws(&mut self, report: &Report, max_faults: usize, max_others: usize) -> Result<()> {
        let is_invalid = report.verdict == Verdict::Invalid;
        let faults = report.faults.iter().take(max_faults).skip(usize::from(is_invalid));
        self.each("fault", faults.map(|fault| report.describe(fault)))?;
        if !report.faults.is_empty()
            && (!report.all_faults_listed || report.faults.len() > max_faults)
        {
            let advice = if report.error.is_none() { "; --all lists them all" } else { "" };
            self.row("", format!("at least {} invalid{advice}", report.faults.len()))?;
        }
        let failures = report.setup.as_ref().map_or(&[][..], |setup| &setup.failures);
        self.each(
            "flaw",
            failures.iter().take(max_others).skip(usize::from(report.faults.is_empty())),
        )?;
        self.each("", (failures.len() > max_others).then_some("-v lists more"))?;
        self.each("also", report.error.iter().filter(|_| is_invalid))?;
        self.each("warning", report.warnings.iter().take(max_others))?;
        let unread = report.not_understood.iter().take(max_others);
        self.each(
            "unread",
            unread.map(|span| {
                format!("{} bytes from byte {}: {}", span.bytes, span.offset, span.what)
            }),
        )
    }

    fn about(&mut self, report: &Report) -> Result<()> {
        let curve = report.curve.map(|curve| format!(" on {}", curve.name()));
        let points = report.sha256.as_ref().map(|_| format!(", {} points", report.points()));
        let inferred = report.is_inferred.then(|| ", inferred".into());
        let rest = String::from_iter(curve.into_iter().chain(inferred).chain(points));
        self.each("format", report.format_name().map(|format| format + &rest))?;
        self.each("sha256", &report.sha256)?;
        self.each("blake2b", &report.blake2b)?;
        let Some(setup) = &report.setup else { return Ok(()) };
        self.each("circuit", setup.circuit_hash.iter().map(|hash| format!("hash {hash}")))?;
        self.each("ceremony", &setup.origin)
    }

    fn details(&mut self, report: &Report) -> Result<()> {
        let width = report.sections.iter().map(|section| section.name.len()).max().unwrap_or(0);
        for section in &report.sections {
            let (name, group) = (&section.name, section.group.name().to_uppercase());
            let infinite = match section.identities {
                0 => String::new(),
                count => format!(", {count} at infinity"),
            };
            self.row("section", format!("{name:<width$} {:>9} {group}{infinite}", section.points))?;
        }
        for span in &report.skipped {
            self.row(
                "no points",
                format!("{} bytes from byte {}: {}", span.bytes, span.offset, span.what),
            )?;
        }
        if let Some(setup) = &report.setup {
            for (name, point) in
                [("alpha", &setup.alpha), ("beta", &setup.beta), ("delta", &setup.delta)]
            {
                self.each(name, point.iter().map(|numbers| numbers.join(" ")))?;
            }
            (1..)
                .zip(&setup.contributions)
                .try_for_each(|(number, own)| self.contribution(number, own))?;
            self.each("tested", &setup.checked)?;
        }
        let level = report
            .security_bits
            .map(|bits| format!("a bad point is missed with probability at most 2^-{bits}"));
        self.row("level", level.as_deref().unwrap_or("each point had an exact test"))?;
        let [rest, checking] = [report.decoding, report.checking].map(|time| time.as_secs_f64());
        self.row("time", format!("{:.3} s, of which {checking:.3} for membership", rest + checking))
    }

    fn contribution(&mut self, number: usize, contribution: &Contribution) -> Result<()> {
        self.row(
            &format!("#{number}"),
            contribution.name.as_deref().map_or("no name".into(), quoted),
        )?;
        self.each("", contribution.hash.iter().map(|hash| format!("hash {hash}")))?;
        let beacon = |Beacon { value, exponent, .. }: &Beacon| {
            format!("beacon {}, hashed 2^{exponent} times", hex::encode(value))
        };
        self.each("", contribution.beacon.iter().map(beacon))
    }

    fn what_is_left(&mut self, report: &Report, is_verbose: bool) -> Result<()> {
        let is_valid = report.verdict == Verdict::Valid;
        match &report.setup {
            Some(setup) => {
                self.each(
                    "not shown",
                    setup.not_checked.iter().filter(|_| is_valid || is_verbose),
                )?;
                self.each(
                    "next",
                    setup.next_steps.iter().take(if is_valid { usize::MAX } else { 1 }),
                )
            }
            None => self.each(
                "not shown",
                is_valid.then_some("that the setup is trustworthy, or even well formed"),
            ),
        }
    }
}

/// Short, in ASCII and with no blank, so that no part of it can pass for a line of the report where
/// a terminal wraps. The JSON has the name as it is.
fn quoted(name: &str) -> String {
    let words = Vec::from_iter(name.split_whitespace()).join("_");
    let shown =
        String::from_iter(words.chars().flat_map(char::escape_default).take(NAME_CHARS + 1));
    if shown.len() > NAME_CHARS {
        format!("\"{}\"...", &shown[..NAME_CHARS])
    } else {
        format!("\"{shown}\"")
    }
}
