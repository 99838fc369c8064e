//! A question from the editor: a row of buttons, or boards to choose from.

use egui::{Context, Key};

use super::parts::{buttons, modal};
use super::readings::{self, ReadingChoice};
use super::recovered;
use crate::app::widgets::paragraph;
use crate::editor::dialogs::{Prompt, PromptChoice};

pub fn show(context: &Context, prompt: &mut Prompt) -> Option<PromptChoice> {
    if !prompt.recovered.is_empty() {
        return recovered::show(context, prompt);
    }

    let mut offers = Vec::new();
    for (choice, label) in &prompt.choices {
        if let PromptChoice::Import(reading, _) = choice {
            offers.push(ReadingChoice {
                choice,
                label,
                reading,
            });
        }
    }
    let width = if offers.is_empty() {
        420.0
    } else {
        readings::WIDTH
    };
    modal(context, "prompt", &prompt.title, width, |ui| {
        paragraph(ui, &prompt.text);
        // Where Cancel is the main answer, Esc must not give the last one.
        let is_cancel_first = matches!(prompt.choices.first(), Some((PromptChoice::Cancel, _)));
        if is_cancel_first
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape))
        {
            return Some(PromptChoice::Cancel);
        }
        if offers.is_empty() {
            return buttons(ui, &prompt.choices).cloned();
        }
        let chosen = readings::show(ui, &offers);
        let mut pressed = None;
        ui.horizontal_wrapped(|ui| {
            for (choice, label) in &prompt.choices {
                if !matches!(choice, PromptChoice::Import(..)) && ui.button(label).clicked() {
                    pressed = Some(choice.clone());
                }
            }
        });
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            return Some(PromptChoice::Cancel);
        }
        chosen.or(pressed)
    })
}
