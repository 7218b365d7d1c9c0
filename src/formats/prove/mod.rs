//! From a checked circom key and a witness to a proof that snarkjs accepts.
//!
//! The proving is arkworks'. The witness is secret, so it meets none of this crate's arithmetic,
//! and no error or `Debug` text shows a value of it.

mod curve;
mod json;
mod reduction;
mod witness;

pub use curve::zkey_curve;
pub use reduction::SnarkjsReduction;
pub use witness::{Witness, read_wtns};

use super::Zkey;
use alloc::vec::Vec;
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM, pairing::Pairing};
use ark_ff::{One, UniformRand, Zero};
use ark_groth16::{Groth16, Proof, VerifyingKey};
use core::fmt;
use rand_core::{CryptoRng, RngCore};

/// A proof that verified under its key, with the statement that it proves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CircomProof<E: Pairing> {
    /// The proof, as arkworks' verifier takes it.
    pub proof: Proof<E>,
    /// The circuit's outputs, and then its public inputs.
    pub public_signals: Vec<E::ScalarField>,
}

/// Why [`Zkey::prove`] gave no proof. It holds no value of the witness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProveError {
    /// The witness does not have one value for each wire of the key.
    WrongLength {
        /// The wires of the key.
        wires: usize,
        /// The values of the witness.
        values: usize,
    },
    /// The witness does not start with the constant 1.
    NoConstant,
    /// This field of the key does not fit the others.
    InconsistentKey(&'static str),
    /// The key's δ is the identity, so a proof would not hide the witness.
    NotHiding,
    /// The proof was made, and does not verify.
    DoesNotVerify,
}

impl fmt::Display for ProveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongLength { wires, values } => write!(
                f,
                "the witness has {values} values, but the key has {wires} wires: they are of \
                 different circuits, or of different builds of one circuit"
            ),
            Self::NoConstant => f.write_str("the witness does not start with the constant 1"),
            Self::InconsistentKey(field) => write!(f, "the key's {field} does not fit the rest"),
            Self::NotHiding => {
                f.write_str("the key's delta is the identity: a proof would not hide the witness")
            }
            Self::DoesNotVerify => f.write_str(
                "the proof does not verify: the witness is of another circuit or breaks a \
                 constraint (try `snarkjs wtns check`), or else the key is damaged",
            ),
        }
    }
}

impl core::error::Error for ProveError {}

impl<E: Pairing> Zkey<E> {
    /// Makes a Groth16 proof with `ark-groth16`, and verifies it before returning it.
    ///
    /// `witness` has a value for every wire, as from [`read_wtns`]. `rng` hides the witness, so it
    /// must be unpredictable. arkworks' prover does not run in constant time.
    ///
    /// # Errors
    ///
    /// A witness of another circuit, or one that breaks a constraint; a damaged key.
    pub fn prove(
        &self,
        witness: &[E::ScalarField],
        rng: &mut (impl RngCore + CryptoRng),
    ) -> Result<CircomProof<E>, ProveError> {
        let (key, inputs) = (&self.proving_key, self.num_instance_variables);
        let wires = self.consistent_wires()?;
        if witness.len() != wires {
            return Err(ProveError::WrongLength { wires, values: witness.len() });
        }
        if !witness[0].is_one() {
            return Err(ProveError::NoConstant);
        }
        if key.delta_g1.is_zero() || key.vk.delta_g2.is_zero() {
            return Err(ProveError::NotHiding);
        }
        let proof = Groth16::<E, SnarkjsReduction>::create_proof_with_reduction_and_matrices(
            key,
            UniformRand::rand(rng),
            UniformRand::rand(rng),
            &self.matrices,
            inputs,
            self.num_constraints,
            witness,
        )
        .map_err(|_| ProveError::InconsistentKey("matrices"))?;
        if !verifies(&key.vk, &proof, &witness[..inputs]) {
            return Err(ProveError::DoesNotVerify);
        }
        Ok(CircomProof { proof, public_signals: witness[1..inputs].to_vec() })
    }

    /// The number of wires. The fields are public, and where their lengths disagree arkworks
    /// panics or cuts a list in silence.
    fn consistent_wires(&self) -> Result<usize, ProveError> {
        let (key, inputs) = (&self.proving_key, self.num_instance_variables);
        let wires = inputs.saturating_add(self.num_witness_variables);
        let rows = inputs.saturating_add(self.num_constraints);
        let fits = [
            ("num_instance_variables", inputs > 0),
            ("gamma_abc_g1", key.vk.gamma_abc_g1.len() == inputs),
            ("l_query", key.l_query.len() == self.num_witness_variables),
            ("a_query", key.a_query.len() == wires),
            ("b_g1_query", key.b_g1_query.len() == wires),
            ("b_g2_query", key.b_g2_query.len() == wires),
            ("matrices", self.matrices[..2].iter().all(|m| m.len() == self.num_constraints)),
            ("h_query", reduction::domain_size(rows) == Some(key.h_query.len())),
        ];
        match fits.into_iter().find(|(_, fits)| !fits) {
            Some((field, _)) => Err(ProveError::InconsistentKey(field)),
            None => Ok(wires),
        }
    }
}

/// e(A, B) = e(α, β) · e(Σ xᵢ·ICᵢ, γ) · e(C, δ). arkworks' verifier can panic on a key whose points
/// a caller has moved off the curve.
fn verifies<E: Pairing>(key: &VerifyingKey<E>, proof: &Proof<E>, x: &[E::ScalarField]) -> bool {
    let statement = E::G1::msm_unchecked(&key.gamma_abc_g1, x).into_affine();
    let product = E::multi_miller_loop(
        [-proof.a, key.alpha_g1, statement, proof.c],
        [proof.b, key.beta_g2, key.gamma_g2, key.delta_g2],
    );
    E::final_exponentiation(product).is_some_and(|product| product.is_zero())
}
