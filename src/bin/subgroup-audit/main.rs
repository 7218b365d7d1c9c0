//! Checks a setup, ceremony or key file. docs/command.md is its manual.

#![forbid(unsafe_code)]

mod flags;
mod print;

use batch_subgroup::formats::{Files, Progress, Source, Verdict, audit_together};
use clap::Parser;
use flags::Flags;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let flags = Flags::parse();
    let threads = flags.threads.map_or(0, usize::from);
    if let Err(why) = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global() {
        complain(&format!("cannot start threads: {why}"));
        return ExitCode::from(Verdict::Unchecked as u8);
    }
    // indicatif draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::no_length();
    let progress = |progress: Progress<'_>| draw(&bar, progress);
    let mut files = Files::default();
    files.sources = flags.files.iter().map(|path| source(path)).collect();
    files.extends = flags.extends.as_deref().map(source);
    files.contributions.clone_from(&flags.contribution);
    files.progress = Some(&progress);
    let reports = audit_together(files, &flags.options());
    bar.finish_and_clear();

    let worst = reports.iter().map(|report| report.verdict).max().unwrap_or_default();
    let mut out = io::BufWriter::new(io::stdout().lock());
    let printed =
        (flags.extends.iter().chain(&flags.files).zip(&reports)).try_for_each(|(path, report)| {
            print::report(&mut out, &path.to_string_lossy(), report, &flags)
        });
    match printed.and_then(|()| out.flush()) {
        // After a broken pipe, the exit status still tells the verdict.
        Err(why) if why.kind() != io::ErrorKind::BrokenPipe => {
            complain(&format!("cannot print the report: {why}"));
            ExitCode::from(Verdict::Unchecked as u8)
        }
        _ => ExitCode::from(worst as u8),
    }
}

/// `eprintln!` would panic if standard error is full.
fn complain(why: &str) {
    _ = writeln!(io::stderr(), "subgroup-audit: {why}");
}

fn source(path: &Path) -> Source<'static> {
    if path == Path::new("-") { Source::stream("-", io::stdin()) } else { Source::path(path) }
}

fn draw(bar: &ProgressBar, Progress { task, done, total, .. }: Progress<'_>) {
    if bar.message() != task {
        let template = match total {
            Some(_) => "{msg} {wide_bar} {percent}%, {eta} left",
            None => "{msg} {spinner} {bytes}, {bytes_per_sec}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        bar.reset();
        bar.set_length(total.unwrap_or(u64::MAX));
        bar.set_message(task.to_owned());
    }
    bar.set_position(done);
}
