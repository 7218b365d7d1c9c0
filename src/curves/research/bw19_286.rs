//! BW19-286: G1, G2 and GT, without a pairing.

use super::odd_degree::{Extends, OddExtension, Trinomial, groups};
use crate::curves::family::short_vectors;
use crate::{BatchSubgroupCheck, Profile};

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

source_group! {
    g1, G1Affine, G1Projective, base: Fq, scalar: Fr, zero_flag: (),
    a: "0",
    b: "31",
    x: "0x2d17dd18029bbfc11b813c0fbb403af273d4811519c5fa9a864752602538aa89b4c1e3ea",
    y: "0x217cce9091d6dcd12b080b5bda95713082f3e0c0772719915ac514bea845c025ba3f4ba6",
    cofactor: "0x8e7b863",
    cofactor_inverse: "0x2a2d516781d5e9c0224c564d4218b2e1f007e275537040a190d040d9075cb8563",
}

impl BatchSubgroupCheck for g1::Config {
    fn weierstrass() -> Profile<G1Affine> {
        super::tate_data::profile()
    }
}

/// The field Fq\[w\]/(w¹⁹ + w + 31). Its base field elements are the coefficients of 1, w, w², …
pub type Fq19 = OddExtension<Fq, 19>;

impl Extends<19> for Fq {
    fn trinomial() -> &'static Trinomial<Fq, 19> {
        static TRINOMIAL: Trinomial<Fq, 19> = Trinomial::new(element!("-31"), element!("-1"));
        &TRINOMIAL
    }
}

source_group! {
    /// It lies on the curve of G1, which here holds all points of order r. So no multiplication
    /// leads into G2: `clear_cofactor` gives a member, but `mul_by_cofactor` and `rand` do not.
    /// `COFACTOR` is the index of G2 among the points of trace zero.
    g2, G2Affine, G2Projective, base: Fq19, scalar: Fr, zero_flag: (),
    a: { "0" },
    b: { "31" },
    x: [
        "0x2b51684d58f6dea5c26c42b4b01fc479d26096ec6778250886d7ca75665f07b434df887e",
        "0x12410b44f9ba3125e10d7267cf578c1e5b9468da3b423847427bd8ead72a5503024c67cb",
        "0x19c8885187b08ec30ea9a32bfbd6e8b5eaf89d1a859921ca744139667fedf3d17af065a7",
        "0x1ddf0343f6c64e00f5dc2b5ac66b862864d5fb22eccc100a2be1bddf78ee4a20b4696591",
        "0x1bd26d27995ecc097235b64684daea4680f0d270866bf6abcfcc4089a68c263dca9751c6",
        "0x159ae348a806f579947b4621b1df14c5c3b5d8179d4f21955c57aaa02d0074d1e4316355",
        "0x1364f4c9be6684bec971cb6bbd8d049f91002229204aec6dafac56719f15873b6eb3c623",
        "0x26ef580c15251576119974d9ebedf56c8ff94362c5f098efffa3710a77203b7842f6b9e6",
        "0x21784ddb4f199a58a63407e149c98caf3b65b467a6ef09839361370d96e2a1393023000e",
        "0x1e1d7d0d285017c35f8b66de2a4fd6aacd1deada483b0884bb1f5497bf918842dba531d5",
        "0x49a0ef189a6d24bc36f4c02c5017c91098ad7219ed353531e2f4074b7d53b7b0dbcd0d8",
        "0x123bb040fce311da9bf7014815379f743ae313a8aca57a2f83370472811fca7918f75cea",
        "0x5086596ad73a92ce7e0e9c45ed0db8f2905817cdd861ec36617a5358709cda9b5b98bdf",
        "0x165463be59469939c4b194012fcfa5f57643bacb8416734f0d690dc2ccf10d3739a91a94",
        "0x1b3cd28c2a9420a31ee5423324dfbc6790c8be442c946e1cf7ff8242676770ba222638a0",
        "0x12ca9d515252eb523b93b75d58d68ef1d6a06021eeb7682dc7a4c4f74d0a8a353387267",
        "0xe77fd73f9479a1d0b9740173bd3c48ab5a170980b9a07cf5b441da7e8f0a4b694f6bd6d",
        "0x30bce9e157e8011ee7d9aabb0fb416dd8c76c81b116f7ffe627258a431cf536b609fa7b7",
        "0x2fc2d76b620ad7315644c46be3563c01d962184e00947730cb53bf897238b6a412501258",
    ],
    y: [
        "0x9d3c7934152c392bb495b8fe1c318a7f76b7b10c523acae794f09123594822340a31749",
        "0x237fdb5337968d00ef2853a7a4afcc9220727672ec6e9ecee2b3d029cd23313dca8fdef8",
        "0x2a3996e64d56f3657a3541441142401f4e16cc6d25f16570b254e33b2b0cee7df8b1fb3f",
        "0x17820f4c96837822abb5d1114ae659138112a845ee6501b1be182ae2c6b3062f4eed64a4",
        "0x28e57f83ccc9ffdf8b4058832414d98ecd221156a0b6aa2efef8dcf2bc840c2d08c7a594",
        "0xbe0935dd26b974dab158463a9f867895cce55ee6bf42326502d2915ab9eddf5032d774",
        "0x304a4f3a07c3bec4272955b07e2fb20bc1ad1817ce841bc15e769d03be8178105a562aa8",
        "0x1afc82ab712f5f00cd80df4c93ff4730141a43473911e9668ba3fb9210044ca56923b3bf",
        "0x27ca21c490e3d5cdf13dad01f984fb75853afaa11ae6b2ed939a90ed7d792726a5182d36",
        "0x12c6d2a6dd7a1f8d6820700fdb16e0a165b3537e71ebeb5db63a3b7c8e9577afa09daf18",
        "0x12c8f9d815d98edb69f9da08241586854e57f2e405c7ff7e4dcde950a043de59c920c015",
        "0x20feff87ad9efeb339040851b4a683e778596d96af1ace56f6ed432a8f1efd8d084af32d",
        "0x19e82d045efcf930abdb4a15fa90af49231a47e38e3ba39b8816b95696ddfda28d1d11e8",
        "0x1f8cf0acc47a74e130046ae16e11ce84cace4c425506201f6a3fb5a881649d92dd24f1ba",
        "0x1e3222f53160954ba109ee01dc2f997c3f8ebafa41a7eba0558b4dfa3d2f9a40d6fb5a3d",
        "0x868f6f494840c75ad82d2d69e13b40bd1b0a9624a756e3366748a4ae38d8b6aa0218b84",
        "0x36b57b0a7c01b436c9691f98171233f3ecfc8f5fd4be56b1917eb5253e5c85cc8e8b151",
        "0x124fc7e536062f86ee01335ddfb25c2cf639727de54cfce56e604a266ba3662b74cb1fd5",
        "0x186b5172a8984cbed7d39b187668d387d3238bd168f4b2e02dc7812e458dc59200ba32ce",
    ],
    cofactor: "0x69496e0aeed5809773d3f0d7fbb894a9d81693c42287ad413f78c6e39f72fab5ac7960bc4faa65e56e8b7be45f420d43df10d262df2f9ad15f3dc41b499edd1e7cc5ac53b6ce7821589a7680745998d96ec9dd450e50ec468976a26aa94f38b3ad0cc64567e6006bb9499db86062e2b6551b7cfbde5f27867aaf783d8cf75b6d14c1c05ef707ff06fe909d3960a6794476ac1b0edd8f0f4968e6673ef3da9afeec17b9371b3badac7467bdb9b8e2639017c0d71475f56c68fcf94d281e0a96b003c7cd7921a3304871eba5113996d2792bcfaaea06d451e5b51ede73edb07ee834cc6a8c1e34ffa43ac1166c33586c04da4cca31d5a4c7befee5f1f6a8a1d6ac51a8bba2d4e4c04f493f5744ff51f50f39679c93f9e334a7c26b153808ce34591e75412a9d965c63ff3cb6569005808d3131f7c6f894c76049eec7f0be217d193c942254b50d5f71944361e68cebf7cae40d20bae19179b151efbeb30d8d10b1e4e74639516ab1493ac3749ff9c324a962cf19d910b47f0a5d03a34c792fdb04202dc889cf1d99e9fed685e3b20075c8650562c65d2da03aff973a401fc532cbe6d763a9f33f1cddf2ae42cc41b1c33957af6b5036f1ad5bc21fc665974a67aa16df83dfe25d5b8405aaadc143f51d899006428a97b36dc68ff3a8da5ad164c456a86d1842234c543e2b9b170f1769169b46379d36cfa903d6a1317fdcbf6941e3418a1bee252b846e7dfdd6e0515860b8ded8c3bf201801cb7539375a80ba1fb9c7da8bc744abc750d8ad3d8468381d6f843b24778550433865df2857ba248315407c58ca632b319dade09a5645b20cfbb47dd440b2e4e28923ceca1987297342a61",
    cofactor_inverse: "0x1d60b02ecfd9fd6c9d480574b50751e3921c94baba1430ddcf0dc93fc4861985e",
    clear_cofactor: super::groups::clear_cofactor,
}

const LEAST_PRIMES: groups::LeastPrimes = groups::LeastPrimes { g2: 65537, gt: 17443 };

impl BatchSubgroupCheck for g2::Config {
    fn weierstrass() -> Profile<G2Affine> {
        groups::g2(SEED, ROOT, LEAST_PRIMES.g2)
    }
}

target_group! {
    Fq19,
    scalar: Fr,
    inverse: Fq19::other_conjugates,
    profile: groups::gt::<_, Fq19>(SEED, LEAST_PRIMES.gt),
}
