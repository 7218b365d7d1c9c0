//! The circuit hash covers the key before any contribution, and the chain of records starts from
//! it. Without this test, the records could be those of another circuit's ceremony.

use super::overrun;
use super::pair::{Context, Miss, Outcome, of_members, require};
use super::powers::z;
use super::tape::{Tape, encode, size_of_point};
use super::{Engine, File};
use crate::formats::error::Result;
use crate::formats::part::{Groth16, Ptau, Series};
use crate::setup::quotient::Spare;
use crate::setup::wires::evaluate;
use alloc::{vec, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, Zero};
use blake2::{Blake2b512, Digest};

/// From this many rows on, snarkjs hashes one more point of Z than it says.
const OVERRUN_ROWS: usize = 1 << 15;
/// The first byte of the identity since snarkjs 0.7.0, and before.
const IDENTITY_MARKS: [u8; 2] = [0, 0x40];
const TASK: &str = "the circuit hash";

/// A key whose points have been found right.
pub(super) struct Initial<'a, E: Engine> {
    pub(super) key: &'a File,
    pub(super) ptau: &'a File,
    pub(super) rows: usize,
    /// The list C before any contribution.
    pub(super) private: &'a [E::G1Affine],
}

struct Hasher {
    state: Blake2b512,
    identity_mark: u8,
}

impl Hasher {
    fn count(&mut self, count: usize) {
        self.state.update((count as u32).to_be_bytes());
    }

    fn bytes(&mut self, mut points: Vec<u8>, size: usize) {
        for point in points.chunks_mut(size).filter(|point| point.iter().all(|&byte| byte == 0)) {
            point[0] = self.identity_mark;
        }
        self.state.update(points);
    }

    fn points<P: AffineRepr>(&mut self, points: &[P]) {
        self.bytes(encode(points), size_of_point::<P>());
    }

    fn tape(&mut self, list: &Tape, cx: &Context<'_>) -> Result<()> {
        let mut blocks = cx.blocks(TASK, list.len);
        blocks
            .try_for_each(|block| list.bytes(block).map(|bytes| self.bytes(bytes, list.item_size)))
    }
}

impl<E: Engine> Initial<'_, E> {
    /// Passes if the key has the hash that some version of snarkjs gives, from some size of the ptau.
    pub(super) fn require_hash(&self, spare: Spare, cx: &Context<'_>) -> Outcome {
        let stated = self.key.report.setup.as_ref().and_then(|setup| setup.circuit_hash.as_ref());
        let (mut extras, mut lacks_a_power) = (vec![Vec::new()], false);
        if self.rows >= OVERRUN_ROWS {
            let middle = self.powers()?.point::<E::G1Affine>(self.rows - 1)?;
            let whole = self.last_power(cx)?.map(|last| encode(&[(last - middle).into_affine()]));
            lacks_a_power = whole.is_none() && spare != Spare::Padded;
            extras =
                Vec::from_iter(whole.into_iter().chain([overrun::last_z::<E>(self.rows, middle)]));
        }
        for identity_mark in IDENTITY_MARKS {
            for extra in &extras {
                if Some(&hex::encode(self.hash(identity_mark, extra, cx)?)) == stated {
                    return Ok(());
                }
            }
        }
        if lacks_a_power {
            let why = "its circuit hash may cover a power that the ptau lacks: give a larger ptau";
            return Err(Miss::CannotTell(why.into()));
        }
        require(false, "the circuit hash differs, so the contributions were made for another key")
    }

    fn powers(&self) -> Result<&Tape> {
        self.ptau.kept.tape(Ptau::Powers(Series::TauG1))
    }

    /// T_(2N−1). A ptau of size N has it only if it was cut from a larger one, and only in its
    /// block of 2N Lagrange points, the first of which is the mean of the 2N powers.
    fn last_power(&self, cx: &Context<'_>) -> Result<Option<E::G1>> {
        let (powers, last) = (self.powers()?, 2 * self.rows - 1);
        let blocks = self.ptau.kept.tape(Ptau::Lagrange(Series::TauG1))?;
        if powers.len > last {
            return Ok(Some(powers.point::<E::G1Affine>(last)?.into()));
        } else if blocks.len <= last {
            return Ok(None);
        }
        let mut rest = blocks.point::<E::G1Affine>(last)? * E::ScalarField::from(last as u64 + 1);
        for block in cx.blocks(TASK, last) {
            rest -= of_members(evaluate::<E::G1Affine>(&powers.points(block)?, 0, Field::ONE))?;
        }
        Ok(Some(rest).filter(|rest| !rest.is_zero()))
    }

    /// With `extra` after the points of Z.
    fn hash(&self, identity_mark: u8, extra: &[u8], cx: &Context<'_>) -> Result<[u8; 64]> {
        use Groth16::{A, Alpha, B1, B2, BetaG1, BetaG2, Inputs};
        let mut hasher = Hasher { state: Blake2b512::new(), identity_mark };
        let list = |part| self.key.kept.tape(part);
        [Alpha, BetaG1, BetaG2].into_iter().try_for_each(|part| hasher.tape(list(part)?, cx))?;
        // gamma, and delta in both groups.
        hasher.points(&[E::G2Affine::generator()]);
        hasher.points(&[E::G1Affine::generator()]);
        hasher.points(&[E::G2Affine::generator()]);
        hasher.count(list(Inputs)?.len);
        hasher.tape(list(Inputs)?, cx)?;
        hasher.count(self.rows - 1);
        for block in cx.blocks(TASK, self.rows - 1) {
            hasher.points(&z::<E>(self.powers()?, self.rows, block)?);
        }
        hasher.state.update(extra);
        hasher.count(self.private.len());
        cx.blocks(TASK, self.private.len()).for_each(|block| hasher.points(&self.private[block]));
        for part in [A, B1, B2] {
            hasher.count(list(part)?.len);
            hasher.tape(list(part)?, cx)?;
        }
        Ok(hasher.state.finalize().into())
    }
}

#[cfg(test)]
mod tests {
    use super::super::source::{Source, read_all};
    use super::*;
    use crate::formats::Options;
    use crate::setup::same_ratio;
    use ark_bls12_381::Bls12_381;
    use ark_bn254::Bn254;

    /// Whether the last power for a key of so many rows is right, if the ptau has it.
    fn is_right<E: Engine>(name: &str, rows: usize) -> Option<bool> {
        let path = alloc::format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
        // Before two pipes, which may be a circuit and a key, a piped ptau is kept whole.
        let bytes = std::fs::read(path).unwrap();
        let sources = [&bytes[..], &[], &[]].map(|bytes| Source::stream("", bytes));
        let ptau = &read_all(sources.into(), &Options::default(), None, &|_| {})[0];
        let initial = Initial::<E> { key: ptau, ptau, rows, private: &[] };
        let last = initial.last_power(&Context { coins: None, show: &|_| {} }).unwrap()?;
        let before = initial.powers().unwrap().point(2 * rows - 2).unwrap();
        let g2 = ptau.kept.tape(Ptau::Powers(Series::TauG2)).unwrap().points(0..2).unwrap();
        Some(same_ratio::<E>([before, last.into()], [g2[0], g2[1]]))
    }

    #[test]
    fn the_last_power_is_in_a_larger_ptau_or_in_one_that_was_cut() {
        assert_eq!(is_right::<Bn254>("bn254_p4_final.ptau", 8), Some(true));
        assert_eq!(is_right::<Bls12_381>("bls12381_p4_cut3.ptau", 8), Some(true));
        assert_eq!(is_right::<Bn254>("bn254_p4_final.ptau", 16), None);
        assert_eq!(is_right::<Bn254>("bn254_old_section_12.ptau", 16), None);
    }
}
