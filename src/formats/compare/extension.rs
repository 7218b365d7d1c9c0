//! Whether one Groth16 key is another plus contributions, which divide C and H by their secrets and
//! change nothing else. The new key's own check has verified its records.

use super::pair::{Context, Outcome, of_members, require, same_fields};
use super::powers::coset;
use super::{Engine, File};
use crate::formats::part::Groth16::{A, B1, DeltaG2, Entries, H, L, PublicSignals, Rows, Wires};
use crate::formats::report::{ALPHA, BETA};
use crate::setup::quotient::pairings_cancel;
use alloc::format;

pub(super) struct Extension {
    pub(super) contributions: usize,
    /// Whether the spare of H became the identity.
    pub(super) wipes_spare: bool,
}

pub(super) fn verify<E: Engine>(
    new: &File,
    old: &File,
    cx: &mut Context<'_>,
) -> Outcome<Extension> {
    same_fields([new, old], [ALPHA, BETA, "gamma", "IC"])?;
    for size in [Wires, PublicSignals, Rows] {
        require(new.kept.number(size)? == old.kept.number(size)?, "the sizes differ")?;
    }
    let [after, before] = [new.setup()?, old.setup()?];
    require(after.circuit_hash == before.circuit_hash, "the circuit hash differs")?;
    for (number, (own, other)) in (1..).zip(after.contributions.iter().zip(&before.contributions)) {
        let what = if own.hash == other.hash { "the name or the beacon of " } else { "" };
        require(own == other, format!("{what}contribution {number} differs"))?;
    }
    let contributions = after.contributions.len().saturating_sub(before.contributions.len());
    require(contributions > 0, "it has no contribution that the other lacks")?;

    for (part, why) in [(Entries, "the coefficients differ"), (A, "A differs"), (B1, "B differs")] {
        require(new.kept.digest(part)? == old.kept.digest(part)?, why)?;
    }

    let fold = |file: &File, part| of_members(file.kept.fold::<E>(part)?);
    let deltas = [new.kept.tape(DeltaG2)?.point(0)?, old.kept.tape(DeltaG2)?.point(0)?];
    let agree =
        |own: E::G1, other: E::G1| pairings_cancel::<E>(&[(own, deltas[0]), (-other, deltas[1])]);
    require(
        agree(fold(new, L)?.into(), fold(old, L)?.into()),
        "C does not follow from the one before",
    )?;
    let wipes_spare = !agree(fold(new, H)?.into(), fold(old, H)?.into());
    if wipes_spare {
        let (coset, rho) = (coset(new.kept.tape(H)?.len)?, cx.draw()?);
        let moments = |file: &File, with_spare| {
            cx.sum::<E>("H", file.kept.tape(H)?, |points, start| {
                coset.moments((points, start), rho, with_spare)
            })
        };
        require(
            agree(moments(new, true)?, moments(old, false)?),
            "H does not follow from the one before",
        )?;
    }
    Ok(Extension { contributions, wipes_spare })
}
