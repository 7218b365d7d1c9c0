//! Chooses the checks of a file's format, and hands them its points, decoded.

use super::challenge::Challenge;
use super::checks::{Checks, Context, Points};
use super::ethereum::Ethereum;
use super::groth16::Groth16;
use super::plonk::Plonk;
use super::ptau::Ptau;
use super::report::SetupReport;
use super::snarkjs::Engine;
use super::srs::Srs;
use super::work::Budget;
use crate::batch::Checker;
use crate::codec::foreign::Layout;
use crate::coins::Coins;
use crate::formats::curves::{Curve, Group};
use crate::formats::error::{Error, ErrorKind, Result, refuse};
use crate::formats::options::{Format, Options};
use crate::formats::points::List;
use crate::formats::sink::Role;
use crate::parallel;
use alloc::{boxed::Box, format, string::String, vec::Vec};

/// Points are decoded in runs, since text gives them one by one.
const STAGE_BYTES_PER_THREAD: usize = 1 << 18;
const MAX_STAGE_BYTES: usize = 4 << 20;

pub(super) struct Run {
    pub(super) checks: Box<dyn Checks>,
    pub(super) cx: Context,
    /// For each group.
    lists: Vec<Box<dyn List>>,
    pub(super) sections: Vec<(String, Group, Role)>,
    /// The section and the layout of the bytes in the stage.
    staged: (usize, Layout),
    stage: Vec<u8>,
}

impl Run {
    pub(super) fn push(&mut self, section: usize, layout: Layout, bytes: &[u8]) -> Result<()> {
        let enough = MAX_STAGE_BYTES.min(STAGE_BYTES_PER_THREAD * parallel::threads());
        if self.stage.len() >= enough || self.staged != (section, layout) {
            self.flush()?;
        }
        self.staged = (section, layout);
        self.stage.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        if self.stage.is_empty() {
            return Ok(());
        }
        let (name, group, role) = &self.sections[self.staged.0];
        let list = &mut *self.lists[*group as usize];
        list.clear();
        if !list.decode(self.staged.1, false, &self.stage).is_empty() {
            refuse!(Malformed, "a point of {name} does not decode");
        }
        self.stage.clear();
        if *role != Role::Any && !list.identities(0).is_empty() {
            self.cx.report.fail(format!("{name} has the point at infinity"));
        }
        self.checks.points(name, Points(list), &mut self.cx)
    }
}

/// Its own errors do not end the parse, since an invalid point may still settle the verdict.
pub(crate) struct Verifier<'a> {
    pub(super) run: Result<Run>,
    options: &'a Options,
    length: u64,
    pub(super) format: Option<Format>,
    pub(super) variant: Option<&'static str>,
}

impl<'a> Verifier<'a> {
    /// The input has at least `length` bytes.
    pub(crate) fn new(options: &'a Options, length: u64) -> Self {
        let run = Err(Error::new(ErrorKind::NoSetup, "there is no setup to verify"));
        Self { run, options, length, format: None, variant: None }
    }

    pub(super) fn start(&self, curve: Curve) -> Result<Run> {
        let Some(coins) = Coins::from_system() else {
            refuse!(Io, "a setup cannot be verified without random numbers from the system");
        };
        let (report, budget) = (SetupReport::default(), Budget::new(self.options));
        let mut cx = Context { report, checker: Checker::new(), coins, budget };
        let checks = self.format.and_then(|format| self.checks(format, curve, &mut cx));
        let Some(checks) = checks else {
            refuse!(
                NoSetup,
                "there is no setup to verify in this format: only its points were checked"
            );
        };
        let lists = Group::ALL.iter().map(|&group| curve.list(group)).collect();
        let (sections, stage) = Default::default();
        Ok(Run { checks, cx, lists, sections, staged: (0, Layout::Montgomery), stage })
    }

    fn checks(&self, format: Format, curve: Curve, cx: &mut Context) -> Option<Box<dyn Checks>> {
        #[cfg(any(feature = "bls12-377", feature = "bw6-761"))]
        let is_srs = matches!(format, Format::Halo2 | Format::GnarkSrs | Format::ArkSrs);
        match curve {
            _ if matches!(format, Format::KzgText | Format::KzgJson) => {
                Some(Box::<Ethereum>::default())
            }
            Curve::Bn254 => self.on::<ark_bn254::Bn254>(format, curve, cx),
            Curve::Bls12_381 => self.on::<ark_bls12_381::Bls12_381>(format, curve, cx),
            #[cfg(feature = "bls12-377")]
            Curve::Bls12_377 if is_srs => {
                Some(Box::new(Srs::<ark_bls12_377::Bls12_377>::new(format)))
            }
            #[cfg(feature = "bw6-761")]
            Curve::Bw6_761 if is_srs => Some(Box::new(Srs::<ark_bw6_761::BW6_761>::new(format))),
            #[allow(unreachable_patterns, reason = "the other curves have features")]
            _ => None,
        }
    }

    fn on<E: Engine>(
        &self,
        format: Format,
        curve: Curve,
        cx: &mut Context,
    ) -> Option<Box<dyn Checks>> {
        Some(match (format, self.variant) {
            (Format::Ptau, _) => Box::new(Ptau::<E>::new(curve, self.length)),
            (Format::Zkey, Some("PLONK")) => Box::new(Plonk::<E>::new(false, cx)),
            (Format::Zkey, Some("FFLONK")) => Box::new(Plonk::<E>::new(true, cx)),
            (Format::Zkey | Format::Bellman, _) => Box::new(Groth16::<E>::new(cx)),
            (Format::Challenge | Format::Response, _) => Box::new(Challenge::<E>::new()),
            (Format::Halo2 | Format::GnarkSrs | Format::ArkSrs, _) => {
                Box::new(Srs::<E>::new(format))
            }
            _ => return None,
        })
    }

    pub(super) fn step(&mut self, step: impl FnOnce(&mut Run) -> Result<()>) {
        if let Ok(run) = &mut self.run
            && let Err(error) = step(run)
        {
            self.run = Err(error);
        }
    }

    /// A step that comes after all points so far.
    pub(super) fn then(&mut self, step: impl FnOnce(&mut Run) -> Result<()>) {
        self.step(|run| run.flush().and_then(|()| step(run)));
    }

    /// The report, and why it is not complete. `are_members` if the whole file was parsed and no
    /// point is invalid; otherwise nothing that was computed means anything.
    pub(crate) fn finish(self, are_members: bool) -> (SetupReport, Option<Error>) {
        let (mut report, mut outcome) = (SetupReport::default(), Ok(()));
        match self.run {
            _ if !are_members => {}
            Err(error) => outcome = Err(error),
            Ok(mut run) => {
                outcome = run.flush().and_then(|()| run.checks.finish(&mut run.cx));
                outcome = outcome.and_then(|()| run.cx.budget.settle());
                report = run.cx.report;
                if run.cx.budget.used_tables {
                    report.omits("a long hash of a public ceremony, which was taken from a table");
                }
            }
        }
        if !are_members || outcome.is_err() {
            report.checked.clear();
            report.omits("the setup as a whole: its verification could not be completed");
        }
        report.omits("whether anyone kept a secret");
        (report, outcome.err())
    }
}
