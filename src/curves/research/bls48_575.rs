//! G1 of BLS48-575.

use crate::curves::family::bls;
use crate::{BatchSubgroupCheck, Profile};

const SEED: i128 = 0xfffbfbf0;
const ROOT: Fq = element!(
    "0x553d4029e31a213e97a55ea0799dbbaf4ea0e188589b1ea7389b619839079171707532f84447c1dec2ef5880f5836913ca803793a4bd5daa4aaf924b07853d413fdb55ba1f7a58e9"
);

pub(super) fn by_endomorphism() -> Profile<G1Affine> {
    Profile::by_cube_root(ROOT, bls::g1(SEED, 48))
}

prime_field! {
    /// The base field.
    Fq, FqConfig, limbs: 9, generator: "2",
    modulus: "82352580032278788011362796404342557786312913723536619091477792771037233586724706310819232445024720779321561685250160616845976770828526854009901348339027274903154397023928059",
}

prime_field! {
    /// The scalar field.
    Fr, FrConfig, limbs: 8, generator: "11",
    modulus: "13394668461297315929927981359168084959436389858137903115569578557007336301405149150382328838924192822559849519438184663591862435534176525505488454019973121",
}

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "4",
    x: "0x475058f51c2fa1c38672e5f90370788ea19c258b15672429b6e0a80ce9be991c122b9d03b32ab3416861ee50e6398f58f72606bfae36542e705f3e26f2477c6ead3d523b622f63be",
    y: "0x4f36094cc90fca3abbddb4df720d7972f2219c3d0eb42a728de82f30df0f54ddf4105a34ab51858771b197268f7872fabce2aa336af1dcf505bca59af61ee03ca7f5c5f8646d7969",
    cofactor: "0x5552a7fa0add830b",
    cofactor_inverse: "0x17fa5ae84abfbca16ebc1dbaacb2741aa3cdd087818f2b6e778c2671140da6a76d191adee05486850426420564a235d75acce37d507145ddcd8d5dc968",
    bls_seed: super::SEED,
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        super::tate_data::profile()
    }
}
