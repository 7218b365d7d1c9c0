//! A file that fails may have been read in the wrong way, and is then not called invalid. Only its
//! first block and its first points count, so memory, threads and pipes make no difference.

use crate::batch::Checker;
use crate::error::Reason;
use crate::formats::curves::Curve;
use crate::formats::error::{Error, ErrorKind};
use crate::formats::input::Input;
use crate::formats::options::{Format, Options};
use crate::formats::parse::{self, recognise};
use crate::formats::report::{Report, Verdict};
use crate::formats::stage::{FIRST_POINTS, RawPoint};
use alloc::{format, string::String, vec::Vec};

/// If so many are valid under the given options, an error has another cause.
const FEW_POINTS: usize = 4;

/// `start` is the first block.
pub(super) fn reconsider(report: &mut Report, first: &[RawPoint], start: &[u8], given: &Options) {
    if report.verdict == Verdict::Valid {
        return;
    }
    match (given.format, report.format) {
        (Some(_), _) => doubt_options(report, first, start, given),
        (None, Some(format)) => own_the_guess(report, format),
        (None, None) => {}
    }
    // Points can begin with any bytes, so only a failure is put down to this.
    if report.verdict == Verdict::Unchecked
        && report.suggestion.is_none()
        && let Some(what) = parse::wrapping(start)
    {
        report.error = Some(Error::new(ErrorKind::Malformed, what));
    }
}

fn own_the_guess(report: &mut Report, format: Format) {
    let has_zeros = report.faults.first().is_some_and(|f| f.reason == Reason::UnflaggedZeros);
    if format == Format::Bellman && has_zeros {
        let why = "it fits bellman and snarkjs-bellman, and has zeros that are infinity to snarkjs \
                   and a point off the curve to bellman";
        give_up(report, ErrorKind::Ambiguous, why.into());
    } else if !parse::names_itself(format) {
        let guess = |why: &str| format!("read as {}, which its start fits: {why}", format.name());
        let is_of_layout = |error: &Error| {
            use ErrorKind::{Malformed, TooLarge, Truncated, Unread};
            matches!(error.kind(), Truncated | Malformed | TooLarge | Unread)
        };
        reword(report, |error| if is_of_layout(&error) { error.reworded(guess) } else { error });
    }
}

fn doubt_options(report: &mut Report, first: &[RawPoint], mut start: &[u8], given: &Options) {
    let failures = Vec::from_iter(first.iter().filter_map(|point| failure(report.curve?, point)));
    let (failed, len, block) = (failures.len(), first.len(), start);
    let most_fail = !report.faults.is_empty() && failed > 0 && 2 * failed >= len;
    if !most_fail && report.verdict != Verdict::Unchecked {
        return;
    }
    let mut input = Input::of_stream(&mut start);
    let mut fits = recognise::starts(&mut input, Format::ALL).unwrap_or_default();
    // A list in hexadecimal may well begin with two numbers.
    fits.retain(|fit| (given.format, fit.format) != (Some(Format::Hex), Format::KzgText));
    if fits.iter().any(|fit| fit.is_given(given)) {
        return;
    }
    // Points on the curve, or just one point, are no sign of wrong options.
    let all_fail =
        failed == len && len > 1 && failures.iter().any(|&reason| reason != Reason::NotInSubgroup);
    let same_format = fits.iter().copied().find(|fit| given.format == Some(fit.format));
    let better = match recognise::only(&mut input, &fits).ok().or(same_format) {
        Some(fit) => Some((fit.options(given), format!("its start fits {}", fit.describe()))),
        None => {
            parse::options_of_list(block, given, if most_fail { FIRST_POINTS } else { FEW_POINTS })
                .filter(|&(_, is_certain)| is_certain || all_fail)
                .map(|(options, _)| (options.clone(), describe_list(&options)))
        }
    };
    let has_options = given.format.is_some_and(|format| !parse::names_itself(format));
    if most_fail && has_options && (all_fail || better.is_some()) {
        let why =
            format!("at its start {failed} of {len} points fail, so the options are likely wrong");
        give_up(report, ErrorKind::WrongOptions, why);
    }
    if let Some((options, what)) = better {
        reword(report, |error| error.reworded(|why| format!("{why}; {what}")));
        report.suggestion = Some(options);
    }
}

/// By an exact test. Other faults are of points that the options did decode.
fn failure(curve: Curve, (group, layout, bytes): &RawPoint) -> Option<Reason> {
    let mut list = curve.list(*group);
    let undecoded = list.decode(*layout, bytes).invalid.first().copied();
    let reason = undecoded.or_else(|| list.any_non_member(&mut Checker::new()))?.reason;
    (!matches!(reason, Reason::NonCanonical | Reason::UnflaggedZeros)).then_some(reason)
}

fn describe_list(options: &Options) -> String {
    let Options { format, curve, group, compressed, encoding, .. } = *options;
    let mut text = format!("the first points are valid on {}", curve.map_or("", Curve::name));
    text.extend(group.map(|group| format!(" in {}", group.name())));
    text.extend(compressed.then_some(", compressed"));
    if matches!(format, Some(Format::Hex | Format::Raw)) {
        text += &format!(", in the encoding {}", encoding.name());
    }
    text
}

fn give_up(report: &mut Report, kind: ErrorKind, why: String) {
    (report.verdict, report.error) = (Verdict::Unchecked, Some(Error::new(kind, why)));
}

fn reword(report: &mut Report, change: impl FnOnce(Error) -> Error) {
    report.error = report.error.take().map(change);
}
