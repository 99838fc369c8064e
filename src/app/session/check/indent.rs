//! Tab and Enter in the code field. Left alone, they would mix tabs into code that is indented with
//! spaces, which looks right and which Python refuses.

use egui::{Event, Key, TextEdit, Ui};

use crate::app::widgets::key_down;

/// Call it before the field with this ID is shown.
pub fn rewrite_keys(ui: &Ui, field: egui::Id, source: &str) {
    let has_key = ui.input(|input| input.key_pressed(Key::Tab) || input.key_pressed(Key::Enter));
    if !has_key || !ui.memory(|memory| memory.has_focus(field)) {
        return;
    }
    let Some(selection) =
        TextEdit::load_state(ui.ctx(), field).and_then(|state| state.cursor.char_range())
    else {
        return;
    };
    let [cursor, _] = selection.sorted_cursors();
    let before: String = source.chars().take(cursor.index.into()).collect();
    let line = before.rsplit('\n').next().unwrap_or_default();
    let level = if source.contains("\n\t") {
        "\t"
    } else {
        "    "
    };

    ui.input_mut(|input| {
        for event in &mut input.events {
            let Some((key, modifiers)) = key_down(event) else {
                continue;
            };
            if key == Key::Tab && modifiers.is_none() {
                *event = Event::Text(level.to_owned());
            } else if key == Key::Enter && modifiers.is_none() {
                let indent = indent_after(line, level);
                // A text field ignores a line break that comes as text by itself.
                if !indent.is_empty() {
                    *event = Event::Text(format!("\n{indent}"));
                }
            }
        }
    });
}

fn indent_after(line: &str, level: &str) -> String {
    let mut indent = line[..line.len() - line.trim_start().len()].to_owned();
    if line.trim_end().ends_with([':', '{']) {
        indent += level;
    }
    indent
}
