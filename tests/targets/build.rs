//! The tests of the kernels share a file with the fuzz target, which needs the emulated kernels.

fn main() {
    println!("cargo::rustc-cfg=fuzzing");
}
