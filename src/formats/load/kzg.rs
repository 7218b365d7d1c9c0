//! Ethereum's KZG setup.

use super::{PublicSecret, judge};
use crate::coins::Coins;
use crate::decode::LoadError;
use crate::formats::curves::Curve;
use crate::formats::error::refuse;
use crate::formats::input::Input;
use crate::formats::options::Options;
use crate::formats::part::Ethereum::{Block, BlockOrPowers, PowersG1, PowersG2};
use crate::formats::part::Part;
use crate::formats::sink::{ALL, Heading};
use crate::formats::verify::{Depth, Verification};
use crate::setup::coins::key_after;
use alloc::vec::Vec;
use ark_bls12_381::{G1Affine, G2Affine};
use ark_ec::AffineRepr;
use std::io::Read;

/// Ethereum's KZG setup. Files from before EIP-7594 leave one of the lists in G1 empty, as Avail's does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KzgSetup {
    /// The Lagrange basis in the file's order, which is not bit-reversed.
    pub g1_lagrange: Vec<G1Affine>,
    /// The powers in G1.
    pub g1_monomial: Vec<G1Affine>,
    /// The powers in G2.
    pub g2_monomial: Vec<G2Affine>,
}

/// Reads Ethereum's KZG setup, as `trusted_setup.txt` or in JSON. It verifies, at 128 bits, that
/// every point is a member, and that the lists are the powers and the Lagrange basis of one secret.
///
/// # Errors
///
/// An invalid point, as in `g1_lagrange[431]: not in the subgroup`; lists that do not fit each
/// other; a false count; another format; a secret that anyone can find, for which tests have
/// [`insecure::read_kzg_setup`](super::insecure::read_kzg_setup).
pub fn read_kzg_setup(mut reader: impl Read) -> Result<KzgSetup, LoadError> {
    read(&mut reader, PublicSecret::Refuse)
}

pub(super) fn read(reader: &mut dyn Read, secret: PublicSecret) -> Result<KzgSetup, LoadError> {
    let wanted = |Heading { part, name, .. }: &Heading| {
        let is_list = matches!(part, Part::Ethereum(Block | BlockOrPowers | PowersG1 | PowersG2));
        // A path is that of a ceremony, which has several setups.
        if !is_list || name.contains('.') {
            refuse!(Malformed, "{name} is no part of Ethereum's KZG setup");
        }
        Ok(ALL)
    };
    let mut shelves =
        super::read(Input::of_stream(reader), (None, Curve::Bls12_381), &wanted, &mut [])?;
    shelves.check(&[])?;

    let key = key_after::<G2Affine>(shelves.points(PowersG2), b"kzg");
    let key = [Block, BlockOrPowers, PowersG1]
        .into_iter()
        .fold(key, |key, part| key_after::<G1Affine>(shelves.points(part), &key));
    let options = Options { setup: true, ..Options::default() };
    let mut verification = Verification::new(&options, Depth::Whole, Some(Coins::new(key)));
    let replayed = shelves.replay(&mut verification);
    let (report, outcome) = verification.finish(Some(replayed));
    judge(report, secret, "read_kzg_setup")?;
    outcome?;

    let (mut g1_lagrange, mut g1_monomial) = (shelves.take(Block), shelves.take(PowersG1));
    match shelves.take::<G1Affine>(BlockOrPowers) {
        first if first.is_empty() => {}
        first if g1_monomial.is_empty() && first[0] == G1Affine::generator() => g1_monomial = first,
        first => g1_lagrange = first,
    }
    Ok(KzgSetup { g1_lagrange, g1_monomial, g2_monomial: shelves.take(PowersG2) })
}
