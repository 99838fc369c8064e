//! What commands and the answers to dialogs do to the workspace. None of these keeps any state.

pub mod counterexample;
pub mod export;
pub mod generate;
pub mod present;
pub mod text;
