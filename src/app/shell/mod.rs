//! What is the same in every mode: the menus, tabs, gallery and status line, and where each panel
//! goes.

mod gallery;
mod gallery_menus;
mod keys;
mod menus;
mod my_puzzles;
mod notices;
mod status;
mod strip;
mod tabs;
mod window_state;

use egui::{
    Align, Align2, CentralPanel, Context, Frame, Layout, Margin, Panel, ScrollArea, Ui, UiBuilder,
    vec2,
};

use self::keys::KeyRouter;
use self::tabs::TabBar;
use self::window_state::WindowState;
use super::command::Command;
use super::session::{self, backdrop, widget_for};
use super::state::AppState;
use super::{dialogs, widgets};
use crate::editor::Mode;
use crate::kinds::KindId;
use crate::text::t;

/// In a window lower than this, the status line makes way for the board.
const ROOM_FOR_STATUS: f32 = 420.0;
/// What a board needs beside it, for its rulers and margins.
const BESIDE_A_BOARD: f32 = 36.0;

#[derive(Default)]
pub struct AppShell {
    keys: KeyRouter,
    tab_bar: TabBar,
    window: WindowState,
}

impl AppShell {
    /// One frame: the keys, all that is drawn, and then the commands that were clicked.
    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        let context = ui.ctx().clone();
        self.keys.take_input(&context, state);
        state.editor.update_active();

        state.pointed = None;
        if state.workspace().present.is_some() {
            let screen = ui.max_rect();
            notices::question(ui, &mut state.editor);
            notices::warnings(ui, &mut state.workspace().notices);
            session::present::show(ui, state);
            let above_controls = screen.with_max_y(screen.bottom() - 36.0);
            notices::toast(&context, above_controls, &state.workspace().notices);
        } else {
            self.panels(ui, state);
        }
        dialogs::show(&context, state);
        if let Some(refusal) = widgets::end_typing(&context) {
            state.workspace().notices.tell(refusal);
            context.request_repaint();
        }

        for command in state.queued.drain(..) {
            command.run(&mut state.editor, &context);
        }
        self.keys.end_frame(&context);
        self.window.update(&context, &mut state.editor);
    }

    fn panels(&mut self, ui: &mut Ui, state: &mut AppState) {
        let window = ui.available_size();
        let frame = Frame::side_top_panel(ui.style());
        let top = frame.inner_margin(Margin {
            left: 6,
            right: 6,
            top: 2,
            bottom: 0,
        });
        Panel::top("menus").frame(top).show(ui, |ui| {
            menus::show(ui, state, |ui, state| self.tab_bar.show(ui, state));
        });
        if window.y >= ROOM_FOR_STATUS {
            Panel::bottom("status")
                .frame(frame.inner_margin(Margin::symmetric(12, 1)))
                .show(ui, |ui| status::show(ui, &state.editor.workspace));
        }

        // The panel folds before the board would be less than half the window's height. The gallery
        // folds before the board would lose any of its size.
        let mut boards_across = 1;
        let mut suits_gallery = true;
        let mut has_strip = false;
        if let Some(tab) = state.tab() {
            let widget = widget_for(tab.mode());
            boards_across = widget.boards_across(tab);
            suits_gallery = widget.shows_gallery();
            has_strip = tab.document().workbook().count() > 1 && widget.shows_strip();
        }
        let strip_width = if has_strip { strip::WIDTH } else { 0.0 };
        let min_width = boards_across as f32 * (window.y / 2.0 + BESIDE_A_BOARD) + strip_width;
        let full_width = window.y - 100.0 + strip_width;
        let workspace = state.workspace();
        let mut panel_width = (0.27 * window.x).clamp(290.0, 380.0).round();
        // On a tablet held upright, the panel goes below the board.
        let is_upright = window.y > window.x;
        let has_room = is_upright || window.x - panel_width >= min_width;
        let shows_panel = workspace
            .mode_panel
            .shows(workspace.settings.hides_panel, has_room)
            && workspace.tabs.active().is_some();
        if !shows_panel {
            panel_width = 0.0;
        }
        let has_room =
            window.x - panel_width - gallery::WIDTH >= full_width.max(min_width).max(420.0);
        let shows_gallery = workspace
            .gallery_panel
            .shows(workspace.settings.hides_gallery, has_room);

        let side = frame.inner_margin(Margin::symmetric(12, 10));
        let fixed = |panel: Panel, size: f32| panel.exact_size(size).resizable(false).frame(side);
        if shows_gallery && suits_gallery {
            fixed(Panel::left("gallery"), gallery::WIDTH).show(ui, |ui| gallery::show(ui, state));
        }
        if has_strip {
            fixed(Panel::left("strip"), strip::WIDTH).show(ui, |ui| strip::show(ui, state));
        }
        if shows_panel {
            let panel = if is_upright {
                fixed(Panel::bottom("panel below"), (0.3 * window.y).round())
            } else {
                fixed(Panel::right("panel"), panel_width)
            };
            panel.show(ui, |ui| mode_panel(ui, state));
        }
        notices::question(ui, &mut state.editor);
        notices::warnings(ui, &mut state.workspace().notices);
        notices::slow_file(ui, &mut state.editor);
        let board = middle(ui, state);
        notices::toast(ui.ctx(), board, &state.workspace().notices);
    }
}

fn mode_panel(ui: &mut Ui, state: &mut AppState) {
    let Some(tab) = state.tab() else {
        return;
    };
    let mode = tab.mode();
    let area = ScrollArea::vertical()
        .id_salt((tab.id, mode))
        .auto_shrink(false);
    let modes = tab.modes().into_iter().map(|mode| (mode, mode.name()));
    let modes: Vec<(Mode, String)> = modes.collect();
    if let Some(clicked) = widgets::segments(ui, mode, &modes) {
        state.queued.push(Command::Mode(clicked));
    }
    area.show(ui, |ui| widget_for(mode).panel(ui, state));
}

/// Returns the part of the window that the board has.
fn middle(ui: &mut Ui, state: &mut AppState) -> egui::Rect {
    let Some(tab) = state.tab() else {
        let panel = CentralPanel::default().frame(backdrop(ui));
        return panel.show(ui, |ui| welcome(ui, state)).response.rect;
    };
    let widget = widget_for(tab.mode());
    widget.bar(ui, state);
    let rect = ui.available_rect_before_wrap();
    CentralPanel::default()
        .frame(backdrop(ui))
        .show(ui, |ui| widget.board(ui, state));
    // Once the view has been moved, the way back is at hand.
    let tab = state.tab();
    if tab.is_some_and(|tab| !tab.shared.viewport.camera.is_fitted) {
        zoom_buttons(ui.ctx(), rect, state);
    }
    rect
}

fn zoom_buttons(context: &Context, canvas: egui::Rect, state: &mut AppState) {
    let area = egui::Area::new(egui::Id::unique("zoom"))
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(canvas.max - vec2(10.0, 10.0));
    area.show(context, |ui| {
        Frame::popup(ui.style()).inner_margin(2).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.horizontal(|ui| {
                for command in [Command::ZoomOut, Command::ZoomIn, Command::Fit] {
                    state.command_icon(ui, command);
                }
            });
        });
    });
}

/// What shows when no tab is open.
fn welcome(ui: &mut Ui, state: &mut AppState) {
    let kinds = KindId::ALL.len() as f32;
    let card = (ui.available_width() / kinds - 24.0).clamp(60.0, 190.0);
    let row = kinds * card + (kinds - 1.0) * ui.spacing().item_spacing.x;
    let rect = egui::Rect::from_center_size(ui.max_rect().center(), vec2(row, 320.0));
    let builder = UiBuilder::new()
        .max_rect(rect)
        .layout(Layout::top_down(Align::Center));
    ui.scope_builder(builder, |ui| {
        ui.heading(t!("welcome-title"));
        ui.add_space(8.0);
        gallery::kind_cards(ui, state.workspace(), vec2(card, card * 0.85));
        widgets::note(ui, t!("welcome-hint"));
    });
}
