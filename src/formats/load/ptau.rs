//! The first powers of a `.ptau`.

use super::shelves::Shelves;
use super::{PublicSecret, curve_of, judge};
use crate::decode::LoadError;
use crate::formats::curves::Curve;
use crate::formats::error::{self, refuse};
use crate::formats::event::{Consumer, Event};
use crate::formats::input::{Input, ReadSeek};
use crate::formats::options::{Format, Options};
use crate::formats::part::Series::{TauG1, TauG2};
use crate::formats::part::{Part, Ptau};
use crate::formats::sink::{ALL, Heading};
use crate::formats::verify::lists::{report_powers, report_secret};
use crate::formats::verify::snarkjs::{Engine, Key, Records};
use crate::formats::verify::{Context, Depth};
use crate::setup::{self, ratio_in_g1, ratio_in_g2, secrets};
use alloc::vec::Vec;
use ark_ec::{AffineRepr, pairing::Pairing};
use std::io::{Read, Seek};

const LISTS: [Part; 2] = [Part::Ptau(Ptau::Powers(TauG1)), Part::Ptau(Ptau::Powers(TauG2))];

/// The first powers of a secret τ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Powers<E: Pairing> {
    /// The generator of G1, times 1, τ, τ², ...
    pub g1: Vec<E::G1Affine>,
    /// The same in G2.
    pub g2: Vec<E::G2Affine>,
}

/// Reads the first `g1` powers in G1, and the first `g2` in G2, of a snarkjs `.ptau` on BN254 or
/// BLS12-381. It verifies, at 128 bits, that they are members and the powers of the last
/// contribution's secret. It seeks past the other lists, and leaves the proofs in the contributions
/// to [`audit`](crate::formats::audit()).
///
/// # Errors
///
/// An invalid point, as in `tauG1[431]: not on the curve`; a wrong power; a file on another curve,
/// with too few powers, or cut short; a secret that anyone can find, for which tests have
/// [`insecure::read_ptau`](super::insecure::read_ptau).
pub fn read_ptau<E: Pairing>(
    mut reader: impl Read + Seek,
    g1: usize,
    g2: usize,
) -> Result<Powers<E>, LoadError> {
    read(&mut reader, [g1, g2], PublicSecret::Refuse)
}

pub(super) fn read<E: Pairing>(
    reader: &mut dyn ReadSeek,
    lens: [usize; 2],
    secret: PublicSecret,
) -> Result<Powers<E>, LoadError> {
    let mut shelves = match curve_of::<E>()? {
        curve @ Curve::Bn254 => verified::<ark_bn254::Bn254>(reader, curve, lens, secret),
        curve => verified::<ark_bls12_381::Bls12_381>(reader, curve, lens, secret),
    }?;
    let mut powers = Powers { g1: shelves.take(LISTS[0]), g2: shelves.take(LISTS[1]) };
    powers.g1.truncate(lens[0]);
    powers.g2.truncate(lens[1]);
    Ok(powers)
}

fn verified<E: Engine>(
    reader: &mut dyn ReadSeek,
    curve: Curve,
    lens: [usize; 2],
    secret: PublicSecret,
) -> Result<Shelves, LoadError> {
    let wanted = |Heading { part, name, count, .. }: &Heading| {
        let Some(len) = LISTS.iter().position(|list| list == part).map(|at| lens[at] as u64) else {
            return Ok(if matches!(part, Part::Record(_)) { ALL } else { 0 });
        };
        if let Some(count) = count.filter(|&count| count < len) {
            refuse!(Truncated, "{name} has {count} powers, fewer than the {len} asked for");
        }
        // Each list is tested against the first two points of the other.
        Ok(len.max(2))
    };
    let mut cx = Context::new(&Options::default(), Depth::Loader, None);
    // The lists are whole before they are tested, so their hash can stand in for the system's coins.
    cx.checker = crate::batch::Checker::new();
    let mut history = History::<E> { records: Records::new(), cx };
    let kind = (Some(Format::Ptau), curve);
    let shelves = super::read(Input::of_seekable(reader)?, kind, &wanted, &mut [&mut history])?;
    let History { records, mut cx } = history;
    records.conclude("snarkjs powersoftau contribute", |record| Key::of(record).g1, &mut cx)?;
    let tau = records.all.last().map_or(E::G1Affine::generator(), |last| last.g1[0]);
    verify_powers::<E>(shelves.points(LISTS[0]), shelves.points(LISTS[1]), tau, &mut cx);
    // The test of the powers covers membership. After a failure, an invalid point says more.
    let are_powers = cx.report.failures.len() == cx.report.public_secrets;
    shelves.check(if are_powers { &LISTS } else { &[] })?;
    judge(cx.report, secret, "read_ptau").map(|()| shelves)
}

fn verify_powers<E: Engine>(
    g1: &[E::G1Affine],
    g2: &[E::G2Affine],
    tau: E::G1Affine,
    cx: &mut Context,
) {
    let starts =
        g1.starts_with(&[AffineRepr::generator()]) && g2.starts_with(&[AffineRepr::generator()]);
    cx.report.require(starts, "the powers do not start with the generators");
    // A file of power 0 has only the generators.
    let (Some(&g1_head), Some(&g2_head)) = (g1.first_chunk(), g2.first_chunk()) else { return };
    cx.report.require(g1_head[1] == tau, "tauG1[1] is not that of the last contribution");
    let in_g1 = ratio_in_g1::<E>(g2_head)
        .and_then(|ratio| setup::Powers::new(ratio).check(&mut cx.checker, g1));
    let in_g2 = ratio_in_g2::<E>(g1_head)
        .and_then(|ratio| setup::Powers::new(ratio).check(&mut cx.checker, g2));
    report_powers("tauG1", in_g1, secrets::repeat(g1[0], &g1[1..]).map(|at| at as u64 + 1), cx);
    report_powers("tauG2", in_g2, secrets::repeat(g2[0], &g2[1..]).map(|at| at as u64 + 1), cx);
    report_secret("tau", g1_head, cx);
}

/// Keeps the records of the contributions.
struct History<E: Engine> {
    records: Records<E>,
    cx: Context,
}

impl<E: Engine> Consumer for History<E> {
    fn take(&mut self, event: &Event<'_>) -> error::Result<()> {
        match event.part {
            Part::Record(_) => self.records.take(event, &mut self.cx),
            _ => Ok(()),
        }
    }
}
