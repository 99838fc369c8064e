//! The row at the top of the window: the menus, the tabs, and the buttons for the panels.

use egui::{Align, Layout, MenuBar, Ui};

use crate::app::command::{self, Command};
use crate::app::state::AppState;
use crate::editor::Workspace;
use crate::file::TextFormat;
use crate::host::ThemeSetting;
use crate::text::{Language, t};

const SCALES: [u16; 4] = [100, 125, 150, 200];

/// `tabs` fills what the menus and the buttons leave.
pub fn show(ui: &mut Ui, state: &mut AppState, tabs: impl FnOnce(&mut Ui, &mut AppState)) {
    ui.set_height(30.0);
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.menu_button(t!("menu-file"), |ui| state.menu_items(ui, command::FILE));
        ui.menu_button(t!("menu-edit"), |ui| {
            state.menu_items(ui, command::EDIT);
            ui.separator();
            ui.menu_button(t!("menu-copy-as"), |ui| {
                state.menu_items(ui, &[&TextFormat::ALL.map(Command::CopyAs)])
            });
        });
        ui.menu_button(t!("menu-board"), |ui| {
            state.menu_items(ui, command::BOARD);
            ui.separator();
            ui.menu_button(t!("menu-turn"), |ui| {
                state.menu_items(ui, &[command::TURNS])
            });
            ui.menu_button(t!("menu-lines"), |ui| {
                // The frame shows which row and column are meant.
                state.point_at(state.tab().map(|tab| tab.shared.viewport.cursor));
                state.menu_items(ui, &[command::ROWS, command::COLUMNS]);
            });
            ui.separator();
            ui.menu_button(t!("menu-add"), |ui| state.menu_items(ui, &[command::ADD]));
            ui.menu_button(t!("workbook"), |ui| {
                state.menu_items(ui, command::ARRANGE);
                ui.separator();
                state.menu_items(ui, command::WORKBOOK);
            });
            state.menu_items(ui, &[&[Command::AddPage]]);
        });
        ui.menu_button(t!("menu-view"), |ui| {
            state.menu_items(ui, command::VIEW);
            ui.separator();
            preferences(ui, state.workspace());
        });
        ui.menu_button(t!("menu-help"), |ui| state.menu_items(ui, command::HELP));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for command in [
                Command::TogglePanel,
                Command::ToggleGallery,
                Command::Present,
            ] {
                state.command_icon(ui, command);
            }
            ui.add_space(8.0);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Separator::default().spacing(14.0).shrink(6.0));
                tabs(ui, state);
            });
        });
    });
}

fn preferences(ui: &mut Ui, workspace: &mut Workspace) {
    let settings = &mut workspace.settings;
    ui.menu_button(t!("menu-theme"), |ui| {
        let theme = &mut settings.theme;
        ui.radio_value(theme, ThemeSetting::System, t!("theme-system"));
        ui.radio_value(theme, ThemeSetting::Light, t!("theme-light"));
        ui.radio_value(theme, ThemeSetting::Dark, t!("theme-dark"));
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
            let is_current = language == Language::current();
            if ui.radio(is_current, language.name()).clicked() {
                workspace.speak(language);
            }
        }
    });
}
