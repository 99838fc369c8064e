//! The small controls from which the panels are built.

mod buttons;
mod containers;
mod fields;
mod messages;
mod pictures;
mod reorderable_list;
mod typing;

pub use self::buttons::{
    icon, icon_button, icon_button_if, icon_toggle, labelled_button, menu_button, primary_button,
    stepper, tip_with_keys,
};
pub use self::containers::{
    card, child_in, fixed_scroll, form, full_width, section, section_header,
};
pub use self::fields::{algorithm_choice, choice, segments};
pub use self::messages::{
    bold_label, caption, note, paragraph, progress, progress_bar, truncated, warning, wrapped,
};
pub use self::pictures::{
    Thumbnail, paint_icon, paint_key, paint_picture, picture, thumbnail, thumbnail_with_facts,
    truncated_galley,
};
pub use self::reorderable_list::{ReorderableList, RowMove};
pub use self::typing::{
    end_typing, finish_typing, focus_and_select, has_refused, is_entered, is_typing_finished,
    key_down, limited, number, text_field,
};
