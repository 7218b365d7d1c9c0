//! The keys of each JSON file of snarkjs.

use crate::formats::curves::Group::{G1, G2};
use crate::formats::parse::parser::Named;
use crate::formats::part::Constant::{self, K1, K2, W, W3, W4, W8, Wr};
use crate::formats::part::Groth16::{
    Alpha, AlphaBeta, BetaG2, DeltaG2, Gamma, Inputs, OldAlphaBeta,
};
use crate::formats::part::Part::{self, Groth16, Plonk, Proof};
use crate::formats::part::Plonk::{self as PlonkPart, C0, Permutation, Rows, Selector, TauG2};

/// A key that holds no point, with its part if a verifier takes it.
pub(super) type Scalars = (&'static str, Option<Part>);

/// One kind of file: its protocol, its name, its points, and its other keys.
pub(super) struct Kind(
    pub(super) &'static str,
    pub(super) &'static str,
    pub(super) &'static [Named<'static, Part>],
    pub(super) &'static [Scalars],
);

const fn constant(name: &'static str, which: Constant) -> Scalars {
    (name, Some(Plonk(PlonkPart::Constant(which))))
}

const POWER: Scalars = ("power", Some(Plonk(Rows)));

#[rustfmt::skip]
pub(super) const KINDS: [Kind; 7] = [
    Kind("groth16", "old Groth16 key", &[
        ("vk_alfa_1", G1, Groth16(Alpha)), ("vk_beta_2", G2, Groth16(BetaG2)),
        ("vk_gamma_2", G2, Groth16(Gamma)), ("vk_delta_2", G2, Groth16(DeltaG2)),
        ("IC", G1, Groth16(Inputs)),
    ], &[("vk_alfabeta_12", Some(Groth16(OldAlphaBeta)))]),
    Kind("groth16", "Groth16 key", &[
        ("vk_alpha_1", G1, Groth16(Alpha)), ("vk_beta_2", G2, Groth16(BetaG2)),
        ("vk_gamma_2", G2, Groth16(Gamma)), ("vk_delta_2", G2, Groth16(DeltaG2)),
        ("IC", G1, Groth16(Inputs)),
    ], &[("vk_alphabeta_12", Some(Groth16(AlphaBeta)))]),
    Kind("groth16", "Groth16 proof", &[
        ("pi_a", G1, Proof), ("pi_b", G2, Proof), ("pi_c", G1, Proof),
    ], &[]),
    Kind("plonk", "PLONK key", &[
        ("Qm", G1, Plonk(Selector)), ("Ql", G1, Plonk(Selector)), ("Qr", G1, Plonk(Selector)),
        ("Qo", G1, Plonk(Selector)), ("Qc", G1, Plonk(Selector)), ("S1", G1, Plonk(Permutation)),
        ("S2", G1, Plonk(Permutation)), ("S3", G1, Plonk(Permutation)), ("X_2", G2, Plonk(TauG2)),
    ], &[POWER, constant("k1", K1), constant("k2", K2), constant("w", W)]),
    Kind("plonk", "PLONK proof", &[
        ("A", G1, Proof), ("B", G1, Proof), ("C", G1, Proof), ("Z", G1, Proof), ("T1", G1, Proof),
        ("T2", G1, Proof), ("T3", G1, Proof), ("Wxi", G1, Proof), ("Wxiw", G1, Proof),
    ], &[
        ("eval_a", None), ("eval_b", None), ("eval_c", None), ("eval_s1", None), ("eval_s2", None),
        ("eval_zw", None), ("eval_r", None),
    ]),
    Kind("fflonk", "FFLONK key", &[
        ("C0", G1, Plonk(C0)), ("X_2", G2, Plonk(TauG2)),
    ], &[
        POWER, constant("k1", K1), constant("k2", K2), constant("w", W), constant("w3", W3),
        constant("w4", W4), constant("w8", W8), constant("wr", Wr),
    ]),
    Kind("fflonk", "FFLONK proof", &[
        ("polynomials.C1", G1, Proof), ("polynomials.C2", G1, Proof),
        ("polynomials.W1", G1, Proof), ("polynomials.W2", G1, Proof),
    ], &[("evaluations", None)]),
];
