//! An attacker who knows the key rebuilds the first stage from docs/soundness.md alone, and solves
//! for errors that cancel in every bucket. No code of the crate takes part in that, so if the real
//! sampler or graph differed from the page in any way, the checker would reject the batch.

use crate::support::{is_killed_by_r, members, rng};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::MontFp;
use batch_subgroup::{Checkable, Checker, Error};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::collections::BTreeSet;

const DRAWS_PER_FORK: usize = 1 << 14;

fn fork(parent: &mut ChaCha20Rng) -> ChaCha20Rng {
    let mut key = [0; 32];
    parent.fill_bytes(&mut key);
    ChaCha20Rng::from_seed(key)
}

fn below(m: usize, stream: &mut ChaCha20Rng) -> usize {
    loop {
        let product = u64::from(stream.next_u32()) * m as u64;
        if product % (1 << 32) >= (1 << 32) % m as u64 {
            return (product >> 32) as usize;
        }
    }
}

/// A stage of compression, as a plan's text shows it.
struct Stage {
    girth: usize,
    q: usize,
    scatters: usize,
    buckets: usize,
}

/// Each element's bucket, and whether it is subtracted.
type Pass = Vec<(usize, bool)>;

impl Stage {
    fn first_of(plan: &str) -> Option<Self> {
        let (_, shape) = plan.split(" -> ").nth(1)?.split_once("girth")?;
        let mut numbers = shape.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
        let [girth, q, scatters, buckets] = [(); 4].map(|()| numbers.next().unwrap_or(0));
        Some(Self { girth, q, scatters, buckets })
    }

    fn ends(&self, edge: usize) -> [usize; 2] {
        let q = self.q;
        if self.girth == 6 {
            let (a, t, b) = (edge / q / q, edge / q % q, edge % q);
            [a * q + b, t * q + (b + a * t) % q]
        } else {
            let (a, t, b, c) = (edge / q / q / q, edge / q / q % q, edge / q % q, edge % q);
            [a * q * q + b * q + c, t * q * q + (b + a * t) % q * q + (c + a * t * t) % q]
        }
    }

    /// The edges that get an element, in rising order.
    fn edges(&self, len: usize, stream: &mut ChaCha20Rng) -> BTreeSet<usize> {
        let all = self.q.pow(self.girth as u32 / 2);
        let mut bytes: Vec<u64> = Vec::new();
        while bytes.len() < all {
            let mut stream = fork(stream);
            for _ in 0..DRAWS_PER_FORK / 64 {
                let words = [(); 8].map(|()| stream.next_u64());
                let byte = |i: usize| (0..8).map(|j| (words[j] >> i & 1) << j).sum::<u64>();
                bytes.extend((0..64).map(byte));
            }
        }
        let threshold = (256 * len / all).min(255) as u64;
        let mut edges = BTreeSet::from_iter((0..all).filter(|&edge| bytes[edge] < threshold));
        while edges.len() != len {
            let edge = below(all, stream);
            _ = if edges.len() < len { edges.insert(edge) } else { edges.remove(&edge) };
        }
        edges
    }

    /// The edge of each element, and the two bits that are its signs.
    fn injection(&self, len: usize, stream: &mut ChaCha20Rng) -> Vec<(usize, usize)> {
        let edges = self.edges(len, stream);
        let pile_count = len.div_ceil(1 << 14).next_power_of_two().min(256);
        let mut piles = vec![Vec::new(); pile_count];
        for block in Vec::from_iter(0..len).chunks(DRAWS_PER_FORK) {
            let mut bytes = vec![0_u8; block.len()];
            fork(stream).fill_bytes(&mut bytes);
            for (&element, byte) in block.iter().zip(bytes) {
                piles[usize::from(byte) % pile_count].push(element);
            }
        }
        let mut found = vec![(0, 0); len];
        for pile in &mut piles {
            let mut stream = fork(stream);
            for i in 0..pile.len() {
                let value = below(4 * (i + 1), &mut stream);
                found[pile[i]].1 = value % 4;
                pile.swap(i, value / 4);
            }
        }
        piles.concat().into_iter().zip(edges).for_each(|(element, edge)| found[element].0 = edge);
        found
    }

    fn draw(&self, len: usize, signed: bool, stream: &mut ChaCha20Rng) -> Vec<Pass> {
        let (edges, mut passes) = (self.injection(len, stream), Vec::new());
        for end in 0..2 {
            let slot = |&(edge, bits): &(usize, usize)| {
                (self.ends(edge)[end], signed && bits >> end & 1 == 1)
            };
            passes.push(edges.iter().map(slot).collect());
        }
        let signs = if signed { 2 } else { 1 };
        for _ in 0..self.scatters {
            let mut pass = Pass::new();
            for block in edges.chunks(DRAWS_PER_FORK) {
                let mut stream = fork(stream);
                let values = block.iter().map(|_| below(signs * self.buckets, &mut stream));
                pass.extend(values.map(|value| (value / signs, value % signs == 1)));
            }
            passes.push(pass);
        }
        passes
    }
}

/// A non-zero vector modulo the prime P, which is 2 or 3, whose sum in every bucket is zero.
fn in_kernel<const P: u8>(passes: &[Pass]) -> Vec<u8> {
    let len = passes[0].len();
    // Rows in echelon form, each with the column of its leading entry.
    let mut echelon: Vec<(usize, Vec<u8>)> = Vec::new();
    for pass in passes {
        for bucket in 0..=pass.iter().map(|slot| slot.0).max().unwrap() {
            let entry = |&(place, minus)| u8::from(place == bucket) * if minus { P - 1 } else { 1 };
            let mut row: Vec<u8> = pass.iter().map(entry).collect();
            for (lead, earlier) in &echelon {
                // Every unit is its own inverse.
                let factor = (P - row[*lead] * earlier[*lead] % P) % P;
                if factor != 0 {
                    row.iter_mut().zip(earlier).for_each(|(x, y)| *x = (*x + factor * y) % P);
                }
            }
            echelon.extend(row.iter().position(|&x| x != 0).map(|lead| (lead, row)));
        }
    }
    // Ones in all free columns, so that most elements are bad and their coins all matter.
    let mut vector = vec![1; len];
    assert!(echelon.len() < len);
    for (lead, row) in echelon.iter().rev() {
        let sum: usize = row.iter().zip(&vector).map(|(x, y)| usize::from(x * y)).sum();
        let excess = (sum % usize::from(P)) as u8 * row[*lead] % P;
        vector[*lead] = (vector[*lead] + P - excess) % P;
    }
    vector
}

/// Attacks the shortest batch whose plan starts with a graph of `girth`. `torsion` has order P.
fn attack<A: AffineRepr + Checkable, const P: u8>(torsion: A, girth: usize) {
    let checker = |seed| Checker::from_rng(&mut rng(seed));
    let first = |len| Some((len, Stage::first_of(&checker(0).plan::<A>(len).to_string())?));
    let mut stages = (1..=64).filter_map(|step| first(500 * step));
    let (len, stage) = stages.find(|(_, stage)| stage.girth == girth).expect("the graph is in use");

    // The checker takes its key from the generator, and its first call takes a fork.
    let mut stream = fork(&mut fork(&mut rng(0)));
    let errors = in_kernel::<P>(&stage.draw(len, P > 2, &mut stream));
    let spoil = |(member, error): (A, u8)| (0..error).fold(member.into_group(), |p, _| p + torsion);
    let batch: Vec<_> = members::<A>(len).into_iter().zip(errors.clone()).map(spoil).collect();
    let batch = A::Group::normalize_batch(&batch);
    let bad = errors.iter().position(|&error| error != 0).unwrap();
    assert!(!is_killed_by_r(&batch[bad]));

    let mut known = checker(0);
    assert_eq!(known.check(&batch), Ok(()), "the page describes other sums than the code makes");
    assert_eq!(known.check(&batch), Err(Error::NotInSubgroup), "the next call has new coins");
    for seed in 1..=10 {
        assert_eq!(checker(seed).check(&batch), Err(Error::NotInSubgroup), "key {seed}");
    }
}

#[test]
fn a_batch_in_the_kernel_of_a_signed_stage_passes_under_its_key_alone() {
    let order_3 = ark_bls12_381::G1Affine::new_unchecked(MontFp!("0"), MontFp!("2"));
    for girth in [6, 8] {
        attack::<_, 3>(order_3, girth);
    }
}

#[test]
fn a_batch_in_the_kernel_of_an_unsigned_stage_passes_under_its_key_alone() {
    let order_2 = ark_bls12_377::G1Affine::new_unchecked(MontFp!("-1"), MontFp!("0"));
    for girth in [6, 8] {
        attack::<_, 2>(order_2, girth);
    }
}
