//! The share of a whole load-and-prove that goes to checking the key's points.

use crate::timing::{figure, header, max_log, race};
use crate::zkey::{Limbs, Snarkjs, copy_limbs, words, write_sections};
use ark_ec::PrimeGroup;
use ark_ff::{BigInteger, Field, PrimeField, UniformRand};
use ark_groth16::{Groth16, ProvingKey};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, SynthesisError, Variable};
use ark_relations::lc;
use ark_serialize::Valid;
use ark_std::rand::{Rng, SeedableRng, rngs::StdRng};
use batch_subgroup::formats::{SnarkjsReduction, insecure::read_zkey};
use std::fs::File;
use std::path::Path;
use std::time::Instant;

/// arkworks' check is timed on one point in so many.
const STRIDE: usize = 256;

/// n wires, in pairs x and y = x², and n − 1 constraints: x·x = y or y·1 = y. So half of the points
/// of B are the identity, as in many real keys.
struct Squares(usize);

impl Squares {
    /// The wire in A, B and C.
    fn row(&self, row: usize) -> [usize; 3] {
        if row < self.0 / 2 { [row, row, row + self.0 / 2] } else { [row, 0, row] }
    }

    fn witness<F: Field>(&self, draw: impl FnMut() -> F) -> Vec<F> {
        let roots = [F::ONE].into_iter().chain(std::iter::repeat_with(draw)).take(self.0 / 2);
        let roots: Vec<F> = roots.collect();
        roots.iter().copied().chain(roots.iter().map(F::square)).collect()
    }
}

impl<F: Field> ConstraintSynthesizer<F> for &Squares {
    fn generate_constraints(self, cs: ConstraintSystemRef<F>) -> Result<(), SynthesisError> {
        let mut wires = vec![Variable::One];
        for _ in 1..self.0 {
            wires.push(cs.new_witness_variable(|| Err(SynthesisError::AssignmentMissing))?);
        }
        (0..self.0 - 1).try_for_each(|row| {
            let [a, b, c] = self.row(row).map(|wire| wires[wire]);
            cs.enforce_r1cs_constraint(|| lc!() + a, || lc!() + b, || lc!() + c)
        })
    }
}

fn write<E: Snarkjs>(path: &Path, circuit: &Squares, key: &ProvingKey<E>) {
    fn bytes(points: &[impl Limbs]) -> Vec<u8> {
        points.iter().flat_map(Limbs::bytes).collect()
    }
    let (n, vk, one) = (circuit.0, &key.vk, E::ScalarField::from(2).pow([256]).bytes());
    let (q, r) = (E::BaseField::MODULUS.to_bytes_le(), E::ScalarField::MODULUS.to_bytes_le());
    let mut head = [words(&[q.len()]), q, words(&[32]), r, words(&[n, 0, n])].concat();
    head.extend([bytes(&[vk.alpha_g1, key.beta_g1]), bytes(&[vk.beta_g2, vk.gamma_g2])].concat());
    head.extend([key.delta_g1.bytes(), vk.delta_g2.bytes()].concat());
    let mut entries = words(&[2 * n - 1]);
    for (matrix, row) in (0..2 * n - 1).map(|i| (i % 2, i / 2)) {
        let wire = if row < n - 1 { circuit.row(row)[matrix] } else { 0 };
        entries.extend([words(&[matrix, row, wire]), one.clone()].concat());
    }
    let [ic, a, b1, c, h] =
        [&vk.gamma_abc_g1, &key.a_query, &key.b_g1_query, &key.l_query, &key.h_query]
            .map(|points| bytes(points));
    write_sections(path, [&head, &ic, &entries, &a, &b1, &bytes(&key.b_g2_query), &c, &h])
        .expect("there is room");
}

fn check_a_sample<E: Snarkjs>(key: &ProvingKey<E>) {
    let g1 = [&key.a_query, &key.b_g1_query, &key.l_query, &key.h_query].into_iter().flatten();
    assert!(g1.step_by(STRIDE).all(|point| point.check().is_ok()));
    assert!(key.b_g2_query.iter().step_by(STRIDE).all(|point| point.check().is_ok()));
}

fn rows<E: Snarkjs>(name: &str) {
    let (log, rng) = (max_log(16), &mut StdRng::seed_from_u64(0));
    let (n, file) =
        (1 << log, tempfile::NamedTempFile::new().expect("there is a temporary folder"));
    let (circuit, path) = (Squares(n), file.path());
    // As snarkjs makes it before any contribution.
    let ([alpha, beta], one) = ([(); 2].map(|()| UniformRand::rand(rng)), Field::ONE);
    let (g1, g2) = (PrimeGroup::generator(), PrimeGroup::generator());
    let made = Groth16::<E, SnarkjsReduction>::generate_parameters_with_qap(
        &circuit, alpha, beta, one, one, g1, g2, rng,
    );
    write(path, &circuit, &made.expect("the domain exists"));

    let load = || read_zkey::<E>(File::open(path).expect("it opens")).expect("it is valid");
    let key = load();
    let [unchecked, ours, sample] = race([
        (1_000_000, &|| copy_limbs::<E>(path, n).expect("it opens")),
        (1_000_000, &|| drop(load())),
        (1_000_000, &|| check_a_sample(&key.proving_key)),
    ]);
    let arkworks = unchecked + STRIDE as f64 * sample;

    let bits = circuit.witness(|| rng.gen_bool(0.5).into());
    for (kind, witness) in [("random", circuit.witness(|| UniformRand::rand(rng))), ("bits", bits)]
    {
        let start = Instant::now();
        key.prove(&witness, rng).expect("the witness is right");
        let prove = start.elapsed().as_secs_f64();
        let whole = |load: f64| {
            let share = 100.0 * (load - unchecked) / (load + prove);
            format!("{} ({share:.1}%)", figure(load + prove))
        };
        let (trusting, ours, arkworks) = (figure(unchecked + prove), whole(ours), whole(arkworks));
        println!("| {name}, 2^{log} | {kind} | {trusting} | {ours} | {arkworks} |");
    }
}

const COLUMNS: [&str; 5] =
    ["Key", "Witness", "Unchecked, s", "Our checks, s (share)", "arkworks' checks, s (share)"];

pub fn on_bn254() {
    header(&COLUMNS);
    rows::<ark_bn254::Bn254>("BN254");
}

pub fn on_bls12_381() {
    header(&COLUMNS);
    rows::<ark_bls12_381::Bls12_381>("BLS12-381");
}
