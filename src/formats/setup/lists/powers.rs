//! Lists that must all be successive powers of one secret.
//!
//! A list in one group is tested against two points of the other: those that the caller gives, or
//! else the start of the first list there. Until they are known, it waits in a spool.

use super::spool::Spool;
use crate::decode::BatchPairing;
use crate::formats::error::{Result, refuse};
use crate::formats::setup::checks::{Context, Points};
use crate::setup::{self, Lagrange, Point, Powers, Ratio, ratio_in_g1, ratio_in_g2};
use alloc::{format, string::String, vec::Vec};
use ark_ec::AffineRepr;

type Outcome<T> = core::result::Result<T, setup::Error>;

enum Test<P: Point> {
    Waiting(Spool<P>),
    Running(Powers<P>),
    Done(Outcome<()>),
}

struct List<P: Point> {
    name: String,
    /// Up to two.
    first: Vec<P>,
    last: P,
    test: Test<P>,
}

/// The lists of one group.
pub(crate) struct Side<P: Point> {
    lists: Vec<List<P>>,
    /// Some point, and τ times it.
    pub(crate) tau: Option<[P; 2]>,
}

impl<P: Point> Side<P> {
    /// The first two points of a list, or as many as it has.
    pub(crate) fn first(&self, name: &str) -> &[P] {
        self.lists.iter().find(|list| list.name == name).map_or(&[], |list| &list.first)
    }

    pub(crate) fn last(&self, name: &str) -> Option<P> {
        self.lists.iter().find(|list| list.name == name).map(|list| list.last)
    }

    fn note(&mut self, name: &str, points: &[P]) {
        let Some(&last) = points.last() else { return };
        if self.lists.last().is_none_or(|list| list.name != name) {
            let test = Test::Waiting(Spool::new());
            self.lists.push(List { name: name.into(), first: Vec::new(), last, test });
        }
        if let Some(list) = self.lists.last_mut() {
            list.first.extend(points.iter().take(2 - list.first.len()));
            list.last = last;
        }
        self.tau = self.tau.or(self.lists[0].first[..].try_into().ok());
    }

    /// Starts what can start, and finishes all but the list `name`, which takes `points`.
    fn advance(
        &mut self,
        (name, points): (&str, &[P]),
        start: &dyn Fn() -> Option<Outcome<Ratio<P>>>,
        cx: &mut Context,
    ) -> Result<()> {
        // The errors of `extend` come again from `finish`.
        for list in &mut self.lists {
            let mut test = core::mem::replace(&mut list.test, Test::Done(Ok(())));
            if let Test::Waiting(mut spool) = test {
                test = match start() {
                    None => Test::Waiting(spool),
                    Some(Err(error)) => Test::Done(Err(error)),
                    Some(Ok(ratio)) => {
                        let mut powers = Powers::new(ratio);
                        spool.replay(|points| {
                            _ = powers.extend(&mut cx.checker, points);
                            Ok(())
                        })?;
                        Test::Running(powers)
                    }
                };
            }
            list.test = match test {
                Test::Running(powers) if list.name != name => {
                    Test::Done(powers.finish(&mut cx.checker))
                }
                test => test,
            };
            match &mut list.test {
                Test::Waiting(spool) if list.name == name => spool.write(points)?,
                Test::Running(powers) => _ = powers.extend(&mut cx.checker, points),
                _ => {}
            }
        }
        Ok(())
    }

    fn report(&self, cx: &mut Context) -> Result<()> {
        for List { name, test, .. } in &self.lists {
            match test {
                Test::Done(Ok(())) => {}
                Test::Done(Err(setup::Error {
                    fault: setup::Fault::NotNextPower, index, ..
                })) => {
                    let index = index.map_or("..".into(), |index| format!("{index}"));
                    cx.report.fail(format!("{name}[{index}] is not tau times the point before it"));
                }
                Test::Done(Err(error)) => {
                    cx.report.fail(format!("{name} is no list of powers: {}", error.fault));
                }
                _ => refuse!(NoSetup, "the other group has too few points to test {name} against"),
            }
        }
        let is_known = self.tau.is_some_and(|[p, tau_p]| p.x() == tau_p.x());
        cx.report.require(!is_known, "tau is 1 or -1, so everyone knows it");
        Ok(())
    }
}

pub(crate) struct PowerLists<E: BatchPairing> {
    pub(crate) g1: Side<E::G1Affine>,
    pub(crate) g2: Side<E::G2Affine>,
}

impl<E: BatchPairing> PowerLists<E> {
    pub(crate) fn new() -> Self {
        Self {
            g1: Side { lists: Vec::new(), tau: None },
            g2: Side { lists: Vec::new(), tau: None },
        }
    }

    /// The points of one list must come together.
    pub(crate) fn push(&mut self, name: &str, points: Points<'_>, cx: &mut Context) -> Result<()> {
        self.g1.note(name, points.of());
        self.g2.note(name, points.of());
        self.advance(name, points.of(), points.of(), cx)
    }

    fn advance(
        &mut self,
        name: &str,
        g1: &[E::G1Affine],
        g2: &[E::G2Affine],
        cx: &mut Context,
    ) -> Result<()> {
        let (in_g1, in_g2) = (self.g1.tau, self.g2.tau);
        self.g1.advance((name, g1), &|| in_g2.map(ratio_in_g1::<E>), cx)?;
        self.g2.advance((name, g2), &|| in_g1.map(ratio_in_g2::<E>), cx)
    }

    pub(crate) fn finish(&mut self, cx: &mut Context) -> Result<()> {
        self.advance("", &[], &[], cx)?;
        if !(self.g1.lists.is_empty() && self.g2.lists.is_empty()) {
            cx.report.covers("the powers are those of one secret, in both groups");
        }
        self.g1.report(cx)?;
        self.g2.report(cx)
    }

    /// Whether the one block of `test` is that of the generator of G1, and of the τ in G2.
    pub(crate) fn has_basis(&self, test: Lagrange<E::G1Affine>) -> bool {
        let ratio = self.g2.tau.and_then(|tau| ratio_in_g1::<E>(tau).ok());
        ratio.is_some_and(|ratio| test.finish(&ratio, E::G1Affine::generator(), None) == [true])
    }

    /// Requires that the first list of each group starts with the generator.
    pub(crate) fn require_generators(&self, cx: &mut Context) {
        fn require<P: Point>(side: &Side<P>, group: &str, cx: &mut Context) {
            let first = side.lists.first().map(|list| list.first[0]);
            let mut starts = first.into_iter().chain(side.tau.map(|[first, _]| first));
            let why = format!("the powers in {group} do not start with the generator");
            cx.report.require(starts.all(|first| first == P::generator()), why);
        }
        require(&self.g1, "G1", cx);
        require(&self.g2, "G2", cx);
        cx.report.covers("the powers start with the generators");
    }
}
