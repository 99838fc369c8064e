//! The small controls from which the panels are built.

mod buttons;
mod containers;
mod fields;
mod messages;
mod pictures;
mod reorderable_list;
mod typing;

pub use self::buttons::{
    arrow_button, icon, icon_button, labelled_button, menu_button, primary_button,
};
pub use self::containers::{card, form, remembered_section, section};
pub use self::fields::{algorithm_choice, choice, segments};
pub use self::messages::{caption, note, paragraph, progress, warning, wrapped};
pub use self::pictures::{
    Thumbnail, paint_key, paint_picture, picture, thumbnail, thumbnail_with_facts,
};
pub use self::reorderable_list::{ReorderableList, RowMove};
pub use self::typing::{
    end_typing, finish_typing, focus_and_select, has_refused, is_typing_finished, limited, number,
};
