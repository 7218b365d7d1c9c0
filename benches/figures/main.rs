//! Prints the tables of docs/performance.md:
//! `cargo bench -p benchmarks --all-features --bench figures -- [TABLE...]`.

mod back_ends;
mod ceremony;
mod command;
mod compare;
mod compressed;
#[path = "../../tests/command/compare/from_secrets.rs"]
mod from_secrets;
#[cfg(feature = "every-group")]
mod groups;
mod loading;
mod locate;
mod plot;
mod powers;
mod prove;
mod serial;
mod sizes;
#[path = "../support/mod.rs"]
mod support;
mod tiles;
mod timing;
mod zkey;

const TABLES: &[(&str, fn())] = &[
    ("sizes", back_ends::against_blst),
    ("threads", sizes::two_threads),
    ("methods", sizes::methods),
    ("costs", sizes::costs),
    ("hostile", sizes::hostile),
    ("memory", sizes::memory),
    #[cfg(feature = "every-group")]
    ("groups", groups::against_arkworks),
    ("loading", loading::loading),
    ("serial", loading::serial),
    ("decompression", loading::decompression),
    ("compressed", compressed::against_blst),
    ("locate", locate::locate),
    ("command", command::command),
    ("ceremony", ceremony::ceremony),
    ("compare", compare::compare),
    ("zkey", zkey::zkey),
    ("prove-bn254", prove::on_bn254),
    ("prove-bls12-381", prove::on_bls12_381),
    ("powers", powers::powers),
    ("plot", plot::draw),
];

fn main() {
    let kernels = support::kernels();
    if std::env::args().any(|word| word == back_ends::ONE_COLUMN) {
        return support::pool(1).install(back_ends::one_column);
    }
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|word| TABLES.iter().all(|(name, _)| name != word)) {
        let names: Vec<_> = TABLES.iter().map(|(name, _)| name).collect();
        eprintln!("no table {unknown:?}; there are {names:?}");
        std::process::exit(2);
    }
    for (name, table) in TABLES {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}, on {kernels}\n");
            support::pool(1).install(table);
        }
    }
}
