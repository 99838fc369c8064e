//! Lays out the blocks in which kinds describe their panels.

mod code;
mod highlight;
mod legend;
mod summary;
mod table;

pub use self::highlight::{highlighted, set_scroll_style};
pub use self::legend::legend;
pub use self::summary::{fitted, headline_row, short_blocks};

use egui::accesskit::Role;
use egui::{Label, RichText, Ui, WidgetInfo};
use lucide_icons::Icon;
use unicode_normalization::UnicodeNormalization;

use super::style::{LINE, bold};
use super::widgets::{self, bold_label, note, warning};
use crate::error::Error;
use crate::grid::Cell;
use crate::scene::{Picture, width_in_ems};
use crate::text::t;
use crate::views::PanelBlock;

/// Returns the cell of the table row under the pointer.
pub fn show<'a>(ui: &mut Ui, blocks: impl IntoIterator<Item = &'a PanelBlock>) -> Option<Cell> {
    let mut pointed = None;
    for block in blocks {
        match block {
            PanelBlock::Headline(text) => headline(ui, text, 30.0),
            PanelBlock::Heading(text) => bold_label(ui, text, 13.0),
            PanelBlock::Sentence(text) => {
                widgets::paragraph(ui, text);
            }
            PanelBlock::Note(text) => {
                note(ui, text);
            }
            PanelBlock::Warning(text) => warning(ui, text),
            PanelBlock::Folded { title, text } => folded(ui, title, text),
            PanelBlock::Verbatim(text) => verbatim(ui, text),

            PanelBlock::Table { header, rows } => {
                let pointed_here = table::table(ui, header, rows);
                pointed = pointed.or(pointed_here);
            }
            PanelBlock::Code(lines) => code::code(ui, lines),
            PanelBlock::Picture {
                picture,
                height,
                meaning,
            } => described_picture(ui, picture, height * LINE, meaning),
        }
    }
    pointed
}

/// As large as `size`, or as large as fits on one line.
pub fn headline(ui: &mut Ui, text: &str, size: f32) {
    let fitting = (ui.available_width() / width_in_ems(text) as f32)
        .floor()
        .max(14.0);
    ui.label(RichText::new(text).font(bold(size.min(fitting))));
}

fn folded(ui: &mut Ui, title: &str, text: &str) {
    widgets::section(ui, "folded", title, "", false, |ui| {
        if widgets::labelled_button(ui, Icon::Copy, &t!("action-copy")).clicked() {
            ui.ctx().copy_text(text.to_owned());
        }
        verbatim(ui, text);
    });
}

fn verbatim(ui: &mut Ui, text: &str) {
    let text = RichText::new(text.nfc().collect::<String>()).monospace();
    ui.add(Label::new(text).wrap().selectable(true));
}

fn described_picture(ui: &mut Ui, picture: &Picture, height: f32, meaning: &str) {
    let response = widgets::picture(ui, picture, height).on_hover_text(meaning);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, meaning));
}

/// An error as a card. Any lines after its first are a compiler's output, and are shown verbatim.
pub fn error_card(ui: &mut Ui, error: &Error) {
    let text = error.to_string();
    let (sentence, messages) = text.split_once('\n').unwrap_or((&text, ""));
    let words = [
        PanelBlock::Warning(sentence.into()),
        PanelBlock::Verbatim(messages.into()),
    ];
    widgets::card(ui, |ui| show(ui, &words));
}
