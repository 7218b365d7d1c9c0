//! The curves that the command knows.

use crate::layouts::{Codec, bellman_bn254, library, montgomery, zcash};
use ark_ed_on_bls12_381 as jubjub;
use ark_ed_on_bls12_381_bandersnatch as bandersnatch;
use ark_ff::PrimeField;

/// The codecs of G1 and, if there is one, of G2.
pub type Codecs = &'static [Codec];

pub struct Curve {
    pub name: &'static str,
    /// The encoding of its arkworks crate.
    pub arkworks: Codecs,
    pub bellman: Option<Codecs>,
    pub snarkjs: Option<Snarkjs>,
}

/// snarkjs names a curve by its moduli.
pub struct Snarkjs {
    pub q: &'static [u64],
    pub r: &'static [u64],
    pub codecs: Codecs,
}

const fn plain(name: &'static str, arkworks: Codecs) -> Curve {
    Curve { name, arkworks, bellman: None, snarkjs: None }
}

const ZCASH: Codecs = &[zcash::<ark_bls12_381::G1Affine>(), zcash::<ark_bls12_381::G2Affine>()];

pub static CURVES: &[Curve] = &[
    Curve {
        name: "bls12-381",
        arkworks: ZCASH,
        bellman: Some(ZCASH),
        snarkjs: Some(Snarkjs {
            q: &ark_bls12_381::Fq::MODULUS.0,
            r: &ark_bls12_381::Fr::MODULUS.0,
            codecs: &[
                montgomery::<ark_bls12_381::g1::Config, _, 6>(),
                montgomery::<ark_bls12_381::g2::Config, _, 6>(),
            ],
        }),
    },
    Curve {
        name: "bn254",
        arkworks: &[library::<ark_bn254::G1Affine>(), library::<ark_bn254::G2Affine>()],
        bellman: Some(&[
            bellman_bn254::<ark_bn254::g1::Config>(),
            bellman_bn254::<ark_bn254::g2::Config>(),
        ]),
        snarkjs: Some(Snarkjs {
            q: &ark_bn254::Fq::MODULUS.0,
            r: &ark_bn254::Fr::MODULUS.0,
            codecs: &[
                montgomery::<ark_bn254::g1::Config, _, 4>(),
                montgomery::<ark_bn254::g2::Config, _, 4>(),
            ],
        }),
    },
    plain(
        "bls12-377",
        &[library::<ark_bls12_377::G1Affine>(), library::<ark_bls12_377::G2Affine>()],
    ),
    plain("bw6-761", &[library::<ark_bw6_761::G1Affine>(), library::<ark_bw6_761::G2Affine>()]),
    plain("bandersnatch", &[library::<bandersnatch::EdwardsAffine>()]),
    plain("bandersnatch-sw", &[library::<bandersnatch::SWAffine>()]),
    plain("jubjub", &[library::<jubjub::EdwardsAffine>()]),
    plain("baby-jubjub", &[library::<ark_ed_on_bn254::EdwardsAffine>()]),
    plain("ed-on-bls12-377", &[library::<ark_ed_on_bls12_377::EdwardsAffine>()]),
];
