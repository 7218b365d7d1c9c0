//! BLS12-383, which is GT-strong.

use crate::curves::family::{bls, bls12_pairing};
use crate::profile::{Profile, Psi, TargetFacts};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = 0x10008000001001200;
const ROOT: Fq = element!(
    "0x5565569564ab6eb4a045ab4406e9487460544534dbdd715ce2522f4a34dea341bc25f681a2df65d2dcc367502eaac2a9"
);
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0",
        "0x10028028019014a10405900f8178833b4c9df88b7348281b2be6648a7e7851f58fd73b61456ffee02"
    ]),
    y: element!([
        "0x12c5fef0dbfc14776703a8a04ae4aaa3adec5320b2bc0f677de3d6755c37996db993e29ea1fbde54e5adb62e7c1b08b9",
        "0x429f57a488af5a3e396a0523d505e7e0f2c0f30c40a995aa2e4de18c0d298b86c0f85c8ae868a6d6f4896736098fa7f2"
    ]),
};

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12)),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)),
    Bls12_383 => TargetFacts { least_prime: 65537, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 6, generator: "5",
    modulus: "13143624632111687734396218524029004720845126870820156444247788574162855139416800818697211380413727823476285338464427",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "15",
    modulus: "115848638697272667145794417268073757960001407039087633408816076049920489684993",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["1", "1"],
    gamma: [
        "0x22acd5bf027f68bc338b9fc2c11b52f10e4c6cd23fba1a868256744ae550d8c8a3693480fe6773e01852d72d3311dac1",
        "0x32b880d6622c05f96ce20e015ecf3f939260d95ab3ab8a8b29db43b684104c2bd7230aa88bfd114bc1e446375298d5ea",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "4",
    x: "0x52b69b9f0b327a8bd80dbe11beb091e3aeab6ae9653b197f5ec63853105897a255df5196604ac58174b2e6daf8b42572",
    y: "0x4ece5273ed77e39c349bc33428b2325c55cf1429b4b5a3f608c4c3a83972d4615816bfbc5c4eedd0f11f71ee06a889c3",
    cofactor: "0x555aaac000aabbffb550556155169eab",
    cofactor_inverse: "0x6009004801e02641bc09303d83109583ea3e9c8f4adcb93fa",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: ["4", "4"],
    x: [
        "0x10a23d93b0ee1db98c63e858ee360796d629d9b9b4b6ccafdb500cdb9eca6f5859f3c316006588a3eee7d8ed7560569f",
        "0x11bfd890ebbb96c2c2b8f1d782083210ece468a700ad715d69872904b77d63d7dc271386ca54c66de5100f50a1b4bd6b",
    ],
    y: [
        "0x116ad1b0f5b59d2e333cc778f1dd636e6b706f073806d50f50f68f3b0ae8858325bdcf0c4ba52909def4421652b4d579",
        "0x1faeba8414b5b9cb3243c987a2627e04fc22b733d796e2efb96920f1dbee9bef3b7b0eba57a7fb57592d69a5d5693392",
    ],
    cofactor: "0x1c78e45562ab68ee641721902ed56c9b45eb1276a5c15cb19c7bf81f7a7b6f22053bac3422240a3f4a7e3c25d470e7babdb8a2e1e1793bf9cebdd1bf2efe30e5",
    cofactor_inverse: "0x8399a36c391595b8450d7608bed343c3cad585708b0f0328cb3b64e8503c9664",
}

/// The optimal ate pairing.
pub type Bls12_383 = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::M;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}
