//! The bar over the board in Design mode: undo, the generator, and the tools and tiles.

use egui::{Button, RichText, Separator, Ui, vec2};

use crate::app::command::{Command, tip};
use crate::app::state::State;
use crate::app::widgets;
use crate::grid::Size;
use crate::kinds::KindId;
use crate::puzzle::{Tile, Tool, tint_swatch};
use crate::scene::Picture;

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(tab) = state.tab() else {
        return;
    };
    let kind = tab.board().id();
    let tiles = kind.info().tiles;
    let chosen = state.workspace().toolbar.tile_among(tiles);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for command in [Command::Undo, Command::Redo, Command::Generate] {
            state.command_icon(ui, command);
        }
        ui.add(Separator::default().spacing(12.0));
        if let Some(hint) = kind.info().tool_hint {
            ui.add(egui::Label::new(RichText::new(hint()).size(13.0).weak()).truncate());
            return;
        }
        for tool in Tool::ALL {
            state.command_icon(ui, Command::Tool(tool));
        }
        ui.add(Separator::default().spacing(12.0));
        for &tile in tiles {
            if tile_button(ui, kind, tile, tile == chosen) {
                state.queued.push(Command::Tile(tile));
            }
        }
    });
}

/// Says whether it was clicked.
fn tile_button(ui: &mut Ui, kind: KindId, tile: Tile, is_chosen: bool) -> bool {
    let name = kind.info().tile_name(tile);
    let slot = egui::IdSalt::new("swatch");
    let contents = (egui::Atom::custom(slot, vec2(18.0, 18.0)), name.as_str());
    let button = Button::selectable(is_chosen, contents).atom_ui(ui);
    if let Some(rect) = button.rect(slot) {
        widgets::paint_picture(ui, rect, &swatch(kind, &name));
    }
    button
        .response
        .on_hover_text(tip(ui, &name, Command::Tile(tile)))
        .clicked()
}

/// The tile as the kind's legend shows it. Open ground is in no legend.
fn swatch(kind: KindId, tile_name: &str) -> Picture {
    let legend = kind.blank(Size::new(1, 1)).kind().legend();
    match legend.into_iter().find(|key| key.meaning == tile_name) {
        Some(key) => key.swatch,
        None => tint_swatch(|scene| scene.palette.ground),
    }
}
