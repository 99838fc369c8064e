//! Makes Cargo notice a new language among the files that are built in.

fn main() {
    println!("cargo::rerun-if-changed=assets/text");
}
