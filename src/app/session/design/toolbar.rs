//! The bar over the board in Design mode: undo, the generator, and the tools and tiles.

use egui::{Button, RichText, Separator, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::{Command, tip};
use crate::app::state::AppState;
use crate::app::style::ROW;
use crate::app::widgets;
use crate::grid::{Cell, Size};
use crate::kind::Tool;
use crate::kinds::KindId;
use crate::scene::{self, Layer, Picture, cell_rect};
use crate::text::t;
use crate::tiles::{Symmetry, Tile};

pub fn show(ui: &mut Ui, state: &mut AppState) {
    let Some(tab) = state.tab() else {
        return;
    };
    let kind = tab.board().id();
    let tiles = kind.info().tiles;
    let chosen = state.workspace().toolbar.tile_among(tiles);
    // A hint is cut short, and never takes a second row from the board.
    let wraps = kind.info().tool_hint.is_none();
    let layout = egui::Layout::left_to_right(egui::Align::Center).with_main_wrap(wraps);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), layout, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for command in [Command::Undo, Command::Redo, Command::Generate] {
            state.command_icon(ui, command);
        }
        ui.add(Separator::default().spacing(12.0));
        if let Some(hint) = kind.info().tool_hint {
            widgets::truncated(ui, RichText::new(hint()).size(13.0).weak());
            return;
        }
        for tool in Tool::ALL {
            state.command_icon(ui, Command::Tool(tool));
        }
        symmetry_button(ui, state);
        ui.add(Separator::default().spacing(12.0));
        for &tile in tiles {
            if tile_button(ui, kind, tile, tile == chosen) {
                state.queued.push(Command::Tile(tile));
            }
        }
    });
}

fn symmetry_button(ui: &mut Ui, state: &mut AppState) {
    let current = state.workspace().toolbar.symmetry;
    let name = t!("symmetry");
    let is_on = current != Symmetry::None;
    let button = widgets::icon_toggle(ui, Icon::FlipVertical2, is_on, &name, &name);
    egui::Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for symmetry in Symmetry::ALL {
            if ui.radio(symmetry == current, symmetry.name()).clicked() {
                ui.close();
                state.queued.push(Command::Symmetry(symmetry));
            }
        }
    });
}

/// Says whether it was clicked.
fn tile_button(ui: &mut Ui, kind: KindId, tile: Tile, is_chosen: bool) -> bool {
    let name = kind.info().tile_name(tile);
    let slot = egui::IdSalt::new("swatch");
    // In a narrow bar only the chosen tile is named, so that the bar keeps to one row.
    let is_named = is_chosen || ui.max_rect().width() >= 620.0;
    let mut contents = egui::Atoms::new(egui::Atom::custom(slot, vec2(18.0, 18.0)));
    if is_named {
        contents.push_right(name.as_str());
    }
    let button = Button::selectable(is_chosen, contents).atom_ui(ui);
    if let Some(rect) = button.rect(slot) {
        widgets::paint_picture(ui, rect, &swatch(kind, tile));
    }
    let response = button.response.accessible_name(&name);
    let tip = tip(ui, &name, Command::Tile(tile));
    response.on_hover_text(tip).clicked()
}

/// The middle cell of a small board, which is clear of the start and the goal.
fn swatch(kind: KindId, tile: Tile) -> Picture {
    let middle = Cell::new(2, 2);
    let mut board = kind.blank(Size::new(5, 5));
    if let Some(cells) = board.kind_mut().cells_mut() {
        cells.tiles.set(middle, tile);
    }
    Picture::new(cell_rect(middle), move |scene| {
        board.kind().draw(scene);
        let edge = scene::Stroke::new(0.05, scene.palette.grid);
        scene
            .on(Layer::Markers)
            .outline(cell_rect(middle), 0.0, edge);
    })
}
