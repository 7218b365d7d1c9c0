//! The order of the modules, and the place of `unsafe`.

use std::path::{Path, PathBuf};
use std::{format, fs, string::String, vec, vec::Vec};

/// Those of src/lib.rs, in their order there.
fn modules() -> Vec<&'static str> {
    let declared = |line: &'static str| {
        line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
    };
    include_str!("../lib.rs")
        .lines()
        .filter_map(declared)
        .filter(|name| *name != "testing")
        .collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) if path.exists() => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

/// Each file of a module, without its comments and its tests.
fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.split("mod tests {").next().unwrap().lines();
        (path, lines.map(|line| line.split("//").next().unwrap()).collect())
    };
    [module.into(), format!("{module}.rs")]
        .iter()
        .flat_map(|name| files(&source.join(name)))
        .map(read)
        .collect()
}

/// The first name of each path from `crate::`, also inside braces.
fn imports(code: &str) -> Vec<String> {
    let name = |path: &str| -> String {
        path.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect()
    };
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, character) in path.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            if depth == 0 {
                break;
            } else if depth == 1 && matches!(character, '{' | ',') {
                names.push(name(&path[at + 1..]));
            }
        }
        names.push(name(path));
    }
    names.retain(|name| !name.is_empty());
    names
}

/// The module that a name of the crate's root comes from.
fn home(name: &str) -> &str {
    let exports = include_str!("../lib.rs").split("pub use ").skip(1);
    let mut exports =
        exports.map(|export| export.split(';').next().unwrap().split_once("::").unwrap());
    let names_it = |list: &str| {
        list.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
    };
    match name {
        "impl_decode" => "decode",
        _ => exports.find(|(_, list)| names_it(list)).map_or(name, |(module, _)| module),
    }
}

#[test]
fn each_module_imports_only_from_those_before_it() {
    assert_eq!(imports("use crate::{a::{b, c}, d}; crate::e::f(g, h)"), ["a", "d", "e"]);
    let modules = modules();
    assert!(modules.starts_with(&["error", "parallel", "coins", "arch", "bounds"]));
    for (rank, module) in modules.iter().enumerate() {
        assert!(!code_of(module).is_empty(), "{module}");
        for (path, code) in code_of(module) {
            for name in imports(&code) {
                assert!(modules[..=rank].contains(&home(&name)), "{path:?} imports {name}");
            }
        }
    }
}

#[test]
fn only_arch_has_unsafe_code_and_it_knows_no_arkworks() {
    for module in modules() {
        let forbidden = if module == "arch" { "ark_" } else { "unsafe" };
        for (path, code) in code_of(module) {
            assert!(!code.contains(forbidden), "{path:?}");
        }
    }
}

#[test]
fn the_bounds_import_nothing() {
    for (path, code) in code_of("bounds") {
        assert_eq!(imports(&code), [""; 0], "{path:?}");
    }
}
