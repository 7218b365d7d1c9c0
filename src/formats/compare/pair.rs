//! What all comparisons of two files share.

use super::tape::Tape;
use super::{Engine, File, Progress};
use crate::coins::Coins;
use crate::engine::blocks;
use crate::formats::error::{Error, ErrorKind, Result};
use crate::setup::coins;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use ark_ff::{PrimeField, Zero};
use core::ops::Range;

/// A sum takes about 20 additions a point at this length.
const POINTS_AT_ONCE: usize = 1 << 17;

/// Why two files were not found to belong together.
#[derive(Clone)]
pub(super) enum Miss {
    Differs(String),
    CannotTell(String),
}

pub(super) type Outcome<T = ()> = core::result::Result<T, Miss>;

impl From<Error> for Miss {
    fn from(error: Error) -> Self {
        Self::CannotTell(error.to_string())
    }
}

impl Miss {
    /// The same, as a sentence that names the other file.
    pub(super) fn against(self, relation: &str, other: &File) -> Self {
        let name = &other.name;
        match self {
            Self::Differs(why) => Self::Differs(format!("{relation} {name}: {why}")),
            Self::CannotTell(why) => {
                Self::CannotTell(format!("it was not compared with {name}: {why}"))
            }
        }
    }
}

pub(super) fn require(holds: bool, otherwise: impl Into<String>) -> Outcome {
    if holds { Ok(()) } else { Err(Miss::Differs(otherwise.into())) }
}

/// Sums of points that passed their check cannot fail.
pub(super) fn of_members<T>(sum: Option<T>) -> Result<T> {
    sum.ok_or_else(|| Error::new(ErrorKind::Malformed, "a point is outside its subgroup"))
}

/// Requires one curve, and equal values for these fields.
pub(super) fn same_fields<'a>(
    files: [&File; 2],
    names: impl IntoIterator<Item = &'a str>,
) -> Outcome {
    let [own, other] = files.map(|file| file.report.curve.map_or("no curve", |curve| curve.name()));
    require(own == other, format!("that is on {other}, and this on {own}"))?;
    let differs = |name: &&str| {
        let [own, other] = files.map(|file| file.report.setup.as_ref()?.fields.get(*name));
        own.is_none() || own != other
    };
    match &Vec::from_iter(names.into_iter().filter(differs))[..] {
        [] => Ok(()),
        [only] => Err(Miss::Differs(format!("{only} differs"))),
        [first @ .., last] => Err(Miss::Differs(format!("{} and {last} differ", first.join(", ")))),
    }
}

/// The coins of a run, and where its progress goes.
pub(super) struct Context<'a> {
    pub(super) coins: Option<Coins>,
    pub(super) show: &'a dyn Fn(Progress<'_>),
}

impl Context<'_> {
    /// A new ρ. All files have been read by now.
    pub(super) fn draw<F: PrimeField>(&mut self) -> Result<F> {
        let none = || Error::new(ErrorKind::Io, "the system gives no random numbers");
        self.coins.as_mut().map(coins::unit).ok_or_else(none)
    }

    /// The indices below `len`, a block at a time.
    pub(super) fn blocks(&self, task: &str, len: usize) -> impl Iterator<Item = Range<usize>> {
        let (task, total) = (format!("comparing {task}"), Some(len as u64));
        let show = move |block: &Range<usize>| {
            (self.show)(Progress { task: &task, done: block.start as u64, total });
        };
        blocks(len, POINTS_AT_ONCE).into_iter().inspect(show)
    }

    /// The sum of what `of` gives for each block of a list in G1, and its start.
    pub(super) fn sum<E: Engine>(
        &self,
        task: &str,
        list: &Tape,
        of: impl Fn(&[E::G1Affine], usize) -> Option<E::G1>,
    ) -> Result<E::G1> {
        self.blocks(task, list.len).try_fold(E::G1::zero(), |sum, block| {
            Ok(sum + of_members(of(&list.points(block.clone())?, block.start))?)
        })
    }
}
