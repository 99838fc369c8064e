//! Colours code: its comments, strings, numbers and keywords.

use std::collections::HashSet;

use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat, Ui};

use crate::app::style::{self, colour};
use crate::file::{Piece, Pieces};

const PYTHON_KEYWORDS: &str = "and as assert break class continue def del elif else except False finally for from \
    global if import in is lambda None nonlocal not or pass raise return True try while with yield";
/// Those of C++, Java, JavaScript, TypeScript and Go that a solution is likely to use.
const OTHER_KEYWORDS: &str = "auto bool boolean break case catch char class const continue default do double else \
    false final float for func function if import include int let long namespace new nil null nullptr number of \
    package private public range return static struct switch this throw true try type typedef using var void while";

pub fn highlighted(ui: &Ui, source: &str, is_python: bool, font: &FontId) -> LayoutJob {
    let palette = style::palette(ui);
    let (pieces, keywords) = if is_python {
        (Pieces::of_python(source), PYTHON_KEYWORDS)
    } else {
        (Pieces::of_program(source), OTHER_KEYWORDS)
    };
    let keywords: HashSet<&str> = keywords.split(' ').collect();
    let mut job = LayoutJob::default();
    let mut write =
        |text: &str, ink: Color32| job.append(text, 0.0, TextFormat::simple(font.clone(), ink));
    for piece in pieces {
        match piece {
            Piece::Comment(text) => write(text, ui.visuals().weak_text_color()),
            Piece::Text(text) => write(text, colour(palette.better)),
            Piece::Code(mut rest) => {
                while let Some(first) = rest.chars().next() {
                    let length = rest.find(|letter| is_in_word(letter) != is_in_word(first));
                    let (run, after) = rest.split_at(length.unwrap_or(rest.len()));
                    let tint = if keywords.contains(run) {
                        palette.accent
                    } else if first.is_ascii_digit() {
                        palette.worse
                    } else {
                        palette.ink
                    };
                    write(run, colour(tint));
                    rest = after;
                }
            }
        }
    }
    job
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Code scrolls in both directions, behind bars that stay in sight, and its edges are not faded.
pub fn set_scroll_style(ui: &mut Ui) {
    let scroll = &mut ui.spacing_mut().scroll;
    *scroll = egui::style::ScrollStyle::solid();
    scroll.fade.strength = 0.0;
    let handle = ui.visuals().weak_text_color().gamma_multiply(0.6);
    let widgets = &mut ui.visuals_mut().widgets;
    for state in [
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        state.bg_fill = handle;
    }
}
