//! Looks for other options, under which the start of a file is valid.

use crate::codec::foreign::{Layout, Shape};
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::options::{Format, Options, PointEncoding};
use crate::formats::parse;
use crate::formats::sink::{ALL, Heading, Place, Sink};
use alloc::{format, string::String, vec::Vec};

const SAMPLE_POINTS: usize = 32;
/// If so many are valid under the given options, an error has another cause.
const FEW_POINTS: usize = 4;
/// A fit that chance gives less often than 2^-16 is taken for the truth.
const CERTAIN_BITS: usize = 16;

pub(super) struct Fit {
    pub(super) options: Options,
    pub(super) is_certain: bool,
}

/// Whether the options, and not the file, say how its points are written.
pub(super) fn applies(format: Format) -> bool {
    use Format::*;
    !matches!(format, Ptau | Zkey | SnarkjsJson | KzgText | KzgJson | Challenge | Response | Halo2)
}

/// `None` if nothing fits, or if the given options do.
pub(super) fn find(start: &[u8], given: &Options, has_faults: bool) -> Option<Fit> {
    if evidence(start, given, if has_faults { SAMPLE_POINTS } else { FEW_POINTS }).is_some() {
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
        let bits = evidence(start, &options, SAMPLE_POINTS).filter(|&bits| bits > 0)?;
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
    pub(super) fn describe(&self) -> String {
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
    let (mut bits, mut checker) = (0, options.checker());
    for (group, layout, bytes) in sample.distinct {
        let mut list = options.curve?.list(group);
        if !list.decode(layout, false, &bytes).is_empty()
            || list.any_invalid(&mut checker).is_some()
        {
            return None;
        }
        // Any 32 bytes may well be a compressed member of a group with a small cofactor.
        bits += list.coordinates(0).map_or(0, |_| if bytes.len() <= 33 { 2 } else { CERTAIN_BITS });
    }
    Some(bits)
}

/// The sink that takes the first points, and then stops the parser.
#[derive(Default)]
struct Sample {
    room: usize,
    shapes: Vec<Shape>,
    groups: Vec<Group>,
    distinct: Vec<(Group, Layout, Vec<u8>)>,
}

impl Sink for Sample {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.shapes = curve.shapes();
        Ok(())
    }

    fn section(&mut self, heading: Heading<'_>) -> Result<u64> {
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

    fn misfit(&mut self, _: usize, _: Place) -> Result<()> {
        refuse!(Malformed, "a point of another size");
    }
}
