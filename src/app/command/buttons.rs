//! Commands as buttons and menu items.

use egui::{Atom, Button, Ui};
use lucide_icons::Icon;

use super::list::Command;
use crate::app::{style, widgets};
use crate::editor::Workspace;

/// A label, with the command's shortcut.
pub fn tip(ui: &Ui, label: &str, command: Command) -> String {
    match command.shortcut_text(ui) {
        Some(keys) => widgets::tip_with_keys(label.trim_end_matches('…'), &keys),
        None => label.to_owned(),
    }
}

impl Command {
    pub fn shortcut_text(self, ui: &Ui) -> Option<String> {
        if style::is_phone(ui) {
            return None;
        }
        Some(ui.ctx().format_shortcut(self.shortcuts().first()?))
    }

    /// Says whether it was clicked.
    pub fn icon_button(self, ui: &mut Ui, workspace: &Workspace) -> bool {
        let label = self.label();
        let tip = tip(ui, &label, self);
        let is_selected = self.is_on(workspace) == Some(true);
        let button = ui.add_enabled_ui(self.is_enabled(workspace), |ui| {
            widgets::icon_toggle(ui, self.icon(), is_selected, &label, &tip)
        });
        button.inner.clicked()
    }

    /// Says whether it was clicked.
    pub fn button(self, ui: &mut Ui, workspace: &Workspace) -> bool {
        let label = self.label();
        let button = ui.add_enabled(
            self.is_enabled(workspace),
            Button::new(label.trim_end_matches('…')),
        );
        button.on_hover_text(tip(ui, &label, self)).clicked()
    }

    /// Says whether it was clicked.
    pub fn menu_item(self, ui: &mut Ui, workspace: &Workspace) -> bool {
        let keys = self.shortcut_text(ui).unwrap_or_default();
        let mut button = Button::new(self.label()).shortcut_text(keys);
        if self.is_on(workspace) == Some(true) {
            button = Button::new((self.label(), Atom::grow(), widgets::icon(Icon::Check)));
        }
        let item = ui.add_enabled(self.is_enabled(workspace), button);
        item.accessible_name(self.label()).clicked()
    }
}
