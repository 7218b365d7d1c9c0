//! The records of a Groth16 ceremony lead from 1 to the key's δ.

use crate::coins::Coins;
use crate::formats::error::{Result, refuse};
use crate::formats::verify::budget::Hash;
use crate::formats::verify::snarkjs::{Engine, Record, Records, Stream, uncompressed};
use crate::formats::verify::{Context, Depth};
use crate::parallel;
use crate::setup::ratios::{Claim, all_hold};
use crate::setup::same_ratio;
use alloc::{format, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use blake2::{Blake2b512, Digest};

/// So many share a final exponentiation, which then costs little.
const RECORDS_AT_ONCE: usize = 16;
const WRONG_PROOF: &str = "its proof of knowledge is wrong";

/// What the first record builds on.
pub(super) struct Origin {
    pub(super) hash: Hash,
    /// If not, the ceremony may hash in a way that we do not know.
    pub(super) is_of_snarkjs: bool,
}

struct Step<'a, E: Engine> {
    before: E::G1Affine,
    record: &'a Record<E>,
    is_chained: bool,
    /// The last digest of its beacon.
    beacon: Option<[u8; 32]>,
}

pub(super) fn verify<E: Engine>(
    origin: &Origin,
    records: &Records<E>,
    delta: E::G1Affine,
    cx: &mut Context,
) -> Result<()> {
    records.conclude("snarkjs zkey contribute", |record| &record.g1[1..], cx)?;
    let last = records.all.last().map_or(E::G1Affine::generator(), |record| record.g1[0]);
    let why = "delta_g1 is not that of the last contribution";
    cx.report.test("delta is that of the last contribution", last == delta, why);
    if cx.depth == Depth::Loader {
        return Ok(());
    }
    let (steps, coins) = (steps(origin, records, cx), cx.coins()?);
    let jobs = steps.chunks(RECORDS_AT_ONCE).map(|steps| (steps, coins.fork()));
    let faults = parallel::map(jobs, |(steps, mut coins)| faults(steps, &mut coins)).concat();
    if !origin.is_of_snarkjs
        && !faults.is_empty()
        && faults.iter().all(|&why| why == Some(WRONG_PROOF))
    {
        refuse!(
            Unread,
            "no contribution holds under the hash to G2 of Zcash and snarkjs: they are forged, or \
             of a ceremony with its own, such as MASP's or Filecoin's; --points-only leaves them out"
        );
    }
    for (number, why) in (1..).zip(faults) {
        why.into_iter().for_each(|why| cx.report.fail(format!("contribution {number}: {why}")));
    }
    cx.report.covers("each contribution proves its secret, and builds on the one before");
    cx.report.omits(super::ONLY_DELTA);
    cx.has_setup = true;
    Ok(())
}

/// Follows the chain of hashes, and lists each record in the report.
fn steps<'a, E: Engine>(
    origin: &Origin,
    records: &'a Records<E>,
    cx: &mut Context,
) -> Vec<Step<'a, E>> {
    let (mut seen, mut delta) =
        (Blake2b512::new_with_prefix(origin.hash), E::G1Affine::generator());
    let step = |record: &'a Record<E>| {
        let transcript = seen.clone().chain_update(uncompressed(&record.g1[1..])).finalize();
        let bytes =
            [&uncompressed(&record.g1), &uncompressed(&record.g2), &record.hash[..]].concat();
        seen.update(&bytes);
        let beacon = record.list(Some(Blake2b512::digest(&bytes).into()), cx);
        let before = core::mem::replace(&mut delta, record.g1[0]);
        Step { before, record, is_chained: transcript[..] == record.hash, beacon }
    };
    records.all.iter().map(step).collect()
}

fn faults<E: Engine>(steps: &[Step<'_, E>], coins: &mut Coins) -> Vec<Option<&'static str>> {
    let claims = Vec::from_iter(steps.iter().map(Step::claims));
    // Only a failure needs pairings for each claim, to name it.
    let are_right = all_hold::<E>(claims.as_flattened(), coins);
    let holds = |(g1, g2): Claim<E>| are_right || same_ratio::<E>(g1, g2);
    let fault = |(step, [proof, link]): (&Step<'_, E>, [Claim<E>; 2])| {
        let tests = [
            (holds(proof), WRONG_PROOF),
            (step.is_chained, "its hash is not that of what came before"),
            (holds(link), "its delta does not follow from the one before"),
            (step.before.x() != step.record.g1[0].x(), "its secret is 1 or -1"),
            (step.is_drawn_from_its_beacon(), "its key does not come from its beacon"),
        ];
        tests.into_iter().find(|(holds, _)| !holds).map(|(_, why)| why)
    };
    steps.iter().zip(claims).map(fault).collect()
}

impl<E: Engine> Step<'_, E> {
    /// The proof of knowledge of its secret, and the step by that secret.
    fn claims(&self) -> [Claim<E>; 2] {
        let Record { g1, g2, hash, .. } = self.record;
        let in_g2 = [Stream::new(hash).point(), g2[0]];
        [([g1[1], g1[2]], in_g2), ([self.before, g1[0]], in_g2)]
    }

    fn is_drawn_from_its_beacon(&self) -> bool {
        self.beacon.is_none_or(|digest| {
            let mut stream = Stream::new(&digest);
            let (secret, s): (E::ScalarField, E::G1Affine) = (stream.element(), stream.point());
            self.record.g1[1..] == [s, (s * secret).into_affine()]
        })
    }
}
