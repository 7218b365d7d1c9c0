//! A sparse matrix of scalars times a list of points, on the engine's bucket sums.
//!
//! Each sum is found by Straus' method: from the top bit down, double it and add the table entries
//! that its scalars' digits name. All sums take that step together, as the buckets of one call.
//! The points that one sum multiplies by ±k are first added into a *bundle*, since a circuit often
//! repeats a linear combination in several rows. Equal bundles share a table.

use super::Point;
use crate::error::Rejected;
use crate::group::{Buckets, Elements, Entry, Law};
use crate::parallel;
use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};
use ark_ff::{BigInteger, PrimeField};
use core::{cmp::Reverse, ops::RangeInclusive};

/// With a window w, digits are odd and below 2^(w − 1) in size, and one in w + 1 bits has one. The
/// tables of wider ones would leave the cache.
const WINDOWS: RangeInclusive<usize> = 2..=7;
/// Enough sums to share an inversion, and few enough tables for the cache.
const TERMS_PER_JOB: usize = 1 << 15;

/// Adds `scalar`, which is below r, times the point of index `point` to the sum of index `sum`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term<F: PrimeField> {
    pub(super) sum: u32,
    pub(super) point: u32,
    pub(super) scalar: F::BigInt,
}

/// Adds each term to its sum. The points must be members.
pub(super) fn add_terms<P: Point>(
    sums: &mut [P],
    points: &[P],
    terms: &[Term<P::ScalarField>],
) -> Result<(), Rejected> {
    let law = P::profile().law;
    let job_len = terms.len().div_ceil(parallel::threads()).clamp(1, TERMS_PER_JOB);
    let jobs = parallel::map(terms.chunks(job_len), |terms| {
        let job = Job::new(terms);
        job.run(&law, points).map(|values| (job.sums, values))
    });
    for job in jobs {
        let (targets, values) = job?;
        let before = Vec::from_iter(targets.iter().map(|target| sums[target.index]));
        for (target, sum) in targets.iter().zip(add_pairs(&before, &values, false)?) {
            sums[target.index] = sum;
        }
    }
    Ok(())
}

/// `left[i]` ± `right[i]`, for lists of one length.
pub(super) fn add_pairs<P: Point>(
    left: &[P],
    right: &[P],
    subtracts: bool,
) -> Result<Vec<P>, Rejected> {
    assert_eq!(left.len(), right.len(), "each point has a partner");
    let mut pairs = Buckets::new();
    for i in 0..left.len() {
        pairs.push([Entry::new(i, false), Entry::new(left.len() + i, subtracts)]);
    }
    (P::profile().law.sums)(&Elements::new(&[left, right]), &pairs)
}

/// The digits of a number that are not zero, each after its position, from the lowest.
type Digits = Vec<(u16, i8)>;

/// A scalar times a bundle.
struct Product {
    digits: usize,
    bundle: usize,
    is_negative: bool,
}

struct Sum {
    index: usize,
    /// Its highest position with a digit.
    top: u16,
    products: Vec<Product>,
}

/// Some terms, sorted into sums of products.
struct Job {
    digits: Vec<Digits>,
    bundles: Buckets,
    /// How many odd multiples of each bundle the digits name.
    multiples: Vec<usize>,
    /// By falling `top`, so that those under way come first.
    sums: Vec<Sum>,
}

impl Job {
    fn new<F: PrimeField>(terms: &[Term<F>]) -> Self {
        let mut signed = Vec::from_iter(terms.iter().filter(|t| !t.scalar.is_zero()).map(|term| {
            let (mut size, is_negative) = (term.scalar, term.scalar > F::MODULUS_MINUS_ONE_DIV_TWO);
            if is_negative {
                size = F::MODULUS;
                size.sub_with_borrow(&term.scalar);
            }
            (term.sum, size, term.point, is_negative)
        }));
        signed.sort_unstable();

        let (digits, multiples, sums) = (Vec::new(), Vec::new(), Vec::new());
        let mut job = Self { digits, bundles: Buckets::new(), multiples, sums };
        let (mut known_sizes, mut known_bundles) = (BTreeMap::new(), BTreeMap::new());
        let mut bits = 0;
        for of_sum in signed.chunk_by(|a, b| a.0 == b.0) {
            let mut sum = Sum { index: of_sum[0].0 as usize, top: 0, products: Vec::new() };
            for of_size in of_sum.chunk_by(|a, b| a.1 == b.1) {
                let (_, size, _, is_negative) = of_size[0];
                let next = known_sizes.len();
                let digits = *known_sizes.entry(size).or_insert(next);
                bits += size.num_bits() as usize - 1;
                let members = Vec::from_iter(of_size.iter().map(|t| (t.2, t.3 != is_negative)));
                let bundle = *known_bundles.entry(members).or_insert_with_key(|members| {
                    job.bundles.push(members.iter().map(|&(i, sign)| Entry::new(i as usize, sign)));
                    job.multiples.push(0);
                    job.multiples.len() - 1
                });

                sum.products.push(Product { digits, bundle, is_negative });
            }
            job.sums.push(sum);
        }
        let additions =
            |window: &usize| (job.multiples.len() << (window - 2)) + bits / (window + 1);
        let window = WINDOWS.min_by_key(additions).expect("the range is not empty");
        job.digits.resize(known_sizes.len(), Vec::new());
        known_sizes
            .into_iter()
            .for_each(|(size, index)| job.digits[index] = digits_of(size, window));
        job.measure();
        job
    }

    /// Finds from the digits how long each table is, and where each sum starts.
    fn measure(&mut self) {
        for sum in &mut self.sums {
            for &Product { digits, bundle, .. } in &sum.products {
                for &(position, digit) in &self.digits[digits] {
                    sum.top = sum.top.max(position);
                    self.multiples[bundle] = self.multiples[bundle].max(place(digit) + 1);
                }
            }
        }
        self.sums.sort_by_key(|sum| Reverse(sum.top));
    }

    /// The value of each sum.
    fn run<P: Point>(&self, law: &Law<P>, points: &[P]) -> Result<Vec<P>, Rejected> {
        let (table, starts) = self.table(law, points)?;
        let positions = self.sums.first().map_or(0, |sum| usize::from(sum.top) + 1);
        let mut addends = vec![Vec::new(); positions];
        for (nth, sum) in (0_u32..).zip(&self.sums) {
            for product in &sum.products {
                for &(position, digit) in &self.digits[product.digits] {
                    let multiple = starts[product.bundle] + place(digit);
                    let entry = Entry::new(multiple, product.is_negative != (digit < 0));
                    addends[usize::from(position)].push((nth, entry));
                }
            }
        }
        addends.iter().enumerate().rev().try_fold(Vec::new(), |values, (position, addends)| {
            let (mut buckets, mut addends) = (Buckets::new(), addends.iter().peekable());
            for nth in 0..self.sums.partition_point(|sum| usize::from(sum.top) >= position) {
                if nth < values.len() {
                    buckets.entries.extend([Entry::new(table.len() + nth, false); 2]);
                }
                let own = core::iter::from_fn(|| addends.next_if(|(of, _)| *of as usize == nth));
                buckets.push(own.map(|&(_, entry)| entry));
            }
            (law.sums)(&Elements::new(&[&table, &values]), &buckets)
        })
    }

    /// B, 3B, 5B, … for each bundle B in turn, and where each bundle starts.
    fn table<P: Point>(
        &self,
        law: &Law<P>,
        points: &[P],
    ) -> Result<(Vec<P>, Vec<usize>), Rejected> {
        let (mut table, mut starts) = (Vec::new(), Vec::new());
        let bundles = (law.sums)(&Elements::new(&[points]), &self.bundles)?;
        for (&bundle, &count) in bundles.iter().zip(&self.multiples) {
            starts.push(table.len());
            table.extend(core::iter::repeat_n(bundle, count));
        }
        let mut open = Vec::from_iter((0..bundles.len()).filter(|&i| self.multiples[i] > 1));
        open.sort_by_key(|&i| Reverse(self.multiples[i]));
        let mut last = Vec::from_iter(open.iter().map(|&i| bundles[i]));
        let doubles = add_pairs(&last, &last, false)?;
        for place in 1..open.first().map_or(0, |&i| self.multiples[i]) {
            let len = open.partition_point(|&i| self.multiples[i] > place);
            last = add_pairs(&last[..len], &doubles[..len], false)?;
            open.iter().zip(&last).for_each(|(&i, &multiple)| table[starts[i] + place] = multiple);
        }
        Ok((table, starts))
    }
}

fn digits_of(size: impl BigInteger, window: usize) -> Digits {
    let digits = size.find_wnaf(window).expect("arkworks takes this window");
    (0..).zip(digits).filter(|&(_, digit)| digit != 0).map(|(at, d)| (at, d as i8)).collect()
}

/// Where a digit's multiple stands in a table.
fn place(digit: i8) -> usize {
    usize::from(digit.unsigned_abs() / 2)
}
