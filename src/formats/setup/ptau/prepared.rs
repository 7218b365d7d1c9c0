//! The Lagrange sections of a .ptau: for each list, blocks of 1, 2, 4, ... points.

use crate::decode::BatchPairing;
use crate::formats::error::{Result, refuse};
use crate::formats::setup::checks::{Context, Points};
use crate::formats::setup::lists::{PowerLists, Side};
use crate::setup::{Lagrange, Point, Ratio, ratio_in_g1, ratio_in_g2, root_of_unity};
use alloc::{format, vec::Vec};

/// Each Lagrange section, and its powers.
type Names = [&'static str; 2];
const IN_G1: [Names; 3] = [
    ["lagrangeTauG1", "tauG1"],
    ["lagrangeAlphaTauG1", "alphaTauG1"],
    ["lagrangeBetaTauG1", "betaTauG1"],
];
const IN_G2: Names = ["lagrangeTauG2", "tauG2"];
/// snarkjs takes its roots of unity from the least non-residue, which is this on both curves.
const NON_RESIDUE: u64 = 5;

struct Section<P: Point> {
    names: Names,
    /// Whether its top block needs one power more than the file has.
    is_longer: bool,
    test: Lagrange<P>,
}

impl<P: Point> Section<P> {
    fn new(names: Names, count: u64, power: u64, cx: &mut Context) -> Result<Self> {
        let (name, top) = (names[0], count.div_ceil(2));
        let mut test = cx.lagrange(top)?;
        for size in (0..=top.ilog2()).map(|log| 1 << log) {
            let root = |order| root_of_unity(NON_RESIDUE, order);
            let expected = match (root(size), root(size / 2)) {
                (Some(root), _) => test.expect(size, root).is_ok(),
                // One size past the field's largest root, snarkjs joins two cosets.
                (None, Some(root)) => {
                    test.expect_split(size, root, NON_RESIDUE.pow(2).into()).is_ok()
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
        Ok(Self { names, is_longer: top == 2 << power, test })
    }

    fn points(&mut self, name: &str, points: Points<'_>) {
        if name == self.names[0] {
            self.test.extend(points.of());
        }
    }

    fn finish(self, lists: &Side<P>, ratio: &Ratio<P>, cx: &mut Context) {
        let [name, powers] = self.names;
        // snarkjs takes the identity for the missing power, and truncating a file leaves the true one.
        let padded = lists.last(powers).filter(|_| self.is_longer);
        let verdicts = self.test.finish(ratio, lists.first(powers)[0], padded);
        for (log, holds) in verdicts.into_iter().enumerate() {
            let why = format!("{name}: the block of 2^{log} points does not belong to {powers}");
            cx.report.require(holds, why);
        }
        cx.report.covers("each Lagrange block belongs to its powers");
    }
}

pub(super) struct Prepared<E: BatchPairing> {
    g1: Vec<Section<E::G1Affine>>,
    g2: Option<Section<E::G2Affine>>,
}

impl<E: BatchPairing> Prepared<E> {
    pub(super) fn new() -> Self {
        Self { g1: Vec::new(), g2: None }
    }

    pub(super) fn section(
        &mut self,
        name: &str,
        count: Option<u64>,
        power: u64,
        cx: &mut Context,
    ) -> Result<()> {
        let Some(count) = count else { return Ok(()) };
        if let Some(names) = IN_G1.into_iter().find(|names| names[0] == name) {
            self.g1.push(Section::new(names, count, power, cx)?);
        } else if name == IN_G2[0] {
            self.g2 = Some(Section::new(IN_G2, count, power, cx)?);
        }
        Ok(())
    }

    pub(super) fn points(&mut self, name: &str, points: Points<'_>) {
        self.g1.iter_mut().for_each(|section| section.points(name, points));
        self.g2.iter_mut().for_each(|section| section.points(name, points));
    }

    pub(super) fn finish(&mut self, powers: &PowerLists<E>, cx: &mut Context) {
        let PowerLists { g1, g2 } = powers;
        let ratios = g2
            .tau
            .and_then(|tau| ratio_in_g1::<E>(tau).ok())
            .zip(g1.tau.and_then(|tau| ratio_in_g2::<E>(tau).ok()));
        let Some((in_g1, in_g2)) = ratios else {
            return cx.report.fail("the last contribution gives no tau");
        };
        self.g1.drain(..).for_each(|section| section.finish(g1, &in_g1, cx));
        self.g2.take().into_iter().for_each(|section| section.finish(g2, &in_g2, cx));
    }
}
