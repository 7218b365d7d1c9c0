//! gnark's Groth16 proving key. Since gnark 0.9 it ends with the keys of its commitments, and Z is
//! one point shorter. Since 0.10 a flag follows the domain.

use super::{MARK, begin, image, is_next, scalar_bytes, singles, vector};
use crate::formats::curves::Group::{G1, G2};
use crate::formats::curves::with_pairing;
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::parse::parser::Parser;
use crate::formats::parse::probe::{Probe, Sign};
use crate::formats::parse::reader::{Needs, Reader, Rule};
use crate::formats::part::Groth16::{
    self, Alpha, BetaG1, BetaG2, CommitmentBasis, DeltaG1, DeltaG2, FiniteA, FiniteB1, FiniteB2, H,
    L,
};
use alloc::format;
use ark_ec::pairing::Pairing;
use ark_ff::{One, PrimeField};

pub(in super::super) const READER: Reader =
    Reader { read, needs: Needs::Curve, rule: Rule::Starts(starts) };

/// The domain has a root of unity and a shift, each before its inverse. Either pair tells the curve.
fn starts(probe: &mut Probe<'_, '_>) -> Option<bool> {
    if probe.ahead(Probe::array) == Some(MARK) {
        probe.at += 8;
    }
    let size = probe.u64_be().filter(|size| size.is_power_of_two())?;
    let len = scalar_bytes(probe.curve);
    let [_, roots, shifts] = [1, 2, 2].map(|count| probe.bytes(count * len));
    let inverses = with_pairing!(probe.curve, E => are_inverses::<E> as fn(&[u8]) -> bool)?;
    Some(inverses(&shifts?) || size > 1 && inverses(&roots?))
}

fn are_inverses<E: Pairing>(pair: &[u8]) -> bool {
    let scalars = pair.chunks(pair.len() / 2).map(E::ScalarField::from_be_bytes_mod_order);
    scalars.product::<E::ScalarField>().is_one()
}

/// An uncompressed alpha may start with 0 or 1 too, so what counts is where a point stands.
fn has_flag(input: &mut Input<'_>, parser: &Parser<'_>) -> Result<bool> {
    if !matches!(input.peek()?.first(), Some(0 | 1)) {
        return Ok(false);
    }
    let here = is_next(input, parser, |probe| Some(probe.list(G1, 3, 0) == Sign::Strong))?;
    let after = is_next(input, parser, |probe| {
        probe.bytes(1)?;
        (0..3).try_fold(true, |all, _| Some(all && probe.point(G1)? != Sign::Against))
    })?;
    if here && after {
        refuse!(Ambiguous, "gnark 0.9 and 0.10 would read different points after the domain");
    }
    Ok(!here)
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let scalar = begin(parser)?;
    let is_dump = input.peek()?.starts_with(&MARK);
    if is_dump {
        input.skip(8, "the mark")?;
        parser.sink.variant("dump");
    }
    let domain = input.u64_be("the size of the domain")?;
    if !domain.is_power_of_two() {
        refuse!(Malformed, "the size of the domain is {domain}, which is no power of two");
    }
    parser.sink.number(Groth16::Rows.into(), domain);
    parser.field(input, (Groth16::GnarkDomain, "the domain"), 5 * scalar)?;
    let is_recent = is_dump || has_flag(input, parser)?;
    if is_recent {
        parser.skip(input, "the domain's flag", 1, 1)?;
    }
    let g1 = [("alpha_g1", G1, Alpha), ("beta_g1", G1, BetaG1), ("delta_g1", G1, DeltaG1)];
    let g2 = [("beta_g2", G2, BetaG2), ("delta_g2", G2, DeltaG2)];
    let lists = [("A", G1, FiniteA), ("B1", G1, FiniteB1), ("Z", G1, H), ("K", G1, L)];
    let (b2, mut lens) = (("B2", G2, FiniteB2), [0; 5]);

    singles(input, parser, &g1)?;
    if !is_dump {
        for (len, part) in lens.iter_mut().zip(lists) {
            *len = vector(input, parser, part)?;
        }
    }
    singles(input, parser, &g2)?;
    if !is_dump {
        lens[4] = vector(input, parser, b2)?;
    }
    let [in_a, in_b] = finite_wires(input, parser)?;
    let is_oldest = !is_recent && lens[2] == domain;
    if !is_recent {
        parser.sink.variant(if is_oldest { "of gnark 0.8" } else { "of gnark 0.9" });
    }
    let commitments = if is_oldest { 0 } else { input.u32_be("the number of commitments")? };
    if is_dump {
        for (len, part) in lens.iter_mut().zip(lists.into_iter().chain([b2])) {
            *len = image(input, parser, part)?;
        }
    }
    for (name, len, stated) in [("A", lens[0], in_a), ("B1", lens[1], in_b), ("B2", lens[4], in_b)]
    {
        if len != stated {
            refuse!(Malformed, "{name} has {len} points, but the flags of its wires say {stated}");
        }
    }
    if lens[2] != domain - 1 && !is_oldest {
        refuse!(Malformed, "Z has {} points, but the size of the domain is {domain}", lens[2]);
    }
    let read = if is_dump { image } else { vector };
    for i in 0..commitments {
        let basis =
            read(input, parser, (&format!("commitment_keys[{i}].basis"), G1, CommitmentBasis))?;
        let name = format!("commitment_keys[{i}].basis_exp_sigma");
        if read(input, parser, (&name, G1, CommitmentBasis))? != basis {
            refuse!(Malformed, "{name} does not have the {basis} points of its basis");
        }
    }
    Ok(())
}

/// The identities of A and of B are left out, and flagged. Returns how many points each has left.
fn finite_wires(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<[u64; 2]> {
    let (what, wires) = ("the flags of the wires", input.u64_be("the number of wires")?);
    let stated = [input.u64_be("a count of identities")?, input.u64_be("a count of identities")?];
    parser.sink.skipped(what, input.offset(), input.claim(wires, 2, what)?);
    for identities in stated {
        let (mut left, mut flagged) = (wires, 0);
        while left > 0 {
            let flags = input.items(left, 1, what)?;
            flagged += flags.iter().filter(|&&flag| flag != 0).count() as u64;
            left -= flags.len() as u64;
        }
        if flagged != identities {
            refuse!(Malformed, "the key counts {identities} identities, but flags {flagged}");
        }
    }
    Ok(stated.map(|identities| wires - identities))
}
