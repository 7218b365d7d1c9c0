//! Whether a key is from a ptau: its alpha and beta, or its tau, and for a Groth16 key its list H.

use super::pair::{Context, Miss, Outcome, of_members, require, same_fields};
use super::tape::Tape;
use super::{Engine, File};
use crate::formats::error::{Result, refuse};
use crate::formats::part::{Groth16, Ptau, Series};
use crate::formats::report::{ALPHA, BETA, TAU};
use crate::setup::quotient::{Coset, Quotient, Spare, differences};
use crate::setup::wires::evaluate;
use alloc::{format, vec::Vec};
use ark_ec::AffineRepr;
use ark_ff::{Field, PrimeField, Zero};
use core::ops::Range;

/// That is all of a PLONK key, whose own check ties its powers to its tau.
pub(super) fn same_secrets(key: &File, ptau: &File) -> Outcome {
    let names: &[&str] = if key.is_plonk() { &[TAU] } else { &[ALPHA, BETA] };
    same_fields([key, ptau], names.iter().copied())
}

pub(super) fn coset<F: PrimeField>(rows: usize) -> Result<Coset<F>> {
    let Some(coset) = Coset::new(rows) else {
        refuse!(TooLarge, "the curve has no domain of {rows} rows");
    };
    Ok(coset)
}

/// Zᵢ for each i in `range`.
pub(super) fn z<E: Engine>(
    powers: &Tape,
    rows: usize,
    range: Range<usize>,
) -> Result<Vec<E::G1Affine>> {
    let high = powers.points(rows + range.start..rows + range.end)?;
    of_members(differences(&high, &powers.points(range)?))
}

/// Tests H against the powers, and finds its spare.
pub(super) fn quotient<E: Engine>(key: &File, ptau: &File, cx: &mut Context<'_>) -> Outcome<Spare> {
    let (h, powers) = (key.kept.tape(Groth16::H)?, ptau.kept.tape(Ptau::Powers(Series::TauG1))?);
    let (rows, power) = (h.len, ptau.kept.number(Ptau::Power)?);
    if rows as u64 > 1 << power {
        let needed = rows.ilog2();
        let why = format!("the key needs a ptau of power {needed} or more, and that has {power}");
        return Err(Miss::CannotTell(why));
    }
    let at = |index| powers.point::<E::G1Affine>(index);
    require(at(rows)? != AffineRepr::generator(), "its tau lies in the key's domain")?;

    let (coset, rho) = (coset(rows)?, cx.draw::<E::ScalarField>()?);
    let moments = cx.sum::<E>("H", h, |points, start| coset.moments((points, start), rho, true))?;
    let mut differences = E::G1::zero();
    for block in cx.blocks("the powers", rows - 1) {
        differences +=
            of_members(evaluate(&z::<E>(powers, rows, block.clone())?, block.start, rho))?;
    }
    let last_powers = [at(rows - 1)?, at(2 * rows - 2)?].map(|p| p * rho.pow([rows as u64 - 1]));
    let delta = key.kept.tape(Groth16::DeltaG2)?.point(0)?;
    let tau = ptau.kept.tape(Ptau::Powers(Series::TauG2))?.point(1)?;
    let spare = Quotient::<E> { moments, differences, last_powers }.spare(delta, tau);
    spare.ok_or_else(|| Miss::Differs("H differs".into()))
}

#[cfg(test)]
mod tests {
    use super::super::tape::{encode, size_of_point};
    use super::*;
    use alloc::string::ToString;
    use ark_bn254::{Bn254, Fr, G1Affine};

    #[test]
    fn z_starts_at_any_row_and_ends_with_the_powers() {
        let times = |k: u64| G1Affine::from(G1Affine::generator() * Fr::from(k));
        let mut powers = Tape::new(size_of_point::<G1Affine>());
        powers.append(&encode(&Vec::from_iter((0..7).map(|i| times(1 << i))))).unwrap();
        powers.append(&[1; 64]).unwrap();
        assert_eq!(z::<Bn254>(&powers, 4, 1..3).unwrap(), [times(32 - 2), times(64 - 4)]);
        assert!(z::<Bn254>(&powers, 4, 1..5).unwrap_err().to_string().contains("9 are needed"));
        assert!(z::<Bn254>(&powers, 4, 1..4).unwrap_err().to_string().contains("temporary file"));
    }
}
