//! A relation Σ c_i·φ^i(P) = O, compiled into doublings and additions.
//!
//! The c_i are given by Horner's rule, so that a sparse seed stays sparse. For example, z²·P + φ(P)
//! is `Relation::new([z]).then(z, [0, 1])`.

use crate::field::{Mask, has_lane};
use crate::plan::costs::{self, Work};
use alloc::vec::Vec;
use num_bigint::{BigInt, BigUint, Sign};

/// A group law on lanes. It may be incomplete, if a failed lane never compares equal again.
pub(super) trait Ladder {
    type Row: Copy;
    type Value: Copy;
    const WIDTH: usize;

    fn load(&self, rows: &[Self::Row]) -> Self::Value;
    fn double(&self, a: &Self::Value) -> Self::Value;
    fn add(&self, a: &Self::Value, b: &Self::Value) -> Self::Value;
    fn neg(&self, a: &Self::Value) -> Self::Value;
    fn equal(&self, a: &Self::Value, b: &Self::Value) -> Mask;
    /// 2^count·a, where there is a faster way than `count` doublings.
    fn shortcut(&self, _a: &Self::Value, _count: usize) -> Option<Self::Value> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
enum Op {
    Double,
    /// Operand 0 is the saved sum, and operand i + 1 is φ^i(P).
    Add {
        operand: u8,
        negative: bool,
    },
    /// Saves the sum and starts a new one.
    Save,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Relation {
    ops: Vec<Op>,
    images: usize,
    /// Whether the coefficients are written in plain binary.
    is_binary: bool,
}

impl Relation {
    /// Σ `coefficients[i]`·φ^i(P).
    pub(crate) fn new<K: Into<BigInt>>(coefficients: impl IntoIterator<Item = K>) -> Self {
        Self::default().then(&BigInt::ZERO, coefficients)
    }

    /// [`Self::new`] for a group whose inverses are dear. Positive coefficients then need none,
    /// here and in [`Self::then`].
    #[cfg(feature = "research-curves")]
    pub(crate) fn without_subtractions(coefficients: impl IntoIterator<Item = i128>) -> Self {
        Self { is_binary: true, ..Self::default() }.then(&BigInt::ZERO, coefficients)
    }

    /// r·P, the definition of membership.
    pub(crate) fn order<F: ark_ff::PrimeField>() -> Self {
        Self::new([Into::<BigUint>::into(F::MODULUS)])
    }

    /// `scale` times the sum so far, plus Σ `coefficients[i]`·φ^i(P).
    pub(crate) fn then<K: Into<BigInt>>(
        mut self,
        scale: &BigInt,
        coefficients: impl IntoIterator<Item = K>,
    ) -> Self {
        let digits = if self.is_binary { binary } else { non_adjacent_form };
        let mut forms = alloc::vec![digits(scale)];
        forms.extend(coefficients.into_iter().map(|c| digits(&c.into())));
        self.images = self.images.max(forms.len() - 1);
        let length = forms.iter().map(Vec::len).max().unwrap_or(0);
        self.ops.push(Op::Save);
        for bit in (0..length).rev() {
            for (operand, form) in (0..).zip(&forms) {
                if let Some(digit @ (1 | -1)) = form.get(bit) {
                    self.ops.push(Op::Add { operand, negative: *digit < 0 });
                }
            }
            if bit > 0 {
                self.ops.push(Op::Double);
            }
        }
        self
    }

    /// The c_i, read back from the compiled steps.
    #[cfg(test)]
    pub(crate) fn coefficients(&self) -> Vec<BigInt> {
        let of_image = |image: usize| {
            let (mut sum, mut saved) = (BigInt::ZERO, BigInt::ZERO);
            for op in &self.ops {
                match *op {
                    Op::Double => sum *= 2,
                    Op::Add { operand, negative } => {
                        let own = BigInt::from(usize::from(operand) == image + 1);
                        let term = if operand == 0 { &saved } else { &own };
                        sum += term * if negative { -1 } else { 1 };
                    }
                    Op::Save => saved = core::mem::take(&mut sum),
                }
            }
            sum
        };
        (0..self.images).map(of_image).collect()
    }

    pub(super) fn work(&self, ladder: costs::Ladder) -> Work {
        let each = |op: &Op| match op {
            Op::Double => ladder.double,
            Op::Add { .. } => ladder.add,
            Op::Save => 0.0,
        };
        Work::in_lanes(self.ops.iter().map(each).sum())
    }

    /// Whether it holds for each row. For the identity, the answer means nothing.
    pub(super) fn verdicts<L: Ladder>(
        &self,
        law: &L,
        endomorphism: &dyn Fn(&L::Row) -> L::Row,
        rows: &[L::Row],
    ) -> Vec<bool> {
        let mut verdicts = Vec::with_capacity(rows.len());
        for lanes in rows.chunks(L::WIDTH) {
            let mut operands = apart(|| alloc::vec![law.load(lanes); 2]);
            let mut images = lanes.to_vec();
            for _ in 1..self.images {
                images.iter_mut().for_each(|image| *image = endomorphism(image));
                apart(|| operands.push(law.load(&images)));
            }
            let holds = self.holds(law, &mut operands).unwrap_or(0);
            verdicts.extend((0..lanes.len()).map(|lane| has_lane(holds, lane)));
        }
        verdicts
    }

    /// The last addition would give O, which an incomplete law cannot reach, so it is a comparison.
    /// There always is one: were all c_i even, they could be halved.
    fn holds<L: Ladder>(&self, law: &L, operands: &mut [L::Value]) -> Option<Mask> {
        let (&Op::Add { operand: last, negative: last_negative }, ops) = self.ops.split_last()?
        else {
            return None;
        };
        let mut spare = apart(|| alloc::vec![operands[0]; 2]);
        let ([sum, term], mut started) = (spare.first_chunk_mut()?, false);
        let signed = |term: &mut L::Value, value: &L::Value, negative: bool| {
            apart(|| *term = if negative { law.neg(value) } else { *value });
        };
        for run in ops.chunk_by(|a, b| matches!((a, b), (Op::Double, Op::Double))) {
            match run[0] {
                Op::Double => {
                    if apart(|| law.shortcut(sum, run.len()).map(|multiple| *sum = multiple))
                        .is_none()
                    {
                        apart(|| run.iter().for_each(|_| *sum = law.double(sum)));
                    }
                }
                Op::Add { operand, negative } if started => {
                    signed(term, &operands[usize::from(operand)], negative);
                    apart(|| *sum = law.add(sum, term));
                }
                Op::Add { operand, negative } => {
                    signed(sum, &operands[usize::from(operand)], negative);
                    started = true;
                }
                Op::Save => {
                    operands[0] = *sum;
                    started = false;
                }
            }
        }
        signed(term, &operands[usize::from(last)], !last_negative);
        started.then(|| apart(|| law.equal(sum, term)))
    }
}

/// Gives a step a stack frame of its own. A value can take 10 KiB, and their room would add up.
#[inline(never)]
fn apart<R>(step: impl FnOnce() -> R) -> R {
    step()
}

/// The bits, lowest first, each with the sign of n.
fn binary(n: &BigInt) -> Vec<i8> {
    let sign = if n.sign() == Sign::Minus { -1 } else { 1 };
    (0..n.bits()).map(|i| sign * i8::from(n.magnitude().bit(i))).collect()
}

/// Digits in {−1, 0, 1}, lowest first, of which no two neighbours are both non-zero.
fn non_adjacent_form(n: &BigInt) -> Vec<i8> {
    let (magnitude, sign) = (n.magnitude(), if n.sign() == Sign::Minus { -1 } else { 1 });
    let triple = magnitude * 3_u8;
    // n = (3n − n) / 2, bit by bit.
    (1..triple.bits())
        .map(|i| sign * (i8::from(triple.bit(i)) - i8::from(magnitude.bit(i))))
        .collect()
}
