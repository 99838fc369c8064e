//! The table in which a board's contents can be typed, for a kind that has such a list.

use egui::{Key, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use crate::app::style::ROW;
use crate::app::widgets::{
    fixed_scroll, icon_button, is_entered, is_typing_finished, note, number, section,
};
use crate::kind::{ListEdit, ListRow, NumberList};
use crate::model::DocumentId;
use crate::text::{grouped, t};

const FIELD_WIDTH: f32 = 72.0;
const HEIGHT: f32 = 260.0;

/// Returns what was done in this frame.
pub fn show(ui: &mut Ui, tab: DocumentId, list: &dyn NumberList) -> Vec<ListEdit> {
    let mut edits = Vec::new();
    section(
        ui,
        "list",
        &list.title(),
        &grouped(list.row_count()),
        false,
        |ui| {
            new_row(ui, tab, list, &mut edits);
            ui.spacing_mut().item_spacing.y = 4.0;
            let area = fixed_scroll("list", HEIGHT).auto_shrink([false, true]);
            area.show_rows(ui, ROW, list.row_count(), |ui, visible| {
                for row in list.rows(visible) {
                    ui.push_id(row.key, |ui| {
                        ui.horizontal(|ui| existing_row(ui, list, row, &mut edits));
                    });
                }
            });
        },
    );
    edits
}

/// Empties the fields of the new row, once it has been taken.
pub fn clear_new_row(ui: &Ui, tab: DocumentId) {
    ui.data_mut(|data| data.insert_temp(new_row_id(tab), Vec::<String>::new()));
}

fn new_row_id(tab: DocumentId) -> egui::Id {
    egui::Id::unique(("new-row", tab))
}

fn new_row(ui: &mut Ui, tab: DocumentId, list: &dyn NumberList, edits: &mut Vec<ListEdit>) {
    let names = list.column_names();
    let mut texts: Vec<String> =
        ui.data_mut(|data| data.get_temp(new_row_id(tab)).unwrap_or_default());
    texts.resize(names.len(), String::new());
    ui.horizontal(|ui| {
        let mut fields = Vec::new();
        for (text, name) in texts.iter_mut().zip(names) {
            let edit = TextEdit::singleline(text).hint_text(&name).margin(6);
            let field = ui.add_sized(vec2(FIELD_WIDTH, ROW), edit);
            fields.push(field.accessible_name(name));
        }
        let is_entered = fields.last().is_some_and(|last| is_entered(ui, last));
        let is_asked = ui.button(t!("list-add")).clicked() || is_entered;
        // A row that is filled in is not lost for want of Enter.
        let is_left = fields.iter().any(egui::Response::lost_focus)
            && !fields.iter().any(egui::Response::has_focus)
            && !ui.input(|input| input.key_pressed(Key::Escape));
        let filled = texts.iter().filter(|text| !text.trim().is_empty()).count();
        let is_due = is_asked || is_typing_finished(ui.ctx()) || (is_left && filled == texts.len());
        if is_due && filled > 0 {
            edits.push(ListEdit::Add(texts.clone()));
        }
        if is_asked {
            fields[0].request_focus();
        }
    });
    ui.data_mut(|data| data.insert_temp(new_row_id(tab), texts));
}

fn existing_row(ui: &mut Ui, list: &dyn NumberList, row: ListRow, edits: &mut Vec<ListEdit>) {
    let key = row.key;
    let mut numbers = row.numbers.clone();
    for (value, name) in numbers.iter_mut().zip(row.number_names) {
        // Applied on Enter, not while "12" is being typed. A drag would reorder the rows under the
        // pointer.
        let field = number(ui, value, list.number_range(), |field| {
            field
                .speed(0.0)
                .update_while_editing(false)
                .min_size(vec2(FIELD_WIDTH, 0.0))
        });
        if field.accessible_name(name).gained_focus() {
            edits.push(ListEdit::Select { key });
        }
    }
    if icon_button(ui, Icon::Trash2, &row.remove_label).clicked() {
        edits.push(ListEdit::Remove { key });
    }
    note(ui, row.note);
    if numbers != row.numbers {
        edits.push(ListEdit::Change { key, numbers });
    }
}
