//! One contribution to powers of tau: it multiplies τ, α and β by secrets that it proves it knows.

use super::draw::{Engine, Stream};
use super::encode::uncompressed;
use super::record::Record;
use crate::coins::Coins;
use crate::formats::verify::budget::Hash;
use crate::setup::ratios::{Claim, all_hold};
use crate::setup::same_ratio;
use alloc::{format, string::String, vec, vec::Vec};
use ark_ec::{AffineRepr, CurveGroup};
use blake2::{Blake2b512, Digest};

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
    pub(crate) fn faults(
        &self,
        challenge: &Hash,
        states: Option<[State<E>; 2]>,
        coins: &mut Coins,
    ) -> Vec<String> {
        let claims = [0, 1, 2].map(|i| self.claims(i, challenge, states.as_ref()));
        // Only a failure needs a pairing for each claim, to name it.
        let is_right = all_hold::<E>(&claims.concat(), coins);
        let holds = |&(g1, g2): &Claim<E>| is_right || same_ratio::<E>(g1, g2);
        let mut faults = Vec::new();
        for (secret, claims) in SECRETS.into_iter().zip(claims) {
            let (proof @ ([s, times_s], _), steps) = (&claims[0], &claims[1..]);
            if !holds(proof) {
                faults.push(format!("its proof of knowledge of {secret} is wrong"));
            } else if !steps.iter().all(holds) {
                faults.push(format!("its {secret} does not follow from the one before"));
            } else if s.x() == times_s.x() {
                faults.push(format!("its secret for {secret} is 1 or -1"));
            }
        }
        faults
    }

    /// The proof of knowledge of secret i, and then the step by it in each group.
    fn claims(&self, i: usize, challenge: &Hash, states: Option<&[State<E>; 2]>) -> Vec<Claim<E>> {
        let in_g1 = [self.g1[2 * i], self.g1[2 * i + 1]];
        let hash = Blake2b512::digest([&[i as u8], &challenge[..], &uncompressed(&in_g1)].concat());
        let in_g2 = [Stream::new(&hash).point(), self.g2[i]];
        let mut claims = vec![(in_g1, in_g2)];
        if let Some([old, new]) = states {
            claims.push(([old.g1[i], new.g1[i]], in_g2));
            claims.extend(old.g2[i].zip(new.g2[i]).map(|g2| (in_g1, g2.into())));
        }
        claims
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

#[cfg(test)]
mod tests {
    use super::*;
    use ark_bn254::{Bn254, Fr, G1Affine};

    #[test]
    fn a_beacon_must_give_all_three_secrets() {
        let (digest, mut g1) = ([7; 32], Vec::new());
        let mut stream = Stream::new(&digest);
        for secret in SECRETS.map(|_| stream.element::<Fr>()) {
            let s: G1Affine = stream.point();
            g1.extend([s, (s * secret).into_affine()]);
        }
        let is_drawn = |g1: &[G1Affine]| Key::<Bn254> { g1, g2: &[] }.is_drawn_from(&digest);
        assert!(is_drawn(&g1));
        for at in 0..g1.len() {
            let mut other = g1.clone();
            other[at] = -other[at];
            assert!(!is_drawn(&other));
        }
    }
}
