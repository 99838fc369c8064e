//! Watching an algorithm: its pseudocode and queue in the panel, and the controls under the board.

use egui::Ui;

use super::strip;
use crate::app::blocks;
use crate::app::session::{clock, mistake, sentence};
use crate::app::state::AppState;
use crate::app::widgets::{algorithm_choice, note, warning};
use crate::editor::LearnSession;
use crate::playback::MAX_PLAYBACK_STEPS;
use crate::text::t;

pub fn panel(ui: &mut Ui, state: &mut AppState) {
    let Some(tab) = state.tab_mut() else {
        return;
    };
    let kind = tab.board().id();
    let playback = &mut tab.learn.playback;
    ui.horizontal(|ui| {
        note(ui, t!("algorithm"));
        let width = ui.available_width();
        algorithm_choice(ui, &t!("algorithm"), width, kind, &mut playback.algorithm);
    });
    let algorithm = playback.algorithm;
    if let Some(verdict) = playback.verdict() {
        warning(ui, &verdict);
    }
    if playback.is_too_long() {
        warning(ui, &t!("too-long-to-play", most = MAX_PLAYBACK_STEPS));
    }
    if let Some(frame) = playback.frame().cloned() {
        let hovered = tab.shared.viewport.hovered;
        blocks::show(ui, [&frame.code]);
        let in_strip = strip::show(ui, &*frame.view, hovered);
        // Above the queue, whose length changes at every step.
        blocks::legend(ui, state.legend());
        let in_table = blocks::show(ui, &frame.view.panel());
        state.point_at(in_strip.or(in_table));
        note(ui, t!("ask-hint"));
    }
    if !algorithm.is_mistake() {
        note(ui, algorithm.about());
    } else if mistake::about(ui, algorithm) {
        state.workspace().open_defeating(algorithm);
    }
}

pub fn bar(ui: &mut Ui, learn: &mut LearnSession) {
    let text = match (learn.why.cell(), learn.playback.frame()) {
        (Some(_), _) => t!("why-in-panel"),
        (None, Some(frame)) => frame.sentence.clone(),
        (None, None) => String::new(),
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    sentence::show(ui, &text, 19.0, 38.0);
    let clock = &mut learn.playback.clock;
    let before = (clock.position(), clock.is_playing);
    clock::show(ui, clock);
    if before != (clock.position(), clock.is_playing) {
        learn.why.close();
    }
}
