//! The table of students by puzzles. Only the cells in view are laid out, and the names and the
//! headings stay put while it scrolls.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Rect, Response, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use crate::app::style;
use crate::app::widgets::{paint_icon, truncated_galley};
use crate::editor::Tab;
use crate::homework::{AttemptVerdict, MarkedClass, MarkedStudent};
use crate::text::{cut_short, t, typeset};

const ROW: f32 = 25.0;
const NAMES: f32 = 190.0;
const COLUMN: f32 = 104.0;

pub fn height(class: &MarkedClass) -> f32 {
    ROW * (class.students.len() + 1) as f32 + 24.0
}

/// Chooses a student, or with `None` the whole class. A student who was set a puzzle of their own
/// is shown on that one.
pub fn choose_row(tab: &mut Tab, class: &MarkedClass, row: Option<usize>) {
    let Some(index) = row else {
        tab.marks.choose(None);
        return;
    };
    let Some(student) = class.students.get(index) else {
        return;
    };
    tab.marks.choose(row);
    if let Some(puzzle) = own_puzzle(student) {
        tab.turn_to(puzzle);
    }
}

fn own_puzzle(student: &MarkedStudent) -> Option<usize> {
    student.number?;
    let mut marks = student.marks.iter();
    marks.position(|mark| mark.verdict != AttemptVerdict::NotSet)
}

pub fn show(ui: &mut Ui, tab: &mut Tab, class: &MarkedClass) {
    // `None` is the one column of a class in which each has a puzzle of their own.
    let mut columns: Vec<Option<usize>> = class.set().iter().copied().map(Some).collect();
    let students = &class.students;
    if students.iter().all(|student| student.number.is_some()) {
        columns = vec![None];
    }
    let current = tab.document().history.current();
    let chosen = tab.marks.student;
    let area = ScrollArea::both().id_salt(("marks", tab.id));
    area.auto_shrink(false).show_viewport(ui, |ui, view| {
        let width = NAMES + COLUMN * columns.len() as f32;
        let (_, all) = ui.allocate_space(vec2(width, ROW * (students.len() + 1) as f32));
        let corner = all.min + view.min.to_vec2();
        let cell_at = |row: usize, column: usize| {
            let offset = vec2(NAMES + COLUMN * column as f32, ROW * (row + 1) as f32);
            Rect::from_min_size(all.min + offset, vec2(COLUMN, ROW))
        };
        let rows = (view.top() / ROW) as usize..students.len().min((view.bottom() / ROW) as usize);
        let in_view =
            (view.left() / COLUMN) as usize..columns.len().min((view.right() / COLUMN) as usize);
        let column = columns.iter().position(|&puzzle| puzzle == Some(current));
        let column = column.unwrap_or(0);
        reveal(ui, chosen.map(|row| cell_at(row, column)), (chosen, column));

        for row in rows {
            let student = &students[row];
            for column in in_view.clone() {
                let Some(puzzle) = columns[column].or(own_puzzle(student)) else {
                    continue;
                };
                let rect = cell_at(row, column);
                let is_chosen = chosen == Some(row) && puzzle == current;
                if mark_cell(ui, rect, student, puzzle, (row, column), is_chosen) {
                    tab.marks.choose(Some(row));
                    tab.turn_to(puzzle);
                }
            }
            let left_top = egui::pos2(corner.x, cell_at(row, 0).top());
            let rect = Rect::from_min_size(left_top, vec2(NAMES, ROW));
            if name_cell(ui, rect, student, row, chosen == Some(row)) {
                choose_row(tab, class, Some(row));
            }
        }
        for column in in_view {
            let left_top = egui::pos2(cell_at(0, column).left(), corner.y);
            let rect = Rect::from_min_size(left_top, vec2(COLUMN, ROW));
            let name = match columns[column] {
                Some(index) => {
                    let name = class.workbook.puzzle(index).name();
                    t!("numbered", number = index + 1, name = name)
                }
                None => t!("marks-own-puzzle"),
            };
            let is_current = columns[column] == Some(current);
            let is_chosen = is_current && chosen.is_none();
            let response = cell(ui, rect, ("heading", 0, column), &name, is_chosen);
            write_heading(ui, rect, &name, is_current);
            if response.on_hover_text(typeset(&name)).clicked() {
                tab.marks.choose(None);
                tab.turn_to(columns[column].unwrap_or(current));
            }
        }
        let rect = Rect::from_min_size(corner, vec2(NAMES, ROW));
        let name = t!("marks-hand-ins", count = class.students.len());
        if cell(ui, rect, ("corner", 0, 0), &name, false).clicked() {
            tab.marks.choose(None);
        }
        write_heading(ui, rect, &name, false);
    });
}

/// Scrolls to the chosen cell when that has changed, clear of the names and the headings.
fn reveal(ui: &Ui, cell: Option<Rect>, choice: (Option<usize>, usize)) {
    let id = egui::Id::unique("chosen mark");
    if ui.data(|data| data.get_temp(id)) != Some(choice)
        && let Some(cell) = cell
    {
        let with_headings = Rect::from_min_max(cell.min - vec2(NAMES, ROW), cell.max);
        ui.scroll_to_rect(with_headings, None);
    }
    ui.data_mut(|data| data.insert_temp(id, choice));
}

/// A cell's background, which hides whatever has scrolled under it.
fn cell(ui: &Ui, rect: Rect, id: (&str, usize, usize), spoken: &str, is_chosen: bool) -> Response {
    let response = ui.interact(rect, egui::Id::unique(("marks", id)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, spoken));
    let visuals = ui.visuals();
    let fill = if is_chosen {
        visuals.selection.bg_fill
    } else if response.hovered() {
        visuals.faint_bg_color
    } else {
        visuals.panel_fill
    };
    let (painter, line) = (ui.painter(), (1.0, visuals.extreme_bg_color));
    painter.rect_filled(rect, 0.0, fill);
    painter.hline(rect.x_range(), rect.bottom() - 0.5, line);
    response
}

/// From the left, and cut short if it is too long.
fn write(ui: &Ui, rect: Rect, text: &str, font: FontId, ink: Color32) {
    let line = truncated_galley(ui, typeset(&cut_short(text, 80)), font, ink, rect.width());
    let at = rect.left_center() - vec2(0.0, line.size().y / 2.0);
    ui.painter().galley(at, line, ink);
}

fn write_heading(ui: &Ui, rect: Rect, text: &str, is_current: bool) {
    let ink = if is_current {
        style::accent(ui)
    } else {
        ui.visuals().text_color()
    };
    let inside = rect.shrink2(vec2(6.0, 0.0));
    write(ui, inside, text, style::bold(12.5), ink);
}

/// Says whether it was clicked.
fn name_cell(ui: &Ui, rect: Rect, student: &MarkedStudent, row: usize, is_chosen: bool) -> bool {
    let score = format!("{}/{}", student.best_count(), student.set_count());
    let label = student.label();
    let spoken = format!("{label}, {score}");
    let mut response = cell(ui, rect, ("name", row, 0), &spoken, false);
    let visuals = ui.visuals();
    let ink = if is_chosen {
        style::accent(ui)
    } else if student.is_superseded {
        visuals.weak_text_color()
    } else {
        visuals.text_color()
    };
    let inside = Rect::from_min_max(rect.min + vec2(6.0, 0.0), rect.max - vec2(66.0, 0.0));
    write(ui, inside, &label, FontId::proportional(13.0), ink);
    let (at, font) = (rect.right_center() - vec2(12.0, 0.0), style::bold(12.5));
    ui.painter()
        .text(at, Align2::RIGHT_CENTER, score, font, ink);
    if !student.notes.is_empty() {
        let at = rect.right_center() - vec2(56.0, 0.0);
        paint_icon(ui, at, Icon::TriangleAlert, 13.0, visuals.warn_fg_color);
        response = response.on_hover_text(typeset(&student.note_sentences().join(" ")));
    }
    response.clicked()
}

/// Says whether it was clicked.
fn mark_cell(
    ui: &Ui,
    rect: Rect,
    student: &MarkedStudent,
    puzzle: usize,
    (row, column): (usize, usize),
    is_chosen: bool,
) -> bool {
    let mark = &student.marks[puzzle];
    let said = mark.said();
    let verdict = mark.verdict.name();
    let spoken = format!("{}, {}: {verdict} {said}", student.label(), puzzle + 1);
    let id = ("mark", row, column);
    let response = cell(ui, rect, id, spoken.trim_end(), is_chosen);
    let palette = style::palette(ui);
    let weak = ui.visuals().weak_text_color();
    let (icon, tint) = match mark.verdict {
        AttemptVerdict::Best => (Icon::Check, style::colour(palette.start)),
        AttemptVerdict::Finished => (Icon::Flag, ui.visuals().warn_fg_color),
        AttemptVerdict::Wrong => (Icon::X, style::colour(palette.danger)),
        AttemptVerdict::Illegal => (Icon::Ban, style::colour(palette.danger)),
        AttemptVerdict::Unfinished => (Icon::Ellipsis, weak),
        AttemptVerdict::NotTried => (Icon::Minus, weak),
        AttemptVerdict::BoardChanged => (Icon::PencilLine, weak),
        AttemptVerdict::NotSet => return false,
    };
    paint_icon(ui, rect.left_center() + vec2(14.0, 0.0), icon, 15.0, tint);
    let (text, ink) = if said.is_empty() {
        (&verdict, weak)
    } else {
        (&said, ui.visuals().text_color())
    };
    let beside_icon = rect.with_min_x(rect.left() + 27.0);
    write(ui, beside_icon, text, FontId::proportional(12.5), ink);
    response.on_hover_text(verdict).clicked()
}
