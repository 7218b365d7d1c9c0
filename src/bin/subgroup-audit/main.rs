//! Checks every point of a setup, ceremony or key file. docs/command.md is its manual.

#![forbid(unsafe_code)]

mod audit;
mod curves;
mod formats;
mod input;
mod layouts;
mod options;
mod print;
mod report;

use clap::Parser;
use input::Input;
use options::Options;
use report::{Report, Verdict};
use std::io::Write;
use std::process::ExitCode;

/// Why a file could not be checked, ready to print.
type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
    let options = Options::parse();
    let threads = options.threads.map_or(0, usize::from);
    if let Err(why) = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global() {
        eprintln!("subgroup-audit: cannot start threads: {why}");
        return ExitCode::from(Verdict::Unchecked as u8);
    }
    let mut worst = Verdict::Valid;
    for path in &options.files {
        let report = formats::check(Input::open(path), &options);
        let report = Report { file: path.to_string_lossy().into(), ..report };
        worst = worst.max(report.verdict());
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        let print = if options.json { print::json } else { print::text };
        match print(&mut out, &report, &options).and_then(|()| out.flush()) {
            // The exit status still tells the verdict.
            Err(why) if why.kind() == std::io::ErrorKind::BrokenPipe => {}
            Err(why) => {
                eprintln!("subgroup-audit: cannot print the report: {why}");
                worst = Verdict::Unchecked;
            }
            Ok(()) => {}
        }
    }
    ExitCode::from(worst as u8)
}
