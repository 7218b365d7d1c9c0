//! Checks a whole file, and judges it.

mod advice;
mod batches;
mod clock;
mod misread;
#[cfg(test)]
mod tests;

use super::digests::Digest;
use super::error::{Error, ErrorKind};
use super::event::Consumer;
use super::input::Input;
use super::options::{Format, Options};
use super::report::Report;
use super::sink::ALL;
use super::stage;
use super::verify::{Depth, Identity, Verification, checker_from};
use crate::coins::Coins;
use alloc::vec::Vec;
use batches::Batches;
use clock::Stopwatch;
use rand_core::{CryptoRng, RngCore};
use std::io::{Read, Seek};

/// Tests all that a file allows, in bounded memory, as `subgroup-audit` does: every point, and the
/// setup or key that the points make up.
///
/// It names no type of arkworks, so a prover on any version, or in another language, can check a
/// file before it loads it. Set [`Options::format`] to what that prover reads, and have it load the
/// same bytes: compare [`Report::sha256`] if others can write to the file. The reader needs no
/// buffer. Some formats go through a temporary file, which [`audit_seekable`] avoids.
///
/// # Examples
///
/// ```
/// use batch_subgroup::formats::{Curve, Format, Group, Options, Verdict, audit};
///
/// let mut options = Options::default();
/// (options.format, options.curve) = (Some(Format::Hex), Some(Curve::Bls12_381));
/// (options.group, options.compressed) = (Some(Group::G1), true);
/// let text = format!("c0{0}\n80{0}\n", "00".repeat(47)); // the identity, and a point of order 3
/// let report = audit(text.as_bytes(), &options);
/// assert_eq!((report.verdict, report.faults[0].line), (Verdict::Invalid, Some(2)));
/// ```
pub fn audit(mut reader: impl Read, options: &Options) -> Report {
    run(Input::of_stream(&mut reader), options, Coins::from_system(), None)
}

/// [`audit`] for a reader that can seek, such as a file. It starts where the reader stands.
pub fn audit_seekable(mut reader: impl Read + Seek, options: &Options) -> Report {
    let input = Input::of_seekable(&mut reader);
    input.map_or_else(Report::failed, |input| run(input, options, Coins::from_system(), None))
}

/// [`audit_seekable`] with coins from `rng`, for a browser or wherever else the system has no
/// generator. Without coins, a setup cannot be verified.
///
/// **Whoever made the file must not be able to predict `rng`.** It is asked for 32 bytes.
pub fn audit_with_rng<R: RngCore + CryptoRng + ?Sized>(
    mut reader: impl Read + Seek,
    options: &Options,
    rng: &mut R,
) -> Report {
    let input = Input::of_seekable(&mut reader);
    input.map_or_else(Report::failed, |input| run(input, options, Coins::from_rng(rng), None))
}

/// `tap` sees the very points that are checked. What it finds counts only if the report has no
/// fault, and has a `sha256`; its own error becomes that of the report.
pub(crate) fn run(
    mut input: Input<'_>,
    options: &Options,
    mut coins: Option<Coins>,
    tap: Option<&mut dyn Consumer>,
) -> Report {
    let watch = Stopwatch::start();
    let start = match input.peek() {
        Ok(block) => block.to_vec(),
        Err(error) => return Report::failed(error),
    };
    input.hash(Digest::new::<sha2::Sha256>);
    if options.blake2b {
        input.hash(Digest::new::<blake2::Blake2b512>);
    }
    let mut batches = Batches::new(options, checker_from(coins.as_mut()));
    let depth = if options.is_points_only() { Depth::Glance } else { Depth::Whole };
    let mut verification = Verification::new(options, depth, coins);
    let mut identity = Identity::default();
    let mut consumers = Vec::from([&mut verification as &mut dyn Consumer, &mut identity]);
    consumers.extend(tap.map(|tap| tap as &mut dyn Consumer));
    let stage::Outcome { mut report, parsed, consumed, first_points } =
        stage::run(&mut input, options, &|_| Ok(ALL), &mut batches, &mut consumers);

    let is_whole = parsed.is_ok();
    let mut digests = input.into_digests().filter(|_| is_whole);
    (report.sha256, report.blake2b) = (digests.next(), digests.next());
    let found = batches.finish(parsed.as_ref().err().is_none_or(|error| error.points_stand));
    report.error = parsed.err().or(report.error);
    if is_whole && report.format == Some(Format::R1cs) {
        let why = "a circuit has nothing to check by itself: give its .ptau and its .zkey too";
        report.error.get_or_insert(Error::new(ErrorKind::NotCompared, why));
    } else if is_whole && report.points() == 0 {
        report.error = Some(Error::new(ErrorKind::Malformed, "the file holds no points"));
    }
    report.all_faults_listed = report.error.is_none() && !found.is_cut;
    (report.faults, report.security_bits) = (found.faults, found.level);

    let are_members = is_whole && report.faults.is_empty() && report.points() > 0;
    let mut consumed = consumed.into_iter();
    let own = consumed.next().expect("the verification is a consumer");
    let (mut setup, verified) = verification.finish(are_members.then_some(own));
    let unfinished =
        verified.and(consumed.collect::<Result<(), _>>()).err().filter(|_| are_members);
    if are_members && unfinished.is_none() {
        identity.finish(&mut setup);
    }
    report.error = report.error.or(unfinished);
    match depth {
        Depth::Glance => report.warnings = setup.failures,
        _ => report.setup = Some(setup),
    }
    report.judge(options);
    report.is_inferred = options.format.is_none() && report.format.is_some();
    misread::reconsider(&mut report, &first_points, &start, options);
    advice::add(&mut report, options);
    report.checking = found.checking;
    Report { decoding: watch.elapsed().saturating_sub(found.checking), ..report }
}
