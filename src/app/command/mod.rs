//! Everything that a menu, a button or a shortcut can ask for.

mod buttons;
mod enabled;
mod keys;
mod labels;
mod list;
mod run;

pub use self::buttons::tip;
pub use self::list::{
    ADD, ARRANGE, BOARD, COLUMNS, Command, EDIT, FILE, HELP, ROWS, SHARE, TEXT_SIZES, THEMES,
    TURNS, VIEW, WORKBOOK,
};
