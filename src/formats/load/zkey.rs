//! A circom key as the types of `ark-groth16`.

use super::loader::Loader;
use crate::codec::foreign::Layout;
use crate::decode::LoadError;
use crate::formats::curves::Curve;
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::options::Format;
use crate::formats::sink::{ALL, Heading, Place, Sink};
use alloc::vec::Vec;
use ark_ec::pairing::Pairing;
use ark_ff::PrimeField;
use ark_groth16::{ProvingKey, VerifyingKey};
use std::io::{Read, Seek};

/// A Groth16 key of snarkjs.
///
/// **`h_query` is not in the basis of arkworks**, so its default reduction gives invalid proofs.
/// Prove with circom's, on the roots of unity of snarkjs.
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

/// Reads a Groth16 `.zkey` on BN254 or BLS12-381, and checks the membership of every point at 128
/// bits. The reader needs no buffer.
///
/// # Errors
///
/// An invalid point, as in `B2[431]: not in the subgroup`; a coefficient, row or wire out of range;
/// a file on another curve, of another protocol, or cut short.
pub fn read_zkey<E: Pairing>(
    mut reader: impl Read + Seek,
) -> core::result::Result<Zkey<E>, LoadError> {
    let mut key = Key { points: Loader::new::<E>(&|_| Ok(ALL)), matrices: Matrices::new() };
    super::read(Input::of_seekable(&mut reader)?, Some(Format::Zkey), &mut key)?;
    let (mut points, wires) = (key.points.check()?, key.matrices.wires);
    let [alpha_g1, beta_g1, delta_g1] =
        ["alpha_g1", "beta_g1", "delta_g1"].map(|name| points.take(&[name])[0]);
    let [beta_g2, gamma_g2, delta_g2] =
        ["beta_g2", "gamma_g2", "delta_g2"].map(|name| points.take(&[name])[0]);
    let [gamma_abc_g1, a_query, b_g1_query, l_query, h_query] =
        ["IC", "A", "B1", "C", "H"].map(|name| points.take(&[name]));
    let (b_g2_query, inputs) = (points.take(&["B2"]), gamma_abc_g1.len());
    let vk = VerifyingKey { alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1 };
    let [a, b] = key.matrices.without_added_rows(inputs);
    Ok(Zkey {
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
        num_instance_variables: inputs,
        num_witness_variables: wires - inputs,
        num_constraints: a.len(),
        matrices: [a, b, Vec::new()],
    })
}

type Matrix<F> = Vec<Vec<(F, usize)>>;

struct Matrices<F> {
    wires: usize,
    domain: usize,
    a_and_b: [Matrix<F>; 2],
    entries: usize,
    /// A value is stored times 2^512.
    unscale: F,
    /// The last value in each matrix, with its bytes. Most are 1 or −1.
    last: [([u8; 32], F); 2],
}

impl<F: PrimeField> Matrices<F> {
    fn new() -> Self {
        let unscale = F::from(2_u8).pow([512]).inverse().unwrap_or_default();
        let (a_and_b, last) = (Default::default(), [([0; 32], F::ZERO); 2]);
        Self { wires: 0, domain: 0, a_and_b, entries: 0, unscale, last }
    }

    fn add(&mut self, entry: &[u8; 44]) -> Result<()> {
        let (words, bytes) = entry.split_at(12);
        let [matrix, row, wire] =
            [0, 1, 2].map(|i| u32::from_le_bytes(words.as_chunks().0[i]) as usize);
        let index = self.entries;
        if matrix > 1 || row >= self.domain || wire >= self.wires {
            refuse!(Malformed, "coefficients[{index}]: no such matrix, row or wire");
        }
        let last = &mut self.last[matrix];
        if last.0 != bytes {
            let Ok(value) = F::deserialize_uncompressed(bytes) else {
                refuse!(Malformed, "coefficients[{index}]: not below the modulus");
            };
            last.0.copy_from_slice(bytes);
            last.1 = value * self.unscale;
        }
        let rows = &mut self.a_and_b[matrix];
        if rows.len() <= row {
            rows.resize_with(row + 1, Vec::new);
        }
        // Most rows have one entry, and a first push would make room for four.
        if rows[row].is_empty() {
            rows[row].reserve_exact(1);
        }
        rows[row].push((last.1, wire));
        self.entries += 1;
        Ok(())
    }

    /// The last rows of A hold one public input each, and the prover adds them again.
    fn without_added_rows(self, inputs: usize) -> [Matrix<F>; 2] {
        let constraints = self.a_and_b[0].len().max(self.a_and_b[1].len()).saturating_sub(inputs);
        self.a_and_b.map(|mut rows| {
            rows.resize_with(constraints, Vec::new);
            rows
        })
    }
}

struct Key<'a, F> {
    points: Loader<'a>,
    matrices: Matrices<F>,
}

impl<F: PrimeField> Sink for Key<'_, F> {
    fn variant(&mut self, protocol: &'static str) -> Result<()> {
        if protocol != "Groth16" {
            refuse!(Malformed, "this is a key for {protocol}, not for Groth16");
        }
        Ok(())
    }

    fn curve(&mut self, curve: Curve) -> Result<()> {
        self.points.curve(curve)
    }

    /// H has a point for each row, so after it the file has paid for the memory of the rows.
    fn order(&self) -> &'static [u64] {
        &[9]
    }

    fn section(&mut self, heading: Heading<'_>) -> Result<u64> {
        self.points.section(heading)
    }

    fn points(&mut self, section: usize, layout: Layout, bytes: &[u8], place: Place) -> Result<()> {
        self.points.points(section, layout, bytes, place)
    }

    fn misfit(&mut self, section: usize, place: Place) -> Result<()> {
        self.points.misfit(section, place)
    }

    fn number(&mut self, name: &'static str, value: u64) -> Result<()> {
        match name {
            "nVars" => self.matrices.wires = value as usize,
            "domainSize" => self.matrices.domain = value as usize,
            _ => {}
        }
        Ok(())
    }

    fn data(&mut self, name: &'static str, bytes: &[u8]) -> Result<()> {
        let entries = if name == "coefficients" { bytes.as_chunks().0 } else { &[] };
        entries.iter().try_for_each(|entry| self.matrices.add(entry))
    }
}
