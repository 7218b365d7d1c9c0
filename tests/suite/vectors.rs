//! Every case of `tests/vectors`, alone and in batches. PARI/GP gave the verdicts.

use crate::support::checker;
use ark_ec::short_weierstrass as sw;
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
                (false, _) => Err(<T as FromCase>::outside(index)),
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
