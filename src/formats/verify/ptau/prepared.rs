//! The Lagrange sections of a .ptau: for each list, blocks of 1, 2, 4, ... points.

use crate::decode::BatchPairing;
use crate::formats::error::{Result, refuse};
use crate::formats::event::Event;
use crate::formats::part::{Ptau, Series};
use crate::formats::sink::Heading;
use crate::formats::verify::Context;
use crate::formats::verify::context::needed;
use crate::formats::verify::lists::{PowerLists, Side};
use crate::setup::{
    Lagrange, Point, Ratio, SNARKJS_GENERATOR, ratio_in_g1, ratio_in_g2, root_of_unity,
};
use alloc::{format, string::String, vec::Vec};

struct Blocks<P: Point> {
    series: Series,
    name: String,
    /// Whether its top block needs one power more than the file has.
    is_longer: bool,
    test: Lagrange<P>,
}

impl<P: Point> Blocks<P> {
    fn new(series: Series, heading: &Heading, power: u64, cx: &mut Context) -> Result<Self> {
        let (name, top) = (heading.name.clone(), needed(heading.count, heading.part)?.div_ceil(2));
        let mut test = cx.lagrange(top)?;
        for size in (0..=top.ilog2()).map(|log| 1 << log) {
            let root = |order| root_of_unity(SNARKJS_GENERATOR, order);
            let expected = match (root(size), root(size / 2)) {
                (Some(root), _) => test.expect(size, root).is_ok(),
                // One size past the field's largest root, snarkjs joins two cosets.
                (None, Some(root)) => {
                    test.expect_split(size, root, SNARKJS_GENERATOR.pow(2).into()).is_ok()
                }
                (None, None) => false,
            };
            if !expected {
                refuse!(
                    TooLarge,
                    "{name} has a block of {size} points, and the curve no such domain"
                );
            }
        }
        Ok(Self { series, name, is_longer: top == 2 << power, test })
    }

    fn finish(self, lists: &Side<P>, ratio: &Ratio<P>, cx: &mut Context) -> Result<()> {
        let (name, powers) = (self.name, Ptau::Powers(self.series));
        // snarkjs takes the identity for the missing power, and truncating a file leaves the true one.
        let padded = Some(lists.last(powers)?).filter(|_| self.is_longer);
        let verdicts = self.test.finish(ratio, lists.first(powers)?[0], padded);
        for (log, holds) in verdicts.into_iter().enumerate() {
            let why = format!("{name}: the block of 2^{log} points does not belong to its powers");
            cx.report.test("each Lagrange block belongs to its powers", holds, why);
        }
        Ok(())
    }
}

pub(super) struct Prepared<E: BatchPairing> {
    g1: Vec<Blocks<E::G1Affine>>,
    g2: Option<Blocks<E::G2Affine>>,
}

impl<E: BatchPairing> Prepared<E> {
    pub(super) fn new() -> Self {
        Self { g1: Vec::new(), g2: None }
    }

    pub(super) fn section(
        &mut self,
        series: Series,
        heading: &Heading,
        power: u64,
        cx: &mut Context,
    ) -> Result<()> {
        match series {
            Series::TauG2 => self.g2 = Some(Blocks::new(series, heading, power, cx)?),
            _ => self.g1.push(Blocks::new(series, heading, power, cx)?),
        }
        Ok(())
    }

    pub(super) fn points(&mut self, series: Series, event: &Event<'_>) -> Result<()> {
        match self.g1.iter_mut().find(|blocks| blocks.series == series) {
            Some(blocks) => blocks.test.extend(event.points()?),
            None => needed(self.g2.as_mut(), event.part)?.test.extend(event.points()?),
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, powers: &PowerLists<E>, cx: &mut Context) -> Result<()> {
        let PowerLists { g1, g2 } = powers;
        let ratios = g2
            .tau
            .and_then(|tau| ratio_in_g1::<E>(tau).ok())
            .zip(g1.tau.and_then(|tau| ratio_in_g2::<E>(tau).ok()));
        let Some((in_g1, in_g2)) = ratios else {
            cx.report.fail("the last contribution gives no tau");
            return Ok(());
        };
        self.g1.drain(..).try_for_each(|blocks| blocks.finish(g1, &in_g1, cx))?;
        self.g2.take().map_or(Ok(()), |blocks| blocks.finish(g2, &in_g2, cx))
    }
}
