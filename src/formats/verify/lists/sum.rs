//! A multi-scalar multiplication whose terms come in pieces.

use crate::formats::error::{Result, refuse};
use crate::setup::{Point, msm};
use alloc::vec::Vec;
use ark_ec::CurveGroup;
use ark_ff::Zero;

const BYTES_OF_POINTS: usize = 12 << 20;

pub(crate) struct Sum<P: Point> {
    points: Vec<P>,
    scalars: Vec<P::ScalarField>,
    total: P::Group,
}

impl<P: Point> Sum<P> {
    pub(crate) fn new() -> Self {
        Self { points: Vec::new(), scalars: Vec::new(), total: P::Group::zero() }
    }

    pub(crate) fn add(
        &mut self,
        terms: impl IntoIterator<Item = (P, P::ScalarField)>,
    ) -> Result<()> {
        for (point, scalar) in terms {
            self.points.push(point);
            self.scalars.push(scalar);
        }
        if size_of_val(&self.points[..]) >= BYTES_OF_POINTS {
            self.total()?;
        }
        Ok(())
    }

    pub(crate) fn total(&mut self) -> Result<P> {
        let Some(sum) = msm(&self.points, &self.scalars) else {
            refuse!(Malformed, "a point is not on the curve");
        };
        self.total += sum;
        self.points.clear();
        self.scalars.clear();
        Ok(self.total.into_affine())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ark_bn254::{Fr, G1Affine};
    use ark_ec::AffineRepr;

    #[test]
    fn no_term_is_lost_when_a_long_sum_is_flushed() {
        let (mut sum, g) = (Sum::new(), G1Affine::generator());
        let len = (BYTES_OF_POINTS / size_of::<G1Affine>()) as u64;
        sum.add((0..len).map(|k| (g, Fr::from(k)))).unwrap();
        assert!(sum.points.is_empty());
        sum.add([(g, Fr::from(len))]).unwrap();
        assert_eq!(sum.total().unwrap(), g * Fr::from(len * (len + 1) / 2));
    }
}
