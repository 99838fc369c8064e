//! What Design and Learn say under a mistake's name.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::widgets::{labelled_button, note};
use crate::kind::Algorithm;
use crate::text::t;

/// Says whether the board that defeats it was asked for.
pub fn about(ui: &mut Ui, mistake: &Algorithm) -> bool {
    note(ui, mistake.about());
    labelled_button(ui, Icon::Bug, &t!("show-defeating")).clicked()
}
