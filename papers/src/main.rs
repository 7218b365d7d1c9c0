//! Reproduces the tables of the five papers behind `batch-subgroup`, and helps to design curves.
//!
//! The manuals are `docs/papers.md` and `docs/designing-curves.md`.

// Some code is only ever timed.
#![cfg_attr(not(feature = "timings"), allow(dead_code))]

// Each paragraph imports only from itself and those above it.
#[macro_use]
mod table;

mod arithmetic;
mod cm;
mod family;
mod integers;
mod lattice;

mod bandersnatch;
mod batch;
mod short_vectors;
mod tate;
mod two_chains;

#[cfg(test)]
mod tests;
#[cfg(feature = "timings")]
mod timings;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use table::Table;

/// A name, what it reproduces, and the work.
type Entry = (&'static str, &'static str, fn() -> Table);

#[rustfmt::skip]
const TABLES: &[Entry] = &[
    ("batch-curves", "Tables 1 and 3: what batching costs on seven curves", batch::inspect::published),
    ("batch-embedded", "Tables 2 and 4: embedded curves", batch::embedded::table),
    #[cfg(feature = "timings")]
    ("batch-speedups", "Figures 1 to 4, timed", timings::batch::speedups),
    #[cfg(feature = "timings")]
    ("batch-symbols", "Note 1: residue symbols, timed", timings::batch::symbols),
    #[cfg(feature = "timings")]
    ("batch-operations", "Table 5: common operations, timed", timings::batch::operations),

    ("vectors-cofactors", "Table 1: cofactors", short_vectors::tables::cofactors),
    ("vectors-found", "Tables 2 to 5: Algorithms 1 to 3 on eight curves", short_vectors::tables::vectors),
    ("vectors-bits", "Table 6: bit operations", short_vectors::tables::bit_operations),
    #[cfg(feature = "timings")]
    ("vectors-times", "Table 7: BN446 and BW13-310, timed", timings::membership::short_vectors),

    ("tate-steps", "Table 5: operations in each subroutine", tate::tables::steps),
    ("tate-counts", "Table 6: operations in a whole test", tate::tables::whole_tests),
    #[cfg(feature = "timings")]
    ("tate-times", "Figure 2: against the endomorphism, timed", timings::membership::tate),

    ("chains-inner", "Tables 10 and 11: the search for seeds", two_chains::searches::inner_curves),
    ("chains-outer", "Tables 8 and 12: the search for outer curves", two_chains::searches::outer_curves),
    ("chains-steps", "Tables 6 and 7: operations in towers and lines", two_chains::costs::steps),
    ("chains-counts", "Table 9: operations in pairings", two_chains::costs::pairings),
    #[cfg(feature = "timings")]
    ("chains-groups", "Table 14, Figures 1 and 2: multiplications, timed", timings::chains::groups),
    #[cfg(feature = "timings")]
    ("chains-pairings", "Table 15: pairings, estimated", timings::chains::pairings),
    #[cfg(feature = "timings")]
    ("chains-snarks", "Table 16, Figures 3 to 7: Groth16 and PlonK, estimated", timings::chains::snarks),

    ("bandersnatch-search", "Table 2: small discriminants", bandersnatch::discriminants::table),
    ("bandersnatch-models", "Section 3: the endomorphism in three models", bandersnatch::models::table),
    ("bandersnatch-circuit", "Section 4.3: R1CS constraints", bandersnatch::circuit::table),
    #[cfg(feature = "timings")]
    ("bandersnatch-glv", "Tables 1 and 3: one multiplication, timed", timings::bandersnatch::glv),
    #[cfg(feature = "timings")]
    ("bandersnatch-msm", "Section 4.2: many multiplications, timed", timings::bandersnatch::msm),
];

const USAGE: &str = "\
usage: papers TABLE                one of the tables below; the paper's figures are in [brackets]
       papers inspect SEED...      what batching costs on a BLS12 curve
       papers search --two-adicity V --start Z' [--count N] [--prime-ht]
                                   BLS12 seeds 2^V * Z' - 1 that batch in few rounds
       papers vectors FAMILY SEED  short vectors for G1, G2 and GT
Numbers are decimal or 0x hexadecimal, with an optional sign.";

type Outcome = Result<(), Box<dyn Error>>;

fn help(out: &mut impl Write) -> Outcome {
    writeln!(out, "{USAGE}\nA family is {}.\n", short_vectors::command::FAMILIES)?;
    Ok(TABLES.iter().try_for_each(|(name, what, _)| writeln!(out, "  {name:22}{what}"))?)
}

fn run(arguments: &[&str], out: &mut impl Write) -> Outcome {
    match arguments {
        [] | ["help"] | [.., "--help" | "-h"] => help(out),
        ["inspect"] => Err("inspect takes at least one seed".into()),
        ["inspect", seeds @ ..] => batch::inspect::run(seeds, out),
        ["search", options @ ..] => batch::search::run(options, out),
        ["vectors", family, seed] => short_vectors::command::run(family, seed, out),
        ["vectors", ..] => Err("vectors takes a family and a seed".into()),
        [name, rest @ ..] => match TABLES.iter().find(|(other, ..)| other == name) {
            Some((_, _, table)) if rest.is_empty() => Ok(write!(out, "{}", table())?),
            Some(_) => Err(format!("{name} takes no arguments").into()),
            None => Err(format!("unknown command {name:?}; `papers` alone lists them").into()),
        },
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
