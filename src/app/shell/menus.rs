//! The menu bar.

use egui::{Align, Layout, MenuBar, Ui};

use crate::app::command::{self, Command};
use crate::app::state::State;
use crate::editor::Workspace;
use crate::format::Form;
use crate::host::Look;
use crate::text::{Language, t};

const SCALES: [u16; 4] = [100, 125, 150, 200];

pub fn show(ui: &mut Ui, state: &mut State) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.menu_button(t!("menu-file"), |ui| items(ui, state, command::FILE));
        ui.menu_button(t!("menu-edit"), |ui| {
            items(ui, state, command::EDIT);
            ui.separator();
            ui.menu_button(t!("menu-copy-as"), |ui| {
                items(ui, state, &[&Form::ALL.map(Command::CopyAs)])
            });
        });
        ui.menu_button(t!("menu-board"), |ui| items(ui, state, command::BOARD));
        ui.menu_button(t!("menu-view"), |ui| {
            items(ui, state, command::VIEW);
            ui.separator();
            preferences(ui, state.workspace());
        });
        ui.menu_button(t!("menu-help"), |ui| items(ui, state, command::HELP));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for command in [
                Command::TogglePanel,
                Command::ToggleGallery,
                Command::Present,
            ] {
                state.command_icon(ui, command);
            }
        });
    });
}

/// With a line between the groups.
fn items(ui: &mut Ui, state: &mut State, groups: &[&[Command]]) {
    ui.set_min_width(230.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 8.0;
    for (index, &group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in group {
            if command.menu_item(ui, state.workspace()) {
                ui.close();
                state.queued.push(command);
            }
        }
    }
}

fn preferences(ui: &mut Ui, workspace: &mut Workspace) {
    let settings = &mut workspace.settings;
    ui.menu_button(t!("menu-theme"), |ui| {
        ui.radio_value(&mut settings.theme, Look::System, t!("theme-system"));
        ui.radio_value(&mut settings.theme, Look::Light, t!("theme-light"));
        ui.radio_value(&mut settings.theme, Look::Dark, t!("theme-dark"));
    });
    ui.menu_button(t!("menu-scale"), |ui| {
        for percent in SCALES {
            let is_current = settings.scale_percent.unwrap_or(100) == percent;
            if ui.radio(is_current, format!("{percent}%")).clicked() {
                settings.scale_percent = Some(percent);
            }
        }
    });
    ui.menu_button(t!("menu-language"), |ui| {
        for language in Language::all() {
            if ui
                .radio(language == Language::current(), language.name())
                .clicked()
            {
                workspace.speak(language);
            }
        }
    });
}
