//! The constants of the test by two Tate pairings.

use crate::curves::{bls12_446, bls24_315, bls24_509, bls48_575, bw13_310, bw19_286};
use crate::exact::Test;
use crate::field::Tuned;
use crate::tate::two_pairings::{Data, Family, TateConstants, TateCurve, TateTest};
use crate::{BatchSubgroupCheck, Profile};
use ark_ec::short_weierstrass::Affine;
use ark_ff::MontFp;
use once_cell::race::OnceBox;

/// The profile whose exact test is the two pairings.
pub(super) fn profile<C: TateCurve>() -> Profile<Affine<C>> {
    Profile::weierstrass_by::<Tuned>(TateTest::for_profile())
}

macro_rules! tate_curve {
    (
        $config:ty, seed: $seed:expr, root: $root:tt, rival: $rival:expr,
        $family:ident { $($base:ident: { x: $x:tt, y: $y:tt, },)+ }
    ) => {
        impl TateCurve for $config {}

        impl TateConstants for $config {
            const DATA: Data<Self::BaseField> = Data {
                seed: $seed,
                root: MontFp!($root),
                family: Family::$family { $($base: [MontFp!($x), MontFp!($y)]),+ },
            };

            fn by_endomorphism() -> Test<Affine<Self>> {
                $rival.exact
            }

            fn cache() -> &'static OnceBox<TateTest<Self>> {
                static CACHE: OnceBox<TateTest<$config>> = OnceBox::new();
                &CACHE
            }
        }
    };
}

#[cfg(feature = "bls12-381")]
tate_curve! {
    ark_bls12_381::g1::Config,
    seed: -0xd201000000010000,
    root: "0x5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe",
    rival: Self::weierstrass(),
    Bls {
        p2: {
            x: "0x1025f4e1f944002fc77bc5aa581752943cddd15938987b88a89305cfe6b1b52aefca7a501646eb900174b9e54e10c9c3",
            y: "0xa612f20f8228dd5170f6cd32ffca4b54e84fc8d9bb98438083687e6822f9c3bd0fa96a3fb6519419a8b1455ad92b726",
        },
    }
}

tate_curve! {
    bls12_446::g1::Config,
    seed: -0x6008204000000020001,
    root: "0x1e6cdd3293325b95df27348d6a9bd508d8eb96b7327f669160a10788d59e7086535eebd51bc0dcb32c009400320004",
    rival: Self::weierstrass(),
    Bls {
        p2: {
            x: "0x11085ca28bfbfd0c3ef957989289f691c33e839628997a4fec3ce4f67fff56ab725647a10ba2c4e46b36a003d14c0f1ac8f8c3be3fcb5856",
            y: "0x1feea286265b2bb25ec28b21728ebea5bad55c739ca9fa85557c25d72232d8df1ff8020b740c00d6c7e26a9198a16f6c0faeafd75d1c7720",
        },
    }
}

tate_curve! {
    bls24_315::g1::Config,
    seed: -0xbfcfffff,
    root: "0x130dab75e66410d74163012df52170eb98f15488f36333295b4150f8208fee00bfcffffe",
    rival: bls24_315::by_endomorphism(),
    Bls {
        p2: {
            x: "0x2c11aaad4f5e48f5995f15c4995948f13a64eba9e7512c0825dc4efda4daf2eafc23f6a7961a55c",
            y: "0x49c3e8360f840efc2cdf522d79c3790ab875b544aece69ee77444d8cec5462a6ce998625f5ffe55",
        },
    }
}

tate_curve! {
    bls24_509::g1::Config,
    seed: -0x800000ffff801,
    root: "0x800008fffbc8bfb95c10064573d512e7608eb809f8837210349069202fc5b46ce35e046a9e458e94683bc19e53f7c63f39dedd94e1dd77d3808",
    rival: bls24_509::by_endomorphism(),
    Bls {
        p2: {
            x: "0x10f111df279b9a670b29d9b3c7ccc2671f110e15dbb508630a63a55f78e78f3860896c3f6ce30e35d04b4eb81bd91463529f2bf25ac9295fc620394e0c799e15",
            y: "0x129e2dce7bf358030c5fb6eeb971d1a1293bbc11c22346268d2f44628364256724524da97544772d744c1bf26d01397b1b2a1acd1d316438f8e073a54c5ee4f",
        },
    }
}

tate_curve! {
    bls48_575::g1::Config,
    seed: 0xfffbfbf0,
    root: "0x553d4029e31a213e97a55ea0799dbbaf4ea0e188589b1ea7389b619839079171707532f84447c1dec2ef5880f5836913ca803793a4bd5daa4aaf924b07853d413fdb55ba1f7a58e9",
    rival: bls48_575::by_endomorphism(),
    Bls {
        p2: {
            x: "0xc118e41ee9860cb18db4c613e3d590ba1ade7693dfad0d90270ac07fcc147a6a1258fb7f78daa0ed5cebf532d7cf123912784ab6eea07c8db34056b59b76480b7565d68d7cf1a56",
            y: "0x115563ac340fce15ddaa3d347e9d4734fe1f1cf34adda5f61c5c0cfa70b75a964e6d45227177b39179cd108e434ab9ead4c0b594b396185ec5edca13e63808c0cd2f02e1dcaedbb3",
        },
    }
}

tate_curve! {
    bw13_310::g1::Config,
    seed: -0x8b0,
    root: "0x35ab7070426f80ee3be37481d262a52c602ec3c3358cb273c8ee07296a31b4b7fb76648f3a62db",
    rival: bw13_310::by_endomorphism(),
    Bw {
        p1: {
            x: "0xaf388654ed44a3cc09e96ed24300a8e16caa9954c166ce735d24c58cf5b7d5660886b96a5f925",
            y: "0x1132d8e7d5f4c05ef9150c1c795fbb56377cc7b5ef46774cd5c676c22de9448d4069773192b1de",
        },
        p2: {
            x: "0x34ba4ed56a48cd2d0b4d9dd09faf8a83689ff05316fe698e50e14a61865b6b61eefb43e66f50a3",
            y: "0x29af3e409efc9e4f9209290758de7e0ba88bedc12c602211ba5d03a4b8c00d78918b1d8e0a5aee",
        },
    }
}

tate_curve! {
    bw19_286::g1::Config,
    seed: -0x91,
    root: "0x31385f85cf579b231e440de634f69d0267c3fd25e54e8b1ff939764354edca5676393784",
    rival: bw19_286::by_endomorphism(),
    Bw {
        p1: {
            x: "0x6a503c3a3d0eb9b6e65a92444d6ba1caa93385ee1fbef67eeb825625e103332832af5d9",
            y: "0x2bb605ee4c6547cd1fef6cbb7492040f69ca8ffac3037f77b820686e4d7d5606a1156fe3",
        },
        p2: {
            x: "0x240c758555efae34edd3ea975fb7a24b66a996cb2121a93e3f5d62ec603928ec483af649",
            y: "0x1fb5d3d9b1e8f12abe7acf358ad47b393c5f868070d4eefb641f3da10ad7b0d658543852",
        },
    }
}
