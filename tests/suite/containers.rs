//! Whole values: paths in errors, limits, and where the reader stops.

use crate::encodings::bytes_of;
use crate::hostile::order_3;
use crate::support::{members, on_each_pool};
use ark_bls12_381::{Bls12_381, Fq, Fr, G1Affine, G1Projective, G2Affine};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{AffineRepr, twisted_edwards as te};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, SerializationError};
use batch_subgroup::{
    Decode, Reason, deserialize_compressed, deserialize_uncompressed, impl_decode, validate,
};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, CanonicalSerialize, CanonicalDeserialize)]
struct Everything {
    name: String,
    one: G1Affine,
    long: Vec<G1Affine>,
    nested: Vec<Vec<G1Affine>>,
    pair: (Fr, G2Affine, [G1Affine; 2]),
    maybe: Option<G1Projective>,
    map: BTreeMap<usize, G1Affine>,
    target: PairingOutput<Bls12_381>,
    projective: Vec<G1Projective>,
}
impl_decode!(Everything { name, one, long, nested, pair, maybe, map, target, projective });

fn everything() -> Everything {
    let (p, q) = (members::<G1Affine>(100), G2Affine::generator());
    Everything {
        name: "all".into(),
        one: p[0],
        long: p.clone(),
        nested: vec![vec![], p[..3].to_vec(), p.clone()],
        pair: (7.into(), q, [p[1], G1Affine::zero()]),
        maybe: Some(p[2] + p[3]),
        map: BTreeMap::from([(4, p[4]), (90, p[5])]),
        target: Bls12_381::pairing(p[0], q),
        projective: p[..5].iter().map(|p| *p + p).collect(),
    }
}

fn refusal<T: Decode + std::fmt::Debug>(bytes: &[u8]) -> String {
    deserialize_uncompressed::<T>(bytes).unwrap_err().to_string()
}

#[test]
fn a_value_comes_back_equal_and_the_reader_stops_after_it() {
    let value = (everything(), members::<G1Affine>(9000));
    for mode in [Compress::No, Compress::Yes] {
        let bytes = [bytes_of(&value, mode), b"rest".to_vec()].concat();
        on_each_pool(|| {
            let mut reader = &bytes[..];
            let read = if mode == Compress::Yes {
                deserialize_compressed(&mut reader)
            } else {
                deserialize_uncompressed(&mut reader)
            };
            assert!(value == read.unwrap() && reader == b"rest");
        });
    }
}

#[test]
fn an_error_names_its_place() {
    type Plant = fn(&mut Everything, G1Affine);
    let places: [(&str, Plant); 9] = [
        ("one", |v, bad| v.one = bad),
        ("long[0]", |v, bad| v.long[0] = bad),
        ("long[99]", |v, bad| v.long[99] = bad),
        ("nested[1][2]", |v, bad| v.nested[1][2] = bad),
        ("nested[2][64]", |v, bad| v.nested[2][64] = bad),
        ("pair.2[1]", |v, bad| v.pair.2[1] = bad),
        ("maybe", |v, bad| v.maybe = Some(bad.into())),
        ("map[90]", |v, bad| _ = v.map.insert(90, bad)),
        ("projective[4]", |v, bad| v.projective[4] = bad.into()),
    ];
    let g = G1Affine::generator();
    let isomorphic = G1Affine::new_unchecked(g.x * Fq::from(4), g.y * Fq::from(8));
    for (path, plant) in places {
        for (bad, why) in
            [((g + order_3()).into(), "not in the subgroup"), (isomorphic, "not on the curve")]
        {
            let mut value = everything();
            plant(&mut value, bad);
            assert_eq!(validate(&value).unwrap_err().to_string(), format!("{path}: {why}"));
            assert_eq!(
                refusal::<Everything>(&bytes_of(&value, Compress::No)),
                format!("{path}: {why}")
            );
        }
    }
    let value = Everything { target: PairingOutput(0.into()), ..everything() };
    let error = validate(&value).unwrap_err();
    assert_eq!((error.path(), error.reason()), ("target", Reason::NotCyclotomic));
    assert!(matches!(error.into(), SerializationError::InvalidData));
}

#[test]
fn every_cut_is_reported_as_one() {
    let bytes = bytes_of(&everything(), Compress::No);
    for len in (0..bytes.len()).step_by(37).chain([bytes.len() - 1]) {
        assert_eq!(
            deserialize_uncompressed::<Everything>(&bytes[..len]).unwrap_err().reason(),
            Reason::Truncated
        );
    }
    assert_eq!(
        refusal::<Everything>(&bytes[..11 + 96 + 8 + 96 * 41 + 5]),
        "long[41]: the input ends too soon"
    );
}

/// A reader that cannot leave its thread, and gives a few bytes at a time.
struct Local<'a>(&'a [u8], std::marker::PhantomData<*const ()>);

impl std::io::Read for Local<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let len = buffer.len().min(1000);
        self.0.read(&mut buffer[..len])
    }
}

#[test]
fn a_long_list_has_the_same_first_fault_on_any_number_of_threads() {
    let points = members::<G1Affine>(100).repeat(400);
    let (bytes, at) = (bytes_of(&points, Compress::No), |index: usize| 8 + 96 * index);
    let load = |bytes: &[u8]| {
        let reader = Local(bytes, std::marker::PhantomData);
        deserialize_uncompressed::<Vec<G1Affine>>(reader).map_err(|error| error.to_string())
    };
    on_each_pool(|| {
        assert!(load(&bytes).is_ok_and(|loaded| loaded == points && loaded.capacity() == 40_000));
        // The first buffers end after 512, 1536 and 3584 points.
        for index in [0, 511, 512, 1535, 1536, 3584, 20_000, 39_999] {
            let cut = load(&bytes[..at(index) + index % 2]);
            assert_eq!(cut.unwrap_err(), format!("[{index}]: the input ends too soon"));

            let mut damaged = bytes.clone();
            damaged[at(index) + 95] ^= 1;
            assert_eq!(load(&damaged).unwrap_err(), format!("[{index}]: not on the curve"));
            // The reader is ahead of the decoding, and may meet the end first.
            damaged[at(index)] |= 0x80;
            damaged.truncate(at(index + 1 + index / 2));
            assert_eq!(load(&damaged).unwrap_err(), format!("[{index}]: invalid flag bits"));
        }
    });
}

#[test]
fn a_claimed_length_costs_nothing() {
    let most = ((1_u64 << 31) - 1).to_le_bytes();
    assert_eq!(refusal::<Vec<G2Affine>>(&most), "[0]: the input ends too soon");
    assert_eq!(refusal::<Vec<Everything>>(&most), "[0].name: the input ends too soon");
    assert_eq!(refusal::<BTreeMap<u64, G1Affine>>(&most), "the input ends too soon");
    assert_eq!(refusal::<Vec<[G1Affine; 0]>>(&most), "too long or too deeply nested");
    for claim in [1_u64 << 31, 1 << 63, u64::MAX] {
        assert_eq!(refusal::<Vec<G1Affine>>(&claim.to_le_bytes()), "too long or too deeply nested");
    }
}

#[test]
fn a_recursive_type_cannot_overflow_the_stack() {
    #[derive(Debug)]
    struct Tree {
        children: Vec<Tree>,
    }
    impl ark_serialize::Valid for Tree {
        fn check(&self) -> Result<(), SerializationError> {
            Ok(())
        }
    }
    impl CanonicalDeserialize for Tree {
        fn deserialize_with_mode<R: ark_serialize::Read>(
            _: R,
            _: Compress,
            _: ark_serialize::Validate,
        ) -> Result<Self, SerializationError> {
            Err(SerializationError::InvalidData)
        }
    }
    impl_decode!(Tree { children });
    assert!(refusal::<Tree>(&1_u64.to_le_bytes().repeat(100_000)).ends_with("too deeply nested"));
}

#[test]
fn a_point_under_a_repeated_key_is_checked() {
    let (g, entries) =
        (G1Affine::generator(), |first| vec![(5_u64, first), (5, G1Affine::generator())]);
    assert_eq!(
        refusal::<BTreeMap<u64, G1Affine>>(&bytes_of(&entries(order_3()), Compress::No)),
        "[5]: not in the subgroup"
    );
    let map: BTreeMap<u64, G1Affine> =
        deserialize_uncompressed(&bytes_of(&entries(-g), Compress::No)[..]).unwrap();
    assert_eq!(map, BTreeMap::from([(5, g)]));
}

#[test]
fn degenerate_projective_points_are_off_the_curve() {
    let origin = G1Projective::new_unchecked(0.into(), 0.into(), 1.into());
    assert_eq!(validate(&origin).unwrap_err().reason(), Reason::NotOnCurve);
    let g = te::Affine::<ark_bls12_377::g1::Config>::generator().into_group();
    assert!(validate(&[g, g + g, g - g]).is_ok());
    let zero = 0.into();
    for bad in [
        te::Projective::new_unchecked(zero, zero, zero, zero),
        te::Projective::new_unchecked(g.x, g.y, g.x, g.z),
    ] {
        assert_eq!(validate(&[g, bad]).unwrap_err().to_string(), "[1]: not on the curve");
    }
}

#[test]
fn a_long_list_of_projective_points_is_checked_to_its_end() {
    let good = Vec::from_iter(members::<G1Affine>(100).repeat(90).iter().map(|p| *p + p));
    on_each_pool(|| {
        assert!(validate(&good).is_ok());
        for index in [4095, 4096, 8999] {
            let mut points = good.clone();
            points[index] += order_3();
            assert_eq!(validate(&points).unwrap_err().index(), Some(index));
        }
    });
}

#[test]
fn a_failing_reader_keeps_its_error() {
    struct Failing;
    impl std::io::Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("disk on fire"))
        }
    }
    let error = deserialize_compressed::<[G1Affine; 2]>(Failing).unwrap_err();
    assert_eq!(error.to_string(), "[0]: could not be read: disk on fire");
    assert!(matches!(error.into(), SerializationError::IoError(_)));
}

/// Its decoder gives a point that the bytes did not hold.
#[derive(Debug, ark_serialize::CanonicalDeserialize)]
struct Rescaled(ark_bls12_381::G1Affine);

impl batch_subgroup::Points for Rescaled {
    fn visit<'a>(&'a self, visitor: &mut impl batch_subgroup::Visitor<'a>) {
        visitor.field("point", &self.0);
    }
}

impl batch_subgroup::Decode for Rescaled {
    fn decode(
        decoder: &mut batch_subgroup::Decoder<'_>,
    ) -> Result<Self, batch_subgroup::LoadError> {
        let mut point: ark_bls12_381::G1Affine = decoder.field("point")?;
        point.x *= ark_bls12_381::Fq::from(4);
        point.y *= ark_bls12_381::Fq::from(8);
        Ok(Self(point))
    }
}

/// Decoding tests the curve equation, but on the bytes. The point has order r on another curve.
#[test]
fn the_equation_is_tested_again_where_a_decoder_of_the_user_could_change_a_point() {
    use ark_bls12_381::G1Affine;
    let (point, mut bytes) = (<G1Affine as ark_ec::AffineRepr>::generator(), Vec::new());
    ark_serialize::CanonicalSerialize::serialize_uncompressed(&(0_u8, vec![point]), &mut bytes)
        .unwrap();
    let loaded = batch_subgroup::deserialize_uncompressed::<(u8, Vec<Rescaled>)>(&bytes[..]);
    assert_eq!(loaded.unwrap_err().to_string(), "1[0].point: not on the curve");
}

#[test]
fn nor_does_any_container_vouch_for_such_a_decoder() {
    let point = bytes_of(&G1Affine::generator(), Compress::No);
    let with = |prefix: &[u8]| [prefix, &point].concat();
    assert_eq!(refusal::<[Rescaled; 1]>(&point), "[0].point: not on the curve");
    assert_eq!(refusal::<Option<Rescaled>>(&with(&[1])), "point: not on the curve");
    let map = with(&[1, 0, 0, 0, 0, 0, 0, 0, 9]);
    assert_eq!(refusal::<BTreeMap<u8, Rescaled>>(&map), "[9].point: not on the curve");
}

#[test]
fn only_items_without_bytes_count_toward_their_limit() {
    let list =
        |len: u64, item: &[u8]| [&len.to_le_bytes()[..], &item.repeat(len as usize)].concat();
    assert!(deserialize_compressed::<Vec<()>>(&list(1 << 16, &[])[..]).is_ok());
    let too_many = deserialize_compressed::<Vec<()>>(&list((1 << 16) + 1, &[])[..]);
    assert_eq!(too_many.unwrap_err().reason(), Reason::TooLarge);
    assert!(deserialize_compressed::<Vec<Option<u8>>>(&list(70_000, &[0])[..]).is_ok());
}

#[test]
fn the_keys_of_a_map_are_checked_too() {
    let unreduced = Fr::new_unchecked(ark_ff::BigInt([u64::MAX; 4]));
    let error = validate(&BTreeMap::from([(unreduced, 0_u8)])).unwrap_err();
    assert_eq!(error.reason(), Reason::OutOfRange);
}

#[test]
fn a_bad_point_is_named_before_a_bad_scalar() {
    let unreduced = Fr::new_unchecked(ark_ff::BigInt([u64::MAX; 4]));
    assert_eq!(
        validate(&(unreduced, order_3())).unwrap_err().to_string(),
        "1: not in the subgroup"
    );
}

#[test]
fn zero_over_z_is_off_the_curve_also_where_0_1_is_on_it() {
    let point = ark_bls12_377::G1Projective::new_unchecked(0.into(), 0.into(), 1.into());
    assert_eq!(validate(&point).unwrap_err().reason(), Reason::NotOnCurve);
}
