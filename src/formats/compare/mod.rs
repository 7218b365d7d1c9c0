//! Compares the files of snarkjs that are given together: circuits, ptaus, keys and verifiers.
//!
//! Each file is first checked by itself, in one pass that also keeps what the others need of it.
//! **A comparison relies on those checks**, so it runs only on files that stood them.
//! docs/soundness.md has the proof.

mod kept;
mod source;
mod tape;

mod file;
mod pair;

mod circuit;
mod circuit_hash;
mod extension;
mod overrun;
mod powers;

mod matching;
mod verdicts;

use super::error::{Error, ErrorKind};
use super::options::Options;
use super::points::Point;
use super::report::Report;
use crate::coins::Coins;
use crate::decode::BatchPairing;
use crate::setup::coins;
use alloc::vec::Vec;
use core::fmt;
use file::{File, Role};
use matching::Run;
use pair::Context;
pub use source::Source;

/// The files of one run. Start from `Files::default()`, and set fields.
#[derive(Default)]
#[non_exhaustive]
pub struct Files<'a> {
    /// In any order.
    pub sources: Vec<Source<'a>>,
    /// A Groth16 `.zkey` that each `.zkey` among the sources must extend by honest contributions.
    pub extends: Option<Source<'a>>,
    /// Hashes of contributions, each of which must be in the chain of each key, or of its ptau.
    pub contributions: Vec<[u8; 64]>,
    /// It is called often, on the caller's thread.
    pub progress: Option<&'a dyn Fn(Progress<'_>)>,
}

impl fmt::Debug for Files<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = f.debug_struct("Files");
        shown
            .field("sources", &self.sources)
            .field("extends", &self.extends)
            .finish_non_exhaustive()
    }
}

/// How far one task of [`audit_together`] has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// Such as `reading pot.ptau`.
    pub task: &'a str,
    /// In bytes for reading, and otherwise in points or coefficients.
    pub done: u64,
    /// Unknown for a pipe.
    pub total: Option<u64>,
}

/// Checks each file as [`audit`](super::audit()) does, and then that they belong together, as
/// `subgroup-audit` does. It returns a report for [`Files::extends`], if there is one, and then for
/// each source in order. **All is well only if every report is valid.**
///
/// Each Groth16 `.zkey` must be of one of the circuits given, each key from one of the ptaus given,
/// and each verification key or contract must hold one of the keys given. Other files are compared
/// with nothing, and under [`Options::points_only`] none is. Large files go through temporary ones.
///
/// # Examples
///
/// ```no_run
/// use batch_subgroup::formats::{Files, Options, Source, Verdict, audit_together};
///
/// let mut files = Files::default();
/// files.sources = ["circuit.r1cs", "pot.ptau", "circuit.zkey", "Verifier.sol"].map(Source::path).into();
/// for report in audit_together(files, &Options::default()) {
///     assert_eq!(report.verdict, Verdict::Valid, "{}", report.headline());
/// }
/// ```
#[must_use = "only the verdicts say whether the files belong together"]
pub fn audit_together(files: Files<'_>, options: &Options) -> Vec<Report> {
    let Files { sources, extends, contributions, progress } = files;
    let mut cx = Context { coins: Coins::from_system(), show: progress.unwrap_or(&|_| {}) };
    let has_predecessor = extends.is_some();
    let fold = cx.coins.as_mut().filter(|_| has_predecessor).map(coins::key);
    let files =
        source::read_all(extends.into_iter().chain(sources).collect(), options, fold, cx.show);

    let mut roles = Vec::from_iter(files.iter().map(File::role));
    if has_predecessor {
        roles[0] = Role::Predecessor;
    }
    let run = Run { files: &files, roles: &roles };
    let ties = Vec::from_iter((0..files.len()).map(|index| run.ties(index, &mut cx)));
    let mut findings = Vec::from_iter((0..files.len()).map(|index| run.findings(index, &ties)));
    contributions.iter().for_each(|hash| run.seek(hash, &ties, &mut findings));

    let is_refused = options.is_points_only() && (has_predecessor || !contributions.is_empty());
    let conclude =
        |((File { mut report, .. }, role), found): ((File, Role), verdicts::Findings)| {
            let before = (
                report.failures().len(),
                report.warnings.len(),
                report.error.as_ref().map(Error::kind),
            );
            found.apply(role, &mut report);
            if is_refused {
                let why = "a chain of contributions is not tested under points_only";
                report.error.get_or_insert(Error::new(ErrorKind::WrongOptions, why));
            }
            // An audit may know better than `judge`, as when its options are likely wrong.
            if before
                != (
                    report.failures().len(),
                    report.warnings.len(),
                    report.error.as_ref().map(Error::kind),
                )
            {
                report.judge(options);
            }
            report
        };
    files.into_iter().zip(roles).zip(findings).map(conclude).collect()
}

/// A curve of snarkjs.
trait Engine: BatchPairing<G1Affine: Point, G2Affine: Point> {}
impl<E: BatchPairing<G1Affine: Point, G2Affine: Point>> Engine for E {}

/// `Some($body)` with `$E` as the [`Engine`] of an optional curve, or `None` if it has none.
macro_rules! with_engine {
    ($curve:expr, $E:ident => $body:expr) => {
        match $curve {
            Some($crate::formats::Curve::Bn254) => {
                type $E = ark_bn254::Bn254;
                Some($body)
            }
            Some($crate::formats::Curve::Bls12_381) => {
                type $E = ark_bls12_381::Bls12_381;
                Some($body)
            }
            _ => None,
        }
    };
}
use with_engine;
