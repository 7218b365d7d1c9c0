//! Both lists of powers, as they arrive.

use super::{Error, Powers, ratio_in_g1, ratio_in_g2, refuse_unit};
use crate::batch::Checker;
use crate::decode::BatchPairing;
use core::fmt;

/// A check of powers that arrive over time. See [`Checker::stream_powers`].
///
/// **The powers are valid only once [`finish`](Self::finish) returns `Ok`.** An error comes from the
/// first chunk that fails, and every later call repeats it. Its index counts from the start of its
/// list, the first two points included.
#[must_use = "the last points are checked only by `finish`"]
pub struct PowersStream<'a, E: BatchPairing> {
    checker: &'a mut Checker,
    g1: Powers<E::G1Affine>,
    g2: Powers<E::G2Affine>,
    verdict: Result<(), Error>,
}

impl<'a, E: BatchPairing> PowersStream<'a, E> {
    pub(super) fn new(
        checker: &'a mut Checker,
        g1_head: [E::G1Affine; 2],
        g2_head: [E::G2Affine; 2],
    ) -> Result<Self, Error> {
        let (g2, g1) = (ratio_in_g2::<E>(g1_head)?, ratio_in_g1::<E>(g2_head)?);
        refuse_unit(g1_head)?;
        let (g1, g2) = (Powers::new(g1), Powers::new(g2));
        let mut stream = Self { checker, g1, g2, verdict: Ok(()) };
        stream.extend_g1(&g1_head)?;
        stream.extend_g2(&g2_head)?;
        Ok(stream)
    }

    /// Holds at most `len` points of each list at a time, and at least two. Longer chunks cost less
    /// for each point. The default fills 96 MiB a list, which is allocated only as points arrive.
    pub fn chunk_len(self, len: usize) -> Self {
        Self { g1: self.g1.chunk_len(len), g2: self.g2.chunk_len(len), ..self }
    }

    /// Adds the next powers in G1, and checks each chunk that they fill.
    ///
    /// # Errors
    ///
    /// That of the first chunk to fail. `Ok` says nothing of these points.
    pub fn extend_g1(&mut self, points: &[E::G1Affine]) -> Result<(), Error> {
        self.verdict = self.verdict.and_then(|()| self.g1.extend(self.checker, points));
        self.verdict
    }

    /// Adds the next powers in G2. The two lists may come in any order.
    ///
    /// # Errors
    ///
    /// As for [`extend_g1`](Self::extend_g1).
    pub fn extend_g2(&mut self, points: &[E::G2Affine]) -> Result<(), Error> {
        self.verdict = self.verdict.and_then(|()| self.g2.extend(self.checker, points));
        self.verdict
    }

    /// Checks the points that are left, and gives the verdict on both lists.
    ///
    /// # Errors
    ///
    /// That of the first chunk to fail, even if an earlier call has returned it.
    pub fn finish(self) -> Result<(), Error> {
        self.verdict?;
        self.g1.finish(self.checker)?;
        self.g2.finish(self.checker)
    }
}

impl<E: BatchPairing> fmt::Debug for PowersStream<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PowersStream").field("verdict", &self.verdict).finish_non_exhaustive()
    }
}
