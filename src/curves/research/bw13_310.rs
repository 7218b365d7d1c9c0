//! G1 of BW13-310.

use crate::Profile;
use crate::curves::family::short_vectors;

const SEED: i128 = -0x8b0;
const ROOT: Fq =
    element!("0x35ab7070426f80ee3be37481d262a52c602ec3c3358cb273c8ee07296a31b4b7fb76648f3a62db");

pub(super) fn by_endomorphism() -> Profile<G1Affine> {
    Profile::by_cube_root(ROOT, short_vectors::bw13(SEED))
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 5, generator: "46",
    modulus: "1749234309176102157657582860550885176950582224007184238236721873530271444092780387026731606667",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "73",
    modulus: "214308536073499611791347244564448891485414130299542820997821295614787605549950801",
}

g1_only! {
    profile: super::tate_data::profile(),
    zero_flag: (),
    a: "0",
    b: "-17",
    x: "0x345e39e81bdea267a23d49eb505cc27f826074d270446149afa9cf393b12e6d704086773cdacea",
    y: "0x27347777c9f9b83297363ae5ee1772c48f7ea2d242078b4b2da071380cb214dca559483b81782b",
    cofactor: "0x76c6a789ecb",
    cofactor_inverse: "0x6226813ba1b643029b33d3030575c9d045c321974a3bdcfad9c545588505890a",
}
