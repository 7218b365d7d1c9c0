//! `formats::read_zkey` beside a reader that only copies limbs, as circom's provers do.

use crate::serial::percent_alone;
use crate::support::pool;
use crate::timing::{self, header, max_log, median_race};
use ark_ec::pairing::Pairing;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BigInt, BigInteger, Field, Fp, Fp2, Fp2Config, MontBackend, MontConfig, PrimeField};
// It runs the same tests, and these keys have no contribution.
use batch_subgroup::formats::insecure::read_zkey;
use std::fs::File;
use std::hint::black_box;
use std::io::{BufReader, BufWriter, Read, Result, Write};
use std::path::Path;

const DISTINCT: usize = 1 << 12;

pub trait Limbs: Sized {
    fn read(input: &mut impl Read) -> Self;
    fn bytes(&self) -> Vec<u8>;
}

impl<P: MontConfig<N>, const N: usize> Limbs for Fp<MontBackend<P, N>, N> {
    fn read(input: &mut impl Read) -> Self {
        let mut words = [[0; 8]; N];
        input.read_exact(words.as_flattened_mut()).expect("the file is whole");
        Self::new_unchecked(BigInt(words.map(u64::from_le_bytes)))
    }

    fn bytes(&self) -> Vec<u8> {
        self.0.to_bytes_le()
    }
}

impl<P: Fp2Config<Fp: Limbs>> Limbs for Fp2<P> {
    fn read(input: &mut impl Read) -> Self {
        Self::new(Limbs::read(input), Limbs::read(input))
    }

    fn bytes(&self) -> Vec<u8> {
        [self.c0.bytes(), self.c1.bytes()].concat()
    }
}

impl<C: SWCurveConfig<BaseField: Limbs>> Limbs for Affine<C> {
    fn read(input: &mut impl Read) -> Self {
        Self::new_unchecked(Limbs::read(input), Limbs::read(input))
    }

    fn bytes(&self) -> Vec<u8> {
        [self.x.bytes(), self.y.bytes()].concat()
    }
}

pub trait Snarkjs: Pairing<G1Affine: Limbs, G2Affine: Limbs, ScalarField: Limbs> {}
impl<E: Pairing<G1Affine: Limbs, G2Affine: Limbs, ScalarField: Limbs>> Snarkjs for E {}

pub fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect()
}

/// The same multiples in either group, from the generator on.
fn multiples<P: AffineRepr + Limbs>() -> Vec<Vec<u8>> {
    let step = P::generator() * P::ScalarField::from(u64::MAX);
    let walk = std::iter::successors(Some(P::generator().into_group()), |p| Some(*p + step));
    P::Group::normalize_batch(&Vec::from_iter(walk.take(DISTINCT)))
        .iter()
        .map(Limbs::bytes)
        .collect()
}

/// n wires and n rows, with an entry of 1 or −1 in A and in B. Only wire 0 has none in B.
fn write<E: Snarkjs>(path: &Path, n: usize) -> Result<()> {
    let (g1, g2) = (multiples::<E::G1Affine>(), multiples::<E::G2Affine>());
    let take =
        |points: &[Vec<u8>], len| points.iter().cycle().take(len).flatten().copied().collect();
    let (q, r) = (E::BaseField::MODULUS.to_bytes_le(), E::ScalarField::MODULUS.to_bytes_le());
    let mut head = [words(&[q.len()]), q, words(&[32]), r, words(&[n, 0, n])].concat();
    head.extend([&g1[1], &g1[2], &g2[2], &g2[0], &g1[0], &g2[0]].into_iter().flatten());
    let one = E::ScalarField::from(2).pow([256]);
    let mut entries = words(&[2 * n - 1]);
    for (i, row) in (0..2 * n - 1).map(|i| (i, i / 2)) {
        entries.extend(words(&[i % 2, row, (row + 1) % n]));
        entries.extend(if row % 3 == 0 && row < n - 1 { -one } else { one }.bytes());
    }
    let (ic, a, c) = (take(&g1, 1), take(&g1, n), take(&g1, n - 1));
    let [b1, b2] =
        [&g1, &g2].map(|points| [vec![0; points[0].len()], take(points, n - 1)].concat());
    write_sections(path, [&head, &ic, &entries, &a, &b1, &b2, &c, &a])
}

/// A Groth16 key with these sections 2 to 9, and no record of a contribution.
pub fn write_sections(path: &Path, sections: [&Vec<u8>; 8]) -> Result<()> {
    let (protocol, records) = (words(&[1]), vec![0; 68]);
    let sections = [&protocol].into_iter().chain(sections).chain([&records]);
    let mut file = BufWriter::new(File::create(path)?);
    file.write_all(&[&b"zkey"[..], &words(&[1, 10])].concat())?;
    for (id, body) in (1..).zip(sections) {
        file.write_all(&words(&[id, body.len(), 0]))?;
        file.write_all(body)?;
    }
    file.into_inner()?.sync_all()
}

/// Reads the file of [`write`], trusting all of it.
pub fn copy_limbs<E: Snarkjs>(path: &Path, n: usize) -> Result<()> {
    fn word(input: &mut impl Read) -> usize {
        let mut bytes = [0; 4];
        input.read_exact(&mut bytes).expect("the file is whole");
        u32::from_le_bytes(bytes) as usize
    }
    fn points<P: Limbs>(input: &mut BufReader<File>, len: usize) -> Result<Vec<P>> {
        input.seek_relative(12)?;
        Ok((0..len).map(|_| P::read(input)).collect())
    }
    let input = &mut BufReader::with_capacity(1 << 18, File::open(path)?);
    input.seek_relative(12)?;
    for _ in 0..3 {
        let [_, len, _] = [(); 3].map(|()| word(input));
        input.seek_relative(len as i64)?;
    }
    input.seek_relative(12)?;
    let mut matrices = [vec![Vec::new(); n], vec![Vec::new(); n]];
    for _ in 0..word(input) {
        let [matrix, row, wire] = [(); 3].map(|()| word(input));
        matrices[matrix][row].push((E::ScalarField::read(input).into_bigint(), wire));
    }
    let (a, b1) = (points::<E::G1Affine>(input, n)?, points::<E::G1Affine>(input, n)?);
    let b2 = points::<E::G2Affine>(input, n)?;
    let (c, h) = (points::<E::G1Affine>(input, n - 1)?, points::<E::G1Affine>(input, n)?);
    black_box((matrices, a, b1, b2, c, h));
    Ok(())
}

fn row<E: Snarkjs>(name: &str, log: u32) {
    let file = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    let (path, n, one_thread, all_cores) = (file.path(), 1 << log, pool(1), pool(0));
    write::<E>(path, n).expect("there is room");
    let load = || read_zkey::<E>(File::open(path).expect("it opens")).expect("it is valid");
    let [copy, one, all] = median_race([
        (1_000_000, &|| copy_limbs::<E>(path, n).expect("it opens")),
        (1_000_000, &|| one_thread.install(|| drop(load()))),
        (1_000_000, &|| drop(all_cores.install(load))),
    ]);
    let alone = percent_alone(|| all_cores.install(load)).unwrap_or(f64::NAN);
    timing::row(&format!("{name}, 2^{log}"), &[copy, one / copy, all / copy, alone]);
}

pub fn zkey() {
    header(&[
        "Key",
        "Limbs copied, s",
        "`read_zkey` over that, one thread",
        "All cores",
        "On one thread alone, %",
    ]);
    row::<ark_bn254::Bn254>("BN254", max_log(20));
    row::<ark_bls12_381::Bls12_381>("BLS12-381", max_log(20));
}
