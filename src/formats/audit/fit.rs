//! Looks for other options, under which the start of a file is valid.

use crate::batch::Checker;
use crate::codec::Layout;
use crate::error::Reason;
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::input::Input;
use crate::formats::options::{Format, Options, PointEncoding};
use crate::formats::parse;
use crate::formats::points::Shape;
use crate::formats::report::{Report, Verdict};
use crate::formats::sink::{ALL, Heading, Place, Sink};
use crate::formats::stage::{FIRST_POINTS, RawPoint};
use alloc::{format, string::String, vec::Vec};

/// If so many are valid under the given options, an error has another cause.
const FEW_POINTS: usize = 4;
/// A fit that chance gives less often than 2^-16 is taken for the truth.
const CERTAIN_BITS: usize = 16;

struct Fit {
    options: Options,
    is_certain: bool,
}

/// A file whose first points fail may be in another encoding, so it is not called invalid.
/// `start` is its first block.
pub(super) fn reconsider(report: &mut Report, first: &[RawPoint], start: &[u8], options: &Options) {
    use Format::{Challenge, Halo2, KzgJson, KzgText, Ptau, Response, SnarkjsJson, Zkey};
    let Some(format) = options.format.filter(|_| report.verdict != Verdict::Valid) else { return };
    if matches!(
        format,
        Format::R1cs | Format::Solidity | Ptau | Zkey | SnarkjsJson | KzgText | KzgJson
    ) {
        return;
    }
    let reasons = first.iter().filter_map(|point| is_identity(report.curve?, point).err());
    // These are faults of points that the options did decode.
    let is_failure =
        |reason: &Reason| !matches!(reason, Reason::NonCanonical | Reason::UnflaggedZeros);
    let failures = Vec::from_iter(reasons.filter(is_failure));
    let (failed, len) = (failures.len(), first.len());
    let most_fail = !report.faults.is_empty() && failed > 0 && 2 * failed >= len;
    if !most_fail && report.verdict != Verdict::Unchecked {
        return;
    }
    // Points on the curve, or just one point, are no sign of wrong options.
    let all_fail =
        failed == len && len > 1 && failures.iter().any(|&reason| reason != Reason::NotInSubgroup);
    let has_options = !matches!(format, Challenge | Response | Halo2);
    let fit = has_options.then(|| find(start, options, most_fail)).flatten();
    let fit = fit.filter(|fit| fit.is_certain || all_fail);
    if most_fail && (all_fail || fit.is_some()) {
        let why =
            format!("at its start {failed} of {len} points fail, so the options are likely wrong");
        (report.verdict, report.error) =
            (Verdict::Unchecked, Some(Error::new(ErrorKind::WrongOptions, why)));
    }
    if let Some(fit) = fit {
        let reworded = |error: Error| error.reworded(|why| format!("{why}; {}", fit.describe()));
        report.error = report.error.take().map(reworded);
        report.suggestion = Some(fit.options);
    }
}

/// `None` if nothing fits, or if the given options do.
fn find(start: &[u8], given: &Options, has_faults: bool) -> Option<Fit> {
    if evidence(start, given, if has_faults { FIRST_POINTS } else { FEW_POINTS }).is_some() {
        return None;
    }
    let mut candidates = Vec::new();
    for &curve in given.curve.iter().chain(Curve::ALL.iter().filter(|&&c| Some(c) != given.curve)) {
        for &encoding in PointEncoding::ALL {
            for &group in
                given.group.iter().chain(Group::ALL.iter().filter(|&&g| Some(g) != given.group))
            {
                for compressed in [given.compressed, !given.compressed] {
                    let (curve, group) = (Some(curve), Some(group));
                    candidates.push(Options {
                        curve,
                        group,
                        compressed,
                        encoding,
                        ..given.clone()
                    });
                }
            }
        }
    }
    let fits = candidates.into_iter().filter_map(|options| {
        let bits = evidence(start, &options, FIRST_POINTS).filter(|&bits| bits > 0)?;
        Some(Fit { options, is_certain: bits >= CERTAIN_BITS })
    });
    let mut fit = fits.min_by_key(|fit| !fit.is_certain)?;
    let has_one_group =
        matches!(given.format?, Format::ArkVec | Format::ArkMap | Format::Hex | Format::Raw);
    fit.options.group = fit
        .options
        .group
        .filter(|_| has_one_group && fit.options.curve.is_some_and(Curve::has_pairing));
    Some(fit)
}

impl Fit {
    fn describe(&self) -> String {
        let Options { curve, group, compressed, encoding, .. } = self.options;
        let mut text = format!("the first points are valid on {}", curve.map_or("", Curve::name));
        text.extend(group.map(|group| format!(" in {}", group.name())));
        text.extend(compressed.then_some(", compressed"));
        if matches!(self.options.format, Some(Format::Hex | Format::Raw)) {
            text += &format!(", in the encoding {}", encoding.name());
        }
        text
    }
}

/// If the first `len` points are all valid: about how many bits of luck that would take.
fn evidence(mut start: &[u8], options: &Options, len: usize) -> Option<usize> {
    let mut sample = Sample { room: len, ..Sample::default() };
    let outcome = parse::file(&mut Input::of_stream(&mut start), options, &mut sample);
    if outcome.is_err() && sample.room > 0 {
        return None;
    }
    let mut bits = 0;
    for point in &sample.distinct {
        // Any 32 bytes may well be a compressed member of a group with a small cofactor.
        let luck = if point.2.len() <= 33 { 2 } else { CERTAIN_BITS };
        bits += if is_identity(options.curve?, point).ok()? { 0 } else { luck };
    }
    Some(bits)
}

/// Or why it is invalid, by an exact test.
fn is_identity(
    curve: Curve,
    (group, layout, bytes): &RawPoint,
) -> core::result::Result<bool, Reason> {
    let mut list = curve.list(*group);
    let decoded = list.decode(*layout, bytes);
    let invalid =
        decoded.invalid.first().copied().or_else(|| list.any_non_member(&mut Checker::new()));
    invalid.map_or(Ok(!decoded.identities.is_empty()), |bad| Err(bad.reason))
}

/// The sink that takes the first points, and then stops the parser.
#[derive(Default)]
struct Sample {
    room: usize,
    shapes: Vec<Shape>,
    groups: Vec<Group>,
    distinct: Vec<RawPoint>,
}

impl Sink for Sample {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.shapes = curve.shapes();
        Ok(())
    }

    fn section(&mut self, heading: Heading) -> Result<u64> {
        self.groups.push(heading.group);
        Ok(ALL)
    }

    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], _: Place) -> Result<()> {
        let group = self.groups[section];
        for bytes in bytes.chunks(self.shapes[group as usize].size(layout)).take(self.room) {
            let point = (group, layout, bytes.into());
            if !self.distinct.contains(&point) {
                self.distinct.push(point);
            }
            self.room -= 1;
        }
        if self.room == 0 {
            refuse!(TooLarge, "the sample is full");
        }
        Ok(())
    }

    fn misfit(&mut self, _: usize, _: Place, _: Reason) -> Result<()> {
        refuse!(Malformed, "a point of another size");
    }
}
