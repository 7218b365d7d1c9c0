//! The command line.

use crate::curves::{CURVES, Curve};
use batch_subgroup::{Checker, Method};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use std::path::PathBuf;

const AFTER_HELP: &str = "\
Exit status: 0 valid, 1 an invalid point, 2 could not check; with several files, the highest.
Limits: 4096 bytes a line; in JSON, 127 levels of nesting and 1 MiB a token.
Valid points do not make a setup trustworthy.";

/// Checks that every point of a setup, ceremony or key file is on its curve and in its subgroup.
#[derive(Parser)]
#[command(name = "subgroup-audit", version, after_help = AFTER_HELP)]
pub struct Options {
    /// Files to check; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The format; the first four are recognised without it
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// The curve, where the file does not name it
    #[arg(long, ignore_case = true, value_parser = curve_names())]
    pub curve: Option<&'static Curve>,
    /// The group, for formats that hold only one
    #[arg(long, ignore_case = true)]
    pub group: Option<Group>,
    /// The points are compressed
    #[arg(long)]
    pub compressed: bool,
    /// List every invalid point, not just the first few
    #[arg(long)]
    pub all: bool,
    /// Test each point by itself: much slower, and it never errs
    #[arg(long, conflicts_with = "security_bits")]
    exact: bool,
    /// Miss a bad point with probability at most 2^-BITS; at least 32, and above 256 exact
    #[arg(long, value_name = "BITS", default_value_t = 128)]
    security_bits: u32,
    /// Count the point at infinity as invalid
    #[arg(long)]
    pub reject_identity: bool,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print one JSON object a line for each file
    #[arg(long)]
    pub json: bool,
}

impl Options {
    /// The level in force, or `None` for exact tests.
    pub fn level(&self) -> Option<u32> {
        Some(self.security_bits.max(32)).filter(|&bits| bits <= 256 && !self.exact)
    }

    pub fn checker(&self) -> Checker {
        self.level()
            .map_or(Checker::new().method(Method::Exact), |bits| Checker::new().security_bits(bits))
    }
}

fn curve_names() -> impl TypedValueParser<Value = &'static Curve> {
    PossibleValuesParser::new(CURVES.iter().map(|curve| curve.name)).try_map(|name| {
        CURVES.iter().find(|curve| curve.name.eq_ignore_ascii_case(&name)).ok_or("no such curve")
    })
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// snarkjs powers of tau
    Ptau,
    /// snarkjs Groth16 or PLONK key
    Zkey,
    /// Ethereum's trusted_setup.txt
    KzgText,
    /// Ethereum's KZG setup, or a ceremony transcript or contribution, in JSON
    KzgJson,
    /// arkworks vector of points
    ArkVec,
    /// arkworks map from integers to points
    ArkMap,
    /// arkworks vector of G1, then vector of G2
    ArkSrs,
    /// arkworks Groth16 proving key
    #[value(name = "ark-groth16-pk")]
    ArkGroth16Pk,
    /// arkworks Groth16 verifying key
    #[value(name = "ark-groth16-vk")]
    ArkGroth16Vk,
    /// bellman Groth16 parameters, with any phase-2 trailer
    Bellman,
    /// one point a line, in hexadecimal
    Hex,
    /// points one after another
    Raw,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Group {
    G1,
    G2,
}

/// What a value is called on the command line.
pub fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
