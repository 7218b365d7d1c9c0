//! BLS12-446.

use crate::curves::family::{bls, bls12_pairing};
use crate::profile::{Profile, Psi, TargetFacts};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = -0x6008204000000020001;
const ROOT: Fq = element!(
    "0x1e6cdd3293325b95df27348d6a9bd508d8eb96b7327f669160a10788d59e7086535eebd51bc0dcb32c009400320004"
);
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0",
        "0x3cdee0fb28c5e5351ff1566c3317a3e46ab67d82fc98625d069cbab50394969bf0edccbc59652f7dd09ae63cf057f4ef7defff92aa7eaaa7"
    ]),
    y: element!([
        "0x1f1f8cf2504fd6ea015587315dc83611fbe0ef7d6942b7227f33991825d200c088e28635e44a8c4b0a4f01701040d82abddf71d2694c6a4f",
        "0x1dbf5408d8760e4b1eba3c1807e2a02e04b4b53a20c0470f90420d3394f51541f96be78dfdf041a34c9f43b8b532dda1733c8e544164405c"
    ]),
};

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12)),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)),
    Bls12_446 => TargetFacts { least_prime: 13, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 7, generator: "2",
    modulus: "172824703542857155980071276579495962243492693522789898437834836356385656662277472896902502740297183690175962001546428467344062165330603",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "7",
    modulus: "645383785691237230677916041525710377746967055506026847120930304831624105190538527824412673",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["1", "1"],
    gamma: [
        "0x7ca586fce5d83e75589ff615f02880350dad268aa6749adb41a597df69f7bc33d927707d72196dafe98c791ed300d6fc6f416fdc95b38dd",
        "0x3514888b5a68614dca85c3e806a84e3cafbad24edf9bb4845b5b4ccdc4279a3f44bbf6bc0b19371358557d96d843a85c6a27e928e15571ce",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "1",
    x: "0x326ed6bd777fc6a311b73d3d76ae98512ce8c34265bf38416b20d782901a6f6211c1e56b3e4bc80b8bc02b7cbe6a9e8d3bf9166c8236f4fa",
    y: "0x1a7caf4a4d3887a6d6d62d244e413636f843c947aa57f57139d7f424b6660204b9093f32002756da22db0ce6034a9db9fe6f792612016b30",
    cofactor: "0xc02082602b0055d560ab0ad5aaaac0002aaac",
    cofactor_inverse: "0x511b70539f27995b3448439d9a8a04f1209a5b3ec2b8aff0fd2df8b976df7dfffd7fff7fffe",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: ["1", "1"],
    x: [
        "0x21f8d4a76f74541aa57c0038441f7d1518dad8ed784dd225062b61439640e885043c6bf16312d638d6ebaf149094f1cc0e529ee4dce9991d",
        "0x1e0f563c601bb8dca1b4e791d1b86560debaf4a2c553452771449cdeca4f00072879dd439b019b8b7cef6acb145b6413caf5185423a7d23a",
    ],
    y: [
        "0x115ea2305a78f6460cc61570301497a7ddff621b5db3f8970177bfd6654e681e00346cebad16a03682039e4221ff3507274315837455b919",
        "0x25ed2192b203c1fe76a2ffcb7d47679d0b0bcc3fb6f2161c7532834528cd5a648a8e6755f9d82fd1d8ab17c84b9f03cd392236e9cf2976c2",
    ],
    cofactor: "0x2daee3988a06f1bb3444d5780484639bf731d657742bf556901567cefe5c3dd2555cb74c3560ced298d5147f8e24b79369c54c81e026dd55b51d6a75088593e6a92efce555594000638e5",
    cofactor_inverse: "0x34e062b026b2913cdfd5cdd6da808979eb8f4ceced9cd4ca92f4b6ca5d9603f3fb8af672eae",
}

/// The optimal ate pairing.
pub type Bls12_446 = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::M;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}
