//! The types of `ark-groth16` and `ark-poly-commit`, against arkworks' own decoding.

#[cfg(feature = "groth16")]
#[path = "../../examples/circuits/squarings.rs"]
mod squarings;

use crate::hostile::non_members;
use crate::support::members;
use ark_bls12_381::{Bls12_381, Fr, G1Affine, G2Affine};
use ark_serialize::{CanonicalSerialize, Compress, Validate};
use batch_subgroup::{
    Decode, LoadError, deserialize_compressed, deserialize_uncompressed, validate,
};
use std::fmt::Debug;

const MODES: [Compress; 2] = [Compress::No, Compress::Yes];

fn to_bytes(value: &impl CanonicalSerialize, mode: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, mode).unwrap();
    bytes
}

fn load<T: Decode>(reader: &mut &[u8], mode: Compress) -> Result<T, LoadError> {
    match mode {
        Compress::Yes => deserialize_compressed(reader),
        Compress::No => deserialize_uncompressed(reader),
    }
}

fn refusal<T: Decode>(bytes: &[u8], mode: Compress) -> String {
    load::<T>(&mut &bytes[..], mode).err().expect("it is refused").to_string()
}

/// Returns what was loaded in each mode.
fn loads_as_in_arkworks<T: Decode + CanonicalSerialize + PartialEq + Debug>(value: &T) -> [T; 2] {
    validate(value).unwrap();
    MODES.map(|mode| {
        let bytes = [&to_bytes(value, mode)[..], b"rest"].concat();
        let mut reader = &bytes[..];
        let ours: T = load(&mut reader, mode).unwrap();
        assert_eq!(reader, b"rest");
        assert_eq!(ours, T::deserialize_with_mode(&bytes[..], mode, Validate::Yes).unwrap());
        assert_eq!(&ours, value);
        ours
    })
}

fn is_refused_at<T: Decode + CanonicalSerialize>(value: &T, path: &str) {
    let expected = format!("{path}: not in the subgroup");
    assert_eq!(validate(value).unwrap_err().to_string(), expected);
    for mode in MODES {
        assert_eq!(refusal::<T>(&to_bytes(value, mode), mode), expected);
    }
}

/// Spoils each place in turn. The error must spell the place as the code does.
macro_rules! plant {
    ($value:expr; $($($field:tt).+ $([$index:literal])?),+) => {$(
        let mut spoiled = $value.clone();
        spoiled.$($field).+$([$index])? = non_members(1)[0];
        let path = [$(stringify!($field)),+].join(".") $(+ concat!("[", $index, "]"))?;
        is_refused_at(&spoiled, &path);
    )+};
}

#[cfg(feature = "groth16")]
mod groth16 {
    use super::{squarings::Squarings, *};
    use crate::support::{checker, on_each_pool, rng};
    use ark_bls12_381::Fq;
    use ark_groth16::{Groth16, Proof, ProvingKey};
    use ark_snark::SNARK;

    type Snark = Groth16<Bls12_381>;

    fn setup() -> (Squarings<Fr>, ProvingKey<Bls12_381>) {
        let circuit = Squarings { start: Fr::from(3), len: 500 };
        (circuit, Snark::circuit_specific_setup(circuit, &mut rng(1)).unwrap().0)
    }

    fn proofs(len: usize) -> Vec<Proof<Bls12_381>> {
        let (g1, g2) = (members::<G1Affine>(2 * len), members::<G2Affine>(len));
        (0..len).map(|i| Proof { a: g1[2 * i], b: g2[i], c: g1[2 * i + 1] }).collect()
    }

    #[test]
    fn a_real_key_loads_and_proves() {
        let (circuit, key) = setup();
        let [key, _] = loads_as_in_arkworks(&key);
        let [vk, _] = loads_as_in_arkworks(&key.vk);
        let [proof, _] = loads_as_in_arkworks(&Snark::prove(&key, circuit, &mut rng(2)).unwrap());
        assert!(Snark::verify(&vk, &[circuit.public_input()], &proof).unwrap());
        assert!(!Snark::verify(&vk, &[circuit.start], &proof).unwrap());
    }

    #[test]
    fn a_bad_point_in_any_field_is_named() {
        let ((_, key), proofs) = (setup(), proofs(1));
        plant!(proofs[0]; a, b, c);
        plant!(key.vk; alpha_g1, beta_g2, gamma_g2, delta_g2, gamma_abc_g1[1]);
        plant!(key; vk.delta_g2, vk.gamma_abc_g1[0], beta_g1, delta_g1);
        plant!(key; a_query[0], b_g1_query[501], b_g2_query[77], h_query[431], l_query[499]);
    }

    /// G2 is checked while `h_query` and `l_query` are read.
    #[test]
    fn a_key_has_the_same_verdict_on_any_number_of_threads() {
        let (_, mut key) = setup();
        (key.b_g2_query, key.h_query) = (key.b_g2_query.repeat(4), key.h_query.repeat(20));
        let verdict = |key: &ProvingKey<Bls12_381>, cut: usize| {
            let bytes = to_bytes(key, Compress::No);
            let loaded = checker(0).deserialize_uncompressed(&bytes[..bytes.len() - cut]);
            loaded.map(|loaded: ProvingKey<_>| loaded == *key).map_err(|error| error.to_string())
        };
        on_each_pool(|| {
            let (mut key, fault) = (key.clone(), |text: &str| Err(text.to_owned()));
            assert_eq!(verdict(&key, 0), Ok(true));
            // Each fault comes before those that are there already.
            key.h_query[9000] = non_members(1)[0];
            assert_eq!(verdict(&key, 0), fault("h_query[9000]: not in the subgroup"));
            key.l_query[7].y += Fq::from(1);
            assert_eq!(verdict(&key, 0), fault("l_query[7]: not on the curve"));
            let last = key.l_query.len() - 1;
            assert_eq!(
                verdict(&key, 1),
                fault(&format!("l_query[{last}]: the input ends too soon"))
            );
            key.b_g2_query[2000] = non_members(1)[0];
            assert_eq!(verdict(&key, 1), fault("b_g2_query[2000]: not in the subgroup"));
            key.vk.gamma_g2.y.c0 += Fq::from(1);
            assert_eq!(verdict(&key, 0), fault("vk.gamma_g2: not on the curve"));
        });
    }

    #[test]
    fn the_bad_one_among_many_proofs_is_named() {
        let mut proofs = proofs(300);
        loads_as_in_arkworks(&proofs);
        proofs[217].c = non_members(1)[0];
        is_refused_at(&proofs, "[217].c");
        assert_eq!(validate(&proofs[200..]).unwrap_err().path(), "[17].c");
        assert!(validate(&proofs[..217]).is_ok());
    }

    #[test]
    fn a_key_that_would_panic_the_verifier_is_refused() {
        let (_, mut key) = setup();
        key.vk.gamma_abc_g1.clear();
        assert_eq!(validate(&key.vk).unwrap_err().to_string(), "gamma_abc_g1: must not be empty");
        for mode in MODES {
            let refusal = refusal::<ProvingKey<Bls12_381>>(&to_bytes(&key, mode), mode);
            assert_eq!(refusal, "vk.gamma_abc_g1: must not be empty");
        }
    }

    #[test]
    fn a_proof_off_the_curve_is_refused() {
        let mut proof = proofs(1).remove(0);
        proof.a = G1Affine::new_unchecked(proof.a.x * Fq::from(4), proof.a.y * Fq::from(8));
        let bytes = to_bytes(&proof, Compress::No);
        assert_eq!(refusal::<Proof<Bls12_381>>(&bytes, Compress::No), "a: not on the curve");
    }
}

#[cfg(feature = "poly-commit")]
mod kzg10 {
    use super::*;
    use ark_poly_commit::kzg10::{Commitment, Powers, Proof, UniversalParams, VerifierKey};

    fn params() -> UniversalParams<Bls12_381> {
        let g2 = members::<G2Affine>(2);
        UniversalParams {
            powers_of_g: members(200),
            powers_of_gamma_g: (10..).zip(members(20)).collect(),
            h: g2[0],
            beta_h: g2[1],
            neg_powers_of_h: (10..).zip(members(5)).collect(),
            prepared_h: g2[0].into(),
            prepared_beta_h: g2[1].into(),
        }
    }

    fn verifier_key() -> VerifierKey<Bls12_381> {
        let UniversalParams { powers_of_g, h, beta_h, prepared_h, prepared_beta_h, .. } = params();
        let (g, gamma_g) = (powers_of_g[0], powers_of_g[1]);
        VerifierKey { g, gamma_g, h, beta_h, prepared_h, prepared_beta_h }
    }

    fn powers() -> Powers<'static, Bls12_381> {
        Powers { powers_of_g: members(100).into(), powers_of_gamma_g: members(7).into() }
    }

    #[test]
    fn every_type_loads_as_in_arkworks() {
        let key = verifier_key();
        // Equality of these types ignores the prepared fields.
        let prepared = (key.prepared_h.clone(), key.prepared_beta_h.clone());
        for loaded in loads_as_in_arkworks(&params()) {
            assert_eq!((loaded.prepared_h, loaded.prepared_beta_h), prepared);
        }
        for loaded in loads_as_in_arkworks(&key) {
            assert_eq!((loaded.prepared_h, loaded.prepared_beta_h), prepared);
        }
        loads_as_in_arkworks(&powers());
        loads_as_in_arkworks(&Commitment::<Bls12_381>(key.g));
        for random_v in [None, Some(Fr::from(5))] {
            loads_as_in_arkworks(&Proof::<Bls12_381> { w: key.g, random_v });
        }
    }

    #[test]
    fn a_bad_point_in_any_field_is_named() {
        plant!(params(); powers_of_g[131], h, beta_h);
        plant!(verifier_key(); g, gamma_g, h, beta_h);

        let (bad, mut in_g1, mut in_g2) = (non_members(1)[0], params(), params());
        in_g1.powers_of_gamma_g.insert(17, bad);
        is_refused_at(&in_g1, "powers_of_gamma_g[17]");
        in_g2.neg_powers_of_h.insert(12, non_members(1)[0]);
        is_refused_at(&in_g2, "neg_powers_of_h[12]");

        is_refused_at(&Commitment::<Bls12_381>(bad), "0");
        is_refused_at(&Proof::<Bls12_381> { w: bad, random_v: None }, "w");
    }

    #[test]
    fn prepared_fields_must_belong_to_their_points() {
        macro_rules! spoil {
            ($value:expr, $($field:ident),*) => {$(
                let (mut other, mut cut, mut changed) = ($value, $value, $value);
                other.$field = members::<G2Affine>(1)[0].into();
                cut.$field.ell_coeffs.pop();
                changed.$field.ell_coeffs[40].2 += ark_bls12_381::Fq2::from(1);
                for spoiled in [other, cut, changed] {
                    let error = validate(&[$value, spoiled]).unwrap_err();
                    assert_eq!(error.path(), concat!("[1].", stringify!($field)));
                    assert_eq!(error.reason(), batch_subgroup::Reason::Inconsistent);
                }
            )*};
        }
        spoil!(params(), prepared_h, prepared_beta_h);
        spoil!(verifier_key(), prepared_h, prepared_beta_h);
    }

    #[test]
    fn bad_powers_are_refused() {
        let (mut first, mut second) = (powers(), powers());
        first.powers_of_g.to_mut()[99] = non_members(1)[0];
        second.powers_of_gamma_g.to_mut()[3] = non_members(1)[0];
        is_refused_at(&first, "powers_of_g[99]");
        is_refused_at(&second, "powers_of_gamma_g[3]");
    }

    #[test]
    fn a_bad_point_under_a_repeated_key_is_refused() {
        type Params = UniversalParams<Bls12_381>;
        let UniversalParams { powers_of_g, h, beta_h, neg_powers_of_h, .. } = params();
        // A map is written like a vector of pairs.
        let map = vec![(4u64, non_members(1)[0]), (4, powers_of_g[0])];
        let fields = (powers_of_g, map, h, beta_h, neg_powers_of_h);
        for mode in MODES {
            let bytes = to_bytes(&fields, mode);
            assert_eq!(
                refusal::<Params>(&bytes, mode),
                "powers_of_gamma_g[4]: not in the subgroup"
            );
        }
    }

    #[test]
    #[cfg(feature = "bw6-761")]
    fn an_h_of_order_3_is_refused_before_it_is_prepared() {
        use ark_bw6_761::{BW6_761, G1Affine, G2Affine};
        type Params = UniversalParams<BW6_761>;

        let (g, good) = (members::<G1Affine>(1)[0], members::<G2Affine>(1)[0]);
        let bad = G2Affine::new_unchecked(0.into(), 2.into());
        for (name, h, beta_h) in [("h", bad, good), ("beta_h", good, bad)] {
            let expected = format!("{name}: not in the subgroup");
            for mode in MODES {
                // Each zero is an empty map.
                let bytes = to_bytes(&(vec![g], 0u64, h, beta_h, 0u64), mode);
                assert_eq!(refusal::<Params>(&bytes, mode), expected);
                let bytes = to_bytes(&(g, g, h, beta_h), mode);
                assert_eq!(refusal::<VerifierKey<BW6_761>>(&bytes, mode), expected);
            }
        }
    }
}
