//! The target `kernels` needs the emulated kernels also where cargo-fuzz is not the caller.

fn main() {
    println!("cargo::rustc-cfg=fuzzing");
}
