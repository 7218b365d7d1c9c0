//! Where the public files are.

use std::path::PathBuf;

pub fn path(name: &str) -> PathBuf {
    let default = || concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/public").into();
    std::env::var_os("BATCH_SUBGROUP_PUBLIC_FILES").map_or_else(default, PathBuf::from).join(name)
}

pub fn read(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).unwrap_or_else(|error| panic!("{}: {error}", path(name).display()))
}
