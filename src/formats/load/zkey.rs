//! A circom key as the types of `ark-groth16`.

use super::matrices::{Matrices, Matrix};
use super::shelves::Shelves;
use super::{PublicSecret, curve_of, judge};
use crate::decode::{BatchPairing, LoadError};
use crate::formats::curves::Curve;
use crate::formats::error::refuse;
use crate::formats::event::Consumer;
use crate::formats::input::{Input, ReadSeek};
use crate::formats::options::{Format, Options};
use crate::formats::part::Groth16::{
    A, Alpha, B1, B2, BetaG1, BetaG2, DeltaG1, DeltaG2, Gamma, H, Inputs, L,
};
use crate::formats::part::Part;
use crate::formats::sink::{ALL, Heading};
use crate::formats::verify::{B_DIFFERS, Depth, Verification};
use crate::setup::are_twins;
use alloc::vec::Vec;
use ark_ec::pairing::Pairing;
use ark_groth16::{ProvingKey, VerifyingKey};
use std::io::{Read, Seek};

/// A Groth16 key of snarkjs.
///
/// **`h_query` is not in the basis of arkworks**, so its default reduction gives invalid proofs.
/// Call [`prove`](Self::prove).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zkey<E: Pairing> {
    /// Every point of it is checked.
    pub proving_key: ProvingKey<E>,
    /// A, B and C: for each constraint, its coefficients with their wires. The rows that snarkjs
    /// adds for the public inputs are left out. C is empty, since a key does not hold it.
    pub matrices: [Matrix<E::ScalarField>; 3],
    /// The public inputs, with the constant 1. They are the first wires.
    pub num_instance_variables: usize,
    /// The other wires.
    pub num_witness_variables: usize,
    /// The rows of A and of B.
    pub num_constraints: usize,
}

/// Reads a Groth16 `.zkey` on BN254 or BLS12-381. The reader needs no buffer.
///
/// It refuses all that [`audit`](crate::formats::audit()) refuses, at 128 bits, except that it does
/// not verify the proofs and hashes in the records of the contributions.
///
/// # Errors
///
/// An invalid point, as in `B2[431]: not in the subgroup`; a key that is ill formed; a file on
/// another curve, of another protocol, or cut short; a key that anyone can forge proofs for, such as
/// one without a contribution, for which tests have
/// [`insecure::read_zkey`](super::insecure::read_zkey).
pub fn read_zkey<E: Pairing>(mut reader: impl Read + Seek) -> Result<Zkey<E>, LoadError> {
    read(&mut reader, PublicSecret::Refuse)
}

pub(super) fn read<E: Pairing>(
    reader: &mut dyn ReadSeek,
    secret: PublicSecret,
) -> Result<Zkey<E>, LoadError> {
    let (curve, input) = (curve_of::<E>()?, Input::of_seekable(reader)?);
    let mut matrices = Matrices::new(input.remaining().unwrap_or(0));
    let mut points = verified(input, curve, &mut matrices, secret)?;
    let [alpha_g1, beta_g1, delta_g1] = [Alpha, BetaG1, DeltaG1].map(|part| points.take(part)[0]);
    let [beta_g2, gamma_g2, delta_g2] = [BetaG2, Gamma, DeltaG2].map(|part| points.take(part)[0]);
    let [gamma_abc_g1, a_query, b_g1_query, l_query, h_query] =
        [Inputs, A, B1, L, H].map(|part| points.take(part));
    let (b_g2_query, inputs) = (points.take(B2), gamma_abc_g1.len());
    let vk = VerifyingKey { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1 };
    let [a, b] = matrices.without_added_rows(inputs);
    Ok(Zkey {
        num_instance_variables: inputs,
        num_witness_variables: l_query.len(),
        num_constraints: a.len(),
        matrices: [a, b, Vec::new()],
        proving_key: ProvingKey {
            vk,
            beta_g1,
            delta_g1,
            a_query,
            b_g1_query,
            b_g2_query,
            h_query,
            l_query,
        },
    })
}

fn verified(
    input: Input<'_>,
    curve: Curve,
    matrices: &mut dyn Consumer,
    secret: PublicSecret,
) -> Result<Shelves, LoadError> {
    fn has_twins<E: BatchPairing>(shelves: &Shelves) -> bool {
        are_twins::<E>(shelves.points(B1), shelves.points(B2))
    }
    let wanted = |heading: &Heading| match heading.part {
        Part::Plonk(_) => refuse!(Malformed, "this is a key for PLONK or FFLONK, not for Groth16"),
        _ => Ok(ALL),
    };
    let mut verification = Verification::new(&Options::default(), Depth::Loader, None);
    let shelves = super::read(
        input,
        (Some(Format::Zkey), curve),
        &wanted,
        &mut [&mut verification, matrices],
    )?;
    let b_agrees = match curve {
        Curve::Bn254 => has_twins::<ark_bn254::Bn254>(&shelves),
        _ => has_twins::<ark_bls12_381::Bls12_381>(&shelves),
    };
    // That test covers membership. After a failure, an invalid point says more.
    shelves.check(if b_agrees { &[Part::Groth16(B1), Part::Groth16(B2)] } else { &[] })?;
    let (mut report, outcome) = verification.finish(Some(Ok(())));
    report.require(b_agrees, B_DIFFERS);
    judge(report, secret, "read_zkey")?;
    outcome?;
    Ok(shelves)
}
