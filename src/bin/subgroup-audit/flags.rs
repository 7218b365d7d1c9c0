//! The command line.

use batch_subgroup::formats::{Curve, Format, Group, Options, PointEncoding};
use clap::Parser;
use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

const ABOUT: &str = "\
Tells whether a setup, a ceremony or a key shows any flaw: in a point, or in what the points make up.
The circuits, ptaus, keys and verifiers of snarkjs that are given together must belong together.

Examples:
  subgroup-audit circuit.zkey
  subgroup-audit circuit.r1cs pot.ptau circuit.zkey verification_key.json Verifier.sol
  subgroup-audit --extends circuit_0007.zkey circuit_0008.zkey
  subgroup-audit -v pot_final.ptau
  subgroup-audit --json --format ark-groth16-pk --curve bn254 proving.key
  zcat points.hex.gz | subgroup-audit --format hex --curve bls12-381 --group g1 --compressed -";

const AFTER_HELP: &str = "\
Exit status: 0 valid; 1 a flaw was found; 2 could not tell. With several files it is the highest.
No test can show that the makers of a setup destroyed its secrets.";

const READING: &str = "Saying what a file is";
const TESTS: &str = "Choosing the tests";
const RESOURCES: &str = "Time and memory";

#[derive(Parser)]
#[command(name = "subgroup-audit", version, about = ABOUT, after_help = AFTER_HELP)]
pub struct Flags {
    /// Files to check; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// List the sections, the contributions and every test
    #[arg(short, long)]
    pub verbose: bool,
    /// Print only flaws
    #[arg(short, long, conflicts_with = "verbose")]
    pub quiet: bool,
    /// Print one JSON object a line for each file
    #[arg(long)]
    pub json: bool,
    /// List every invalid point, not just the first few
    #[arg(long)]
    pub all: bool,
    /// Give the file's BLAKE2b-512 too, as snarkjs publishes for a .ptau
    #[arg(long)]
    blake2b: bool,

    /// The format; scripts should give the one that their program will read
    #[arg(long, ignore_case = true, help_heading = READING)]
    #[arg(value_parser = one_of(Format::ALL, |f| PossibleValue::new(f.name()).help(f.about())))]
    format: Option<Format>,
    /// The curve, where the file does not show it; also bn128, alt_bn128, bn256 and bls12381
    #[arg(long, ignore_case = true, help_heading = READING)]
    #[arg(value_parser = one_of(Curve::ALL, |c| PossibleValue::new(c.name()).aliases(c.aliases())))]
    curve: Option<Curve>,
    /// The group, for formats that hold only one
    #[arg(long, ignore_case = true, help_heading = READING)]
    #[arg(value_parser = one_of(Group::ALL, |g| g.name().into()))]
    group: Option<Group>,
    /// The points are compressed
    #[arg(long, help_heading = READING)]
    compressed: bool,
    /// How a point is written, for hex and raw
    #[arg(long, ignore_case = true, default_value = "arkworks", help_heading = READING)]
    #[arg(value_parser = one_of(PointEncoding::ALL, |e| PossibleValue::new(e.name()).help(e.about())))]
    encoding: PointEncoding,
    /// For hex and raw: verify the list as the powers of tau, which is the first point of G2 in
    /// FILE other than the generator
    #[arg(long, value_name = "FILE", help_heading = READING)]
    #[arg(value_parser = PathBufValueParser::new().try_map(start_of))]
    tau_g2: Option<Box<[u8]>>,

    /// Fail unless each .zkey is this one plus honest contributions
    #[arg(long, value_name = "OLD.zkey", conflicts_with = "points_only", help_heading = TESTS)]
    pub extends: Option<PathBuf>,
    /// Fail unless this contribution is in the chain; the hash may have blanks, as snarkjs prints it
    #[arg(long, value_name = "HASH", conflicts_with = "points_only", help_heading = TESTS)]
    #[arg(value_parser = contribution_hash)]
    pub contribution: Vec<[u8; 64]>,
    /// Check each point and nothing else; a forgeable key then passes
    #[arg(long, conflicts_with = "setup", help_heading = TESTS)]
    points_only: bool,
    /// Demand a setup: a file with no powers or ceremony to verify gets status 2
    #[arg(long, help_heading = TESTS)]
    setup: bool,
    /// Fail on warnings, and on bytes that were not understood
    #[arg(long, help_heading = TESTS)]
    strict: bool,
    /// Count the point at infinity as invalid
    #[arg(long, help_heading = TESTS)]
    reject_identity: bool,
    /// Test each point's membership by itself: much slower, and it never errs
    #[arg(long, conflicts_with = "security_bits", help_heading = TESTS)]
    exact: bool,
    /// Miss a bad point with probability at most 2^-BITS; above 224 exact. Down to 32 for bare
    /// points or with --points-only, and otherwise at least 128
    #[arg(long, value_name = "BITS", default_value_t = 128, help_heading = TESTS)]
    security_bits: u32,
    /// Recompute the tabulated hashes of public ceremonies, which takes minutes
    #[arg(long, conflicts_with = "points_only", help_heading = TESTS)]
    recompute: bool,

    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", help_heading = RESOURCES)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// About how much memory to use for points, in MiB; more is faster on large files
    #[arg(long, value_name = "MIB", default_value_t = 320, help_heading = RESOURCES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
    /// Spend at most 2^BITS hashes on a file's beacons and first challenge
    #[arg(long, value_name = "BITS", default_value_t = 26, help_heading = RESOURCES)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    hash_budget: u32,
}

impl Flags {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.format = self.format;
        options.curve = self.curve;
        options.group = self.group;
        options.compressed = self.compressed;
        options.encoding = self.encoding;
        options.tau_g2 = self.tau_g2.as_deref().map(Vec::from);
        options.all_faults = self.all;
        options.reject_identity = self.reject_identity;
        options.strict = self.strict;
        options.security_bits = Some(self.security_bits).filter(|_| !self.exact);
        options.memory = (self.memory as usize).saturating_mul(1 << 20);
        options.blake2b = self.blake2b;
        options.points_only = self.points_only;
        options.setup = self.setup;
        options.hash_budget = self.hash_budget;
        options.recompute = self.recompute;
        options
    }
}

/// A label such as snarkjs' "Contribution Hash:" may come first.
fn contribution_hash(text: &str) -> Result<[u8; 64], String> {
    let digits = String::from_iter(text.rsplit(':').take(1).flat_map(str::split_whitespace));
    let digits = digits.strip_prefix("0x").unwrap_or(&digits);
    hex::FromHex::from_hex(digits).map_err(|_| {
        let count = digits.chars().count();
        format!("a hash is 128 hexadecimal digits, in quotes if it has blanks; this is {count} characters")
    })
}

/// Only its first points count, and it may have gigabytes.
fn start_of(path: PathBuf) -> io::Result<Box<[u8]>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(1 << 20).read_to_end(&mut bytes).map(|_| bytes.into())
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    shown: fn(T) -> PossibleValue,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| shown(value))).try_map(move |name| {
        all.iter().copied().find(|&value| shown(value).matches(&name, true)).ok_or("no such value")
    })
}
