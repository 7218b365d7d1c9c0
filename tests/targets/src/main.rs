fn main() {
    targets::defaults();
    targets::kernels();
    targets::properties();
    println!("3 passed, 0 failed");
}
