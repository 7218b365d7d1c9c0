//! From a circom key and a witness to a proof. snarkjs itself judges in the ignored test.

#[allow(dead_code, reason = "the tests stand in for its `main`")]
#[path = "../../examples/circom.rs"]
mod example;
#[path = "../../examples/circuits/squarings.rs"]
mod squarings;

use ark_bls12_381::Bls12_381;
use ark_bn254::{Bn254, Fq, Fq2, Fr, G1Affine, G2Affine};
use ark_ec::{AffineRepr, pairing::Pairing};
use ark_ff::{AdditiveGroup, BigInteger, Field, Fp64, MontBackend, MontConfig, PrimeField};
use ark_groth16::{Groth16, Proof, r1cs_to_qap::R1CSToQAP};
use ark_poly::Radix2EvaluationDomain;
use ark_snark::SNARK;
use batch_subgroup::formats::{
    CircomProof, Curve, ProveError, SnarkjsReduction, Zkey, read_wtns, zkey_curve,
};
use batch_subgroup::{LoadError, Reason};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;
use serde_json::{Value, json};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Each honest key, with its witness.
const HONEST: [(&str, &str); 14] = [
    ("main-0", "main"),
    ("main-1", "main"),
    ("main-2", "main"),
    ("main-3", "main"),
    ("main-old-hash", "main"),
    ("main-spare-erased", "main"),
    ("tight-1", "main"),
    ("bellman-2", "main"),
    ("bare-1", "bare"),
    ("open-1", "open"),
    ("odd-1", "odd"),
    ("bls-0", "bls"),
    ("bls-1", "bls"),
    ("bls-3", "bls"),
];
/// Where the values of a `.wtns` start.
const VALUES: usize = 76;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/keys").join(name)
}

fn read(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

fn key<E: Pairing>(name: &str) -> Zkey<E> {
    batch_subgroup::formats::insecure::read_zkey(Cursor::new(read(&format!("{name}.zkey"))))
        .unwrap()
}

fn witness<F: PrimeField>(name: &str) -> Vec<F> {
    read_wtns(&read(&format!("{name}.wtns"))[..]).unwrap().to_vec()
}

fn rng() -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(1)
}

fn parsed(text: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(text.as_ref()).unwrap()
}

/// Runs the example, and returns the paths of the proof and of the public signals.
fn run_example(key: &str, witness: &str, folder: &Path) -> Result<[PathBuf; 2], String> {
    let [proof, public] = ["proof.json", "public.json"].map(|name| folder.join(name));
    example::run(&[path(key), path(witness), proof.clone(), public.clone()])?;
    Ok([proof, public])
}

#[test]
fn each_honest_key_gives_a_proof_that_arkworks_accepts() {
    fn proves<E: Pairing>(name: &str, wires: &str) {
        let key = key::<E>(name);
        let CircomProof { proof, public_signals, .. } =
            key.prove(&witness(wires), &mut rng()).unwrap();
        assert_eq!(public_signals.len() + 1, key.num_instance_variables);
        assert!(Groth16::<E>::verify(&key.proving_key.vk, &public_signals, &proof).unwrap());
    }
    for (name, wires) in HONEST {
        match zkey_curve(Cursor::new(read(&format!("{name}.zkey")))).unwrap() {
            Curve::Bn254 => proves::<Bn254>(name, wires),
            _ => proves::<Bls12_381>(name, wires),
        }
    }
}

#[test]
#[ignore = "runs the two commands that SNARKJS and SNARKJS_OLD name"]
fn snarkjs_accepts_the_proofs_of_the_example() {
    let succeeds = |variable: &str, command: &str, files: &[&Path]| {
        let snarkjs = env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set"));
        let output = Command::new(snarkjs).args(command.split(' ')).args(files).output();
        output.unwrap().status.success()
    };
    let folder = tempfile::tempdir().unwrap();
    let verifier = folder.path().join("verification_key.json");
    for (name, wires) in HONEST {
        let key = format!("{name}.zkey");
        let written = run_example(&key, &format!("{wires}.wtns"), folder.path());
        // These have no contribution, so anyone can forge proofs under them.
        assert_eq!(written.is_err(), name.ends_with("-0"), "{name}: {written:?}");
        let Ok([proof, public]) = written else { continue };
        assert!(succeeds("SNARKJS", "zkey export verificationkey", &[&path(&key), &verifier]));
        let accepts = |which| succeeds(which, "groth16 verify", &[&verifier, &public, &proof]);
        assert!(accepts("SNARKJS"), "{name}");
        if name.ends_with("-3") {
            assert!(accepts("SNARKJS_OLD"), "{name}");
            let mut signals = parsed(fs::read(&public).unwrap());
            signals[0] = json!("1");
            fs::write(&public, signals.to_string()).unwrap();
            assert!(!accepts("SNARKJS") && !accepts("SNARKJS_OLD"), "{name}");
        }
    }
}

#[test]
fn the_json_is_that_of_snarkjs() {
    let theirs = parsed(read("main.proof.json"));
    let fq = |value: &Value| value.as_str().unwrap().parse::<Fq>().unwrap();
    let fq2 = |value: &Value| Fq2::new(fq(&value[0]), fq(&value[1]));
    let [a, c] = ["pi_a", "pi_c"].map(|p| G1Affine::new(fq(&theirs[p][0]), fq(&theirs[p][1])));
    let b = G2Affine::new(fq2(&theirs["pi_b"][0]), fq2(&theirs["pi_b"][1]));

    let mut ours = key::<Bn254>("main-3").prove(&witness("main"), &mut rng()).unwrap();
    ours.proof = Proof { a, b, c };
    assert_eq!(parsed(ours.proof_json()), theirs);
    assert_eq!(parsed(ours.public_json()), parsed(read("main.public.json")));

    (ours.proof.a, ours.public_signals) = (G1Affine::zero(), vec![Fr::ZERO]);
    assert_eq!(parsed(ours.proof_json())["pi_a"], json!(["0", "1", "0"]));
    assert_eq!(parsed(ours.public_json()), json!(["0"]));

    let ours = key::<Bls12_381>("bls-3").prove(&witness("bls"), &mut rng()).unwrap();
    assert_eq!(parsed(ours.proof_json())["curve"], parsed(read("bls.proof.json"))["curve"]);
    assert_eq!(parsed(ours.public_json()), parsed(read("bls.public.json")));
}

#[test]
fn both_blinding_factors_come_from_the_generator() {
    let (key, witness, rng) = (key::<Bn254>("main-3"), witness("main"), &mut rng());
    let [first, second] = [(); 2].map(|()| key.prove(&witness, rng).unwrap().proof);
    assert!(first.a != second.a && first.b != second.b);
}

#[test]
fn the_example_names_each_wrong_input_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (key, witness, cause) in [
        ("main-3.zkey", "bare.wtns", "has 17 values, but the key has 46 wires"),
        ("main-3.zkey", "odd.wtns", "the witness is of another circuit"),
        ("main-3.zkey", "bls.wtns", "the witness is for bls12-381, not for bn254"),
        ("bls-3.zkey", "main.wtns", "the witness is for bn254, not for bls12-381"),
        ("main-bad-h-swapped.zkey", "main.wtns", "the key is damaged"),
        ("main-3.zkey", "main-3.zkey", "this is a key, not a witness"),
        ("main-3.zkey", "main.public.json", "this is JSON"),
        ("main.wtns", "main-3.zkey", "main.wtns\": "),
        ("main-3.zkey", "missing.wtns", "missing.wtns\": "),
    ] {
        let why = run_example(key, witness, folder.path()).unwrap_err();
        assert!(why.contains(cause), "{why}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn a_change_to_any_wire_is_an_error() {
    let (key, honest) = (key::<Bn254>("open-1"), witness::<Fr>("open"));
    for wire in 0..honest.len() {
        let mut witness = honest.clone();
        witness[wire] += Fr::from(2);
        let expected = if wire == 0 { ProveError::NoConstant } else { ProveError::DoesNotVerify };
        assert_eq!(key.prove(&witness, &mut rng()), Err(expected));
    }
    assert_eq!(key.prove(&[], &mut rng()), Err(ProveError::WrongLength { wires: 4, values: 0 }));
}

#[test]
fn a_key_whose_fields_were_changed_is_an_error() {
    use ProveError::{DoesNotVerify, InconsistentKey, NotHiding};
    type Change = fn(&mut Zkey<Bn254>);
    let changes: [(Change, _); 15] = [
        (|key| key.num_instance_variables = 0, InconsistentKey("num_instance_variables")),
        (|key| key.num_instance_variables = usize::MAX, InconsistentKey("gamma_abc_g1")),
        (|key| key.num_witness_variables = usize::MAX, InconsistentKey("l_query")),
        (|key| key.num_constraints = usize::MAX, InconsistentKey("matrices")),
        (|key| key.matrices[1].clear(), InconsistentKey("matrices")),
        (|key| key.matrices[0][3].push((Fr::ONE, 46)), InconsistentKey("matrices")),
        (|key| key.matrices[1][3].push((Fr::ONE, 0)), DoesNotVerify),
        (|key| key.proving_key.a_query.clear(), InconsistentKey("a_query")),
        (|key| key.proving_key.b_g1_query.clear(), InconsistentKey("b_g1_query")),
        (|key| key.proving_key.b_g2_query.clear(), InconsistentKey("b_g2_query")),
        (|key| key.proving_key.h_query.truncate(63), InconsistentKey("h_query")),
        (|key| key.proving_key.delta_g1 = G1Affine::zero(), NotHiding),
        (|key| key.proving_key.vk.delta_g2 = G2Affine::zero(), NotHiding),
        (|key| key.proving_key.vk.alpha_g1.y = Fq::ZERO, DoesNotVerify),
        (|key| key.proving_key.vk.beta_g2.y = Fq2::ZERO, DoesNotVerify),
    ];
    let (honest, witness) = (key::<Bn254>("main-3"), witness("main"));
    for (change, expected) in changes {
        let mut key = honest.clone();
        change(&mut key);
        assert_eq!(key.prove(&witness, &mut rng()), Err(expected));
    }
}

fn wtns(bytes: &[u8]) -> Result<usize, LoadError> {
    read_wtns::<Fr>(bytes).map(|witness| witness.len())
}

#[test]
fn a_witness_must_be_whole_and_in_range() {
    let honest = read("main.wtns");
    for len in 0..honest.len() {
        assert_eq!(wtns(&honest[..len]).unwrap_err().reason(), Reason::Truncated);
    }
    assert_eq!(wtns(&[&honest[..], &[0]].concat()).unwrap_err().reason(), Reason::Malformed);

    let with_value = |value: Vec<u8>| {
        let mut bytes = honest.clone();
        bytes[VALUES + 32 * 7..][..32].copy_from_slice(&value);
        wtns(&bytes).map_err(|why| why.to_string())
    };
    assert_eq!(with_value((-Fr::ONE).into_bigint().to_bytes_le()), Ok(46));
    for value in [Fr::MODULUS.to_bytes_le(), vec![0xff; 32]] {
        assert_eq!(with_value(value).unwrap_err(), "witness[7]: not below the modulus");
    }

    let mut boastful = honest.clone();
    boastful[60..64].copy_from_slice(&u32::MAX.to_le_bytes());
    boastful[68..76].copy_from_slice(&(32 * u64::from(u32::MAX)).to_le_bytes());
    assert_eq!(wtns(&boastful).unwrap_err().to_string(), "witness[46]: the input ends too soon");
}

#[test]
fn no_message_depends_on_the_values_of_a_witness() {
    let honest = read("main.wtns");
    let other = [&honest[..VALUES], &vec![7; honest.len() - VALUES]].concat();
    for (at, bit) in (0..VALUES).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let [first, second] = [&honest, &other].map(|bytes| {
            let mut bytes = bytes.clone();
            bytes[at] ^= 1 << bit;
            format!("{:?}", wtns(&bytes).unwrap_err())
        });
        assert_eq!(first, second);
    }
    let witness = read_wtns::<Fr>(&honest[..]).unwrap();
    assert_eq!(format!("{witness:?}"), "Witness { len: 46, .. }");
}

#[test]
fn only_a_key_has_a_curve() {
    let key = read("bls-3.zkey");
    // The order ends at byte 128.
    assert_eq!(zkey_curve(Cursor::new(&key[..128])), Some(Curve::Bls12_381));
    assert!((0..128).all(|len| zkey_curve(Cursor::new(&key[..len])).is_none()));
    assert_eq!(zkey_curve(Cursor::new([b"ptau", &key[4..]].concat())), None);
    assert_eq!(zkey_curve(Cursor::new([&key[..16], &[0xff; 8], &key[24..]].concat())), None);
}

#[test]
fn arkworks_can_make_a_key_for_the_reduction() {
    type Snarkjs = Groth16<Bls12_381, SnarkjsReduction>;
    let circuit = squarings::Squarings { start: 3.into(), len: 20 };
    let (key, verifier) = Snarkjs::circuit_specific_setup(circuit, &mut rng()).unwrap();
    let verifies = |proof| Snarkjs::verify(&verifier, &[circuit.public_input()], &proof).unwrap();
    assert!(verifies(Snarkjs::prove(&key, circuit, &mut rng()).unwrap()));
    assert!(!verifies(Groth16::<Bls12_381>::prove(&key, circuit, &mut rng()).unwrap()));
}

/// The largest domain has no root of twice its order. On BN254 that takes 2^28 rows; here, 32.
#[test]
fn the_scalars_of_h_are_values_on_the_coset_of_snarkjs() {
    #[derive(MontConfig)]
    #[modulus = "97"]
    #[generator = "7"]
    struct Config;
    type F = Fp64<MontBackend<Config, 1>>;
    let (five, wires) = (F::from(5), [F::ONE, F::from(11)]);
    let scalars = |rows: u64| {
        let matrix =
            |k: u64| Vec::from_iter((0..rows).map(|row| vec![(F::from(row * row + k), 1)]));
        SnarkjsReduction::witness_map_from_matrices::<F, Radix2EvaluationDomain<F>>(
            &[matrix(2), matrix(3)],
            1,
            rows as usize,
            &wires,
        )
    };
    for (n, offset) in [(2, five.pow([24])), (16, five.pow([3])), (32, five.square())] {
        let node = |i: u64| five.pow([96 / n * i]);
        let interpolated = |value: &dyn Fn(u64) -> F, x: F| -> F {
            let factor = |i, j| (x - node(j)) / (node(i) - node(j));
            let basis = |i| (0..n).filter(|&j| j != i).map(|j| factor(i, j)).product::<F>();
            (0..n).map(|i| value(i) * basis(i)).sum()
        };
        let a = |row| if row < n - 1 { F::from(row * row + 2) * wires[1] } else { F::ONE };
        let b = |row| if row < n - 1 { F::from(row * row + 3) * wires[1] } else { F::ZERO };
        let expected = (0..n).map(|i| offset * node(i)).map(|x| {
            interpolated(&a, x) * interpolated(&b, x) - interpolated(&|row| a(row) * b(row), x)
        });
        assert_eq!(scalars(n - 1), Ok(expected.collect()));
    }
    assert!(scalars(32).is_err());
}
