//! BW13-310: G1, G2 and GT, without a pairing.

use super::odd_degree::{Extends, OddExtension, Trinomial, groups};
use crate::curves::family::short_vectors;
use crate::{BatchSubgroupCheck, Profile};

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

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "-17",
    x: "0x345e39e81bdea267a23d49eb505cc27f826074d270446149afa9cf393b12e6d704086773cdacea",
    y: "0x27347777c9f9b83297363ae5ee1772c48f7ea2d242078b4b2da071380cb214dca559483b81782b",
    cofactor: "0x76c6a789ecb",
    cofactor_inverse: "0x6226813ba1b643029b33d3030575c9d045c321974a3bdcfad9c545588505890a",
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        super::tate_data::profile()
    }
}

/// The field Fq\[w\]/(w¹³ + 2). Its base field elements are the coefficients of 1, w, w², …
pub type Fq13 = OddExtension<Fq, 13>;

impl Extends<13> for Fq {
    fn trinomial() -> &'static Trinomial<Fq, 13> {
        static TRINOMIAL: Trinomial<Fq, 13> = Trinomial::new(element!("-2"), element!("0"));
        &TRINOMIAL
    }
}

source_group! {
    /// It lies on the curve of G1, which here holds all points of order r. So no multiplication
    /// leads into G2: `clear_cofactor` gives a member, but `mul_by_cofactor` and `rand` do not.
    /// `COFACTOR` is the index of G2 among the points of trace zero.
    g2, G2Affine, G2Projective, base: Fq13, scalar: Fr, zero_flag: (),
    a: { "0" },
    b: { "-17" },
    x: [
        "0x20d20f21470fb92c26531e47865325b04f68bc838a45ab6fb76b3c478622eab6f80a507886bf34",
        "0x112693569c422761316fc29bd80c89c485befd835ca2540bd0f0c1563a3c069ebbdbf5948580ab",
        "0x3317f41bfd90b1e49248d80ac131ff4690de70f8c00c56ae9e923c27df58b938a4a3e804d0fee4",
        "0x98f6a1d0ad153adb7205447a28e6c95433bb3ade3667853ea3e9cb5242078b8165ed972ff9d06",
        "0x240940071df5cb0474c821d549c3f43efb8c19706a203a44d5c70895b8292a490a9b29e2d81275",
        "0x2b9eb2dfe8e2a7c6cea39d5a846a802713a840627d5a750d54ba6243f4d887b480cb5cf77ab9a0",
        "0x292592628213ea9bdb9d65a3526c491d0b9eed37940ca9cdc731cc46e631c21f3ebdaeaac54731",
        "0xd0632b5769cbc16a6fb2d92d3c79c75de2dcd772d9a116f85df657f9cfff052ddf767f8739ecb",
        "0xfe07276356713c36dd398971810c8853216aa39a6a634cc461dbd935b7f179ec33d2ce13ec88e",
        "0x1db0138314955abb1398a4c1ec44318a0fc079ec3294007940c506a90ff7b07323e748db8a119c",
        "0x10683a9b6631dd34617bcdc823a3d7eec6b580a684341dd50928b66c402bfd612372bf939aa754",
        "0x1814ed7a62151d0962a7cad9a58f95700948c4df95c259a59ed378cd48aa0dd3c9f356ad532943",
        "0x340a478100d6a69589570d6db80b3f90c63cccebe6006348d9528f288d5366bdab5c2a46b546d6",
    ],
    y: [
        "0x6640aae0b6f720ae971e7eef6f0824bbaa522ab1753357378470bb6fe20a0ccd933571b6121c4",
        "0x5d7e21f60d9b3c47340c19a324f7f9cdd5289f0ad8999a03e3bea795226b4ed1ee466a399f4db",
        "0x2dbde7fcdb7afd3ec876675eb5062f764f3207e58943f5c8a2785a6835ff484511715b5e8e46",
        "0x13eb065aed7479d7e37a05a17b9188efa8f90e8504288544f5cc096de82014e33b388e0b510609",
        "0x219cd2c27dd8a253982f34bb89d495dfecdc0b4e815552e226bbd87d9a10dff16d20876a981f11",
        "0x9f20fc92d7895bbb58d7861b264c33f1e1065cd81d884d4756c58810fca419f7c1e0ec4afe0a0",
        "0x17530278769ac27c2fdc8536ff710957bcdee61631d682dfedc05a9b95198f11aa49c9975fe8b2",
        "0x4b72b95a97f4f84305461940381607eb923daa7edd002ebb21d7563f09be76da814c5ee5efb5a",
        "0xae2f698ef6a1d4407ec25f81025959da216d2f55f7d5fff3ec22bf748b19abe4f72cca16ad019",
        "0x25b6e90a94fe053ded6a5f2bd2874c3c58211f1ae0cc24ee00a987a740c7e09883fb03c11fb2ae",
        "0x33e7485af61fd99d1dbe613895830c43cb63c1631d5460caf4405a105ff3c7b9c1ef1c3b841381",
        "0x183cf325b7afea97cc91243f2fd1e2864c390b77c4cf506fd5436123fe8442bce96620a6b3d94b",
        "0x275922f159faf70e5ac5f1985dc5f08af5ba523f365878ecaf26992bcebb07b72d247812052e99",
    ],
    cofactor: "0x4485aefd07f8492f00df8b11c21b19811165c3b06725fae3f146794c78b47f702090288428cd5e5c2f411b3d57b0e77103d7365a6952bfa0f252f9629ebf1258ef7ef1aa3203bc37ef7e7e95b32c296b9c2bcd3d7a2e0915acda96244947ec97662f4e88a19779fbf88a683da7e23b992bc9ea25461a9078fe5ccce2ff844c1995efe09a66fbef5a03ef7fe89f435b48ee180a543fd03e0f0f0ce8f0aeed03047a5adc57ca039927fda7a43a899daa01f50a88ebdd9df671501f779e07c0dd47e091c3d5028a80e8ae2e80d4266ad1829a7c2736ecd7a4bc87198a35511f690a166c023aa9b8f203daf0e6ad7d9cef7e47c352d9fda836f27248721835f4fa3370d31a5c9de7dab6635411f2a17d26fa685fc40bf71e2e2148ba30b84456fdd0185adf052f90f9d60f78a2ecd08be1273f89ab5a04b5d4465b0a1c1fd991b8b8f9be6ea287d3abb1e4ecad0b7c03da1d83a82aeb092d6443e88d31eefd4573402c5d8b33dd20d16bb05eb40588b8b835cea6fd03778824ca5c212c1d2b4e35a9b9a6d9d5fbde14fe3fff4e8aba10d806c782e26b684e36985b8eb1068bcd40db8cbc0de6ce263e424cb632295a22749",
    cofactor_inverse: "0x602e9232821f037e25a96912431088bd76045b1393ea3d86f874e4c4b0641187eb9",
    clear_cofactor: super::groups::clear_cofactor,
}

const LEAST_PRIMES: groups::LeastPrimes = groups::LeastPrimes { g2: 53197, gt: 13 };

impl BatchSubgroupCheck for g2::Config {
    fn weierstrass() -> Profile<G2Affine> {
        groups::g2(SEED, ROOT, LEAST_PRIMES.g2)
    }
}

target_group! {
    Fq13,
    scalar: Fr,
    inverse: Fq13::other_conjugates,
    profile: groups::gt::<_, Fq13>(SEED, LEAST_PRIMES.gt),
}
