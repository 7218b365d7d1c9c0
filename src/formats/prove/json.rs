//! A proof and its public signals, as snarkjs writes them.

use super::{CircomProof, curve};
use crate::formats::Curve;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField};
use serde_json::{Value, json};

impl<E: Pairing> CircomProof<E> {
    /// The text of `proof.json`.
    #[must_use]
    pub fn proof_json(&self) -> String {
        // Only `read_zkey` makes keys, and it knows these two curves alone.
        let curve = match curve::of_order(&E::ScalarField::MODULUS.to_bytes_le()) {
            Some(Curve::Bn254) => "bn128",
            _ => "bls12381",
        };
        let proof = json!({
            "pi_a": point(self.proof.a),
            "pi_b": point(self.proof.b),
            "pi_c": point(self.proof.c),
            "protocol": "groth16",
            "curve": curve,
        });
        format!("{proof:#}\n")
    }

    /// The text of `public.json`.
    #[must_use]
    pub fn public_json(&self) -> String {
        format!("{:#}\n", Value::from_iter(self.public_signals.iter().copied().map(element)))
    }
}

/// `[x, y, 1]`, or `[0, 1, 0]` for the identity.
fn point<P: AffineRepr>(point: P) -> Value {
    let (zero, one) = (P::BaseField::ZERO, P::BaseField::ONE);
    Value::from_iter(point.xy().map_or([zero, one, zero], |(x, y)| [x, y, one]).map(element))
}

/// A decimal string, or in an extension field a list of them.
fn element<F: Field>(element: F) -> Value {
    let decimal = |c: F::BasePrimeField| c.into_bigint().to_string();
    match &Vec::from_iter(element.to_base_prime_field_elements().map(decimal))[..] {
        [only] => json!(only),
        coefficients => json!(coefficients),
    }
}
