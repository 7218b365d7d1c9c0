//! Every case of `tests/vectors`, alone and in batches. PARI/GP gave the verdicts.

use crate::support::checker;
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::{short_weierstrass as sw, twisted_edwards as te};
use ark_ff::{Field, Zero};
use batch_subgroup::{Element, Error, Method, is_member};
use num_bigint::BigUint;
use serde_json::Value;

const METHODS: [Method; 3] = [Method::Auto, Method::Exact, Method::TwoStep];

pub fn integer(hex: &Value) -> BigUint {
    BigUint::parse_bytes(hex.as_str().unwrap().trim_start_matches("0x").as_bytes(), 16).unwrap()
}

pub fn field<F: Field>(value: &Value) -> F {
    let coordinates = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    F::from_base_prime_field_elems(coordinates.iter().map(|hex| integer(hex).into())).unwrap()
}

pub trait FromCase: Element {
    /// `None` if the type cannot hold the case.
    fn from_case(case: &Value) -> Option<Self>;

    fn outside(index: usize) -> Error {
        Error::NotOnCurve { index }
    }
}

impl<C: sw::SWCurveConfig> FromCase for sw::Affine<C>
where
    Self: Element,
{
    fn from_case(case: &Value) -> Option<Self> {
        if case["infinity"] == true {
            return Some(Self::identity());
        }
        let point = Self::new_unchecked(field(&case["x"]), field(&case["y"]));
        // Most curves store their identity as (0, 0).
        (!ark_ec::AffineRepr::into_group(point).is_zero()).then_some(point)
    }
}

impl<C: te::TECurveConfig> FromCase for te::Affine<C>
where
    Self: Element,
{
    fn from_case(case: &Value) -> Option<Self> {
        Some(Self::new_unchecked(field(&case["x"]), field(&case["y"])))
    }
}

impl<E: Pairing> FromCase for PairingOutput<E>
where
    Self: Element,
{
    fn from_case(case: &Value) -> Option<Self> {
        Some(Self(field(&case["value"])))
    }

    fn outside(index: usize) -> Error {
        Error::NotCyclotomic { index }
    }
}

macro_rules! targets {
    ($($curve:ident)*) => {$(
        #[cfg(feature = "research-curves")]
        impl FromCase for batch_subgroup::curves::$curve::Gt {
            fn from_case(case: &Value) -> Option<Self> {
                Some(Self(field(&case["value"])))
            }

            fn outside(index: usize) -> Error {
                Error::NotCyclotomic { index }
            }
        }
    )*};
}
targets!(bls24_315 bw13_310 bw19_286 kss16_330 kss18_348);

pub struct Case<T> {
    pub name: String,
    pub element: T,
    pub ambient: bool,
    pub member: bool,
}

pub fn cases<T: FromCase>(group: &str) -> Vec<Case<T>> {
    let path = format!("{}/tests/vectors/{group}.json", env!("CARGO_MANIFEST_DIR"));
    let file: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let all = file["cases"].as_array().unwrap();
    let read = |case: &Value| {
        let (ambient, member) = (case["on_curve"] == true, case["in_subgroup"] == true);
        Some(Case { name: case["name"].to_string(), element: T::from_case(case)?, ambient, member })
    };
    let cases: Vec<_> = all.iter().filter_map(read).collect();
    assert!(cases.len() + 1 >= all.len() && cases.iter().any(|case| !case.member));
    cases
}

fn gets_the_verdicts<T: FromCase>(group: &str, sizes: &[usize]) {
    let cases = cases::<T>(group);
    let plan = |len: &usize| checker(0).plan::<T>(*len).to_string();
    assert!(
        sizes.iter().any(|len| plan(len).contains("girth"))
            || cases.iter().all(|case| case.member == case.ambient)
    );
    let members: Vec<T> =
        cases.iter().filter(|case| case.member).map(|case| case.element).collect();
    for (i, case) in cases.iter().enumerate() {
        assert_eq!(is_member(&case.element), case.member, "{}", case.name);
        // Every method sees the short batches. The long ones are for the default's later stages.
        let short = METHODS.into_iter().flat_map(|method| [(method, 1), (method, 11)]);
        for (method, len) in short.chain(sizes.iter().map(|&len| (Method::Auto, len))) {
            let mut batch: Vec<T> = members.iter().copied().cycle().take(len).collect();
            let index = [len - 1, 0, i * 7 % len][i % 3];
            batch[index] = case.element;
            let expected = match (case.ambient, case.member) {
                (false, _) => Err(T::outside(index)),
                (true, false) => Err(Error::NotInSubgroup),
                (true, true) => Ok(()),
            };
            assert_eq!(
                checker(i as u64).method(method).check(&batch),
                expected,
                "{} among {len}, {method:?}",
                case.name
            );
        }
    }
}

macro_rules! groups {
    ($feature:literal, $sizes:expr; $($test:ident: $element:ty = $file:literal),* $(,)?) => {$(
        #[test]
        #[cfg(feature = $feature)]
        fn $test() {
            gets_the_verdicts::<$element>($file, &$sizes);
        }
    )*};
}

const SIZES: [usize; 3] = [100, 300, 6000];

groups!("bls12-381", SIZES;
    bls12_381_g1: ark_bls12_381::G1Affine = "bls12-381.g1",
    bls12_381_g2: ark_bls12_381::G2Affine = "bls12-381.g2",
);
groups!("bls12-377", SIZES;
    bls12_377_g1: ark_bls12_377::G1Affine = "bls12-377.g1",
    bls12_377_g2: ark_bls12_377::G2Affine = "bls12-377.g2",
);
groups!("bls12-376-strong", SIZES;
    bls12_376_strong_g1: batch_subgroup::curves::bls12_376_strong::G1Affine = "bls12-376-strong.g1",
    bls12_376_strong_g2: batch_subgroup::curves::bls12_376_strong::G2Affine = "bls12-376-strong.g2",
);
groups!("bls12-377-strong", SIZES;
    bls12_377_strong_g1: batch_subgroup::curves::bls12_377_strong::G1Affine = "bls12-377-strong.g1",
    bls12_377_strong_g2: batch_subgroup::curves::bls12_377_strong::G2Affine = "bls12-377-strong.g2",
);
groups!("bls12-381", [3000];
    bls12_381_gt: PairingOutput<ark_bls12_381::Bls12_381> = "bls12-381.gt",
);
groups!("bls12-377", [3000];
    bls12_377_gt: PairingOutput<ark_bls12_377::Bls12_377> = "bls12-377.gt",
);
groups!("bls12-376-strong", [3000];
    bls12_376_strong_gt: PairingOutput<batch_subgroup::curves::bls12_376_strong::Bls12_376Strong> = "bls12-376-strong.gt",
);
groups!("bls12-377-strong", [3000];
    bls12_377_strong_gt: PairingOutput<batch_subgroup::curves::bls12_377_strong::Bls12_377Strong> = "bls12-377-strong.gt",
);
groups!("bn254", [3000];
    bn254_g1: ark_bn254::G1Affine = "bn254.g1",
    bn254_g2: ark_bn254::G2Affine = "bn254.g2",
    bn254_gt: PairingOutput<ark_bn254::Bn254> = "bn254.gt",
);
groups!("bw6-761", [3000];
    bw6_761_g1: ark_bw6_761::G1Affine = "bw6-761.g1",
    bw6_761_g2: ark_bw6_761::G2Affine = "bw6-761.g2",
    bw6_761_gt: PairingOutput<ark_bw6_761::BW6_761> = "bw6-761.gt",
);
groups!("bw6-767", [3000];
    bw6_767_g1: ark_bw6_767::G1Affine = "bw6-767.g1",
    bw6_767_g2: ark_bw6_767::G2Affine = "bw6-767.g2",
    bw6_767_gt: PairingOutput<ark_bw6_767::BW6_767> = "bw6-767.gt",
);
groups!("cp6-782", [3000];
    cp6_782_g1: ark_cp6_782::G1Affine = "cp6-782.g1",
    cp6_782_g2: ark_cp6_782::G2Affine = "cp6-782.g2",
    cp6_782_gt: PairingOutput<ark_cp6_782::CP6_782> = "cp6-782.gt",
);
groups!("jubjub", [3000, 40_000];
    jubjub_g1: ark_ed_on_bls12_381::EdwardsAffine = "jubjub.g1",
    jubjub_g1_sw: ark_ed_on_bls12_381::SWAffine = "jubjub.g1_sw",
);
groups!("bandersnatch", [3000, 40_000];
    bandersnatch_g1: ark_ed_on_bls12_381_bandersnatch::EdwardsAffine = "bandersnatch.g1",
    bandersnatch_g1_sw: ark_ed_on_bls12_381_bandersnatch::SWAffine = "bandersnatch.g1_sw",
);
groups!("ed-on-bls12-377", [3000, 40_000];
    ed_on_bls12_377_g1: ark_ed_on_bls12_377::EdwardsAffine = "ed-on-bls12-377.g1",
);
groups!("baby-jubjub", [3000, 40_000];
    ed_on_bn254_g1: ark_ed_on_bn254::EdwardsAffine = "ed-on-bn254.g1",
);
groups!("ed25519", [3000];
    ed25519_g1: ark_ed25519::EdwardsAffine = "ed25519.g1",
);
groups!("research-curves", [3000];
    research_bls12_379_g1: batch_subgroup::curves::bls12_379::G1Affine = "bls12-379.g1",
    research_bls12_379_g2: batch_subgroup::curves::bls12_379::G2Affine = "bls12-379.g2",
    research_bls12_379_gt: PairingOutput<batch_subgroup::curves::bls12_379::Bls12_379> = "bls12-379.gt",
);
groups!("research-curves", [3000];
    research_bls12_380_g1: batch_subgroup::curves::bls12_380::G1Affine = "bls12-380.g1",
    research_bls12_380_g2: batch_subgroup::curves::bls12_380::G2Affine = "bls12-380.g2",
    research_bls12_380_gt: PairingOutput<batch_subgroup::curves::bls12_380::Bls12_380> = "bls12-380.gt",
);
groups!("research-curves", [3000];
    research_bls12_383_g1: batch_subgroup::curves::bls12_383::G1Affine = "bls12-383.g1",
    research_bls12_383_g2: batch_subgroup::curves::bls12_383::G2Affine = "bls12-383.g2",
    research_bls12_383_gt: PairingOutput<batch_subgroup::curves::bls12_383::Bls12_383> = "bls12-383.gt",
);
groups!("research-curves", [3000];
    research_bls12_446_g1: batch_subgroup::curves::bls12_446::G1Affine = "bls12-446.g1",
    research_bls12_446_g2: batch_subgroup::curves::bls12_446::G2Affine = "bls12-446.g2",
    research_bls12_446_gt: PairingOutput<batch_subgroup::curves::bls12_446::Bls12_446> = "bls12-446.gt",
);
groups!("research-curves", [3000];
    research_bls12_461_g1: batch_subgroup::curves::bls12_461::G1Affine = "bls12-461.g1",
    research_bls12_461_g2: batch_subgroup::curves::bls12_461::G2Affine = "bls12-461.g2",
    research_bls12_461_gt: PairingOutput<batch_subgroup::curves::bls12_461::Bls12_461> = "bls12-461.gt",
);
groups!("research-curves", [3000];
    research_bls12_461_gt_strong_g1: batch_subgroup::curves::bls12_461_gt_strong::G1Affine = "bls12-461-gt-strong.g1",
    research_bls12_461_gt_strong_g2: batch_subgroup::curves::bls12_461_gt_strong::G2Affine = "bls12-461-gt-strong.g2",
    research_bls12_461_gt_strong_gt: PairingOutput<batch_subgroup::curves::bls12_461_gt_strong::Bls12_461GtStrong> = "bls12-461-gt-strong.gt",
);
groups!("research-curves", [3000];
    research_bls24_315_g1: batch_subgroup::curves::bls24_315::G1Affine = "bls24-315.g1",
    research_bls24_315_g2: batch_subgroup::curves::bls24_315::G2Affine = "bls24-315.g2",
    research_bls24_315_gt: batch_subgroup::curves::bls24_315::Gt = "bls24-315.gt",
);
groups!("research-curves", [3000];
    research_bls24_509_g1: batch_subgroup::curves::bls24_509::G1Affine = "bls24-509.g1",
);
groups!("research-curves", [3000];
    research_bls48_575_g1: batch_subgroup::curves::bls48_575::G1Affine = "bls48-575.g1",
);
groups!("research-curves", [3000];
    research_bw13_310_g1: batch_subgroup::curves::bw13_310::G1Affine = "bw13-310.g1",
);
groups!("research-curves", [3000];
    research_bw19_286_g1: batch_subgroup::curves::bw19_286::G1Affine = "bw19-286.g1",
);
groups!("research-curves", [3000];
    research_kss16_330_g1: batch_subgroup::curves::kss16_330::G1Affine = "kss16-330.g1",
    research_kss16_330_g2: batch_subgroup::curves::kss16_330::G2Affine = "kss16-330.g2",
    research_kss16_330_gt: batch_subgroup::curves::kss16_330::Gt = "kss16-330.gt",
);
groups!("research-curves", [3000];
    research_kss18_348_g1: batch_subgroup::curves::kss18_348::G1Affine = "kss18-348.g1",
    research_kss18_348_g2: batch_subgroup::curves::kss18_348::G2Affine = "kss18-348.g2",
    research_kss18_348_gt: batch_subgroup::curves::kss18_348::Gt = "kss18-348.gt",
);
groups!("research-curves", [3000];
    research_cp8_632_g1: batch_subgroup::curves::cp8_632::G1Affine = "cp8-632.g1",
);
groups!("research-curves", [3000];
    research_cp12_630_g1: batch_subgroup::curves::cp12_630::G1Affine = "cp12-630.g1",
);
groups!("research-curves", [3000];
    research_bn446_g1: batch_subgroup::curves::bn446::G1Affine = "bn446.g1",
    research_bn446_g2: batch_subgroup::curves::bn446::G2Affine = "bn446.g2",
    research_bn446_gt: PairingOutput<batch_subgroup::curves::bn446::Bn446> = "bn446.gt",
);
groups!("research-curves", [3000];
    research_bw6_633_g1: batch_subgroup::curves::bw6_633::G1Affine = "bw6-633.g1",
    research_bw6_633_g2: batch_subgroup::curves::bw6_633::G2Affine = "bw6-633.g2",
    research_bw6_633_gt: PairingOutput<batch_subgroup::curves::bw6_633::BW6_633> = "bw6-633.gt",
);
groups!("research-curves", [3000];
    research_bw6_672_g1: batch_subgroup::curves::bw6_672::G1Affine = "bw6-672.g1",
    research_bw6_672_g2: batch_subgroup::curves::bw6_672::G2Affine = "bw6-672.g2",
    research_bw6_672_gt: PairingOutput<batch_subgroup::curves::bw6_672::BW6_672> = "bw6-672.gt",
);
groups!("research-curves", [3000];
    research_bw6_764_g1: batch_subgroup::curves::bw6_764::G1Affine = "bw6-764.g1",
    research_bw6_764_g2: batch_subgroup::curves::bw6_764::G2Affine = "bw6-764.g2",
    research_bw6_764_gt: PairingOutput<batch_subgroup::curves::bw6_764::BW6_764> = "bw6-764.gt",
);
