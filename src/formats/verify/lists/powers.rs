//! Lists that must all be successive powers of one secret, which nobody can find.
//!
//! A list in one group is tested against two points of the other: those that the caller gives, or
//! else the start of the first list there. Until they are known, it waits in a spool.

use super::spool::Spool;
use crate::decode::BatchPairing;
use crate::formats::error::Result;
use crate::formats::part::Part;
use crate::formats::verify::Context;
use crate::formats::verify::context::needed;
use crate::setup::{self, Lagrange, Point, Powers, Ratio, ratio_in_g1, ratio_in_g2, secrets};
use alloc::{format, string::String, vec::Vec};
use ark_ec::AffineRepr;

type Outcome<T> = core::result::Result<T, setup::Error>;

enum Test<P: Point> {
    Waiting(Spool<P>),
    Running(Powers<P>),
    Done(Outcome<()>),
}

/// The next points of a list: its part, its name, and the points.
pub(crate) type Piece<'a, P> = (Part, &'a str, &'a [P]);

struct PowerList<P: Point> {
    part: Part,
    name: String,
    /// Up to two.
    first: Vec<P>,
    last: P,
    len: u64,
    /// Where its first point comes again.
    repeat: Option<u64>,
    test: Test<P>,
}

/// The lists of one group.
pub(crate) struct Side<P: Point> {
    lists: Vec<PowerList<P>>,
    /// Some point, and τ times it.
    pub(crate) tau: Option<[P; 2]>,
}

impl<P: Point> Side<P> {
    fn list(&self, part: Part) -> Result<&PowerList<P>> {
        needed(self.lists.iter().find(|list| list.part == part), part)
    }

    /// The first point of a list, and the second if it has one.
    pub(crate) fn first(&self, part: impl Into<Part>) -> Result<&[P]> {
        Ok(&self.list(part.into())?.first)
    }

    pub(crate) fn last(&self, part: impl Into<Part>) -> Result<P> {
        Ok(self.list(part.into())?.last)
    }

    fn note(&mut self, (part, name, points): Piece<'_, P>) {
        let Some(&last) = points.last() else { return };
        if self.lists.last().is_none_or(|list| list.part != part) {
            let (name, first, test) = (name.into(), Vec::new(), Test::Waiting(Spool::new()));
            self.lists.push(PowerList { part, name, first, last, len: 0, repeat: None, test });
        }
        if let Some(list) = self.lists.last_mut() {
            list.first.extend(points.iter().take(2 - list.first.len()));
            let skipped = usize::from(list.len == 0);
            let repeat = secrets::repeat(list.first[0], &points[skipped..]);
            list.repeat = list.repeat.or(repeat.map(|at| list.len + (skipped + at) as u64));
            (list.last, list.len) = (last, list.len + points.len() as u64);
        }
        self.tau = self.tau.or(self.lists[0].first[..].try_into().ok());
    }

    /// Starts what can start, and finishes all but the last list, if that has `points`.
    fn advance(
        &mut self,
        points: &[P],
        start: &dyn Fn() -> Option<Outcome<Ratio<P>>>,
        cx: &mut Context,
    ) -> Result<()> {
        let open = self.lists.len().checked_sub(1).filter(|_| !points.is_empty());
        // The errors of `extend` come again from `finish`.
        for (at, list) in self.lists.iter_mut().enumerate() {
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
                Test::Running(powers) if Some(at) != open => {
                    Test::Done(powers.finish(&mut cx.checker))
                }
                test => test,
            };
            match &mut list.test {
                Test::Waiting(spool) if Some(at) == open => spool.write(points)?,
                Test::Running(powers) => _ = powers.extend(&mut cx.checker, points),
                _ => {}
            }
        }
        Ok(())
    }

    /// Says whether every list was tested.
    fn report(&self, cx: &mut Context) -> bool {
        for PowerList { name, test, repeat, len, .. } in &self.lists {
            match test {
                // One point shows no ratio.
                Test::Done(Ok(())) if *len == 1 => {}
                Test::Done(verdict) => report_powers(name, *verdict, *repeat, cx),
                _ => {
                    report_repeat(name, *repeat, cx);
                    cx.report.omits(format!(
                        "that {name} holds powers: the other group has too few points to tell"
                    ));
                }
            }
        }
        self.lists.iter().all(|list| matches!(list.test, Test::Done(_)))
    }
}

/// `repeat` is where the first point of the list comes again.
pub(crate) fn report_powers(
    name: &str,
    verdict: Outcome<()>,
    repeat: Option<u64>,
    cx: &mut Context,
) {
    cx.report.covers("the powers are those of one secret, in both groups");
    match (verdict, repeat) {
        (Err(setup::Error { fault: setup::Fault::NotNextPower, index, .. }), _) => {
            let index = index.map_or("..".into(), |index| format!("{index}"));
            cx.report.fail(format!("{name}[{index}] is not tau times the point before it"));
        }
        (Err(error), _) => cx.report.fail(format!("{name} is no list of powers: {}", error.fault)),
        (Ok(()), _) => report_repeat(name, repeat, cx),
    }
}

fn report_repeat(name: &str, repeat: Option<u64>, cx: &mut Context) {
    // At 1 it is a small number.
    if let Some(at @ 2..) = repeat {
        cx.report.expose(format!("the powers repeat from {name}[{at}] on, so anyone can find tau"));
    }
}

/// Tests a point and `name` times it.
pub(crate) fn report_secret<P: Point>(name: &str, pair: [P; 2], cx: &mut Context) {
    secrets::flaw(name, pair).into_iter().for_each(|why| cx.report.expose(why));
    cx.report.covers(format!(
        "{name} is not a number up to 2^{}, or the negative of one",
        secrets::SMALL_BITS
    ));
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
    pub(crate) fn push_g1(
        &mut self,
        piece: Piece<'_, E::G1Affine>,
        cx: &mut Context,
    ) -> Result<()> {
        self.g1.note(piece);
        self.advance(piece.2, &[], cx)
    }

    pub(crate) fn push_g2(
        &mut self,
        piece: Piece<'_, E::G2Affine>,
        cx: &mut Context,
    ) -> Result<()> {
        self.g2.note(piece);
        self.advance(&[], piece.2, cx)
    }

    fn advance(&mut self, g1: &[E::G1Affine], g2: &[E::G2Affine], cx: &mut Context) -> Result<()> {
        let (in_g1, in_g2) = (self.g1.tau, self.g2.tau);
        self.g1.advance(g1, &|| in_g2.map(ratio_in_g1::<E>), cx)?;
        self.g2.advance(g2, &|| in_g1.map(ratio_in_g2::<E>), cx)
    }

    /// Says whether there are lists, and every one was tested.
    pub(crate) fn finish(&mut self, cx: &mut Context) -> Result<bool> {
        self.advance(&[], &[], cx)?;
        match (self.g1.tau, self.g2.tau) {
            (Some(pair), _) => report_secret("tau", pair, cx),
            (None, Some(pair)) => report_secret("tau", pair, cx),
            (None, None) => {}
        }
        let are_tested = self.g1.report(cx) & self.g2.report(cx);
        Ok(are_tested && !(self.g1.lists.is_empty() && self.g2.lists.is_empty()))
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
            for start in first.into_iter().chain(side.tau.map(|[first, _]| first)) {
                let why = format!("the powers in {group} do not start with the generator");
                cx.report.test(
                    "the powers start with the generators",
                    start == P::generator(),
                    why,
                );
            }
        }
        require(&self.g1, "G1", cx);
        require(&self.g2, "G2", cx);
    }
}
