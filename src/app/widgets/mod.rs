//! The small controls from which the panels are built.

mod buttons;
mod containers;
mod fields;
mod messages;
mod pictures;
mod rows;

pub use self::buttons::{
    arrow_button, icon, icon_button, labelled_button, menu_button, primary_button,
};
pub use self::containers::{card, form, remembered_section, section};
pub use self::fields::{algorithm_choice, choice, focus_and_select, number, segments};
pub use self::messages::{caption, note, paragraph, progress, warning, wrapped};
pub use self::pictures::{
    Thumbnail, paint_key, paint_picture, picture, thumbnail, thumbnail_with_facts,
};
pub use self::rows::{Moved, Rows};
