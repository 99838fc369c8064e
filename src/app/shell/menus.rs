//! The menus of the top bar.

use egui::Ui;

use crate::app::command::{self, Command};
use crate::app::state::AppState;
use crate::file::TextFormat;
use crate::text::{Language, t};
use crate::tiles::Symmetry;

pub fn show(ui: &mut Ui, state: &mut AppState) {
    ui.menu_button(t!("menu-file"), |ui| state.menu_items(ui, command::FILE));
    ui.menu_button(t!("menu-edit"), |ui| {
        state.menu_items(ui, command::EDIT);
        ui.separator();
        submenu(
            ui,
            state,
            t!("menu-copy-as"),
            &TextFormat::ALL.map(Command::CopyAs),
        );
    });
    ui.menu_button(t!("menu-board"), |ui| board_menu(ui, state));
    ui.menu_button(t!("menu-view"), |ui| {
        state.menu_items(ui, command::VIEW);
        ui.separator();
        submenu(ui, state, t!("menu-theme"), command::THEMES);
        submenu(ui, state, t!("menu-scale"), command::TEXT_SIZES);
        let languages: Vec<Command> = Language::all().map(Command::Language).collect();
        submenu(ui, state, t!("menu-language"), &languages);
    });
    ui.menu_button(t!("menu-help"), |ui| state.menu_items(ui, command::HELP));
}

fn board_menu(ui: &mut Ui, state: &mut AppState) {
    state.menu_items(ui, command::BOARD);
    ui.separator();
    submenu(
        ui,
        state,
        t!("symmetry"),
        &Symmetry::ALL.map(Command::Symmetry),
    );
    submenu(ui, state, t!("menu-turn"), command::TURNS);
    ui.menu_button(t!("menu-lines"), |ui| {
        // The frame shows which row and column are meant.
        state.point_at(state.tab().map(|tab| tab.shared.viewport.cursor));
        state.menu_items(ui, &[command::ROWS, command::COLUMNS]);
    });
    ui.separator();
    submenu(ui, state, t!("menu-add"), command::ADD);
    ui.menu_button(t!("workbook"), |ui| {
        state.menu_items(ui, command::ARRANGE);
        ui.separator();
        state.menu_items(ui, command::WORKBOOK);
    });
    state.menu_items(ui, &[&[Command::AddPage]]);
}

fn submenu(ui: &mut Ui, state: &mut AppState, name: String, commands: &[Command]) {
    ui.menu_button(name, |ui| state.menu_items(ui, &[commands]));
}
