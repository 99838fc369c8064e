//! Everything that a menu, a button or a shortcut can ask for.

mod buttons;
mod list;
mod run;

pub use self::buttons::tip;
pub use self::list::{
    ADD, ARRANGE, BOARD, COLUMNS, Command, EDIT, FILE, HELP, ROWS, TURNS, VIEW, WORKBOOK,
};
