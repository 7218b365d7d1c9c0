//! Checks a whole file, and judges it.

mod auditor;
mod batches;
mod fit;
mod warnings;

use super::digests::Digest;
use super::error::{Error, ErrorKind};
use super::input::Input;
use super::options::Options;
use super::parse;
use super::report::{Report, Verdict};
#[cfg(feature = "setup")]
use super::setup::{Both, Verifier};
use crate::error::Reason;
use alloc::{format, vec::Vec};
use auditor::Auditor;
use std::io::{Read, Seek};
use std::time::Instant;

/// Without `all_faults`.
const MAX_FAULTS: usize = 10_000;

/// Checks every point of a file, in bounded memory, as `subgroup-audit` does.
///
/// It names no type of arkworks, so a prover on any version, or in another language, can check a
/// file before it loads it. It must then load the same bytes: compare [`Report::sha256`] if others
/// can write to the file. The reader needs no buffer. Some formats go through a temporary file,
/// which [`audit_seekable`] avoids.
///
/// # Examples
///
/// ```
/// use batch_subgroup::formats::{Curve, Format, Group, Options, Verdict, audit};
///
/// let mut options = Options::default();
/// (options.format, options.curve) = (Some(Format::Hex), Some(Curve::Bls12_381));
/// (options.group, options.compressed) = (Some(Group::G1), true);
/// let text = format!("c0{0}\n80{0}\n", "00".repeat(47)); // the identity, and a point of order 3
/// let report = audit(text.as_bytes(), &options);
/// assert_eq!((report.verdict, report.faults[0].line), (Verdict::Invalid, Some(2)));
/// ```
pub fn audit(mut reader: impl Read, options: &Options) -> Report {
    run(Input::of_stream(&mut reader), options)
}

/// [`audit`] for a reader that can seek, such as a file. It starts where the reader stands.
pub fn audit_seekable(mut reader: impl Read + Seek, options: &Options) -> Report {
    match Input::of_seekable(&mut reader) {
        Ok(input) => run(input, options),
        Err(error) => Report { error: Some(error), ..Report::default() },
    }
}

fn run(mut input: Input<'_>, options: &Options) -> Report {
    let (begun, mut auditor, mut start) = (Instant::now(), Auditor::new(options), Vec::new());
    let peeked = input.peek().map(|block| start.extend_from_slice(block));
    input.hash(Digest::new::<sha2::Sha256>);
    if options.blake2b {
        input.hash(Digest::new::<blake2::Blake2b512>);
    }
    #[cfg(feature = "setup")]
    let mut verifier =
        options.setup.then(|| Verifier::new(options, input.remaining().unwrap_or(0)));
    let outcome = peeked.and_then(|()| {
        #[cfg(feature = "setup")]
        if let Some(verifier) = &mut verifier {
            return parse::file(&mut input, options, &mut Both(verifier, &mut auditor));
        }
        parse::file(&mut input, options, &mut auditor)
    });
    let mut digests = input.into_digests().filter(|_| outcome.is_ok());
    let (sha256, blake2b) = (digests.next(), digests.next());

    let (report, checked) = auditor.finish(outcome);
    let mut report = Report { sha256, blake2b, security_bits: options.level(), ..report };
    judge(&mut report, checked, &start, options);
    #[cfg(feature = "setup")]
    if let Some(verifier) = verifier {
        judge_setup(&mut report, verifier);
    }
    if !options.all_faults && report.faults.len() > MAX_FAULTS {
        report.faults.truncate(MAX_FAULTS);
        report.all_faults_listed = false;
    }
    Report { decoding: begun.elapsed().saturating_sub(report.checking), ..report }
}

/// Adds to the verdict on the points.
#[cfg(feature = "setup")]
fn judge_setup(report: &mut Report, verifier: Verifier<'_>) {
    let (setup, error) = verifier.finish(report.sha256.is_some() && report.faults.is_empty());
    if !setup.failures.is_empty() {
        report.verdict = Verdict::Invalid;
    } else if error.is_some() && report.verdict == Verdict::Valid {
        report.verdict = Verdict::Unchecked;
    }
    (report.setup, report.error) = (Some(setup), report.error.take().or(error));
}

/// Sets the verdict. `start` is the first block of the file.
fn judge(report: &mut Report, checked: u64, start: &[u8], options: &Options) {
    if report.points() == 0 && report.sha256.is_some() {
        report.error = Some(Error::new(ErrorKind::Malformed, "the file holds no points"));
    }
    let objects =
        options.strict && !(report.warnings.is_empty() && report.not_understood.is_empty());
    report.verdict = match (report.faults.is_empty(), &report.error) {
        (false, _) => Verdict::Invalid,
        (true, Some(_)) => Verdict::Unchecked,
        (true, None) if objects => Verdict::Invalid,
        (true, None) => Verdict::Valid,
    };
    let Some(format) = options.format.filter(|_| report.verdict != Verdict::Valid) else { return };

    // The other faults are of points that the options did decode.
    let reasons = report.faults.iter().map(|fault| fault.reason);
    let failures =
        reasons.filter(|reason| !matches!(reason, Reason::NonCanonical | Reason::Identity));
    let failed = failures.clone().count() as u64;
    let most_fail = failed > 0 && 2 * failed >= checked;
    if fit::applies(format) && (most_fail || report.verdict == Verdict::Unchecked) {
        // Points on the curve, or just one point, are no sign of wrong options.
        let all_fail = failed == checked
            && failed > 1
            && failures.clone().any(|reason| reason != Reason::NotInSubgroup);
        let fit = fit::find(start, options, most_fail).filter(|fit| fit.is_certain || all_fail);
        if most_fail && (all_fail || fit.is_some()) {
            let why = format!("{failed} of {checked} points fail, so the options are likely wrong");
            (report.verdict, report.error) =
                (Verdict::Unchecked, Some(Error::new(ErrorKind::WrongOptions, why)));
        }
        if let Some(fit) = fit {
            report.error = report
                .error
                .take()
                .map(|error| error.reworded(|why| format!("{why}; {}", fit.describe())));
            report.suggestion = Some(fit.options);
        }
    }
    // Points can begin with any bytes, so only a failure is put down to this.
    if report.verdict == Verdict::Unchecked
        && report.suggestion.is_none()
        && let Some(what) = parse::wrapping(start)
    {
        report.error = Some(Error::new(ErrorKind::Malformed, what));
    }
}
