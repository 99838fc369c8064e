//! The tools beside the board in Design mode, with the tiles that they lay.

use egui::{Button, Frame, Margin, Panel, ScrollArea, Separator, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::{Command, tip};
use crate::app::state::AppState;
use crate::app::style::{self, ROW};
use crate::app::widgets;
use crate::grid::{Cell, Size};
use crate::kind::Tool;
use crate::kinds::KindId;
use crate::scene::{self, Layer, Picture, cell_rect};
use crate::text::t;
use crate::tiles::{Symmetry, Tile};

const WIDTH: f32 = 46.0;

pub fn show(ui: &mut Ui, state: &mut AppState) {
    let Some(tab) = state.tab() else {
        return;
    };
    let kind = tab.board().id();
    let has_tools = !kind.info().tiles.is_empty();
    let has_history = tab.document().history.can_undo() || tab.document().history.can_redo();

    let frame = Frame::new().inner_margin(Margin {
        left: 8,
        top: 4,
        ..Margin::ZERO
    });
    let panel = Panel::left("tools")
        .exact_size(WIDTH)
        .resizable(false)
        .show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        let area = ScrollArea::vertical()
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
        area.show(ui, |ui| {
            if has_tools {
                group(ui, |ui| tools(ui, state, kind));
            }
            // A first screen has nothing to undo.
            if has_history {
                group(ui, |ui| {
                    state.command_icon(ui, Command::Undo);
                    state.command_icon(ui, Command::Redo);
                });
            }
        });
    });
}

fn group(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .stroke(style::hairline(ui))
        .corner_radius(style::RADIUS + 2)
        .inner_margin(2);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.set_width(ROW + 2.0);
        buttons(ui);
    });
}

fn tools(ui: &mut Ui, state: &mut AppState, kind: KindId) {
    for tool in Tool::ALL {
        state.command_icon(ui, Command::Tool(tool));
    }
    ui.add(Separator::default().spacing(5.0));

    let tiles = kind.info().tiles;
    let toolbar = state.workspace().toolbar;
    let chosen = toolbar.tile_among(tiles);
    // With walls alone there is nothing to choose but the eraser.
    if tiles.len() > 2 {
        for &tile in tiles.iter().filter(|&&tile| tile != Tile::Open) {
            if tile_button(ui, kind, tile, tile == chosen) {
                state.queued.push(Command::Tile(tile));
            }
        }
    }
    let (name, is_erasing) = (t!("eraser"), chosen == Tile::Open);
    if widgets::icon_toggle(
        ui,
        Icon::Eraser,
        is_erasing,
        &name,
        &tip(ui, &name, Command::Tile(Tile::Open)),
    )
    .clicked()
    {
        state.queued.push(Command::Tile(if is_erasing {
            Tile::Wall
        } else {
            Tile::Open
        }));
    }
    // It is chosen in the menu, but must not be on unseen.
    if toolbar.symmetry != Symmetry::None {
        let name = toolbar.symmetry.name();
        if widgets::icon_toggle(
            ui,
            Icon::FlipVertical2,
            true,
            &name,
            &t!("symmetry-is-on", name = name.as_str()),
        )
        .clicked()
        {
            state.queued.push(Command::Symmetry(Symmetry::None));
        }
    }
}

/// Says whether it was clicked.
fn tile_button(ui: &mut Ui, kind: KindId, tile: Tile, is_chosen: bool) -> bool {
    let name = kind.info().tile_name(tile);
    let response = ui
        .add(Button::selectable(is_chosen, "").min_size(vec2(ROW + 2.0, ROW)))
        .accessible_name(&name);
    widgets::paint_picture(
        ui,
        egui::Rect::from_center_size(response.rect.center(), vec2(18.0, 18.0)),
        &swatch(kind, tile),
    );
    response
        .on_hover_text(tip(ui, &name, Command::Tile(tile)))
        .clicked()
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
