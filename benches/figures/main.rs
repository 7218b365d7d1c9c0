//! Prints the tables of docs/performance.md:
//! `cargo bench --all-features --bench figures -- [TABLE...]`.

#[cfg(feature = "cli")]
mod command;
mod groups;
mod loading;
mod locate;
mod paper;
mod plot;
#[cfg(feature = "research-curves")]
mod short_vectors;
mod sizes;
#[path = "../support/mod.rs"]
mod support;
#[cfg(feature = "research-curves")]
mod tate;
mod timing;

const TABLES: &[(&str, fn())] = &[
    ("sizes", sizes::against_blst),
    ("threads", sizes::two_threads),
    ("methods", sizes::methods),
    ("hostile", sizes::hostile),
    ("memory", sizes::memory),
    ("groups", groups::against_arkworks),
    ("glv", groups::glv),
    ("loading", loading::loading),
    ("locate", locate::locate),
    ("symbols", paper::symbols),
    ("paper", paper::figures),
    ("operations", paper::operations),
    #[cfg(feature = "cli")]
    ("command", command::command),
    #[cfg(feature = "research-curves")]
    ("tate", tate::tate),
    ("plot", plot::draw),
    #[cfg(feature = "research-curves")]
    ("short-vectors", short_vectors::bn446),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|word| TABLES.iter().all(|(name, _)| name != word)) {
        let names: Vec<_> = TABLES.iter().map(|(name, _)| name).collect();
        eprintln!("no table {unknown:?}; there are {names:?}");
        std::process::exit(2);
    }
    for (name, table) in TABLES {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            support::pool(1).install(table);
        }
    }
}
