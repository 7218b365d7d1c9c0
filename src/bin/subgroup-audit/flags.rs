//! The command line.

use batch_subgroup::formats::{Curve, Format, Group, Options, PointEncoding};
use clap::Parser;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;

const AFTER_HELP: &str = "\
Exit status: 0 valid, 1 an invalid point or setup, 2 could not check; with several files, the highest.
Limits: 4096 bytes a word of text; in JSON, 127 levels of nesting and 1 MiB a token.
Valid points do not make a setup trustworthy; --setup verifies that it is well formed.";

/// Checks that every point of a setup, ceremony or key file is on its curve and in its subgroup.
#[derive(Parser)]
#[command(name = "subgroup-audit", version, after_help = AFTER_HELP)]
pub struct Flags {
    /// Files to check; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The format; the first five are recognised without it
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, |f| PossibleValue::new(f.name()).help(f.about())))]
    format: Option<Format>,
    /// The curve, where the file does not name it
    #[arg(long, ignore_case = true, value_parser = one_of(Curve::ALL, |c| c.name().into()))]
    curve: Option<Curve>,
    /// The group, for formats that hold only one
    #[arg(long, ignore_case = true, value_parser = one_of(Group::ALL, |g| g.name().into()))]
    group: Option<Group>,
    /// The points are compressed
    #[arg(long)]
    compressed: bool,
    /// How a point is written, for hex and raw
    #[arg(long, ignore_case = true, default_value = "arkworks")]
    #[arg(value_parser = one_of(PointEncoding::ALL, |e| PossibleValue::new(e.name()).help(e.about())))]
    encoding: PointEncoding,
    /// Verify the setup too: contributions, hashes, beacons, powers and Lagrange blocks
    #[arg(long)]
    setup: bool,
    /// With --setup, spend at most 2^BITS hashes on a file's beacons and first challenge
    #[arg(long, value_name = "BITS", default_value_t = 26, requires = "setup")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    hash_budget: u32,
    /// With --setup, recompute the tabulated hashes of public ceremonies, which takes minutes
    #[arg(long, requires = "setup")]
    recompute: bool,
    /// List every invalid point, not just the first few
    #[arg(long)]
    all: bool,
    /// Test each point by itself: much slower, and it never errs
    #[arg(long, conflicts_with = "security_bits")]
    exact: bool,
    /// Miss a bad point with probability at most 2^-BITS; at least 32, or 128 with --setup, and
    /// above 224 exact
    #[arg(long, value_name = "BITS", default_value_t = 128)]
    security_bits: u32,
    /// Count the point at infinity as invalid
    #[arg(long)]
    reject_identity: bool,
    /// Fail on warnings, on bytes that were not understood, and on non-canonical encodings
    #[arg(long)]
    strict: bool,
    /// Give the file's BLAKE2b-512 too, as snarkjs publishes for a .ptau
    #[arg(long)]
    blake2b: bool,
    /// About how much memory to use, in MiB; more is faster on large files
    #[arg(long, value_name = "MIB", default_value_t = 320)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print one JSON object a line for each file
    #[arg(long)]
    pub json: bool,
}

impl Flags {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.format = self.format;
        options.curve = self.curve;
        options.group = self.group;
        options.compressed = self.compressed;
        options.encoding = self.encoding;
        options.all_faults = self.all;
        options.reject_identity = self.reject_identity;
        options.strict = self.strict;
        options.security_bits = Some(self.security_bits).filter(|_| !self.exact);
        options.memory = (self.memory as usize).saturating_mul(1 << 20);
        options.blake2b = self.blake2b;
        options.setup = self.setup;
        options.hash_budget = self.hash_budget;
        options.recompute = self.recompute;
        options
    }
}

/// The flags that say how the points of a file are written.
pub fn spell(options: &Options) -> String {
    let encoding = Some(options.encoding).filter(|&given| given != PointEncoding::Arkworks);
    let flags = [
        options.curve.map(|curve| format!("--curve {}", curve.name())),
        options.group.map(|group| format!("--group {}", group.name())),
        options.compressed.then(|| "--compressed".into()),
        encoding.map(|encoding| format!("--encoding {}", encoding.name())),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    shown: fn(T) -> PossibleValue,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| shown(value))).try_map(move |name| {
        all.iter().copied().find(|&value| shown(value).matches(&name, true)).ok_or("no such value")
    })
}
