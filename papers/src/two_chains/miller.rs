//! One Miller loop for several scalars at once: Algorithms 2, 3 and 4.
//!
//! Claim: given points Qᵢ with values fᵢ, [`Miller::joint`] returns S = Σ aᵢ·Qᵢ with the value
//! g·Π fᵢ^aᵢ, where g has the divisor Σ aᵢ·(Qᵢ) − (S) up to multiples of (O) and vertical lines.
//! Proof: values multiply when points add, once the line through the points is included (Lemma 5).
//! Vertical lines have their values in a proper subfield, so the final exponentiation removes
//! them. For the same reason a conjugate serves as an inverse.
//!
//! Cost: a squaring and a doubling for each digit of the longest scalar, and at most one addition.

use std::collections::HashMap;

use num_bigint::BigInt;

use super::lines::{Line, Model, Projective};
use super::pairing::{Pairing, Target, TwistType, flatten};
use crate::arithmetic::{Field, Point, karatsuba};
use crate::integers::Digits;

/// The group in which the loop moves. The lines are evaluated at a point of the other.
#[derive(Clone, Copy, PartialEq)]
pub enum Moving {
    G1,
    G2,
}

/// A point with the value of its Miller function.
#[derive(Clone, Copy)]
pub struct Term<F: 'static, const N: usize> {
    pub point: Point<F>,
    pub value: Target<F, N>,
}

impl<F: Field, const N: usize> Term<F, N> {
    pub fn negated(self) -> Self {
        Self { point: -self.point, value: self.value.conjugate() }
    }
}

/// A term whose point is projective, and may be the identity.
pub struct Sum<F: 'static, const N: usize> {
    pub point: Projective<F>,
    pub value: Target<F, N>,
}

impl<F: Field, const N: usize> From<Term<F, N>> for Sum<F, N> {
    fn from(Term { point, value }: Term<F, N>) -> Self {
        Self { point: [point.x, point.y, point.x.small(1)], value }
    }
}

pub struct Miller<'a, F: 'static, const N: usize> {
    pairing: &'a Pairing<F, N>,
    pub model: Model<F>,
    at: Point<F>,
    /// The powers of w that go with y, x and 1 in a line.
    places: [usize; 3],
}

impl<'a, F: Field, const N: usize> Miller<'a, F, N> {
    pub fn new(pairing: &'a Pairing<F, N>, moving: Moving, at: Point<F>) -> Self {
        // `at` arrives as (x·w², y·w³) or as (x/w², y/w³). The second line is then scaled by w³.
        let multiplies = (moving == Moving::G2) == (pairing.twist_type == TwistType::M);
        let places = if multiplies { [3, 2, 0] } else { [0, 1, 3] };
        Self { pairing, model: pairing.models[moving as usize], at, places }
    }

    /// A point whose function is 1.
    pub fn start(&self, point: Point<F>) -> Term<F, N> {
        Term { point, value: self.pairing.w.small(1) }
    }

    pub fn normalised(&self, sum: Sum<F, N>) -> Term<F, N> {
        Term { point: self.model.affine(sum.point), value: sum.value }
    }

    /// An element with three non-zero coefficients.
    pub fn evaluate(&self, line: Line<F>) -> Target<F, N> {
        let mut coefficients = vec![line.x.small(0); 2 * N];
        let terms = [line.y * self.at.y, line.x * self.at.x, line.constant];
        self.places.into_iter().zip(terms).for_each(|(place, term)| coefficients[place] = term);
        self.pairing.assemble(&coefficients)
    }

    /// The product of two lines, by six products in F.
    pub fn sparse_product(&self, a: Target<F, N>, b: Target<F, N>) -> Target<F, N> {
        self.pairing.assemble(&karatsuba(&flatten(&a), &flatten(&b), self.pairing.xi()))
    }

    pub fn plus(&self, mut sum: Sum<F, N>, term: Term<F, N>) -> Sum<F, N> {
        let chord = self.evaluate(self.model.add(&mut sum.point, term.point));
        Sum { point: sum.point, value: sum.value * term.value * chord }
    }

    /// Algorithm 4, of which Algorithm 2 is the case of two terms. Digits are 0 or ±1.
    pub fn joint(&self, terms: &[Term<F, N>], scalars: &[BigInt], digits: Digits) -> Sum<F, N> {
        let rows: Vec<_> = scalars.iter().map(|scalar| digits.of(scalar)).collect();
        let length = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut table = HashMap::new();
        let mut addends = (0..length).rev().map(|place| {
            let column: Vec<i8> = rows.iter().map(|row| *row.get(place).unwrap_or(&0)).collect();
            self.entry(terms, &column, &mut table)
        });
        let mut sum = Sum::from(addends.next().flatten().expect("some scalar is not zero"));
        for addend in addends {
            let tangent = self.evaluate(self.model.double(&mut sum.point));
            let squared = sum.value.square();
            sum.value = match addend {
                None => squared * tangent,
                Some(Term { point, value }) => {
                    // The chord comes before the addition, not after it as in Algorithm 2.
                    let chord = self.evaluate(self.model.add(&mut sum.point, point));
                    squared * self.sparse_product(tangent, chord) * value
                }
            };
        }
        sum
    }

    /// Algorithm 3: the sum of the terms that `column` selects. Each is worked out when it is first
    /// needed, so the same table serves signed digits.
    fn entry(
        &self,
        terms: &[Term<F, N>],
        column: &[i8],
        table: &mut HashMap<Vec<i8>, Term<F, N>>,
    ) -> Option<Term<F, N>> {
        let last = column.iter().rposition(|&digit| digit != 0)?;
        if column[last] < 0 {
            let opposite: Vec<i8> = column.iter().map(|digit| -digit).collect();
            return self.entry(terms, &opposite, table).map(Term::negated);
        }
        if !table.contains_key(&column[..=last]) {
            let entry = self.entry(terms, &column[..last], table).map_or(terms[last], |others| {
                self.normalised(self.plus(others.into(), terms[last]))
            });
            table.insert(column[..=last].to_vec(), entry);
        }
        Some(table[&column[..=last]])
    }
}
