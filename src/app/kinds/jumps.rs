//! The table in which snakes and ladders can be typed.

use egui::{Key, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use crate::app::style::ROW;
use crate::app::widgets::{icon_button, note, number, section};
use crate::editor::Tab;
use crate::error::{Error, Result};
use crate::kinds::SnakesAndLadders;
use crate::text::{excerpt, t};

const FIELD: egui::Vec2 = vec2(72.0, 0.0);

pub fn table(ui: &mut Ui, tab: &mut Tab, board: &SnakesAndLadders) -> Result<()> {
    let mut outcome = Ok(());
    section(
        ui,
        "jumps",
        t!("section-jumps", count = board.jumps().len()),
        false,
        |ui| {
            outcome = new_jump(ui, tab);
            ui.spacing_mut().item_spacing.y = 4.0;
            let list = egui::ScrollArea::vertical()
                .id_salt("jumps")
                .max_height(260.0)
                .min_scrolled_height(260.0)
                .auto_shrink([false, true]);
            list.show_rows(ui, ROW, board.jumps().len(), |ui, rows| {
                for (from, to) in board.jumps().skip(rows.start).take(rows.len()) {
                    let edited = ui
                        .push_id(from, |ui| {
                            ui.horizontal(|ui| jump_row(ui, tab, board, from, to)).inner
                        })
                        .inner;
                    outcome = outcome.clone().and(edited);
                }
            });
        },
    );
    outcome
}

fn jump_row(
    ui: &mut Ui,
    tab: &mut Tab,
    board: &SnakesAndLadders,
    from: u32,
    to: u32,
) -> Result<()> {
    let mut ends = [from, to];
    let names = [
        t!("jump-start-of", from = from),
        t!("jump-end-of", from = from),
    ];
    for (end, name) in ends.iter_mut().zip(names) {
        // Applied on Enter, not while "12" is being typed. A drag would reorder the rows under the pointer.
        let field = ui
            .add(
                number(end, 1..=board.last())
                    .speed(0.0)
                    .update_while_editing(false)
                    .min_size(FIELD),
            )
            .accessible_name(name);
        if field.gained_focus() {
            tab.sketching.jump = Some(from);
        }
    }
    let remove = t!("jump-remove", from = from);
    if icon_button(ui, Icon::Trash2, false, &remove, &remove).clicked() {
        tab.remove_jump(from);
    }
    note(
        ui,
        t!("jump-sort", way = i64::from(to).cmp(&from.into()) as i8 + 1),
    );
    if ends == [from, to] {
        Ok(())
    } else {
        tab.set_jump(Some(from), ends[0].into(), ends[1].into())
    }
}

fn new_jump(ui: &mut Ui, tab: &mut Tab) -> Result<()> {
    let id = egui::Id::unique(("new-jump", tab.id));
    let mut texts: [String; 2] = ui.data_mut(|data| data.get_temp(id).unwrap_or_default());
    let mut outcome = Ok(());
    ui.horizontal(|ui| {
        let mut field = |text: &mut String, name: String| {
            ui.add_sized(
                vec2(FIELD.x, ROW),
                TextEdit::singleline(text).hint_text(&name).margin(6),
            )
            .accessible_name(name)
        };
        let [from, to] = &mut texts;
        let (first, second) = (field(from, t!("jump-from")), field(to, t!("jump-to")));
        let is_entered = second.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.button(t!("jump-add")).clicked() || is_entered {
            let square = |text: &str| {
                text.trim()
                    .parse::<i64>()
                    .map_err(|_| Error::new(t!("error-not-a-square", value = excerpt(text))))
            };
            outcome = square(from).and_then(|from| tab.set_jump(None, from, square(to)?));
            if outcome.is_ok() {
                texts = Default::default();
            }
            first.request_focus();
        }
    });
    ui.data_mut(|data| data.insert_temp(id, texts));
    outcome
}
