//! The keys of `ark-groth16`. A proving key starts with its verifying key.

use super::arkworks::vectors;
use super::parser::Parser;
use super::probe::Probe;
use super::reader::{Family, Needs, Reader, Rule, Test};
use super::trailer;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{ErrorKind, Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Groth16::{
    A, Alpha, B1, B2, BetaG1, BetaG2, DeltaG1, DeltaG2, Gamma, H, Inputs, L,
};

pub(super) const VERIFYING_KEY: Reader = Reader {
    read: verifying_key,
    needs: Needs::Compression,
    rule: rule(|probe| skip_inputs(probe).map(|()| probe.ends())),
};

pub(super) const PROVING_KEY: Reader = Reader {
    read: proving_key,
    needs: Needs::Compression,
    rule: rule(|probe| {
        skip_inputs(probe).and(probe.skip(G1, 2))?;
        Some(probe.count_le()? > 0)
    }),
};

const fn rule(goes_on: Test) -> Rule {
    Rule::Shares { family: Family::ArkworksKey, starts, goes_on }
}

fn starts(probe: &mut Probe<'_, '_>) -> Option<bool> {
    probe
        .ahead(|probe| probe.skip(G1, 1).and(probe.skip(G2, 3)).and_then(|()| probe.count_le()))?;
    probe.singles(&[G1, G2, G2, G2])
}

fn skip_inputs(probe: &mut Probe<'_, '_>) -> Option<()> {
    probe.count_le().and_then(|count| probe.skip(G1, count))
}

fn verifying_part(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.use_options()?;
    parser.singles(input, &[("alpha_g1", G1, Alpha), ("beta_g2", G2, BetaG2)])?;
    parser.singles(input, &[("gamma_g2", G2, Gamma), ("delta_g2", G2, DeltaG2)])?;
    vectors(input, parser, &[("gamma_abc_g1", G1, Inputs)])
}

fn verifying_key(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    verifying_part(input, parser)?;
    trailer::read(&[], input, parser)
}

fn proving_key(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    verifying_part(input, parser)?;
    parser.singles(input, &[("beta_g1", G1, BetaG1), ("delta_g1", G1, DeltaG1)])?;
    vectors(input, parser, &[("a_query", G1, A), ("b_g1_query", G1, B1)])?;
    vectors(input, parser, &[("b_g2_query", G2, B2), ("h_query", G1, H)])?;
    vectors(input, parser, &[("l_query", G1, L)])?;

    // An .arkzkey goes on with the numbers of inputs, of witnesses, of rows, and of three matrices'
    // entries.
    let (start, head) = (input.offset(), input.up_to(48)?);
    let count = |i: usize| head.as_chunks().0.get(i).map(|&word| u64::from_le_bytes(word));
    let counts = (0..6).map(|i| count(i).filter(|&count| count < 1 << 40));
    match counts.collect::<Option<alloc::vec::Vec<_>>>().as_deref() {
        Some(&[inputs @ 1..=u64::MAX, witnesses, ..]) => {
            match matrices(input, inputs + witnesses) {
                Err(error) if error.kind() == ErrorKind::Io => Err(error),
                Err(_) => trailer::refuse(start, input, parser),
                Ok(()) => {
                    let what = "the constraint matrices of an .arkzkey";
                    parser.sink.unread(what.into(), start, input.offset() - start);
                    trailer::read(&[], input, parser)
                }
            }
        }
        _ => trailer::read(&head, input, parser),
    }
}

/// Three vectors of rows, each a vector of a scalar and a wire. Wires are too small to be parts of
/// points.
fn matrices(input: &mut Input<'_>, wires: u64) -> Result<()> {
    for _ in 0..3 {
        for _ in 0..input.u64_le("a matrix")? {
            for _ in 0..input.u64_le("a row")? {
                input.skip(32, "a coefficient")?;
                if input.u64_le("a wire")? >= wires {
                    refuse!(Malformed, "no such wire");
                }
            }
        }
    }
    Ok(())
}
