//! The `pathboard` program.

fn main() -> std::process::ExitCode {
    pathboard::run()
}
