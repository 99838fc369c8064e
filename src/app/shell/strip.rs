//! The thumbnails of a workbook's boards. One board alone has no strip.

use egui::{Panel, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::{self, Command};
use crate::app::state::AppState;
use crate::app::widgets::{ReorderableList, RowMove, labelled_button, thumbnail_with_facts};
use crate::text::{t, typeset};

pub const WIDTH: f32 = 128.0;
const THUMBNAIL: egui::Vec2 = vec2(104.0, 78.0);

pub fn show(ui: &mut Ui, state: &mut AppState) {
    Panel::bottom("strip-foot")
        .frame(egui::Frame::new().inner_margin(egui::Margin {
            top: 6,
            ..Default::default()
        }))
        .show_separator_line(false)
        .show(ui, |ui| {
            let button =
                ui.vertical_centered_justified(|ui| labelled_button(ui, Icon::Plus, &t!("add")));
            egui::Popup::menu(&button.inner).show(|ui| state.menu_items(ui, &[command::ADD]));
        });
    let Some(tab) = state.tab() else {
        return;
    };
    let workbook = tab.document().workbook().clone();
    let current = tab.document().history.current();
    let rows = ReorderableList {
        id: egui::Id::unique(("strip", tab.id)),
        count: workbook.count(),
        row_height: THUMBNAIL.y + 40.0,
        max_height: ui.available_height(),
        current: Some(current),
        can_move: tab.can_arrange(),
    };
    let moved = rows.show(ui, |ui, index| {
        let puzzle = workbook.puzzle(index);
        let name = t!("numbered", number = index + 1, name = puzzle.name());
        let detail = if puzzle.title.is_empty() {
            String::new()
        } else {
            puzzle.board.kind().info().name()
        };
        let is_current = index == current;
        let card = thumbnail_with_facts(ui, THUMBNAIL, &puzzle.board, &name, &detail, is_current);
        if (card.clicked() || card.secondary_clicked())
            && !is_current
            && let Some(tab) = state.tab_mut()
        {
            tab.turn_to(index);
        }
        if card.double_clicked() {
            state.queued.push(Command::RenameBoard);
        }
        card.context_menu(|ui| state.menu_items(ui, command::ARRANGE));
        card.on_hover_text(typeset(&name))
    });
    let workspace = state.workspace();
    if let Some(RowMove { from, to }) = moved
        && let Some(tab) = workspace.tabs.active_mut()
    {
        workspace.notices.report(tab.move_board(from, to));
    }
}
