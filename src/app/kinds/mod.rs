//! Widgets that only one kind needs.

mod jumps;

use egui::Ui;

use crate::editor::Tab;
use crate::error::Result;

/// The kind's own part of the Design panel, if it has one. An error says why an edit was refused.
pub fn design_section(ui: &mut Ui, tab: &mut Tab) -> Result<()> {
    tab.puzzle()
        .board
        .snakes()
        .cloned()
        .map_or(Ok(()), |board| jumps::table(ui, tab, &board))
}
