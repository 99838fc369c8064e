//! A question from the editor: a row of buttons, or boards to choose from.

use egui::{Context, Key, Ui, vec2};

use super::parts::{buttons, modal};
use crate::app::widgets::{Thumbnail, note, thumbnail};
use crate::editor::dialogs::{Choice, Prompt};
use crate::kinds::Board;
use crate::text::t;

/// No more boards than this are offered to choose from.
const MOST_BOARDS: usize = 24;

struct Offer<'a> {
    choice: &'a Choice,
    label: &'a str,
    board: &'a Board,
}

pub fn show(context: &Context, prompt: &Prompt) -> Option<Choice> {
    let mut offers = Vec::new();
    for (choice, label) in &prompt.choices {
        if let Choice::Import(reading, _) = choice {
            offers.push(Offer {
                choice,
                label,
                board: &reading.puzzle.board,
            });
        }
    }
    let width = if offers.len() > 2 { 624.0 } else { 420.0 };
    modal(context, "prompt", &prompt.title, width, |ui| {
        ui.add(egui::Label::new(&prompt.text).wrap());
        if offers.is_empty() {
            buttons(ui, &prompt.choices).cloned()
        } else {
            boards(ui, &offers)
        }
    })
}

fn boards(ui: &mut Ui, offers: &[Offer]) -> Option<Choice> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for offer in offers.iter().take(MOST_BOARDS) {
            let picture = offer.board.picture();
            if thumbnail(
                ui,
                vec2(200.0, 150.0),
                Thumbnail::Picture(&picture),
                offer.label,
                false,
            )
            .clicked()
            {
                chosen = Some(offer.choice.clone());
            }
        }
    });
    if offers.len() > MOST_BOARDS {
        note(
            ui,
            t!("which-board-more", count = offers.len() - MOST_BOARDS),
        );
    }
    if ui.button(t!("cancel")).clicked() || ui.input(|input| input.key_pressed(Key::Escape)) {
        return Some(Choice::Cancel);
    }
    chosen
}
