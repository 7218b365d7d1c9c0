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

    /// Points past the last scalar are left out.
    pub(crate) fn add(&mut self, points: &[P], scalars: &[P::ScalarField]) -> Result<()> {
        let len = points.len().min(scalars.len());
        self.points.extend_from_slice(&points[..len]);
        self.scalars.extend_from_slice(&scalars[..len]);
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
