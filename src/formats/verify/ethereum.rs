//! Ethereum's KZG setup, and the transcripts and contributions of its ceremony.

use super::context::needed;
use super::kzg::conclude_without_ceremony;
use super::lists::{PowerLists, Spool, Sum};
use super::snarkjs::NO_CONTRIBUTION;
use super::{Context, Verifier};
use crate::coins::Coins;
use crate::formats::error::{Result, refuse};
use crate::formats::event::{Event, Value};
use crate::formats::part::{Ethereum, Part};
use crate::formats::sink::Heading;
use crate::parallel;
use crate::setup::ratios::all_hold;
use crate::setup::{root_of_unity, same_ratio};
use alloc::{boxed::Box, collections::BTreeSet, format, string::String, vec::Vec};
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
    owner: u64,
    /// The lists that it has had, with their names.
    lists: Vec<(Ethereum, String)>,
    powers: PowerLists<Bls12_381>,
    /// With its name. A block's size, and so its root, is known only at its end.
    block: Option<(String, Spool<G1Affine>)>,
    /// Whether the list that may be either is one of powers.
    starts_with_powers: bool,
    products: Vec<G1Affine>,
    public_keys: Vec<G2Affine>,
    signatures: u64,
}

#[derive(Default)]
pub(super) struct File {
    owner: u64,
    open: Option<Setup>,
    /// Of all lists that have an entry for each participant.
    lengths: BTreeSet<u64>,
    /// For each setup, whether its powers could be tested.
    tested: Vec<bool>,
    has_witness: bool,
}

impl Verifier for File {
    fn section(&mut self, heading: &Heading, _: &mut Context) -> Result<()> {
        let setup = self.open.get_or_insert_with(|| {
            let (lists, block, starts_with_powers, products, public_keys, signatures) =
                Default::default();
            let (owner, powers) = (self.owner, PowerLists::new());
            Setup {
                owner,
                lists,
                powers,
                block,
                starts_with_powers,
                products,
                public_keys,
                signatures,
            }
        });
        match heading.part {
            Part::Ethereum(part) if setup.owner == self.owner && setup.name(part).is_none() => {
                setup.lists.push((part, heading.name.clone()));
                Ok(())
            }
            _ => refuse!(Malformed, "{} stands among the lists of another setup", heading.name),
        }
    }

    fn take(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        use Ethereum::*;
        let Part::Ethereum(part) = event.part else { return Err(event.stray()) };
        let setup = needed(self.open.as_mut(), part);
        match part {
            Owner => self.owner = event.number()?,
            Participants => _ = self.lengths.insert(event.number()?),
            End => self.end_setup(cx)?,
            PowersG1 => setup?.powers.push_g1(event.piece()?, cx)?,
            PowersG2 => setup?.powers.push_g2(event.piece()?, cx)?,
            Block | BlockOrPowers => setup?.take_block(part, event, cx)?,
            Products => keep(&mut setup?.products, event)?,
            PublicKeys => keep(&mut setup?.public_keys, event)?,
            Signatures => setup?.take_signatures(event, cx)?,
            PublicKey | Signature => cx.leave(event),
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, cx: &mut Context) -> Result<()> {
        if self.open.is_some() {
            self.end_setup(cx)?;
        }
        let why =
            "the lists of participants, products, public keys and signatures differ in length";
        cx.report.require(self.lengths.len() <= 1, why);
        cx.has_setup = self.tested.iter().all(|&is_tested| is_tested);
        if self.has_witness && cx.has_setup {
            cx.report.omits("signatures, BLS and ECDSA, and so who contributed");
            cx.report.summarise(
                "its points, its powers and its chain of contributions, but no signature",
            );
        } else {
            conclude_without_ceremony(cx);
        }
        Ok(())
    }
}

impl File {
    fn end_setup(&mut self, cx: &mut Context) -> Result<()> {
        use Ethereum::{Products, PublicKey, PublicKeys, Signatures};
        let mut setup = needed(self.open.take(), Ethereum::PowersG2)?;
        self.tested.push(setup.verify_lists(cx)?);
        if let Some(name) =
            [Products, PublicKeys, Signatures].into_iter().find_map(|part| setup.name(part))
        {
            let lengths = [setup.products.len(), setup.public_keys.len()].map(|len| len as u64);
            self.lengths.extend(lengths.into_iter().chain([setup.signatures]));
            setup.verify_witness(name, cx)?;
            self.has_witness = true;
        } else if setup.name(PublicKey).is_some() {
            cx.report.omits("that the contribution follows from any transcript");
        }
        Ok(())
    }
}

fn keep<P: Copy + 'static>(list: &mut Vec<P>, event: &Event<'_>) -> Result<()> {
    list.extend_from_slice(event.points()?);
    if list.len() >= MAX_PARTICIPANTS {
        refuse!(TooLarge, "{} reaches the limit of {MAX_PARTICIPANTS} entries", event.name);
    }
    Ok(())
}

impl Setup {
    fn name(&self, part: Ethereum) -> Option<&str> {
        self.lists.iter().find(|list| list.0 == part).map(|list| &list.1[..])
    }

    fn take_block(&mut self, part: Ethereum, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        let points = event.points()?;
        if event.block()?.index == 0 {
            self.starts_with_powers =
                part == Ethereum::BlockOrPowers && points[0] == G1Affine::generator();
        }
        if self.starts_with_powers {
            return self.powers.push_g1(event.piece()?, cx);
        }
        self.block.get_or_insert_with(|| (event.name.into(), Spool::new())).1.write(points)
    }

    fn take_signatures(&mut self, event: &Event<'_>, cx: &mut Context) -> Result<()> {
        if matches!(event.value, Value::Gap) {
            self.signatures += 1;
            return Ok(());
        }
        let why = format!("{}[0] is not empty, though it is no participant's", event.name);
        cx.report.require(self.signatures > 0, why);
        self.signatures += event.block()?.range.len() as u64;
        cx.leave(event);
        Ok(())
    }

    /// Says whether all lists could be tested.
    fn verify_lists(&mut self, cx: &mut Context) -> Result<bool> {
        self.powers.g2.first(Ethereum::PowersG2)?;
        // Older setups have only a Lagrange block in G1, which gives no τ to test G2 against.
        if self.powers.g1.tau.is_none()
            && let Some((_, block)) = &mut self.block
        {
            self.powers.g1.tau = tau_of_block(block)?.map(|tau| [G1Affine::generator(), tau]);
        }
        let are_tested = self.powers.finish(cx)?;
        self.powers.require_generators(cx);
        if self.starts_with_powers && self.name(Ethereum::PowersG1).is_some() {
            let is_short = self.powers.g1.first(Ethereum::PowersG1)?.len() == 1;
            cx.report.require(
                is_short,
                "g1_lagrange starts with the generator, so it is no Lagrange block",
            );
        }
        let Some((name, mut block)) = self.block.take() else { return Ok(are_tested) };
        if self.powers.g2.tau.is_none() {
            cx.report
                .omits(format!("that {name} is a Lagrange block: G2 has too few points to tell"));
            return Ok(false);
        }
        let (size, mut basis) = (block.len(), cx.lagrange(block.len() as u64)?);
        let has_domain =
            root_of_unity(GENERATOR, size).is_some_and(|root| basis.expect(size, root).is_ok());
        block.replay(|points| {
            basis.extend(points);
            Ok(())
        })?;
        let why = format!("{name} is not the Lagrange block of the powers, in natural order");
        let holds = has_domain && self.powers.has_basis(basis);
        cx.report.test("the Lagrange block is that of the secret in G2", holds, why);
        Ok(are_tested)
    }

    /// `name` is that of one of its lists.
    fn verify_witness(&self, name: &str, cx: &mut Context) -> Result<()> {
        let Self { products, public_keys, .. } = self;
        let place =
            name.rsplit_once(".witness.").map_or(String::new(), |(owner, _)| format!("{owner}: "));
        if products.len() <= 1 {
            cx.report.expose(format!("{place}{NO_CONTRIBUTION}"));
        }
        let starts = products.first() == Some(&G1Affine::generator())
            && public_keys.first() == Some(&G2Affine::generator());
        let ends = products.last().copied() == self.powers.g1.tau.map(|[_, tau]| tau);
        for (holds, why) in [
            (starts, "the witness does not start with the generators"),
            (ends, "the last running product is not the first power of tau"),
        ] {
            cx.report.require(holds, format!("{place}{why}"));
        }
        let (len, coins) = (products.len().min(public_keys.len()), cx.coins()?);
        let runs = (1..len)
            .step_by(LINKS_AT_ONCE)
            .map(|start| (start..len.min(start + LINKS_AT_ONCE), coins.fork()));
        let broken = parallel::map(runs, |(run, mut coins)| self.broken_link(run, &mut coins));
        for index in broken.into_iter().flatten() {
            cx.report
                .fail(format!("{place}contribution {index} does not follow from the one before"));
        }
        cx.report.covers("the public keys lead from the generator to the powers, link by link");
        Ok(())
    }

    /// The first i for which product i is not product i − 1 times the secret of public key i.
    fn broken_link(&self, run: Range<usize>, coins: &mut Coins) -> Option<usize> {
        let (Self { products, public_keys, .. }, g2) = (self, G2Affine::generator());
        let link = |i: usize| ([products[i - 1], products[i]], [g2, public_keys[i]]);
        let links = Vec::from_iter(run.clone().map(link));
        if all_hold::<Bls12_381>(&links, coins) {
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
    block.replay(|points| sum.add(points.iter().copied().zip(&mut domain)))?;
    sum.total().map(Some)
}
