//! BN446, with the equation and tower of Dai, Lin, Zhao and Zhou.

use crate::Profile;
use crate::curves::family::{bn, pairing::LoopCount};
use crate::profile::{Psi, TargetFacts};
use ark_ec::bn::{Bn, BnConfig, TwistType};

const SEED: i128 = 0x4000000000000000001000000001;
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0x1b5a2d285f593a054307993365f187546a6d5ea5c3a2e417f8ae9fd0a610bc0d9370d0016467179e8136ca6ed418a371bc586f0772fc21d4",
        "0xb97e90da246e1b5504029cd28534cbdabd7fd2872b51a5b412759e376eeaf574814e8dd8eee3517538ceaa6f1a1696692fb703c41db58eb",
    ]),
    y: element!([
        "0x52ccc40c5ef73e23f108307b1f7735d742d5aa4f83ae3bab04ba82bf51c27ec0fef3cf58ace14ee2565129b6b17f68b3860b40d82a31035",
        "0xa2002bc2252bc94c4d170d9862d8f2cbb1d484726d98f768e85b73c367338643753cf3454fd9759455e62f6e8898b47e61c8edc72d0af5e",
    ]),
};

profiles! {
    g1::Config => Profile::tuned_weierstrass(),
    g2::Config => Profile::by_psi(PSI, bn::short_vector(&[SEED])),
    Bn446 => TargetFacts { least_prime: 65537, relation: bn::short_vector(&[SEED]) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 7, generator: "3",
    modulus: "102211695604069718983520304652693874995639508460729604902280098199792736381528662976886082950231100101353700265360419596271313339023463",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 7, generator: "7",
    modulus: "102211695604069718983520304652693874995639508460729604902280098199782626401528481486963081749137698194804284966854672709980015705456737",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["5", "1"],
    gamma: [
        "0x1b225a68d5250341fa1ac817a7df807bf8541e3d2de339a0a58d0dc500f6601c1ea11e03f7a81805edbaf769181f958d568ada529089900c",
        "0x11302f9c8adb836468b0a6dae596abb4c956e0f94dc1e771b13a6bb6e40ec1482bf9404c4dc25ab67267f4840424fa3df7a594c568887284",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "257",
    x: "1",
    y: "0x1e1f8ac4ba53398725f0b9083a2dd59bbfea05dc973fcfcba8a2b8225c56e14e43dab142ab10e9dd53caa906cba160e1610717c3519bdd7",
    cofactor: "1",
    cofactor_inverse: "1",
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: ["1285", "257"],
    x: [
        "0x15cd6f3359a6f380a3a014838389091243ab62c39ad87f23f6f166cabf1ebfe99328b9d0309716e10f3068f49dccdbfa25a53b9aa9044e9c",
        "0x11d4949a21a8400037f8ce6371fa09db431765a8e592e7fe6392681b971dc5d052cd268d105bdcdfa157a436b3089876ecce34d54113e86e",
    ],
    y: [
        "0x15426994222f8f0cb962d13a69bb0e1d12d165fc4eed17fb755383e1f386e1f88ef6b77d3c340f5d815b09986acc006f8f53f1a24958d8b2",
        "0x75f4ffae66fcc5eb4aaaa0b5d9dcb698c113598abf1a98b33d06ac0a7aed0fb2e427443b48a07b3ebf95e13f5436569483265f76ed1acc7",
    ],
    cofactor: "0x2400000000000000002400000002d00000000d800000021c0000001860000000870000000b340000005ac00000016200000013e00000006d",
    cofactor_inverse: "0x1200000000000000001200000001b000000006c00000014400000010200000005100000007920000004200000000f00000000ed000000059",
}

/// The optimal ate pairing on BN446.
pub type Bn446 = Bn<Config>;
/// The parameters of the pairing.
#[derive(Clone, Copy, Debug)]
pub struct Config;

impl BnConfig for Config {
    const X: &[u64] = &[SEED as u64, (SEED >> 64) as u64];
    const X_IS_NEGATIVE: bool = false;
    const ATE_LOOP_COUNT: &[i8] = LoopCount::new(6 * SEED + 2).digits();
    const TWIST_TYPE: TwistType = TwistType::M;
    const TWIST_MUL_BY_Q_X: Fq2 = PSI.x;
    const TWIST_MUL_BY_Q_Y: Fq2 = PSI.y;
    type Fp = Fq;
    type Fp2Config = Fq2Config;
    type Fp6Config = Fq6Config;
    type Fp12Config = Fq12Config;
    type G1Config = g1::Config;
    type G2Config = g2::Config;
}
