//! Checks a setup, ceremony or key file. docs/command.md is its manual.

#![forbid(unsafe_code)]

mod flags;
mod print;

use batch_subgroup::formats::{Options, Report, Verdict, audit, audit_seekable};
use clap::Parser;
use flags::Flags;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let flags = Flags::parse();
    let threads = flags.threads.map_or(0, usize::from);
    if let Err(why) = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global() {
        complain(&format!("cannot start threads: {why}"));
        return ExitCode::from(Verdict::Unchecked as u8);
    }
    let (options, mut worst) = (flags.options(), Verdict::Valid);
    for path in &flags.files {
        let report = check(path, &options).unwrap_or_else(Report::from);
        worst = worst.max(report.verdict);
        let mut out = io::BufWriter::new(io::stdout().lock());
        match print::report(&mut out, &path.to_string_lossy(), &report, &flags)
            .and_then(|()| out.flush())
        {
            // The exit status still tells the verdict.
            Err(why) if why.kind() == io::ErrorKind::BrokenPipe => {}
            Err(why) => {
                complain(&format!("cannot print the report: {why}"));
                worst = Verdict::Unchecked;
            }
            Ok(()) => {}
        }
    }
    ExitCode::from(worst as u8)
}

/// `eprintln!` would panic if standard error is full.
fn complain(why: &str) {
    _ = writeln!(io::stderr(), "subgroup-audit: {why}");
}

/// Fails only if the file does not open.
fn check(path: &Path, options: &Options) -> io::Result<Report> {
    let piped = |reader: &mut dyn Read| {
        let bar = styled(ProgressBar::new_spinner(), "{spinner} {bytes}, {bytes_per_sec}");
        audit(bar.wrap_read(reader), options)
    };
    if path == Path::new("-") {
        return Ok(piped(&mut io::stdin()));
    }
    let mut file = File::open(path)?;
    let Some(about) = file.metadata().ok().filter(Metadata::is_file) else {
        return Ok(piped(&mut file));
    };
    let bar =
        styled(ProgressBar::new(about.len()), "{wide_bar} {bytes} of {total_bytes}, {eta} left");
    Ok(audit_seekable(bar.wrap_read(file), options))
}

/// indicatif draws on standard error, and only if that is a terminal.
fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
