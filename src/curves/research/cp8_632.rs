//! G1 of CP8-632.

use crate::curves::family::short_vectors;
use crate::{BatchSubgroupCheck, Profile};

const VECTOR: [&str; 2] =
    ["1f2ebf0d3ae6419a91c745d04e5e3c9bb7aef381", "fae2850ba59b71bb8c7b27c8878103c9b4fb650"];
const ROOT: Fq = element!(
    "0x8a690f140bfaba1bf057099db8219c9d38e84127a1e117845933281732cb134602f9c463997a0b011a1f782ec9250517c0a5f70a5d9b64e379cbb6b362169c9b19a6e93299204a59d6274210ad8d62"
);

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 10, generator: "2",
    modulus: "16857842227199225999646786835636637546980511455593181936643515867446449681250963223102065881329922732942164707714798074010252040453159496268796306973476256192757039177873952554508334906059909",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "13",
    modulus: "39705142709513438335025689890408969744933502416914749335064285505637884093126342347073617133569",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: bool,
    a: "-1",
    b: "0",
    x: "0x243023bcbbe14f64f86b9ed6a94c3e72b7783e794799b7660ab329cc3164d4b09b042871ad8cc95eb907bf0e3fbb7b605d658fa518f1b8db178629ebeac21735c3f79b33520aa1f9dce086b46a924e",
    y: "0x57e22edbc92c7dd42ce2a6fc7bbfe1ace16c62e6661a59425cbc21d88ba349a135de9bc6e2283dc7ddecb39005e504743fe2ed077695aefc4cc39916f693a23b8ca2592e43a104c85797815bc00295",
    cofactor: "0x32e2c38e98d45a80837a21f9d9e6217bebd9af09a6cd16290f48501faf02cbe7350f72daab1a71a8",
    cofactor_inverse: "0x2ed0a61faab6c44a1de99e647d6757006e9efeec255d53a05879d3a7176f0da1483754996a45e60",
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        Profile::by_fourth_root(ROOT, short_vectors::listed(VECTOR))
    }
}
