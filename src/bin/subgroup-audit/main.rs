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

use audit::Audit;
use clap::Parser;
use input::Input;
use options::Options;
use report::{Report, Verdict};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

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
        let report = check_file(path, &options);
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

fn check_file(path: &Path, options: &Options) -> Report {
    let (start, mut audit) = (Instant::now(), Audit::new(options));
    let outcome = Input::open(path).and_then(|mut input| {
        formats::read(&mut input, &mut audit)?;
        let start = input.offset();
        let rest = input.skip_to_end()?;
        if rest > 0 {
            audit.not_understood("data after the end of the format".into(), start, rest)?;
        }
        audit.flush();
        audit.wait();
        Ok(input.sha256())
    });
    let mut report = audit.into_report();
    match outcome {
        Ok(sha256) => report.sha256 = Some(sha256),
        Err(why) => report.error = Some(why),
    }
    Report { file: path.to_string_lossy().into(), seconds: start.elapsed().as_secs_f64(), ..report }
}
