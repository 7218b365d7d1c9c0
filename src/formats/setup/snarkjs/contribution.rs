//! One contribution to powers of tau: it multiplies τ, α and β by secrets that it proves it knows.

use super::draw::{Engine, Stream};
use super::encode::uncompressed;
use super::record::Record;
use crate::formats::setup::work::Hash;
use crate::setup::same_ratio;
use alloc::{format, string::String, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use blake2b_simd::blake2b;

const SECRETS: [&str; 3] = ["tau", "alpha", "beta"];

/// The generators times τ, α and β. G2 has no α.
pub(crate) struct State<E: Engine> {
    pub(crate) g1: [E::G1Affine; 3],
    pub(crate) g2: [Option<E::G2Affine>; 3],
}

impl<E: Engine> State<E> {
    pub(crate) fn initial() -> Self {
        let g2 = Some(E::G2Affine::generator());
        Self { g1: [E::G1Affine::generator(); 3], g2: [g2, None, g2] }
    }

    pub(crate) fn after(Record { g1, g2, .. }: &Record<E>) -> Self {
        Self { g1: [g1[0], g1[1], g1[2]], g2: [Some(g2[0]), None, Some(g2[1])] }
    }
}

/// For each secret x: some s and x·s in G1, and in G2 x times a hash of those.
pub(crate) struct Key<'a, E: Engine> {
    pub(crate) g1: &'a [E::G1Affine],
    pub(crate) g2: &'a [E::G2Affine],
}

impl<'a, E: Engine> Key<'a, E> {
    pub(crate) fn of(record: &'a Record<E>) -> Self {
        Self { g1: &record.g1[3..], g2: &record.g2[2..] }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        [uncompressed(self.g1), uncompressed(self.g2)].concat()
    }

    /// What is wrong with it as an answer to `challenge` that leads from one state to the next.
    pub(crate) fn faults(&self, challenge: &Hash, states: Option<[State<E>; 2]>) -> Vec<String> {
        let mut faults = Vec::new();
        for (i, secret) in SECRETS.into_iter().enumerate() {
            let in_g1 = [self.g1[2 * i], self.g1[2 * i + 1]];
            let hash = blake2b(&[&[i as u8], &challenge[..], &uncompressed(&in_g1)].concat());
            let in_g2 = [Stream::new(hash.as_bytes()).point(), self.g2[i]];
            let follows = |[old, new]: &[State<E>; 2]| {
                same_ratio::<E>([old.g1[i], new.g1[i]], in_g2)
                    && old.g2[i].zip(new.g2[i]).is_none_or(|g2| same_ratio::<E>(in_g1, g2.into()))
            };
            if !same_ratio::<E>(in_g1, in_g2) {
                faults.push(format!("its proof of knowledge of {secret} is wrong"));
            } else if !states.as_ref().is_none_or(follows) {
                faults.push(format!("its {secret} does not follow from the one before"));
            } else if in_g1[0].x() == in_g1[1].x() {
                faults.push(format!("its secret for {secret} is 1 or -1"));
            }
        }
        faults
    }

    /// Whether a beacon with this last digest draws it. The proofs of knowledge then fix its G2.
    pub(crate) fn is_drawn_from(&self, digest: &[u8; 32]) -> bool {
        let mut stream = Stream::new(digest);
        let secrets = SECRETS.map(|_| stream.element::<E::ScalarField>());
        secrets.iter().zip(self.g1.chunks_exact(2)).all(|(secret, pair)| {
            let s: E::G1Affine = stream.point();
            pair == [s, (s * secret).into_affine()]
        })
    }
}
