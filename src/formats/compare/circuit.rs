//! Whether a Groth16 key is of a circuit: its sizes, its coefficients, and the points of its wires.

use super::circuit_hash::Initial;
use super::pair::{Context, Miss, Outcome, of_members, require, same_fields};
use super::tape::{Tape, encode};
use super::{Engine, File, Progress};
use crate::engine::blocks;
use crate::formats::error::Result;
use crate::formats::part::{Circuit, Groth16, Ptau, Series};
use crate::formats::verify::Entry;
use crate::parallel;
use crate::setup::quotient::{Spare, pairings_cancel};
use crate::setup::wires::{Coefficient, Wires, evaluate};
use alloc::{format, vec::Vec};
use ark_ec::AffineRepr;
use ark_ff::{BigInteger, PrimeField, Zero};
use ark_serialize::CanonicalDeserialize;
use sha2::{Digest, Sha256};

/// These two bound the memory.
const ENTRIES_AT_ONCE: usize = 1 << 19;
const ROWS_AT_ONCE: u32 = 1 << 16;
const ENTRIES_PER_JOB: usize = 1 << 11;

/// Gives `take` the circuit's coefficients in their order, and then the rows that snarkjs adds: for
/// the constant and each public signal, a 1 in A. The key's sizes must have been found equal.
fn each_batch<F: PrimeField>(
    circuit: &File,
    (task, cx): (&str, &Context<'_>),
    mut take: impl FnMut(&[Coefficient<F>]) -> Result<()>,
) -> Result<()> {
    let entries = circuit.kept.tape(Circuit::Entries)?;
    let coefficient = |Entry { matrix, row, wire, value }| {
        let value = F::BigInt::deserialize_uncompressed(&value[..]).expect("it has 32 bytes");
        Coefficient { matrix, row, wire, value }
    };
    for block in blocks(entries.len, ENTRIES_AT_ONCE) {
        (cx.show)(Progress { task, done: block.start as u64, total: Some(entries.len as u64) });
        let batch = Vec::from_iter(Entry::all(&entries.bytes(block)?).map(coefficient));
        take(&batch)?;
    }
    let (rows, value) = (circuit.kept.number(Circuit::Rows)? as u32, 1_u8.into());
    let added = |wire| Coefficient { matrix: 0, row: rows + wire as u32, wire: wire as u32, value };
    let count = circuit.kept.number(Circuit::PublicSignals)? as usize + 1;
    let mut blocks = blocks(count, ENTRIES_AT_ONCE).into_iter();
    blocks.try_for_each(|wires| take(&Vec::from_iter(wires.map(added))))
}

/// The entries of A and B, as a key stores them.
fn stored<F: PrimeField>(coefficients: &[Coefficient<F>], scale: F) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(coefficients.len() * Entry::BYTES);
    for entry in coefficients.iter().filter(|entry| entry.matrix < 2) {
        let value = F::from_bigint(entry.value).expect("the parser has seen it to be below r");
        bytes.extend([entry.matrix, entry.row, entry.wire].map(u32::to_le_bytes).as_flattened());
        bytes.extend((value * scale).into_bigint().to_bytes_le());
    }
    bytes
}

/// What needs no ptau.
pub(super) fn outline<E: Engine>(key: &File, circuit: &File, cx: &Context<'_>) -> Outcome {
    same_fields([key, circuit], [])?;
    let public = circuit.kept.number(Circuit::PublicSignals)?;
    let domain = (circuit.kept.number(Circuit::Rows)? + public + 1).next_power_of_two().max(2);
    for (what, part, wanted) in [
        ("wires", Groth16::Wires, circuit.kept.number(Circuit::Wires)?),
        ("public signals", Groth16::PublicSignals, public),
        ("rows in the domain", Groth16::Rows, domain),
    ] {
        let found = key.kept.number(part)?;
        require(found == wanted, format!("the number of {what} is {found}, not {wanted}"))?;
    }
    let (mut digest, scale) =
        (Sha256::new(), ark_ff::Field::pow(&E::ScalarField::from(2_u8), [512]));
    each_batch(circuit, ("comparing the coefficients", cx), |batch| {
        let jobs = parallel::map(batch.chunks(ENTRIES_PER_JOB), |job| stored(job, scale));
        jobs.iter().for_each(|bytes| digest.update(bytes));
        Ok(())
    })?;
    require(digest.finalize()[..] == key.kept.digest(Groth16::Entries)?, "the coefficients differ")
}

/// The rest, for a key with the circuit's outline and from this ptau. The ptau's own check has tied
/// its Lagrange points to its powers.
pub(super) fn wires<E: Engine>(
    [key, circuit, ptau]: [&File; 3],
    spare: Spare,
    cx: &mut Context<'_>,
) -> Outcome {
    let lists = [Series::Beta, Series::Alpha, Series::TauG1]
        .map(|series| ptau.kept.tape(Ptau::Lagrange(series)));
    let [Ok(beta), Ok(alpha), Ok(tau)] = lists else {
        let why =
            format!("{} is not prepared: run `snarkjs powersoftau prepare phase2`", ptau.name);
        return Err(Miss::CannotTell(why));
    };
    let (list, rho) = (|part| key.kept.tape(part), cx.draw::<E::ScalarField>()?);
    // The lists are there, so these sizes are no mere claims.
    let (count, rows) = (list(Groth16::A)?.len, list(Groth16::H)?.len);
    let mut honest = Wires::<E::G1Affine>::new(count, rho);
    each_batch(circuit, ("building the initial key", cx), |batch| {
        for piece in batch.chunk_by(|a, b| a.row / ROWS_AT_ONCE == b.row / ROWS_AT_ONCE) {
            let (first, last) = (piece[0].row, piece[piece.len() - 1].row);
            // The block for a domain of N rows starts at N − 1.
            let range = rows - 1 + first as usize..rows + last as usize;
            let of = |list: &Tape| list.points(range.clone());
            of_members(honest.add(piece, first, &[of(beta)?, of(alpha)?, of(tau)?].concat()))?;
        }
        Ok(())
    })?;

    let sum =
        |name, part| cx.sum::<E>(name, list(part)?, |points, start| evaluate(points, start, rho));
    require(sum("A", Groth16::A)? == honest.a_and_b[0], "A differs")?;
    // The key's own check has tied B2 to B1.
    require(sum("B", Groth16::B1)? == honest.a_and_b[1], "B differs")?;
    let inputs = list(Groth16::Inputs)?;
    let (public, private) = honest.k.split_at(inputs.len);
    require(inputs.bytes(0..inputs.len)? == encode(public), "IC differs")?;
    let mut initial = E::G1::zero();
    for block in cx.blocks("the initial key", private.len()) {
        initial += of_members(evaluate(&private[block.clone()], block.start, rho))?;
    }
    let delta = list(Groth16::DeltaG2)?.point(0)?;
    let sides = [(sum("C", Groth16::L)?, delta), (-initial, AffineRepr::generator())];
    require(pairings_cancel::<E>(&sides), "C, the list for the private wires, differs")?;
    Initial::<E> { key, ptau, rows, private }.require_hash(spare, cx)
}
