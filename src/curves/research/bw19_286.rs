//! G1 of BW19-286.

use crate::Profile;
use crate::curves::family::short_vectors;

const SEED: i128 = -0x91;
const ROOT: Fq =
    element!("0x31385f85cf579b231e440de634f69d0267c3fd25e54e8b1ff939764354edca5676393784");

pub(super) fn by_endomorphism() -> Profile<G1Affine> {
    Profile::by_cube_root(ROOT, short_vectors::bw19(SEED))
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 5, generator: "11",
    modulus: "95632212245984472134802936403946655084106915589123818140895757330863289890289306647537",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 5, generator: "39",
    modulus: "640092461978108702553510497992708677407581568008745858249800559904938082888481",
}

g1_only! {
    profile: super::tate_data::profile(),
    zero_flag: (),
    a: "0",
    b: "31",
    x: "0x2d17dd18029bbfc11b813c0fbb403af273d4811519c5fa9a864752602538aa89b4c1e3ea",
    y: "0x217cce9091d6dcd12b080b5bda95713082f3e0c0772719915ac514bea845c025ba3f4ba6",
    cofactor: "0x8e7b863",
    cofactor_inverse: "0x2a2d516781d5e9c0224c564d4218b2e1f007e275537040a190d040d9075cb8563",
}
