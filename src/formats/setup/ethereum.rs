//! Ethereum's KZG setup, and the transcripts and contributions of its ceremony.

use super::checks::{Checks, Context, Points, Weights};
use super::lists::{PowerLists, Spool, Sum};
use super::ratios::all_hold;
use crate::formats::error::{Result, refuse};
use crate::parallel;
use crate::setup::{root_of_unity, same_ratio};
use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use ark_bls12_381::{Bls12_381, Fr, G1Affine, G2Affine};
use ark_ec::AffineRepr;
use ark_ff::Field;
use core::{iter::successors, ops::Range};

/// c-kzg takes its roots of unity from this.
const GENERATOR: u64 = 7;
/// They wait in memory, at 288 bytes each. The ceremony had 141,416.
const MAX_PARTICIPANTS: usize = 1 << 19;
const LINKS_AT_ONCE: usize = 128;

/// One setup, or one sub-transcript.
struct Setup {
    /// The path of its object in JSON.
    owner: String,
    /// The keys that it has had.
    keys: Vec<String>,
    powers: PowerLists<Bls12_381>,
    /// With their names. A block's size, and so its root, is known only at its end.
    blocks: Vec<(String, Spool<G1Affine>)>,
    products: Vec<G1Affine>,
    public_keys: Vec<G2Affine>,
    signatures: u64,
}

#[derive(Default)]
pub(super) struct Ethereum {
    open: Option<Setup>,
    /// Of all lists that have an entry for each participant.
    lengths: BTreeSet<u64>,
}

/// The object that a list belongs to, and its key.
fn split(path: &str) -> (String, &str) {
    let mut steps: Vec<_> = path.split('.').collect();
    let key = steps.pop().unwrap_or_default();
    while steps.pop_if(|step| matches!(*step, "powersOfTau" | "witness")).is_some() {}
    (steps.join("."), key)
}

impl Checks for Ethereum {
    fn section(&mut self, name: &str, _: Option<u64>, _: &mut Context) -> Result<()> {
        let (owner, key) = split(name);
        let setup = self.open.get_or_insert_with(|| {
            let (keys, blocks, products, public_keys, signatures) = Default::default();
            let (owner, powers) = (owner.clone(), PowerLists::new());
            Setup { owner, keys, powers, blocks, products, public_keys, signatures }
        });
        if setup.owner != owner {
            refuse!(Malformed, "{name} stands among the lists of another setup");
        }
        setup.keys.push(key.into());
        if key.ends_with("lagrange") {
            setup.blocks.push((name.into(), Spool::new()));
        }
        Ok(())
    }

    fn points(&mut self, name: &str, points: Points<'_>, cx: &mut Context) -> Result<()> {
        let Some(setup) = &mut self.open else { return Ok(()) };
        match (split(name).1, setup.blocks.last_mut()) {
            (_, Some((block, spool))) if block == name => spool.write(points.of())?,
            ("runningProducts", _) => setup.products.extend_from_slice(points.of()),
            ("potPubkeys", _) => setup.public_keys.extend_from_slice(points.of()),
            ("blsSignatures", _) => {
                let why = format!("{name}[0] is not empty, though it is no participant's");
                cx.report.require(setup.signatures > 0, why);
                setup.signatures += points.0.len() as u64;
            }
            ("potPubkey" | "blsSignature" | "bls_signature", _) => {}
            _ => {
                let first = [setup.powers.g1.first(name).len(), setup.powers.g2.first(name).len()];
                let is_generator = points.of().first() == Some(&G1Affine::generator())
                    || points.of().first() == Some(&G2Affine::generator());
                let why = format!("{name} does not start with the generator");
                cx.report.require(first != [0, 0] || is_generator, why);
                setup.powers.push(name, points, cx)?;
            }
        }
        if setup.products.len().max(setup.public_keys.len()) >= MAX_PARTICIPANTS {
            refuse!(TooLarge, "{name} reaches the limit of {MAX_PARTICIPANTS} entries");
        }
        Ok(())
    }

    fn gap(&mut self, name: &str) {
        if let Some(setup) = self.open.as_mut().filter(|_| name.ends_with("blsSignatures")) {
            setup.signatures += 1;
        }
    }

    fn number(&mut self, name: &'static str, value: u64, _: &Context) -> Result<()> {
        if name.starts_with("participant") {
            self.lengths.insert(value);
        }
        Ok(())
    }

    fn end_record(&mut self, cx: &mut Context) -> Result<()> {
        let Some(mut setup) = self.open.take() else { return Ok(()) };
        setup.verify_lists(cx)?;
        let has = |key: &str| setup.keys.iter().any(|known| known == key);
        if ["runningProducts", "potPubkeys", "blsSignatures"].into_iter().any(has) {
            let lengths = [setup.products.len(), setup.public_keys.len()].map(|len| len as u64);
            self.lengths.extend(lengths.into_iter().chain([setup.signatures]));
            setup.verify_witness(cx);
            cx.report.omits("signatures, BLS and ECDSA, and so who contributed");
        } else if has("potPubkey") {
            cx.report
                .omits("its public key and signatures, and that it follows from any transcript");
        } else {
            cx.report.omits("where the powers came from: the file records no ceremony");
        }
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context) -> Result<()> {
        self.end_record(cx)?;
        let why =
            "the lists of participants, products, public keys and signatures differ in length";
        cx.report.require(self.lengths.len() <= 1, why);
        Ok(())
    }
}

impl Setup {
    fn verify_lists(&mut self, cx: &mut Context) -> Result<()> {
        if self.powers.g2.tau.is_none() {
            refuse!(NoSetup, "there is no setup to verify without two powers in G2");
        }
        // Older setups have only a Lagrange block in G1, which gives no τ to test G2 against.
        if self.powers.g1.tau.is_none()
            && let Some((_, block)) = self.blocks.first_mut()
        {
            self.powers.g1.tau = tau_of_block(block)?.map(|tau| [G1Affine::generator(), tau]);
        }
        self.powers.finish(cx)?;
        cx.report.covers("the powers start with the generators");
        for (name, mut block) in self.blocks.drain(..) {
            let (size, mut basis) = (block.len(), cx.lagrange(block.len() as u64)?);
            let has_domain =
                root_of_unity(GENERATOR, size).is_some_and(|root| basis.expect(size, root).is_ok());
            block.replay(|points| {
                basis.extend(points);
                Ok(())
            })?;
            let holds = has_domain && self.powers.has_basis(basis);
            let why = format!("{name} is not the Lagrange block of the powers, in natural order");
            cx.report.require(holds, why);
            cx.report.covers("the Lagrange block is that of the secret in G2");
        }
        Ok(())
    }

    fn verify_witness(&self, cx: &mut Context) {
        let Self { owner, products, public_keys, .. } = self;
        let place = if owner.is_empty() { String::new() } else { format!("{owner}: ") };
        let starts = products.first() == Some(&G1Affine::generator())
            && public_keys.first() == Some(&G2Affine::generator());
        let ends = products.last().copied() == self.powers.g1.tau.map(|[_, tau]| tau);
        for (holds, why) in [
            (starts, "the witness does not start with the generators"),
            (products.len() > 1, "there is no contribution, so everyone knows the secret"),
            (ends, "the last running product is not the first power of tau"),
        ] {
            cx.report.require(holds, format!("{place}{why}"));
        }
        let len = products.len().min(public_keys.len());
        let runs = (1..len)
            .step_by(LINKS_AT_ONCE)
            .map(|start| (start..len.min(start + LINKS_AT_ONCE), Weights::new(&mut cx.coins)));
        let broken = parallel::map(runs, |(run, weights)| self.broken_link(run, weights));
        for index in broken.into_iter().flatten() {
            cx.report
                .fail(format!("{place}contribution {index} does not follow from the one before"));
        }
        cx.report.covers("the public keys lead from the generator to the powers, link by link");
    }

    /// The first i for which product i is not product i − 1 times the secret of public key i.
    fn broken_link(&self, run: Range<usize>, weights: Weights) -> Option<usize> {
        let (Self { products, public_keys, .. }, g2) = (self, G2Affine::generator());
        let link = |i: usize| ([products[i - 1], products[i]], [g2, public_keys[i]]);
        let links = Vec::from_iter(run.clone().map(link));
        if all_hold::<Bls12_381>(&links, weights) {
            return None;
        }
        let broken = links.into_iter().position(|(g1, g2)| !same_ratio::<Bls12_381>(g1, g2));
        Some(run.start + broken.unwrap_or(0))
    }
}

/// The commitment to x, Σ w^j·L_j, if the block has a domain of two points or more.
fn tau_of_block(block: &mut Spool<G1Affine>) -> Result<Option<G1Affine>> {
    let Some(root) = root_of_unity::<Fr>(GENERATOR, block.len()).filter(|_| block.len() > 1) else {
        return Ok(None);
    };
    let (mut sum, mut domain) = (Sum::new(), successors(Some(Fr::ONE), |x| Some(*x * root)));
    block.replay(|points| sum.add(points, &Vec::from_iter(domain.by_ref().take(points.len()))))?;
    sum.total().map(Some)
}
