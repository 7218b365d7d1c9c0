//! Bare elements, against the decoding of arkworks.

use crate::properties::decode::is_read_alike_everywhere;
use crate::support::{checker, is_killed_by_r, members, on_each_pool, rng};
use ark_ec::AffineRepr;
use ark_serialize::{CanonicalSerialize, Compress, Validate};
use ark_std::rand::Rng;
use batch_subgroup::{
    Element, Encoding, Reason, decode_each, decode_points, deserialize_uncompressed,
};

const MODES: [(Compress, Encoding); 2] =
    [(Compress::Yes, Encoding::compressed()), (Compress::No, Encoding::uncompressed())];

pub fn bytes_of(value: &impl CanonicalSerialize, mode: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, mode).unwrap();
    bytes
}

/// Every pattern of the end bytes, where the flags are, and some other damage.
fn mutations(valid: &[u8], seed: u64) -> Vec<Vec<u8>> {
    let (mut rng, last) = (rng(seed), valid.len() - 1);
    let ends = [0, last]
        .into_iter()
        .flat_map(|at| (0..8).map(|top| top << 5).chain([1, 0x1f]).map(move |mask| (at, mask)));
    let anywhere: Vec<_> =
        (0..16).map(|_| (rng.gen_range(0..=last), 1 << rng.gen_range(0..8))).collect();
    let flip = |(at, mask): (usize, u8)| {
        let mut bytes = valid.to_vec();
        bytes[at] ^= mask;
        bytes
    };
    ends.chain(anywhere)
        .map(flip)
        .chain([0, 0xff, 0x3f].map(|byte| vec![byte; valid.len()]))
        .collect()
}

fn agrees_with_arkworks<P: AffineRepr + Element>() {
    let points = [members::<P>(3), vec![P::zero(), -P::generator()]].concat();
    for (mode, encoding) in MODES {
        let inputs: Vec<_> =
            (0..).zip(&points).flat_map(|(seed, p)| mutations(&bytes_of(p, mode), seed)).collect();
        let together = checker(0).decode_each::<P>(&inputs.concat(), encoding);
        for (i, bytes) in inputs.iter().enumerate() {
            let unchecked = P::deserialize_with_mode(&bytes[..], mode, Validate::No).ok();
            let expected = unchecked.filter(|p| p.check().is_ok() && is_killed_by_r(p));
            let expected = expected.filter(|p| is_read_alike_everywhere(p, bytes, mode));
            let alone = decode_points::<P>(bytes, encoding).map(|points| points[0]);
            let reason = together.invalid.iter().find(|bad| bad.index == i).map(|bad| bad.reason);
            assert_eq!(
                (alone.as_ref().ok(), alone.as_ref().err().map(|e| e.reason())),
                (expected.as_ref(), reason),
                "{}",
                hex::encode(bytes)
            );
            assert_eq!(together.elements[i], expected.unwrap_or(P::zero()));
            assert!(
                expected.is_none()
                    || P::deserialize_with_mode(&bytes[..], mode, Validate::Yes).is_ok()
            );

            // Strict mode takes the bytes that arkworks writes, less a redundant sign.
            if let Some(point) = expected {
                let written = bytes_of(&point, mode);
                let mut unsigned = written.clone();
                *unsigned.last_mut().unwrap() &= 0x7f;
                let canonical = *bytes == written || mode == Compress::No && *bytes == unsigned;
                let strict = decode_points::<P>(bytes, encoding.strict()).err().map(|e| e.reason());
                assert_eq!(strict, (!canonical).then_some(Reason::NonCanonical));
            }
        }
    }
}

macro_rules! groups {
    ($($test:ident: $feature:literal, $($point:ty),*;)*) => {$(
        #[test]
        #[cfg(feature = $feature)]
        fn $test() {
            $(agrees_with_arkworks::<$point>();)*
        }
    )*};
}

groups! {
    bls12_381: "bls12-381", ark_bls12_381::G1Affine, ark_bls12_381::G2Affine;
    bls12_377: "bls12-377", ark_bls12_377::G1Affine, ark_bls12_377::G2Affine, ark_bls12_377::g1::G1TEAffine;
    bn254: "bn254", ark_bn254::G1Affine, ark_bn254::G2Affine;
    bw6_761: "bw6-761", ark_bw6_761::G1Affine;
    bandersnatch: "bandersnatch", ark_ed_on_bls12_381_bandersnatch::EdwardsAffine, ark_ed_on_bls12_381_bandersnatch::SWAffine;
    jubjub: "jubjub", ark_ed_on_bls12_381::EdwardsAffine;
    ed25519: "ed25519", ark_ed25519::EdwardsAffine;
}

/// The reason for which each loader refuses `bytes` as the second of two points.
fn refusal<P: AffineRepr + Element>(bytes: &[u8]) -> Option<Reason> {
    let both = [&bytes_of(&P::generator(), Compress::No), bytes].concat();
    let errors = [
        decode_points::<P>(&both, Encoding::uncompressed()).err(),
        deserialize_uncompressed::<[P; 2]>(&both[..]).err(),
    ];
    let found = decode_each::<P>(&both, Encoding::uncompressed()).invalid;
    let fault = found.first().map(|invalid| (Some(invalid.index), invalid.reason));
    for error in errors {
        assert_eq!(error.map(|error| (error.index(), error.reason())), fault);
    }
    assert!(fault.is_none_or(|(index, _)| index == Some(1)));
    fault.map(|(_, reason)| reason)
}

#[test]
fn zeros_without_the_infinity_flag_are_refused() {
    fn on<P: AffineRepr + Element>() {
        let written = bytes_of(&P::zero(), Compress::No);
        let zeros = vec![0; written.len()];
        assert_eq!(P::deserialize_uncompressed(&zeros[..]).unwrap(), P::zero());
        assert_eq!(
            (refusal::<P>(&zeros), refusal::<P>(&written)),
            (Some(Reason::NonCanonical), None)
        );
    }
    on::<ark_bls12_381::G1Affine>();
    on::<ark_bls12_381::G2Affine>();
    on::<ark_bls12_377::G1Affine>();
    on::<ark_bls12_377::G2Affine>();
    #[cfg(feature = "bn254")]
    on::<ark_bn254::G1Affine>();
}

#[test]
fn the_infinity_flag_hides_nothing_but_the_pair_that_old_writers_put_there() {
    type P = ark_bls12_377::G1Affine;
    let flagged = |x: u8, y: u8| {
        let mut bytes = [0; 96];
        (bytes[0], bytes[48], bytes[95]) = (x, y, 0x40);
        refusal::<P>(&bytes)
    };
    assert_eq!([flagged(0, 0), flagged(0, 1)], [None; 2]);
    assert_eq!([flagged(1, 0), flagged(1, 1), flagged(0, 2)], [Some(Reason::NonCanonical); 3]);
}

#[test]
fn faults_keep_their_index_across_blocks_and_threads() {
    type P = ark_bls12_381::G1Affine;
    let mut points = members::<P>(1500);
    (points[600], points[1025]) = (P::zero(), crate::hostile::order_3());
    let mut bytes: Vec<u8> = points.iter().flat_map(|p| bytes_of(p, Compress::Yes)).collect();
    bytes[48 * 511] &= 0x7f;
    bytes[48 * 512..48 * 513].fill(0x9f);
    bytes.push(0x80);
    on_each_pool(|| {
        let found = decode_each::<P>(&bytes, Encoding::compressed().reject_identity()).invalid;
        let expected = [
            (511, Reason::BadFlags),
            (512, Reason::OutOfRange),
            (600, Reason::Identity),
            (1025, Reason::NotInSubgroup),
            (1500, Reason::Truncated),
        ];
        assert!(found.iter().map(|bad| (bad.index, bad.reason)).eq(expected), "{found:?}");
    });
    assert!(decode_points::<P>(&[], Encoding::compressed()).unwrap().is_empty());
}

#[test]
fn a_stray_sign_is_refused_only_if_strict_and_then_gives_way_to_the_identity() {
    use batch_subgroup::{Encoding, decode_each};
    type Point = ark_bls12_377::G1Affine;
    let smaller =
        [Point::generator(), -Point::generator()].into_iter().min_by_key(|p| p.y).unwrap();
    let mut bytes = bytes_of(&smaller, Compress::No);
    bytes[95] |= 0x80;
    let lenient = Encoding::uncompressed().reject_identity();
    assert_eq!(decode_each::<Point>(&bytes, lenient).elements, [smaller]);
    assert_eq!(decode_each::<Point>(&bytes, lenient.strict()).elements, [Point::identity()]);
}

#[test]
fn a_compressed_identity_has_one_form() {
    let mut bytes = bytes_of(&ark_bls12_377::G1Affine::identity(), Compress::Yes);
    bytes[24] = 1;
    let loaded = batch_subgroup::deserialize_compressed::<ark_bls12_377::G1Affine>(&bytes[..]);
    assert_eq!(loaded.unwrap_err().reason(), batch_subgroup::Reason::NonCanonical);
}
