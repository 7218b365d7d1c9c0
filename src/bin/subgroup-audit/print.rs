//! A report in the words of the command, and as text.

use crate::flags;
use batch_subgroup::formats::{
    Beacon, ErrorKind, Fault, Format, Options, Report, SetupReport, Verdict,
};
use std::io::{Result, Write};
use std::path::Path;

/// Without `--all`.
const FAULTS_SHOWN: usize = 10;
const CAVEAT: &str = "Valid points do not make a setup trustworthy: this does not show that \
                          it is well formed, or that it was made honestly.";
const SETUP_CAVEAT: &str = "A well-formed setup is safe only if some participant's secret was \
                            random, and is gone.";

pub struct Outcome {
    pub file: String,
    pub report: Report,
    /// With the flags to try.
    pub error: Option<String>,
    shown: usize,
}

impl Outcome {
    pub fn new(path: &Path, opened: Result<Report>, options: &Options) -> Self {
        let (error, report) = match opened {
            Ok(report) => (explain(&report, options), report),
            Err(why) => (Some(format!("cannot open it: {why}")), Report::default()),
        };
        let shown =
            report.faults.len().min(if options.all_faults { usize::MAX } else { FAULTS_SHOWN });
        Self { file: path.to_string_lossy().into(), report, error, shown }
    }

    pub fn faults(&self) -> &[Fault] {
        &self.report.faults[..self.shown]
    }

    pub fn lists_all(&self) -> bool {
        self.report.all_faults_listed && self.shown == self.report.faults.len()
    }

    pub fn caveat(&self) -> &'static str {
        if self.report.setup.is_some() { SETUP_CAVEAT } else { CAVEAT }
    }

    pub fn format(&self) -> Option<String> {
        let name = self.report.format?.name();
        Some(self.report.variant.map_or(name.into(), |variant| format!("{name} ({variant})")))
    }
}

fn explain(report: &Report, options: &Options) -> Option<String> {
    use Format::{ArkGroth16Pk, ArkGroth16Vk, ArkMap, ArkSrs, ArkVec, Hex, Raw};
    let error = report.error.as_ref()?;
    let trusts_flags = matches!(
        options.format,
        Some(ArkVec | ArkMap | ArkSrs | ArkGroth16Pk | ArkGroth16Vk | Hex | Raw)
    );
    let advice = match (error.kind(), &report.suggestion) {
        (ErrorKind::NeedsCurve, Some(fit)) => format!(": give {}", flags::spell(fit)),
        (ErrorKind::NeedsGroup, Some(fit)) => {
            format!(": give --group, as in {}", flags::spell(fit))
        }
        (_, Some(options)) => format!(": try {}", flags::spell(options)),
        (ErrorKind::NeedsFormat, _) => {
            ": give --format, from the list in --help, and --curve".into()
        }
        (ErrorKind::OverBudget, _) => ": raise --hash-budget".into(),
        (ErrorKind::NeedsCurve, _) => ": give --curve, as in --curve bls12-381".into(),
        (ErrorKind::NeedsGroup, _) => ": give --group g1 or --group g2".into(),
        (ErrorKind::Truncated | ErrorKind::TooLarge | ErrorKind::WrongOptions, _)
            if trusts_flags =>
        {
            " (are --curve, --group and --compressed right?)".into()
        }
        _ => String::new(),
    };
    Some(format!("{error}{advice}"))
}

pub fn text(out: &mut dyn Write, outcome: &Outcome) -> Result<()> {
    let report = &outcome.report;
    let is_ill_formed = report.setup.as_ref().is_some_and(|setup| !setup.failures.is_empty());
    let verdict = match report.verdict {
        Verdict::Valid if report.warnings.is_empty() => "valid",
        Verdict::Valid => "valid, with warnings",
        Verdict::Invalid if is_ill_formed => "INVALID: the setup is not well formed",
        Verdict::Invalid if report.faults.is_empty() => "INVALID under --strict",
        Verdict::Invalid => "INVALID",
        _ => "COULD NOT CHECK",
    };
    writeln!(out, "{}: {verdict}", outcome.file.escape_debug())?;
    let mut row = |label: &str, value: &str| writeln!(out, "  {label:<9}{value}");
    for (label, value) in [
        ("error", outcome.error.as_deref()),
        ("format", outcome.format().as_deref()),
        ("curve", report.curve.map(|curve| curve.name())),
        ("sha256", report.sha256.as_deref()),
        ("blake2b", report.blake2b.as_deref()),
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
            let (name, group) = (&section.name, section.group.name().to_uppercase());
            let infinite = match section.identities {
                0 => String::new(),
                count => format!(", {count} at infinity"),
            };
            row("", &format!("{name:<width$} {:>9} {group}{infinite}", section.points))?;
        }
        let level = report.security_bits.map(|bits| format!("error at most 2^-{bits}"));
        row("level", level.as_deref().unwrap_or("exact"))?;
        let [decoding, checking] =
            [report.decoding, report.checking].map(|time| time.as_secs_f64());
        let total = decoding + checking;
        let rest =
            if report.setup.is_some() { "reading and the setup" } else { "reading and decoding" };
        row("time", &format!("{total:.3} s: {decoding:.3} {rest}, {checking:.3} checking"))?;
    }
    for (spans, kind) in
        [(&report.skipped, "no points"), (&report.not_understood, "not understood")]
    {
        for span in spans {
            row(
                "skipped",
                &format!("{} bytes from byte {}, {kind}: {}", span.bytes, span.offset, span.what),
            )?;
        }
    }
    report.setup.iter().try_for_each(|found| setup(&mut row, found))?;
    report.warnings.iter().try_for_each(|warning| row("warning", warning))?;
    for fault in outcome.faults() {
        let place =
            fault.line.map_or(format!("byte {}", fault.offset), |line| format!("line {line}"));
        let section = &report.sections[fault.section].name;
        row("fault", &format!("{section}[{}] at {place}: {}", fault.index, fault.reason))?;
    }
    if !outcome.lists_all() && !report.faults.is_empty() {
        let advice = if outcome.error.is_none() { "; --all lists them all" } else { "" };
        row("", &format!("at least {} invalid{advice}", report.faults.len()))?;
    }
    if report.sha256.is_some() { writeln!(out, "  {}", outcome.caveat()) } else { Ok(()) }
}

fn setup(row: &mut dyn FnMut(&str, &str) -> Result<()>, setup: &SetupReport) -> Result<()> {
    for (number, contribution) in (1..).zip(&setup.contributions) {
        let name = contribution.name.as_ref().map_or("no name".into(), |name| format!("{name:?}"));
        row(&format!("#{number}"), &name)?;
        contribution.hash.iter().try_for_each(|hash| row("", &format!("hash {hash}")))?;
        if let Some(Beacon { value, exponent, .. }) = &contribution.beacon {
            row("", &format!("beacon {}, hashed 2^{exponent} times", hex::encode(value)))?;
        }
    }
    setup.checked.iter().try_for_each(|what| row("tested", what))?;
    setup.not_checked.iter().try_for_each(|what| row("untested", what))?;
    setup.failures.iter().try_for_each(|why| row("failure", why))
}
