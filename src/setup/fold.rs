//! A secret linear map from a list to one point, at about two additions a point.
//!
//! Claim: two folds with one key are the same map, in G1 and in G2 alike, and it takes a list of
//! members that is not all zero to zero with probability at most 2^−129.
//! Proof: compression leaves a sum that is not zero, but for 2^−130. With the other weights fixed,
//! at most one of the 2^130 weights of that sum cancels it.
//!
//! So lists of one length are compared by their folds. docs/soundness.md has more.

use super::msm::{self, Scalars};
use super::powers::top_up;
use super::table::Table;
use super::{Point, coins, rows};
use crate::batch::Checker;
use crate::bounds::{Certified, Cofactor};
use crate::coins::{Coins, Key};
use crate::decode::BatchPairing;
use crate::engine::{Settings, blocks};
use crate::error::Rejected;
use crate::parallel;
use crate::plan::Method;
use alloc::vec::Vec;
use ark_ec::CurveGroup;
use ark_ff::{PrimeField, Zero};

const LEVEL: u32 = 130;
/// The same in both groups, since it is part of the map.
const CHUNK_LEN: usize = 1 << 17;

/// The fold of a list that comes in pieces.
pub(crate) struct Fold<P: Point> {
    chain: fn(usize) -> Certified,
    coins: Coins,
    pub(super) chunk_len: usize,
    waiting: Vec<P>,
    sum: Result<P::Group, Rejected>,
}

impl<P: Point> Fold<P> {
    /// For either group of `E`. `key` must be secret until the lists are fixed.
    pub(crate) fn new<E: BatchPairing>(key: Key) -> Self {
        assert!(P::ScalarField::MODULUS_BIT_SIZE > LEVEL, "the weights differ modulo r");
        let (coins, sum) = (Coins::new(key), Ok(P::Group::zero()));
        Self { chain: chain::<E>, coins, chunk_len: CHUNK_LEN, waiting: Vec::new(), sum }
    }

    pub(crate) fn extend(&mut self, mut points: &[P]) {
        while !points.is_empty() {
            if top_up(&mut self.waiting, self.chunk_len, &mut points) {
                self.add_waiting();
            }
        }
    }

    /// `None` only if some point is no member. Otherwise it says nothing of membership.
    pub(crate) fn finish(mut self) -> Option<P> {
        self.add_waiting();
        self.sum.ok().map(CurveGroup::into_affine)
    }

    fn add_waiting(&mut self) {
        let mut points = core::mem::take(&mut self.waiting);
        self.sum = self.sum.and_then(|sum| Ok(sum + self.of(&points, None)?));
        points.clear();
        self.waiting = points;
    }

    /// With `settings`, the sums that compression leaves are checked for membership.
    fn of(
        &mut self,
        points: &[P],
        mut settings: Option<&mut Settings>,
    ) -> Result<P::Group, Rejected> {
        let (profile, chain) = (P::profile(), (self.chain)(points.len()));
        blocks(points.len(), chain.chunk_len()).into_iter().try_fold(
            P::Group::zero(),
            |sum, chunk| {
                let chunk = Table::side_by_side(&points[chunk], 1);
                let sums = rows::compress(&profile, &chain, chunk, &mut self.coins)?;
                let left = sums.as_ref().map_or(chunk, |sums| Table::side_by_side(sums, 1));
                if let Some(settings) = &mut settings {
                    settings.check(&profile.list(&[left.points]), coins::ATTEMPT)?;
                }
                let weighted = msm::weighted_sum(&profile.law, left, &mut |range| {
                    Scalars::random(range.len(), LEVEL as usize, &mut self.coins)
                })?;
                Ok(sum + weighted[0])
            },
        )
    }
}

fn cofactor<P: Point>() -> Cofactor {
    P::profile().facts.cofactor
}

/// It is certified for the pairs of points on the two curves, modulo those of one scalar.
fn chain<E: BatchPairing>(len: usize) -> Certified {
    fn costed_in<P: Point>(cofactor: Cofactor, len: usize) -> Certified {
        rows::plan_for(&rows::quotient(cofactor, true), &P::profile(), len, 1, LEVEL, Method::Auto)
    }
    let cofactor = match cofactor::<E::G1Affine>() {
        even @ Cofactor::NoPrimeBelow(..3) => even,
        _ => cofactor::<E::G2Affine>(),
    };
    costed_in::<E::G2Affine>(cofactor, len)
}

/// Whether points on the two curves are all members, and `g1[i]` and `g2[i]` the same multiple of
/// their generators. Other lists pass with probability at most 2^−128.
///
/// One compression serves both questions, so it costs little more than the check of G2 alone.
pub(crate) fn are_twins<E: BatchPairing>(g1: &[E::G1Affine], g2: &[E::G2Affine]) -> bool {
    fn fold<E: BatchPairing, P: Point>(key: Key, points: &[P]) -> Option<P> {
        let mut checker = Checker::new();
        if cofactor::<P>() == Cofactor::Untrusted {
            checker.check(points).ok()?;
        }
        Fold::new::<E>(key).of(points, Some(&mut checker.settings)).ok().map(Into::into)
    }
    let key = coins::key_after(g2, &coins::key_after(g1, b"twins"));
    let (q, p) = parallel::alongside(|| fold::<E, _>(key, g2), || fold::<E, _>(key, g1));
    g1.len() == g2.len() && p.zip(q).is_some_and(|(p, q)| super::same_scalar::<E>(p, q))
}
