//! Makes Cargo notice a new file among those that are built in, such as a new language.

fn main() {
    for folder in [
        "assets/text",
        "assets/mistakes",
        "assets/trials",
        "saves/examples",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
