//! BLS12-461, as used by Dai, Lin, Zhao and Zhou.

use crate::curves::family::{bls, bls12_pairing};
use crate::profile::{Profile, Psi, TargetFacts};
use ark_ec::bls12::{Bls12, TwistType};

const SEED: i128 = -0x1ffffffbfffe00000000;
const ROOT: Fq = element!(
    "0x1fffffebfff605000502613f0e89875433cf4777115796db7bcc6047200c47f0fff6fffe7ffffe00000040001fffffffe"
);
const PSI: Psi<Fq2> = Psi {
    x: element!([
        "0x43784b466c0821e5509ec786f31db31c9f8bb21276c9bfdc825b29ca6d76527374c881cd70aea61463d23703860d32645101d082e939f63e2b2",
        "0xeab1419b0ec64c90d467000169abe947e5372e861f90a0abdd122b74455fbb4bd4b2e9e9b5ab90beccee2d0a62b378e65933c6691159d5dd22f"
    ]),
    y: element!([
        "0x3b0b64f8b9797eda79a243ee1039cf1eb9d67e627044b5a8acb9818044d07ce6b32aa12e9b089c6480148fbc93f281babe90ad39eef2c2bb254",
        "0xdf3e8a63e1e2a7a0b218e16528c25d997e3630c6cc40dc5feed5b12a045eabf465abb00d73041f2703d6e286d87051df2d89504c22252534603"
    ]),
};

profiles! {
    g1::Config => Profile::by_cube_root(ROOT, bls::g1(SEED, 12)),
    g2::Config => Profile::by_psi(PSI, bls::frobenius_is_seed(SEED)),
    Bls12_461 => TargetFacts { least_prime: 37, relation: bls::frobenius_is_seed(SEED) },
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 8, generator: "2",
    modulus: "3969508375500863470560772059146634051800057393085754326046523646985852496169198543994841284697713271737768244168253401239242781720740276907",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "11",
    modulus: "521481194400158902870293791036394582812650143983424074083311820261824039635303638490268303361",
}

tower! {
    base: Fq,
    beta: "-1",
    xi: ["2", "1"],
    gamma: [
        "0x1216f18fcb844985b1a437e8df2cb87ee95b4caa320d5129c2405570a4f4e36beeb613f0f8fce2b9b181ba9a9fd0f10c236e3f7dc666c63630f9",
        "0x526ec8443a9feafcab2353768b7c47f778c5b9c9b8ba1e0cedb5b563ab6189f9f8468709a42f152c80d08f47625cf750403d7336aa96302ffa3",
    ],
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "4",
    x: "0x23eef4338128200bf5bf4fe4bb7934b9dfb4db5b8d3590c01362db4040672c08172e8cf3795b85f1d89ddbfcc047a20e4d33aae107e127f4ec2",
    y: "0x39ece0c0947feb77e578b058d1d4d57e0a4769d50a022fc74efd181d31fa66bdfce38a80bdab1b73b90e59cfd7b1402bc10b4b912c3f433f34a",
    cofactor: "0x1555554ffffd55aaab01556aaa7fffeaaaaaaab",
    cofactor_inverse: "0xffffff7fffc0180017ce05fd120e891d8015c09f7024e011f00500020c007ffe7fff3fffffffb",
    bls_seed: super::SEED,
}

source_group! {
    g2, G2Affine, G2Projective, base: Fq2, scalar: Fr, zero_flag: (),
    a: ["0", "0"],
    b: ["8", "4"],
    x: [
        "0x979e21f5a52734c8ba61bb08c1ffe25121f5718051848c0547197e74d359d3d9676286fc58f44e8174ff6c99699fdf8ecc00b650bb04a8e43c4",
        "0x2938c415a36f13e2a28ba714eea2629e44b6f602f68a1406de935145d0b113d7538e8055e68de4b325dc266323ca212275cc4eb1fa9d8d12980",
    ],
    y: [
        "0xb17c9b6eb3e0a6d80b2cc01a436cf804bbd3bde515bd3d3dc7381124079b656faa09e106e82c46a5845a57b2a412cc4de0bdb8e72d118829385",
        "0xabd8e0d7781fd0aa9dc1bd99a3cfc77bc6978cd025c636063178d9d7caca50ccf09fdf82cfcc06405e1afc56605185c609b21cdb9430ce541f7",
    ],
    cofactor: "0x1c71c6fffff1d38e4555ca343641384ef449ef40f2574f227721f5f081128ba285eba2329eba89241e66e72c7a130e799c48dc91839d531bc31a9b720071e755538e31d5538e371c70e38e38e5",
    cofactor_inverse: "0x9e68a96a13a589e699771617991b5b76c9f58765787ae7dcf777de0df7eefc1c695ed3180b50b",
}

/// The optimal ate pairing.
pub type Bls12_461 = Bls12<Config>;
/// The parameters of the pairing.
pub type Config = bls12_pairing::Config<g1::Config>;

impl bls12_pairing::Curve for g1::Config {
    const SEED: i128 = SEED;
    const TWIST: TwistType = TwistType::M;
    type G2 = g2::Config;
    type Fq2 = Fq2Config;
    type Fq12 = Fq12Config;
}
