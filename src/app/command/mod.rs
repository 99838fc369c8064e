//! Everything that a menu, a button or a shortcut can ask for.

mod buttons;
mod list;
mod run;

pub use buttons::tip;
pub use list::{
    ADD, ARRANGE, BOARD, COLUMNS, Command, EDIT, FILE, HELP, ROWS, TURNS, VIEW, WORKBOOK,
};
