//! The prompt for work that a crash left behind, with a tick for each piece.

use egui::{Context, ScrollArea};

use super::parts::{buttons_if, modal};
use crate::app::widgets::paragraph;
use crate::editor::dialogs::{Choice, Prompt};

pub fn show(context: &Context, prompt: &mut Prompt) -> Option<Choice> {
    modal(context, "recovered", &prompt.title, 420.0, |ui| {
        paragraph(ui, &prompt.text);
        let room = context.content_rect().height() - 240.0;
        ScrollArea::vertical()
            .id_salt("work")
            .max_height(room)
            .min_scrolled_height(room)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for work in &mut prompt.recovered {
                    ui.checkbox(&mut work.is_ticked, &work.label);
                }
            });
        let is_any_ticked = prompt.recovered.iter().any(|work| work.is_ticked);
        buttons_if(ui, &prompt.choices, is_any_ticked).cloned()
    })
}
