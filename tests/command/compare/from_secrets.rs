//! Writes snarkjs' files on BN254 from secrets that it knows, which takes no FFT of points. It
//! shares no code with the library, and the benchmarks use it too.

use ark_bn254::{Fq, Fq2, Fr, G1Affine, G1Projective, G2Affine, G2Projective};
use ark_ec::scalar_mul::ScalarMul;
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup};
use ark_ff::{AdditiveGroup, BigInt, BigInteger, Field, PrimeField, batch_inversion};
use blake2::{Blake2b512, Digest};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::cell::Cell;

/// The wires and values of A, B and C.
pub type Row = [Vec<(usize, Fr)>; 3];

pub struct Circuit {
    pub wires: usize,
    pub public: usize,
    pub rows: Vec<Row>,
}

thread_local!(static CHOSEN: Cell<Option<(&'static str, i8)>> = const { Cell::new(None) });

/// Runs `make` with a small number as `tau`, `alpha`, `beta`, `delta 0` or `delta 1`.
#[allow(dead_code, reason = "the benchmarks make only sound files")]
pub fn with_secret<T>(name: &'static str, value: i8, make: impl FnOnce() -> T) -> T {
    CHOSEN.set(Some((name, value)));
    let made = make();
    CHOSEN.set(None);
    made
}

fn secret(name: &str) -> Fr {
    match CHOSEN.get() {
        Some((chosen, value)) if chosen == name => value.into(),
        _ => Fr::from_le_bytes_mod_order(&Blake2b512::digest(name)),
    }
}

fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect()
}

fn modulus<F: PrimeField>() -> Vec<u8> {
    [words(&[32]), F::MODULUS.to_bytes_le()].concat()
}

fn container(magic: &str, sections: Vec<(usize, Vec<u8>)>) -> Vec<u8> {
    let mut file = [magic.as_bytes(), &words(&[1, sections.len()])].concat();
    for (id, body) in sections {
        file.extend(words(&[id, body.len(), 0]));
        file.extend(body);
    }
    file
}

fn g1(scalars: &[Fr]) -> Vec<G1Affine> {
    G1Projective::generator().batch_mul(scalars)
}

fn g2(scalars: &[Fr]) -> Vec<G2Affine> {
    G2Projective::generator().batch_mul(scalars)
}

trait Point: AffineRepr<BaseField: Field<BasePrimeField = Fq>> {}
impl<P: AffineRepr<BaseField: Field<BasePrimeField = Fq>>> Point for P {}

fn coordinates<P: Point>(points: &[P]) -> impl Iterator<Item = Vec<Fq>> {
    let both = points.iter().flat_map(|point| <[_; 2]>::from(point.xy().unwrap_or_default()));
    both.map(|coordinate| coordinate.to_base_prime_field_elements().collect())
}

fn stored<P: Point>(points: &[P]) -> Vec<u8> {
    coordinates(points).flatten().flat_map(|value| value.0.to_bytes_le()).collect()
}

fn hashed<P: Point>(points: &[P]) -> Vec<u8> {
    let values = coordinates(points).flat_map(|values| values.into_iter().rev());
    values.flat_map(|value| value.into_bigint().to_bytes_be()).collect()
}

fn powers(base: Fr, count: usize) -> Vec<Fr> {
    std::iter::successors(Some(Fr::ONE), |power| Some(base * power)).take(count).collect()
}

fn times(factor: Fr, scalars: &[Fr]) -> Vec<Fr> {
    scalars.iter().map(|scalar| factor * scalar).collect()
}

fn roots(size: usize) -> Vec<Fr> {
    powers(Fr::from(5).pow((-Fr::ONE).into_bigint() >> size.ilog2()), size)
}

/// The Lagrange polynomials of the domain of `size` points, at tau.
fn lagrange(size: usize) -> Vec<Fr> {
    let (tau, roots) = (secret("tau"), roots(size));
    let mut inverses = Vec::from_iter(roots.iter().map(|root| tau - root));
    batch_inversion(&mut inverses);
    let factor = (tau.pow([size as u64]) - Fr::ONE) / Fr::from(size as u64);
    roots.iter().zip(inverses).map(|(root, inverse)| factor * root * inverse).collect()
}

/// The point of G2 that a proof of knowledge multiplies.
fn challenge_point(digest: &[u8]) -> G2Affine {
    let mut stream = ChaCha20Rng::from_seed(std::array::from_fn(|i| digest[i ^ 3]));
    let element = |stream: &mut ChaCha20Rng| loop {
        let mut limbs = [(); 4].map(|()| stream.next_u64().rotate_left(32));
        limbs[3] &= u64::MAX >> 2;
        if BigInt(limbs) < Fq::MODULUS {
            return Fq::new_unchecked(BigInt(limbs));
        }
    };
    loop {
        let x = Fq2::new(element(&mut stream), element(&mut stream));
        if let Some(point) = G2Affine::get_point_from_x_unchecked(x, stream.next_u32() & 1 == 1) {
            return point.mul_by_cofactor();
        }
    }
}

/// A proof of knowledge: s and sx, spx, and the hash that gave sp.
fn proof(name: &str, before: &[u8]) -> (Vec<G1Affine>, G2Affine, Vec<u8>) {
    let pair = g1(&times(secret(&name.repeat(2)), &[Fr::ONE, secret(name)]));
    let digest = Blake2b512::digest([before, &hashed(&pair)].concat());
    (pair, (challenge_point(&digest) * secret(name)).into_affine(), digest.to_vec())
}

/// A prepared file with one contribution, cut from a ceremony of twice its size. Unless
/// `is_padded`, its top block holds the one power that section 2 lacks.
pub fn ptau(power: usize, is_padded: bool) -> Vec<u8> {
    let (n, [tau, alpha, beta]) = (1 << power, ["tau", "alpha", "beta"].map(secret));
    let mut challenge = Blake2b512::new_with_prefix(Blake2b512::digest([]));
    let [one1, one2] = [hashed(&g1(&[Fr::ONE])), hashed(&g2(&[Fr::ONE]))];
    for (point, count) in [(&one1, 4 * n - 1), (&one2, 2 * n), (&one1, 4 * n), (&one2, 1)] {
        (0..count).for_each(|_| challenge.update(point));
    }
    let challenge = challenge.finalize();
    let proofs = [(0, "tau"), (1, "alpha"), (2, "beta")]
        .map(|(tag, name)| proof(name, &[&[tag], &challenge[..]].concat()));
    let mut record = [words(&[1]), stored(&g1(&[tau])), stored(&g2(&[tau]))].concat();
    record.extend([stored(&g1(&[alpha, beta])), stored(&g2(&[beta]))].concat());
    record.extend(proofs.iter().flat_map(|proof| stored(&proof.0)));
    record.extend(proofs.iter().flat_map(|proof| stored(&[proof.1])));
    // In a file that was cut, nothing ties the hash state and the next challenge to the points.
    record.extend([&[0; 128][..], &[1; 64], &[0; 24], &[2; 64], &[0; 8]].concat());

    let taus = powers(tau, 2 * n);
    let blocks = Vec::from_iter((0..=power).flat_map(|log| lagrange(1 << log)));
    let mut top = lagrange(2 * n);
    if is_padded {
        let last = taus[2 * n - 1] / Fr::from(2 * n as u64);
        top.iter_mut().zip(roots(2 * n)).for_each(|(value, root)| *value -= last * root);
    }
    let sections = vec![
        (1, [modulus::<Fq>(), words(&[power, power + 1])].concat()),
        (2, stored(&g1(&taus[..2 * n - 1]))),
        (3, stored(&g2(&taus[..n]))),
        (4, stored(&g1(&times(alpha, &taus[..n])))),
        (5, stored(&g1(&times(beta, &taus[..n])))),
        (6, stored(&g2(&[beta]))),
        (7, record),
        (12, stored(&g1(&[&blocks[..], &top].concat()))),
        (13, stored(&g2(&blocks))),
        (14, stored(&g1(&times(alpha, &blocks)))),
        (15, stored(&g1(&times(beta, &blocks)))),
    ];
    container("ptau", sections)
}

impl Circuit {
    pub fn r1cs(&self) -> Vec<u8> {
        let counts = [self.wires, self.public, 0, 0, self.wires, 0, self.rows.len()];
        let mut rows = Vec::new();
        for terms in self.rows.iter().flatten() {
            rows.extend(words(&[terms.len()]));
            for (wire, value) in terms {
                rows.extend(words(&[*wire]).into_iter().chain(value.into_bigint().to_bytes_le()));
            }
        }
        let labels = (0..self.wires as u64).flat_map(u64::to_le_bytes).collect();
        let header = [modulus::<Fr>(), words(&counts)].concat();
        container("r1cs", vec![(1, header), (2, rows), (3, labels)])
    }

    /// The key after one contribution and, if `COUNT` is 2, after another. They are those that
    /// snarkjs makes from a larger file of [`ptau`].
    pub fn keys<const COUNT: usize>(&self) -> [Vec<u8>; COUNT] {
        self.keys_with_errors_in_wire_1([Fr::ZERO; 2])
    }

    /// With these multiples of the generators added in A and in B, and all else made to fit.
    pub fn keys_with_errors_in_wire_1<const COUNT: usize>(
        &self,
        errors: [Fr; 2],
    ) -> [Vec<u8>; COUNT] {
        let [tau, alpha, beta] = ["tau", "alpha", "beta"].map(secret);
        let added = Vec::from_iter((0..=self.public).map(|s| [vec![(s, Fr::ONE)], vec![], vec![]]));
        let size = (self.rows.len() + added.len()).next_power_of_two().max(2);
        let mut columns = [(); 3].map(|()| vec![Fr::ZERO; self.wires]);
        let (mut entries, radix) = (Vec::new(), Fr::from(2).pow([256]));
        for (j, (row, basis)) in self.rows.iter().chain(&added).zip(lagrange(size)).enumerate() {
            for (matrix, terms) in row.iter().enumerate() {
                for &(wire, value) in terms {
                    columns[matrix][wire] += value * basis;
                    if matrix < 2 {
                        entries.extend(words(&[matrix, j, wire]));
                        entries.extend((value * radix).0.to_bytes_le());
                    }
                }
            }
        }
        columns.iter_mut().zip(errors).for_each(|(column, error)| column[1] += error);
        let [u, v, w] = columns;
        let k = Vec::from_iter((0..self.wires).map(|s| beta * u[s] + alpha * v[s] + w[s]));
        let (public, private) = k.split_at(self.public + 1);
        let (ic, a, b1, b2) = (g1(public), g1(&u), g1(&v), g2(&v));
        let hashed_powers = if size < 1 << 15 { size - 1 } else { size };
        let z = g1(&times(tau.pow([size as u64]) - Fr::ONE, &powers(tau, hashed_powers)));

        let mut hasher = Blake2b512::new_with_prefix(hashed(&g1(&[alpha, beta])));
        hasher.update(hashed(&g2(&[beta, Fr::ONE])));
        hasher.update([hashed(&g1(&[Fr::ONE])), hashed(&g2(&[Fr::ONE]))].concat());
        let lists = [ic.len(), size - 1, private.len(), a.len(), b1.len(), b2.len()];
        let in_g1 = [&ic, &z, &g1(private), &a, &b1].map(|list| hashed(list));
        for (len, bytes) in lists.into_iter().zip(in_g1.into_iter().chain([hashed(&b2)])) {
            hasher.update((len as u32).to_be_bytes());
            hasher.update(bytes);
        }
        let hash = hasher.finalize().to_vec();

        let h = Vec::from_iter(lagrange(2 * size).into_iter().skip(1).step_by(2));
        let (mut seen, mut records, mut delta) = (hash.clone(), Vec::new(), Fr::ONE);
        std::array::from_fn(|nth| {
            let name = format!("delta {nth}");
            let (pair, spx, transcript) = proof(&name, &seen);
            delta *= secret(&name);
            let (in_g1, inverse) = ([g1(&[delta]), pair].concat(), Fr::ONE / delta);
            seen.extend([hashed(&in_g1), hashed(&[spx]), transcript.clone()].concat());
            records.extend([stored(&in_g1), stored(&[spx]), transcript, vec![0; 8]].concat());
            let header = [
                [modulus::<Fq>(), modulus::<Fr>(), words(&[self.wires, self.public, size])],
                [stored(&g1(&[alpha, beta])), stored(&g2(&[beta, Fr::ONE])), stored(&g1(&[delta]))],
            ];
            let sections = [
                words(&[1]),
                [header.concat().concat(), stored(&g2(&[delta]))].concat(),
                stored(&ic),
                [&words(&[entries.len() / 44])[..], &entries].concat(),
                stored(&a),
                stored(&b1),
                stored(&b2),
                stored(&g1(&times(inverse, private))),
                stored(&g1(&times(inverse, &h))),
                [&hash[..], &words(&[nth + 1]), &records].concat(),
            ];
            container("zkey", (1..).zip(sections).collect())
        })
    }
}
