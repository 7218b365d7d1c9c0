//! Keeps what the comparisons will need of a file, from the very points that are being checked.

use super::tape::{Tape, encode, size_of_point};
use super::{Engine, with_engine};
use crate::coins::Key;
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Error, ErrorKind, Result};
use crate::formats::event::{Consumer, Event, Value};
use crate::formats::part::{Circuit, Groth16, Part, Ptau, Series};
use crate::formats::sink::Heading;
use crate::formats::verify::Entry;
use crate::setup::Fold;
use alloc::{boxed::Box, format, vec::Vec};
use ark_ec::AffineRepr;
use core::any::Any;
use sha2::{Digest, Sha256};

/// What the other files of the run may ask of this one.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    /// Whether there may be a key among them, a ptau, a circuit, and those last two at once.
    pub(super) key: bool,
    pub(super) ptau: bool,
    pub(super) circuit: bool,
    pub(super) both: bool,
    /// The most rows that a key has.
    pub(super) rows: u64,
    /// The secret under which keys are folded, if one is to extend another.
    pub(super) fold: Option<Key>,
}

#[derive(Default)]
pub(super) struct Kept {
    needs: Needs,
    curve: Option<Curve>,
    numbers: Vec<(Part, u64)>,
    tapes: Vec<(Part, Tape)>,
    /// Each is a `Fold` in G1 and, after `close`, its point.
    folds: Vec<(Part, Box<dyn Any + Send>)>,
    /// Of the parts of a key that no contribution changes.
    digests: Vec<(Part, Sha256)>,
    pub(super) repeats: Repeats,
}

fn find<T>(all: &[(Part, T)], part: Part) -> Result<&T> {
    let found = all.iter().find(|own| own.0 == part).map(|own| &own.1);
    found.ok_or_else(|| {
        Error::new(ErrorKind::Io, format!("{part:?} was not kept: did a file change?"))
    })
}

fn find_mut<T>(all: &mut [(Part, T)], part: Part) -> Option<&mut T> {
    all.iter_mut().find(|own| own.0 == part).map(|own| &mut own.1)
}

impl Kept {
    pub(super) fn new(needs: Needs) -> Self {
        Self { needs, ..Self::default() }
    }

    pub(super) fn number(&self, part: impl Into<Part>) -> Result<u64> {
        find(&self.numbers, part.into()).copied()
    }

    pub(super) fn tape(&self, part: impl Into<Part>) -> Result<&Tape> {
        find(&self.tapes, part.into())
    }

    pub(super) fn digest(&self, part: Groth16) -> Result<[u8; 32]> {
        Ok(find(&self.digests, part.into())?.clone().finalize().into())
    }

    /// `None` only if the list has a point that is no member.
    pub(super) fn fold<E: Engine>(&self, part: Groth16) -> Result<Option<E::G1Affine>> {
        Ok(find(&self.folds, part.into())?.downcast_ref().copied().flatten())
    }

    /// Ends the folds, which frees their buffers.
    pub(super) fn close(&mut self) {
        fn end<E: Engine>(fold: Box<dyn Any + Send>) -> Box<dyn Any + Send> {
            Box::new(fold.downcast::<Fold<E::G1Affine>>().ok().and_then(|fold| fold.finish()))
        }
        let end = |(part, fold)| Some((part, with_engine!(self.curve, E => end::<E>(fold))?));
        self.folds = core::mem::take(&mut self.folds).into_iter().filter_map(end).collect();
    }

    /// How many of the first points of a part to keep, if any.
    fn wanted(&self, part: Part) -> Option<u64> {
        use Groth16::{A, Alpha, B1, B2, BetaG1, BetaG2, DeltaG2, H, Inputs, L};
        let Needs { ptau, circuit, both, rows, fold, .. } = self.needs;
        // Only a zkey states its wires.
        let is_key = self.number(Groth16::Wires).is_ok();
        let (is_needed, count) = match part {
            Part::Groth16(DeltaG2 | H) => (is_key && (ptau || fold.is_some()), u64::MAX),
            Part::Groth16(Alpha | BetaG1 | BetaG2 | Inputs | A | B1 | B2 | L) => {
                (is_key && both, u64::MAX)
            }
            Part::Ptau(Ptau::Powers(Series::TauG2)) => (rows > 0, 2),
            Part::Ptau(Ptau::Powers(Series::TauG1)) => (rows > 0, rows.saturating_mul(2)),
            Part::Ptau(Ptau::Lagrange(Series::TauG1 | Series::Alpha | Series::Beta)) => {
                (rows > 0 && circuit, rows.saturating_mul(2))
            }
            _ => (false, 0),
        };
        is_needed.then_some(count)
    }

    fn begin<E: Engine>(&mut self, &Heading { part, group, .. }: &Heading) {
        use Groth16::{A, B1, H, L};
        if self.wanted(part).is_some() {
            let sizes = [size_of_point::<E::G1Affine>(), size_of_point::<E::G2Affine>()];
            self.tapes.push((part, Tape::new(sizes[usize::from(group == Group::G2)])));
        }
        if let (Some(_), Part::Groth16(A | B1)) = (self.needs.fold, part) {
            self.digests.push((part, Sha256::new()));
        }
        if let (Some(key), Part::Groth16(L | H)) = (self.needs.fold, part) {
            self.folds.push((part, Box::new(Fold::<E::G1Affine>::new::<E>(key))));
        }
    }

    fn take_points<E: Engine>(&mut self, event: &Event<'_>) -> Result<()> {
        fn first<P: AffineRepr>(count: u64, event: &Event<'_>) -> Result<Vec<u8>> {
            let points = event.points::<P>()?;
            Ok(encode(&points[..count.min(points.len() as u64) as usize]))
        }
        if let Some(fold) = find_mut(&mut self.folds, event.part) {
            let fold = fold.downcast_mut::<Fold<E::G1Affine>>().ok_or_else(|| event.stray())?;
            fold.extend(event.points()?);
        }
        if let Some(digest) = find_mut(&mut self.digests, event.part) {
            digest.update(encode(event.points::<E::G1Affine>()?));
        }
        let count = self.wanted(event.part).unwrap_or(0).saturating_sub(event.block()?.index);
        match find_mut(&mut self.tapes, event.part) {
            Some(tape) if tape.item_size == size_of_point::<E::G1Affine>() => {
                tape.append(&first::<E::G1Affine>(count, event)?)
            }
            Some(tape) => tape.append(&first::<E::G2Affine>(count, event)?),
            None => Ok(()),
        }
    }
}

impl Consumer for Kept {
    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.curve = Some(curve);
        Ok(())
    }

    fn section(&mut self, heading: &Heading) -> Result<()> {
        with_engine!(self.curve, E => self.begin::<E>(heading));
        Ok(())
    }

    fn take(&mut self, event: &Event<'_>) -> Result<()> {
        let Needs { key, circuit, fold, .. } = self.needs;
        match (event.part, &event.value) {
            (Part::Circuit(_) | Part::Groth16(_) | Part::Ptau(_), &Value::Number(number)) => {
                self.numbers.push((event.part, number));
                match event.part {
                    Part::Circuit(Circuit::Rows) => {
                        self.tapes.push((Circuit::Entries.into(), Tape::new(Entry::BYTES)));
                    }
                    Part::Circuit(Circuit::End) => self.repeats.end_row(),
                    Part::Groth16(Groth16::EntryCount) if circuit || fold.is_some() => {
                        self.digests.push((Groth16::Entries.into(), Sha256::new()));
                    }
                    _ => {}
                }
            }
            (Part::Circuit(Circuit::Entries), Value::Bytes(bytes)) if key => {
                Entry::all(bytes).for_each(|entry| self.repeats.take(entry));
                find_mut(&mut self.tapes, event.part)
                    .ok_or_else(|| event.stray())?
                    .append(bytes)?;
            }
            (Part::Groth16(Groth16::Entries), Value::Bytes(bytes)) => {
                find_mut(&mut self.digests, event.part)
                    .into_iter()
                    .for_each(|own| own.update(bytes));
            }
            (_, Value::Points(_)) => {
                with_engine!(self.curve, E => self.take_points::<E>(event)).transpose()?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Looks for a wire that one row of one matrix names twice.
#[derive(Default)]
pub(super) struct Repeats {
    place: (u32, u32),
    wires: Vec<u32>,
    pub(super) first_row: Option<u32>,
}

impl Repeats {
    fn take(&mut self, entry: Entry) {
        if self.place != (entry.row, entry.matrix) {
            self.end_row();
            self.place = (entry.row, entry.matrix);
        }
        self.wires.push(entry.wire);
    }

    fn end_row(&mut self) {
        self.wires.sort_unstable();
        if self.wires.windows(2).any(|pair| pair[0] == pair[1]) {
            self.first_row.get_or_insert(self.place.0);
        }
        self.wires.clear();
    }
}
