//! What makes a Groth16 key forgeable, whichever program wrote it.

use super::secrets::{Multiples, sign_between};
use crate::decode::BatchPairing;
use alloc::{format, string::String, vec::Vec};
use ark_ec::AffineRepr;

/// The single points of a verifying key. All are members.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Secrets<E: BatchPairing> {
    pub(crate) alpha: E::G1Affine,
    pub(crate) beta: E::G2Affine,
    /// A proving key of gnark has none.
    pub(crate) gamma: Option<E::G2Affine>,
    pub(crate) delta: E::G2Affine,
}

impl<E: BatchPairing> Secrets<E> {
    /// The secrets, and the ratios of two, that are small numbers. gamma may be 1, as in snarkjs.
    pub(crate) fn flaws(&self) -> Vec<String> {
        self.flaws_by(
            |base| Multiples::of(base).find(self.alpha),
            |base, targets| {
                let multiples = Multiples::of(base);
                targets.iter().map(|&target| multiples.find(target)).collect()
            },
        )
    }

    /// Those that are 1 or −1, which takes no arithmetic.
    pub(crate) fn evident_flaws(&self) -> Vec<String> {
        self.flaws_by(
            |base| sign_between(base, self.alpha),
            |base, targets| targets.iter().map(|&target| sign_between(base, target)).collect(),
        )
    }

    fn flaws_by(
        &self,
        alpha_over: impl Fn(E::G1Affine) -> Option<i64>,
        ratios: impl Fn(E::G2Affine, &[E::G2Affine]) -> Vec<Option<i64>>,
    ) -> Vec<String> {
        let (one, mut flaws) = (E::G2Affine::generator(), Vec::new());
        let mut forgeable = |left: &str, k: Option<i64>, right: &str| {
            let factor = |k| match k {
                1 => String::new(),
                -1 => "-".into(),
                k => format!("{k}*"),
            };
            let sentence = |k| format!("{left} = {}{right}: anyone can forge proofs", factor(k));
            flaws.extend(k.map(sentence));
        };
        if let Some(gamma) = self.gamma {
            let found = ratios(gamma, &[self.delta, self.beta]);
            match found[0] {
                sign @ Some(1 | -1) => forgeable("gamma", sign, "delta"),
                k => forgeable("delta", k, "gamma"),
            }
            forgeable("beta", found[1], "gamma");
        }
        forgeable("beta", ratios(self.delta, &[self.beta])[0], "delta");
        let mut known = Vec::from([("alpha", alpha_over(E::G1Affine::generator()))]);
        if self.gamma != Some(one) {
            known.extend(["beta", "delta"].into_iter().zip(ratios(one, &[self.beta, self.delta])));
        }
        for (name, k) in known {
            flaws.extend(k.map(|k| format!("{name} = {k}, so everyone knows it")));
        }
        flaws
    }
}
