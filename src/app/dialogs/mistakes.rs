//! The table of boards against mistakes: a column for each mistake, and a row for each board.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Context, FontId, Label, Layout, Rect, RichText, Ui, UiBuilder, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::parts::{ConfirmAnswer, buttons_if, modal};
use crate::app::style;
use crate::app::widgets::{
    self, fixed_scroll, full_width, note, paint_icon, paragraph, progress_bar, truncated_galley,
    warning,
};
use crate::editor::dialogs::{MistakeRow, MistakeTable};
use crate::kind::Algorithm;
use crate::kinds::KindId;
use crate::model::Workbook;
use crate::text::{t, typeset};

const ROW_HEIGHT: f32 = 24.0;
/// Of the table's width, for the boards' names.
const NAMES_SHARE: f32 = 0.26;

/// `Yes` asks for the boards that are missing.
pub fn show(
    context: &Context,
    table: &mut MistakeTable,
    workbook: &Workbook,
) -> Option<ConfirmAnswer> {
    modal(context, "mistakes", &t!("mistakes-title"), 820.0, |ui| {
        let mut kinds = Vec::new();
        for &kind in KindId::ALL {
            if workbook.puzzles().any(|puzzle| puzzle.board.id() == kind) {
                kinds.push((kind, kind.info().name()));
            }
        }
        if kinds.len() > 1
            && let Some(kind) = widgets::segments(ui, table.kind, &kinds)
        {
            table.kind = kind;
        }
        note(ui, t!("mistakes-how"));
        let let_through = table.let_through();
        if let Some(rows) = table.rows() {
            let mistakes = table.kind.mistakes();
            headings(ui, &mistakes, rows);
            let max_height = (context.content_rect().height() - 400.0).max(3.0 * ROW_HEIGHT);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let area = fixed_scroll("boards", max_height);
                area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, in_view| {
                    for place in in_view {
                        board_row(ui, &mistakes, &rows[place], workbook, place % 2 == 0);
                    }
                });
            });
            if let_through.is_empty() {
                paragraph(ui, &t!("mistakes-all-caught"));
            } else {
                let names: Vec<String> = let_through.iter().map(|mistake| mistake.name()).collect();
                warning(ui, &t!("mistakes-let-through", names = names.join("; ")));
            }
        } else {
            progress_bar(ui, table.progress().unwrap_or(0.0));
        }
        let answers = [
            (ConfirmAnswer::Yes, t!("mistakes-add")),
            (ConfirmAnswer::Cancel, t!("close")),
        ];
        buttons_if(ui, &answers, !let_through.is_empty()).copied()
    })
}

/// The part of a row that lies in column `index`, of `count` columns of mistakes.
fn column_in(row: Rect, index: usize, count: usize) -> Rect {
    let width = (1.0 - NAMES_SHARE) * row.width() / count as f32;
    let left = NAMES_SHARE * row.width() + width * index as f32;
    Rect::from_min_size(row.min + vec2(left, 0.0), vec2(width, row.height()))
}

/// Each mistake's name, over the number of boards that catch it.
fn headings(ui: &mut Ui, mistakes: &[&'static Algorithm], rows: &[MistakeRow]) {
    let (all, _) = full_width(ui, 72.0);
    for (index, mistake) in mistakes.iter().enumerate() {
        let column = column_in(all, index, mistakes.len()).shrink2(vec2(4.0, 0.0));
        let layout = Layout::bottom_up(Align::Center);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(column).layout(layout));
        ui.spacing_mut().item_spacing.y = 2.0;
        let count = match rows.iter().filter(|row| row.catches(mistake)).count() {
            0 => RichText::new(t!("mistakes-gets-through"))
                .color(ui.visuals().warn_fg_color)
                .font(style::bold(12.0)),
            count => RichText::new(t!("mistakes-caught-by", count = count))
                .weak()
                .size(12.0),
        };
        ui.label(count);
        ui.add(Label::new(RichText::new(mistake.name()).font(style::bold(12.5))).wrap())
            .on_hover_text(mistake.about());
    }
}

fn board_row(
    ui: &mut Ui,
    mistakes: &[&'static Algorithm],
    row: &MistakeRow,
    workbook: &Workbook,
    is_striped: bool,
) {
    let (rect, response) = full_width(ui, ROW_HEIGHT);
    // The table can lag a frame behind the workbook.
    let Some(puzzle) = workbook.puzzles().nth(row.index) else {
        return;
    };
    let name = t!("numbered", number = row.index + 1, name = puzzle.name());
    let visuals = ui.visuals();
    let painter = ui.painter();
    if is_striped {
        painter.rect_filled(rect, 4.0, visuals.faint_bg_color);
    }
    let (font, ink) = (FontId::proportional(13.0), visuals.text_color());
    let width = NAMES_SHARE * rect.width() - 10.0;
    let line = truncated_galley(ui, typeset(&name), font.clone(), ink, width);
    painter.galley(rect.min + vec2(6.0, 4.0), line, ink);
    let mut spoken = vec![name];
    if row.defeats.is_none() {
        spoken.push(t!("mistakes-too-large"));
        let (at, ink) = (column_in(rect, 0, 1).center(), visuals.weak_text_color());
        painter.text(at, Align2::CENTER_CENTER, &spoken[1], font, ink);
    }
    for (index, mistake) in mistakes.iter().enumerate() {
        if row.catches(mistake) {
            spoken.push(mistake.name());
            let at = column_in(rect, index, mistakes.len()).center();
            paint_icon(ui, at, Icon::Check, 17.0, style::accent(ui));
        }
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken.join(", ")));
}
