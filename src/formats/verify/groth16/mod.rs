//! A Groth16 key by itself, for proving or for verifying, of any program.

mod contributions;
mod entries;
mod wires;

use super::context::needed;
use super::snarkjs::{Engine, Records};
use super::{Context, Depth, Verifier};
use crate::formats::error::Result;
use crate::formats::event::Event;
use crate::formats::part::{Groth16, Part};
use crate::formats::sink::Heading;
use crate::setup::groth16::Secrets;
use crate::setup::secrets::sign_between;
use crate::setup::{Fold, coins, has_order, same_ratio, same_scalar};
use alloc::{boxed::Box, format, vec::Vec};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::PrimeField;
use ark_serialize::CanonicalSerialize;
use contributions::Origin;
pub(crate) use entries::Entry;
use entries::{Entries, Query};

pub(crate) const B_DIFFERS: &str = "the B query differs between G1 and G2";
pub(crate) const NOT_COMPARED: &str = "that the key belongs to any circuit or to any powers of tau";
pub(crate) const ONLY_DELTA: &str =
    "more than delta: the hashes of the contributions vouch for delta alone";
pub(crate) const IN_THE_TEXT: &str = "we read the key in the text, and not the code";
const WRONG_BOUND: &str = "checkField compares a public signal with q instead of r, so a proof for \
                           s also passes for s + r: export the contract with snarkjs 0.7.4 or later";

type Folds<E> = (Fold<<E as Pairing>::G1Affine>, Fold<<E as Pairing>::G2Affine>);

pub(super) struct Key<E: Engine> {
    alpha: Option<E::G1Affine>,
    beta: (Option<E::G1Affine>, Option<E::G2Affine>),
    gamma: Option<E::G2Affine>,
    delta: (Option<E::G1Affine>, Option<E::G2Affine>),
    alpha_beta: Option<(Groth16, Vec<u8>)>,
    inputs: u64,
    rows: u64,
    /// The B query in each group, under one map.
    b: Option<Folds<E>>,
    b_lengths: [u64; 2],
    /// The first of a pair that is not whole yet.
    commitment_key: Option<E::G2Affine>,
    /// Only a zkey has them.
    entries: Option<Entries<E::ScalarField>>,
    origin: Option<Origin>,
    records: Records<E>,
    /// In a contract, whether its bound on the public signals is wrong.
    has_wrong_bound: Option<bool>,
}

impl<E: Engine> Key<E> {
    pub(super) fn new() -> Self {
        let (alpha, beta, gamma, delta, alpha_beta, inputs, rows) = Default::default();
        let (b, b_lengths, commitment_key, entries, origin) = Default::default();
        let records = Records::new();
        Self {
            alpha,
            beta,
            gamma,
            delta,
            alpha_beta,
            inputs,
            rows,
            b,
            b_lengths,
            commitment_key,
            entries,
            origin,
            records,
            has_wrong_bound: None,
        }
    }

    fn entries(&mut self) -> Result<&mut Entries<E::ScalarField>> {
        needed(self.entries.as_mut(), Groth16::Wires)
    }

    fn query(&mut self, query: Query, event: &Event<'_>) -> Result<()> {
        let block = event.block()?;
        self.entries.iter_mut().for_each(|entries| entries.identities(query, block.identities));
        Ok(())
    }

    fn commitment_keys(&mut self, keys: &[E::G2Affine], cx: &mut Context) {
        for &key in keys {
            match self.commitment_key.take() {
                Some(first) if sign_between(first, key).is_some() => {
                    cx.report.expose(
                        "the secret of a commitment key is 1 or -1: anyone can forge proofs",
                    );
                }
                Some(_) => {}
                None => self.commitment_key = Some(key),
            }
        }
    }

    fn verify_secrets(&self, cx: &mut Context) -> Result<()> {
        let (alpha, gamma) = (needed(self.alpha, Groth16::Alpha)?, self.gamma);
        let (beta, delta) =
            (needed(self.beta.1, Groth16::BetaG2)?, needed(self.delta.1, Groth16::DeltaG2)?);
        Secrets::<E> { alpha, beta, gamma, delta }
            .flaws()
            .into_iter()
            .for_each(|why| cx.report.expose(why));
        cx.report.covers("no secret, and no ratio of beta, gamma and delta, is a small number");
        if let Some((part, stated)) = &self.alpha_beta {
            let product = E::pairing(alpha, beta);
            // Converters give the new value under the old name.
            let old = (*part == Groth16::OldAlphaBeta)
                .then(|| product * old_pairing_power::<E::ScalarField>());
            let holds = [product].into_iter().chain(old).any(|product| {
                let mut bytes = Vec::new();
                product.serialize_uncompressed(&mut bytes).is_ok() && bytes == *stated
            });
            let why = "vk_alphabeta_12 is not the pairing of alpha and beta";
            cx.report.test("vk_alphabeta_12 is the pairing of alpha and beta", holds, why);
        }
        Ok(())
    }

    /// What stands in both groups has one scalar. arkworks and bellman draw their generators at
    /// random, so each pair is compared with that of beta; a ceremony starts from the usual ones.
    fn verify_twins(&mut self, cx: &mut Context) -> Result<()> {
        let (Some(beta_g1), Some(beta_g2)) = self.beta else { return Ok(()) };
        let are_twins = |p: E::G1Affine, q: E::G2Affine| {
            p.is_zero() && q.is_zero() || same_ratio::<E>([beta_g1, p], [beta_g2, q])
        };
        let delta =
            (needed(self.delta.0, Groth16::DeltaG1)?, needed(self.delta.1, Groth16::DeltaG2)?);
        let what = "beta and delta are the same in both groups";
        if self.origin.is_some() {
            cx.report.test(
                what,
                same_scalar::<E>(beta_g1, beta_g2),
                "beta_g1 and beta_g2 have different betas",
            );
            cx.report.test(
                what,
                same_scalar::<E>(delta.0, delta.1),
                "delta_g1 and delta_g2 have different deltas",
            );
        } else {
            cx.report.test(
                what,
                are_twins(delta.0, delta.1),
                "beta or delta differs between G1 and G2",
            );
        }
        if let Some((in_g1, in_g2)) = self.b.take() {
            let agrees = in_g1.finish().zip(in_g2.finish()).is_some_and(|(p, q)| are_twins(p, q));
            let holds = agrees && self.b_lengths[0] == self.b_lengths[1];
            cx.report.test("the B query is the same in both groups", holds, B_DIFFERS);
        }
        Ok(())
    }

    /// Says whether it is a proving key, and fails unless it is a whole key of either kind.
    fn is_for_proving(&self, cx: &Context) -> Result<bool> {
        use Groth16::{
            A, B1, B2, BetaG1, FiniteA, FiniteB1, FiniteB2, Gamma, GnarkInputs, H, Inputs, L,
        };
        if cx.has(FiniteA) {
            return cx.needs(&[BetaG1, FiniteB1, FiniteB2, L, H]).map(|()| true);
        }
        cx.needs(&[Gamma, if cx.has(GnarkInputs) { GnarkInputs } else { Inputs }])?;
        let queries = [A, B1, B2, L, H];
        let is_for_proving = self.origin.is_some() || queries.iter().any(|&part| cx.has(part));
        if is_for_proving {
            cx.needs(&queries).and(cx.needs(&[BetaG1]))?;
        }
        Ok(is_for_proving)
    }
}

/// On BN254, snarkjs 0.1 raises to (p¹² − 1)/r, and arkworks to 2z(6z² + 3z + 1) times that.
fn old_pairing_power<F: PrimeField>() -> F {
    let z = F::from(<ark_bn254::Config as ark_ec::bn::BnConfig>::X[0]);
    F::ONE / (z.double() * (F::from(6) * z.square() + F::from(3) * z + F::ONE))
}

/// gnark's prover trusts these five scalars.
fn is_gnark_domain<F: PrimeField>(rows: u64, bytes: &[u8]) -> bool {
    let scalars = bytes.chunks_exact(F::ZERO.uncompressed_size()).map(F::from_be_bytes_mod_order);
    let [inverse, root, root_inverse, shift, shift_inverse] = Vec::from_iter(scalars)[..] else {
        return false;
    };
    [inverse * F::from(rows), root * root_inverse, shift * shift_inverse] == [F::ONE; 3]
        && usize::try_from(rows).is_ok_and(|rows| has_order(root, rows))
        && !shift.pow([rows]).is_one()
}

impl<E: Engine> Verifier for Key<E> {
    fn section(&mut self, heading: &Heading, cx: &mut Context) -> Result<()> {
        use Groth16::{B1, B2, FiniteB1, FiniteB2};
        let is_b = matches!(heading.part, Part::Groth16(B1 | B2 | FiniteB1 | FiniteB2));
        if is_b && self.b.is_none() && cx.depth == Depth::Whole {
            let key = coins::key(cx.coins()?);
            self.b = Some((Fold::new::<E>(key), Fold::new::<E>(key)));
        }
        Ok(())
    }

    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        use Groth16::*;
        let part = match event.part {
            Part::Groth16(part) => part,
            _ => return self.records.take(event, cx),
        };
        match part {
            Alpha => self.alpha = Some(event.point()?),
            BetaG1 => self.beta.0 = Some(event.point()?),
            BetaG2 => self.beta.1 = Some(event.point()?),
            Gamma => self.gamma = Some(event.point()?),
            DeltaG1 => self.delta.0 = Some(event.point()?),
            DeltaG2 => self.delta.1 = Some(event.point()?),
            Inputs | GnarkInputs => self.inputs += event.block()?.range.len() as u64,
            A | FiniteA => self.query(Query::A, event)?,
            B1 | FiniteB1 => {
                let points = event.points()?;
                self.b_lengths[0] += points.len() as u64;
                self.b.iter_mut().for_each(|b| b.0.extend(points));
                self.query(Query::B, event)?;
            }
            B2 | FiniteB2 => {
                let points = event.points()?;
                self.b_lengths[1] += points.len() as u64;
                self.b.iter_mut().for_each(|b| b.1.extend(points));
            }
            L => self.query(Query::L, event)?,
            H | CommitmentBasis | UnusedCommitmentKey => {}
            Wires => self.entries = Some(entries::Entries::new(event.number()?)),
            PublicSignals => self.entries()?.public = event.number()?,
            Rows => self.rows = event.number()?,
            EntryCount => self.entries()?.count = Some(event.number()?),
            Entries => {
                let rows = self.rows;
                self.entries()?.take(event.bytes()?, rows, &mut cx.report);
            }
            CircuitHash | TrailerHash => {
                self.origin =
                    Some(Origin { hash: event.array()?, is_of_snarkjs: part == CircuitHash });
            }
            AlphaBeta | OldAlphaBeta => self.alpha_beta = Some((part, event.bytes()?.into())),
            GnarkDomain => {
                let holds = is_gnark_domain::<E::ScalarField>(self.rows, event.bytes()?);
                cx.report.test(
                    "the constants of the domain",
                    holds,
                    "the constants of the domain are wrong",
                );
            }
            CommitmentKeys => self.commitment_keys(event.points()?, cx),
            Contract => self.has_wrong_bound = Some(event.number()? == 1),
        }
        // Only the circuit and the powers of tau fix these.
        let is_free = match part {
            Alpha => self.alpha_beta.is_none(),
            BetaG2 | DeltaG2 => !cx.has(BetaG1),
            Gamma => self.entries.is_none(),
            Inputs | GnarkInputs | A | FiniteA | L | H | Entries | CommitmentKeys
            | UnusedCommitmentKey | CommitmentBasis => true,
            _ => false,
        };
        if is_free {
            cx.leave(event);
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, cx: &mut Context) -> Result<()> {
        let is_for_proving = self.is_for_proving(cx)?;
        let mut contributions = Ok(());
        if let Some(origin) = &self.origin {
            let delta = needed(self.delta.0, Groth16::DeltaG1)?;
            contributions = contributions::verify(origin, &self.records, delta, cx);
            let is_one = self.gamma == Some(E::G2Affine::generator());
            cx.report.test(
                "gamma is 1, as in every ceremony",
                is_one,
                "gamma_g2 is not the generator",
            );
        }
        self.verify_secrets(cx)?;
        self.verify_twins(cx)?;
        let why = "K or IC, the list of points for the public inputs, is empty";
        cx.report.require(self.gamma.is_none() || self.inputs > 0, why);
        if let Some(entries) = self.entries.take() {
            needed(self.origin.as_ref(), Groth16::CircuitHash)?;
            entries.finish(&mut cx.report)?;
            cx.report.suggest(
                "subgroup-audit CIRCUIT.r1cs POWERS.ptau KEY.zkey, to tie the key to its circuit",
            );
        }
        cx.report.omits(NOT_COMPARED);
        cx.report.summarise(&match (&self.origin, is_for_proving) {
            (Some(_), _) => format!(
                "its points and {}, but it came without its circuit",
                self.records.counted()
            ),
            (None, true) => {
                "a proving key by itself, which records no ceremony; it came without its circuit"
                    .into()
            }
            (None, false) => {
                "a verifying key by itself; it came without its circuit and its ceremony".into()
            }
        });
        if let Some(has_wrong_bound) = self.has_wrong_bound {
            cx.report.require(!has_wrong_bound || self.inputs < 2, WRONG_BOUND);
            cx.report.omits("that the code uses this key, is correct, or is what was deployed");
            cx.report.suggest("subgroup-audit CIRCUIT.r1cs POWERS.ptau KEY.zkey VERIFIER.sol");
            cx.report.summary += &format!("; {IN_THE_TEXT}");
        }
        contributions
    }
}
