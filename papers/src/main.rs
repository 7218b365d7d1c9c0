//! Inspects seeds, searches for new ones and finds the short vectors of membership tests.
//!
//! The manual is `docs/designing-curves.md`.

mod family;
mod inspect;
mod integers;
mod lattice;
mod search;
#[cfg(test)]
mod tests;
mod vectors;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

const USAGE: &str = "\
usage: curve_designer                      the published BLS12 curves
       curve_designer inspect SEED...      what batching costs on a BLS12 curve
       curve_designer search --two-adicity V --start Z' [--count N] [--prime-ht]
                                           BLS12 seeds 2^V * Z' - 1 that batch in few rounds
       curve_designer vectors bls12|bn SEED
                                           short vectors for G1, G2 and GT
Numbers are decimal or 0x hexadecimal, with an optional sign.";

type Outcome = Result<(), Box<dyn Error>>;

fn run(arguments: &[&str], out: &mut impl Write) -> Outcome {
    match arguments {
        [] => inspect::print_published(out),
        ["help"] | [.., "--help" | "-h"] => Ok(writeln!(out, "{USAGE}")?),
        ["inspect"] => Err("inspect takes at least one seed".into()),
        ["inspect", seeds @ ..] => inspect::run(seeds, out),
        ["search", options @ ..] => search::run(options, out),
        ["vectors", family, seed] => vectors::run(family, seed, out),
        ["vectors", ..] => Err("vectors takes a family and a seed".into()),
        [unknown, ..] => Err(format!("unknown command {unknown:?}\n{USAGE}").into()),
    }
}

fn main() -> ExitCode {
    // `env::args` would panic on an argument that is not Unicode.
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned()).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let Err(error) = run(&arguments, &mut io::stdout().lock()) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error}");
    ExitCode::from(2)
}
