//! Play mode's panel and keys. The game says which controls it has.

use egui::{Button, Context, Key, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use super::widget::{KeyPress, SessionWidget};
use crate::app::blocks;
use crate::app::state::AppState;
use crate::app::style::ROW;
use crate::app::widgets::{card, is_entered, labelled_button, limited, note, paragraph, warning};
use crate::host::Host;
use crate::kind::{GameButton, GameControl, GameMove, MAX_CELLS_PLAYED};
use crate::model::DocumentId;
use crate::text::t;

pub struct PlayWidget;

impl SessionWidget for PlayWidget {
    fn panel(&self, ui: &mut Ui, state: &mut AppState) {
        let workspace = state.workspace();
        let Some(tab) = workspace.tabs.active_mut() else {
            return;
        };
        paragraph(ui, &tab.board().kind().statement());
        let Some(game) = tab.play.game().cloned() else {
            if tab.document().size().count() > MAX_CELLS_PLAYED {
                warning(ui, &t!("play-too-large", most = MAX_CELLS_PLAYED));
            } else {
                note(ui, t!("working"));
            }
            return;
        };
        note(ui, game.instructions());

        // The controls come before the score, so that they stay under the pointer as it grows.
        let mut moves = vec![common_buttons(ui)];
        for control in game.controls() {
            moves.push(match control {
                GameControl::Buttons(buttons) => game_buttons(ui, buttons, &*workspace.host),
                GameControl::Field(number, label) => field(ui, tab.id, number, label),
            });
        }
        let panel = game.panel();
        card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            blocks::show(ui, &panel);
        });

        for next in moves.into_iter().flatten() {
            tab.play.make(next);
        }
        blocks::legend(ui, state.legend());
    }

    fn key(&self, press: KeyPress, state: &mut AppState) -> bool {
        let next = match (press.heading(), press.key) {
            (Some(heading), _) => GameMove::Arrow(heading),
            (None, Key::Enter | Key::Space) => {
                GameMove::Confirm(state.workspace().host.fresh_seed())
            }
            (None, Key::Backspace | Key::Delete) => GameMove::Back,
            (None, Key::H) => GameMove::Hint,
            _ => return false,
        };
        if let Some(tab) = state.tab_mut() {
            tab.play.make(next);
        }
        true
    }

    /// Presses the button that bears the digit, or else starts typing in the first field.
    fn digit(&self, digit: &str, context: &Context, state: &mut AppState) {
        let workspace = state.workspace();
        let Some(tab) = workspace.tabs.active_mut() else {
            return;
        };
        let host = &workspace.host;
        if tab.play.type_digit(digit, host.now(), host.fresh_seed()) {
            return;
        }
        for control in tab.play.game().iter().flat_map(|game| game.controls()) {
            if let GameControl::Field(number, _) = control {
                context.memory_mut(|memory| memory.request_focus(field_id(tab.id, number)));
                return;
            }
        }
    }
}

fn common_buttons(ui: &mut Ui) -> Option<GameMove> {
    let buttons = [
        (Icon::Undo2, t!("play-back"), GameMove::Back),
        (Icon::Lightbulb, t!("play-hint"), GameMove::Hint),
        (Icon::RotateCcw, t!("play-restart"), GameMove::Restart),
    ];
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (icon, label, next) in buttons {
            if labelled_button(ui, icon, &label).clicked() {
                clicked = Some(next);
            }
        }
    });
    clicked
}

fn game_buttons(ui: &mut Ui, buttons: Vec<GameButton>, host: &dyn Host) -> Option<GameMove> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for offered in buttons {
            let button = Button::new(offered.label)
                .selected(offered.is_selected)
                .min_size(vec2(38.0, ROW));
            if ui.add(button).clicked() {
                clicked = Some(GameMove::Press(offered.number, host.fresh_seed()));
            }
        }
    });
    clicked
}

fn field(ui: &mut Ui, document: DocumentId, number: u32, label: String) -> Option<GameMove> {
    let id = field_id(document, number);
    let text_id = id.with("text");
    let mut text: String = ui.data_mut(|data| data.get_temp(text_id).unwrap_or_default());
    let row = ui.horizontal(|ui| {
        let edit = limited(ui, id, &mut text, 10_000, TextEdit::singleline)
            .hint_text(&label)
            .margin(6);
        let field = ui
            .add_sized(vec2(ui.available_width() - 76.0, ROW), edit)
            .accessible_name(label);
        let is_entered = is_entered(ui, &field);
        ui.button(t!("play-check")).clicked() || is_entered
    });

    let mut entered = None;
    if row.inner && !text.trim().is_empty() {
        entered = Some(GameMove::Enter(number, std::mem::take(&mut text)));
    }
    ui.data_mut(|data| data.insert_temp(text_id, text));
    entered
}

fn field_id(document: DocumentId, number: u32) -> egui::Id {
    egui::Id::unique(("play-field", document, number))
}
