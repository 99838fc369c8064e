//! Play mode's panel and keys. The game says which controls it has.

use egui::{Button, Context, Key, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::blocks;
use super::style::ROW;
use super::widgets::{card, labelled_button, note, warning};
use crate::editor::Tab;
use crate::grid::Heading;
use crate::puzzle::{Block, Control, MOST_CELLS_PLAYED, Move, Overlays, fresh_seed};
use crate::text::t;

fn field_id(tab: &Tab, number: u32) -> egui::Id {
    egui::Id::unique(("play-field", tab.id, number))
}

pub fn panel(ui: &mut Ui, tab: &mut Tab) {
    ui.label(tab.board().statement());
    let Some(game) = tab.playing.game().cloned() else {
        match tab.size().count() > MOST_CELLS_PLAYED {
            true => warning(ui, &t!("play-too-large", most = MOST_CELLS_PLAYED)),
            false => _ = note(ui, t!("working")),
        }
        return;
    };
    note(ui, game.instructions());
    // The controls come before the score, so that they stay under the pointer as it grows.
    let mut moves: Vec<Move> = Vec::new();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (icon, label, play) in [
            (Icon::Undo2, t!("play-back"), Move::Back),
            (Icon::Lightbulb, t!("play-hint"), Move::Hint),
            (Icon::RotateCcw, t!("play-restart"), Move::Restart),
        ] {
            moves.extend(labelled_button(ui, icon, &label).clicked().then_some(play));
        }
    });
    moves.extend(
        game.controls()
            .into_iter()
            .filter_map(|part| control(ui, tab, part)),
    );
    let panel = game.panel(&Overlays::default());
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        blocks::show(ui, panel.iter().filter(|block| !Block::is_legend(block)));
    });
    blocks::legends(ui, tab.board().legend(), &panel);
    moves.into_iter().for_each(|play| tab.playing.play(play));
}

fn control(ui: &mut Ui, tab: &Tab, control: Control) -> Option<Move> {
    let mut play = None;
    match control {
        Control::Buttons(buttons) => {
            _ = ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for button in buttons {
                    if ui
                        .add(
                            Button::new(button.label)
                                .selected(button.is_selected)
                                .min_size(vec2(44.0, ROW)),
                        )
                        .clicked()
                    {
                        play = Some(Move::Press(button.number, fresh_seed()));
                    }
                }
            })
        }
        Control::Field(number, label) => {
            _ = ui.horizontal(|ui| {
                let id = field_id(tab, number);
                let mut text: String =
                    ui.data_mut(|data| data.get_temp(id.with("text")).unwrap_or_default());
                let edit = TextEdit::singleline(&mut text)
                    .id(id)
                    .hint_text(&label)
                    .char_limit(1000)
                    .margin(6);
                let field = ui
                    .add_sized(vec2(ui.available_width() - 76.0, ROW), edit)
                    .accessible_name(label);
                let is_entered =
                    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if (ui.button(t!("play-check")).clicked() || is_entered) && !text.trim().is_empty()
                {
                    play = Some(Move::Enter(number, std::mem::take(&mut text)));
                }
                ui.data_mut(|data| data.insert_temp(id.with("text"), text));
            })
        }
    }
    play
}

/// Says whether the key was used.
pub fn key(tab: &mut Tab, key: Key, heading: Option<Heading>) -> bool {
    let play = heading.map(Move::Arrow).or(match key {
        Key::Enter | Key::Space => Some(Move::Confirm(fresh_seed())),
        Key::Backspace | Key::Delete => Some(Move::Back),
        Key::H => Some(Move::Hint),
        _ => None,
    });
    play.map(|play| tab.playing.play(play)).is_some()
}

/// A digit that is typed over the board presses the button that bears it, or else starts on the first field.
pub fn digit(context: &Context, tab: &mut Tab, digit: &str) {
    for control in tab
        .playing
        .game()
        .map(|game| game.controls())
        .unwrap_or_default()
    {
        match control {
            Control::Buttons(buttons) => {
                if let Some(button) = buttons.iter().find(|button| button.label == digit) {
                    return tab.playing.play(Move::Press(button.number, fresh_seed()));
                }
            }
            Control::Field(number, _) => {
                return context.memory_mut(|memory| memory.request_focus(field_id(tab, number)));
            }
        }
    }
}
