//! The first points of a bare list, under some options.

use super::probe::{MAX_WEAK_BYTES, SAMPLE_POINTS, Sign};
use super::reader::Needs;
use super::recognise::Fit;
use crate::codec::Layout;
use crate::error::Reason;
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::options::{Options, PointEncoding};
use crate::formats::points::Shape;
use crate::formats::sink::{ALL, Heading, Place, Sink};
use alloc::vec::Vec;

/// What chance gives less often than once in 2 to this power is taken for the truth.
const CERTAIN_BITS: usize = 16;

/// The sink that takes the first points of a bare list, and then stops the parser.
pub(super) struct Sample {
    room: usize,
    shapes: Vec<Shape>,
    group: Group,
    pub(super) distinct: Vec<(Layout, Vec<u8>, Place)>,
}

impl Sample {
    /// Up to `len` points from the first block of a file. It fails if the parser does before that.
    pub(super) fn of(mut start: &[u8], options: &Options, len: usize) -> Result<Self> {
        let mut sample =
            Self { room: len, shapes: Vec::new(), group: Group::G1, distinct: Vec::new() };
        match super::settled_file(&mut Input::of_stream(&mut start), options, &mut sample) {
            Err(error) if sample.room > 0 => Err(error),
            _ => Ok(sample),
        }
    }

    /// If the points are all valid: about how many bits of luck that would take.
    fn evidence(&self, curve: Curve) -> Option<usize> {
        let bits = self.distinct.iter().map(|(layout, bytes, _)| {
            match Sign::of(curve, self.group, *layout, bytes) {
                Sign::Against => None,
                Sign::Silent => Some(0),
                _ if bytes.len() <= MAX_WEAK_BYTES => Some(2),
                _ => Some(CERTAIN_BITS),
            }
        });
        bits.sum()
    }
}

fn evidence(start: &[u8], options: &Options, len: usize) -> Option<usize> {
    Sample::of(start, &Options { tau_g2: None, ..options.clone() }, len)
        .ok()?
        .evidence(options.curve?)
}

/// The curve, group and encoding under which the first points of a bare list are valid, and whether
/// that is beyond chance. A bare list has no structure, so this is only ever advice. There is
/// none if the first `len` points fit the given options.
pub(crate) fn options_of_list(
    start: &[u8],
    given: &Options,
    len: usize,
) -> Option<(Options, bool)> {
    let format = given.format.filter(|&format| super::reader(format).needs == Needs::Group)?;
    if evidence(start, given, len).is_some() {
        return None;
    }
    let mut ways = Fit::all_of(format);
    ways.sort_by_key(|way| (way.curve != given.curve, way.group != given.group));
    let ways = ways.into_iter().flat_map(|way| {
        PointEncoding::ALL.iter().map(move |&encoding| Options { encoding, ..way.options(given) })
    });
    let mut weak = None;
    for options in ways {
        match evidence(start, &options, SAMPLE_POINTS as usize) {
            Some(CERTAIN_BITS..) => return Some((options, true)),
            Some(1..) => _ = weak.get_or_insert((options, false)),
            _ => {}
        }
    }
    weak
}

impl Sink for Sample {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.shapes = curve.shapes();
        Ok(())
    }

    fn section(&mut self, heading: Heading) -> Result<u64> {
        self.group = heading.group;
        Ok(ALL)
    }

    fn points(&mut self, _: usize, layout: Layout, bytes: &[u8], place: Place) -> Result<()> {
        let size = self.shapes[self.group as usize].size(layout);
        let offsets = (place.offset..).step_by(size);
        for (bytes, offset) in bytes.chunks(size).zip(offsets).take(self.room) {
            if self.distinct.iter().all(|known| known.1 != bytes) {
                self.distinct.push((layout, bytes.into(), Place { offset, ..place }));
            }
            self.room -= 1;
        }
        if self.room == 0 {
            refuse!(TooLarge, "the sample is full");
        }
        Ok(())
    }

    fn misfit(&mut self, _: usize, _: Place, _: Reason) -> Result<()> {
        refuse!(Malformed, "a point has another size");
    }
}
