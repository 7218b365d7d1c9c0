fn main() {
    targets::defaults();
    targets::properties();
    println!("2 passed, 0 failed");
}
