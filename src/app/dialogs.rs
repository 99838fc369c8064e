//! The dialogs: the editor's prompts, a new board, resizing, the shortcuts and About.

use egui::{Align, Context, Key, Layout, Modal, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::command::Command;
use super::widgets::{self, Thumbnail, form, note, number, primary_button, thumbnail, warning};
use crate::built_in::{example_puzzle, examples};
use crate::editor::{Answer, Editor, Origin, Tab};
use crate::format::Puzzle;
use crate::grid::{Cell, Size};
use crate::kinds::KindId;
use crate::puzzle::{Anchor, KindInfo, Resizing};
use crate::scene::Picture;
use crate::text::t;

/// No more boards than this are offered to choose from.
const MOST_PREVIEWS: usize = 24;
const SHORTCUTS_WIDTH: f32 = 900.0;

pub fn modal<R>(
    context: &Context,
    id: &str,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> R,
) -> R {
    let frame = egui::Frame::window(&context.global_style());
    let room = context.content_rect().size() - vec2(60.0, 110.0);
    let shown = Modal::new(egui::Id::unique((id, title)))
        .frame(frame)
        .show(context, |ui| {
            ui.set_width(width.min(room.x));
            ui.heading(title);
            ui.add_space(2.0);
            egui::ScrollArea::vertical()
                .max_height(room.y)
                .min_scrolled_height(room.y)
                .show(ui, body)
                .inner
        });
    shown.inner
}

/// The height that a dialog has between its title and its buttons.
fn room(ui: &Ui) -> f32 {
    ui.ctx().content_rect().height() - 156.0
}

/// Takes up the space for a preview, and leaves a row free below it.
pub fn preview_area(ui: &mut Ui, tallest: f32) -> (egui::Rect, egui::Response) {
    ui.allocate_exact_size(
        vec2(ui.available_width(), (room(ui) - 38.0).min(tallest)),
        egui::Sense::hover(),
    )
}

/// In a low window this part scrolls, and the buttons below it stay in sight.
fn scrolled(ui: &mut Ui, body: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .id_salt("part")
        .max_height(room(ui))
        .min_scrolled_height(room(ui))
        .show(ui, body);
}

/// A dialog's controls, with a preview to their right, or below them in a narrow window.
pub fn beside_preview<T>(
    ui: &mut Ui,
    state: &mut T,
    controls: impl FnOnce(&mut Ui, &mut T),
    preview: impl FnOnce(&mut Ui, &mut T),
) {
    const CONTROLS: f32 = 340.0;
    let is_wide = ui.available_width() >= CONTROLS + 200.0;
    let layout = if is_wide {
        Layout::left_to_right(Align::Min)
    } else {
        Layout::top_down(Align::Min)
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.vertical(|ui| {
            ui.set_width(CONTROLS);
            scrolled(ui, |ui| controls(ui, state));
        });
        ui.add_space(8.0);
        ui.vertical(|ui| preview(ui, state));
    });
}

/// The first is the main one, which Enter presses when nothing has the focus. Esc presses the last.
pub fn buttons(ui: &mut Ui, labels: &[String]) -> Option<usize> {
    ui.add_space(6.0);
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let press = |(index, label): (usize, &String)| {
                if index == 0 {
                    primary_button(ui, label)
                } else {
                    ui.button(label)
                }
                .clicked()
            };
            labels
                .iter()
                .enumerate()
                .map(press)
                .collect::<Vec<bool>>()
                .into_iter()
                .position(|is_clicked| is_clicked)
        },
    );
    let is_free = !ui.ctx().any_popup_open();
    let takes =
        |key: Key| is_free && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    let is_unfocused = ui.memory(|memory| memory.focused().is_none());
    row.inner
        .or_else(|| takes(Key::Escape).then(|| labels.len() - 1))
        .or_else(|| (is_unfocused && takes(Key::Enter)).then_some(0))
}

/// Shows the editor's first prompt, and answers it.
pub fn prompt(context: &Context, editor: &mut Editor) {
    let Some(prompt) = editor.prompts.front() else {
        return;
    };
    let preview = |(label, answer): &(String, Answer)| match answer {
        Answer::Import(reading, _) => Some((label.clone(), reading.puzzle.board.picture())),
        _ => None,
    };
    let previews: Vec<(String, Picture)> = prompt
        .answers
        .iter()
        .take(MOST_PREVIEWS)
        .map_while(preview)
        .collect();
    let width = if previews.len() > 2 { 624.0 } else { 420.0 };
    let clicked = modal(context, "prompt", &prompt.title, width, |ui| {
        ui.add(egui::Label::new(&prompt.text).wrap());
        if previews.is_empty() {
            return buttons(
                ui,
                &prompt
                    .answers
                    .iter()
                    .map(|(label, _)| label.clone())
                    .collect::<Vec<_>>(),
            );
        }
        let chosen = ui.horizontal_wrapped(|ui| {
            let press = |(label, picture): &(String, Picture)| {
                thumbnail(
                    ui,
                    vec2(200.0, 150.0),
                    Thumbnail::Picture(picture),
                    label,
                    false,
                )
                .clicked()
            };
            previews
                .iter()
                .map(press)
                .collect::<Vec<bool>>()
                .into_iter()
                .position(|is_clicked| is_clicked)
        });
        if prompt.answers.len() > MOST_PREVIEWS + 1 {
            note(
                ui,
                t!(
                    "which-board-more",
                    count = prompt.answers.len() - MOST_PREVIEWS - 1
                ),
            );
        }
        let is_cancelled =
            ui.button(t!("cancel")).clicked() || ui.input(|input| input.key_pressed(Key::Escape));
        chosen
            .inner
            .or(is_cancelled.then(|| prompt.answers.len() - 1))
    });
    if let Some(index) = clicked {
        editor.answer(prompt.answers[index].1.clone());
    }
}

pub enum Dialog {
    New {
        kind: KindId,
        size: Size,
    },
    /// `losses` is kept with what it was worked out for, since that reads the whole board.
    Resize {
        size: Size,
        anchor: Anchor,
        losses: ((Size, Anchor), Vec<String>),
    },
    Shortcuts,
    About,
}

/// A picture that stands for a kind: its first example.
pub fn kind_picture(kind: KindId) -> Picture {
    static PICTURES: std::sync::LazyLock<Vec<Picture>> = std::sync::LazyLock::new(|| {
        let first = |kind: KindId| {
            examples()
                .map(example_puzzle)
                .map(|puzzle| puzzle.board)
                .find(|board| board.id() == kind)
        };
        KindId::ALL
            .iter()
            .map(|&kind| {
                first(kind)
                    .unwrap_or_else(|| kind.blank(kind.info().usual_size))
                    .picture()
            })
            .collect()
    });
    PICTURES[kind as usize].clone()
}

pub fn size_fields(ui: &mut Ui, size: &mut Size, longest: usize) {
    for (label, side) in [
        (t!("rows"), &mut size.rows),
        (t!("columns"), &mut size.cols),
    ] {
        let label = ui.label(label);
        ui.add(number(side, 1..=longest).min_size(vec2(72.0, 0.0)))
            .labelled_by(label.id);
        ui.end_row();
    }
}

impl Dialog {
    pub fn new_board(editor: &Editor) -> Self {
        let kind = editor
            .tab()
            .map_or(KindId::ALL[0], |tab| tab.puzzle().board.id());
        Self::New {
            kind,
            size: kind.info().usual_size,
        }
    }

    pub fn resize(tab: &Tab) -> Self {
        let (size, anchor) = (tab.size(), Anchor::default());
        Self::Resize {
            size,
            anchor,
            losses: ((size, anchor), Vec::new()),
        }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, context: &Context, editor: &mut Editor) -> bool {
        let clicked = match self {
            Self::New { kind, size } => {
                let clicked = modal(context, "new", &t!("new-title"), 556.0, |ui| {
                    new_board(ui, kind, size)
                });
                if clicked == Some(0) {
                    editor.add(Puzzle::new(kind.blank(*size)), Origin::New);
                }
                clicked
            }
            Self::Resize {
                size,
                anchor,
                losses,
            } => {
                let Some(tab) = editor.tab_mut() else {
                    return false;
                };
                if losses.0 != (*size, *anchor) {
                    *losses = ((*size, *anchor), tab.board().resize_losses(*size, *anchor));
                }
                let clicked = modal(context, "resize", &t!("resize-title"), 340.0, |ui| {
                    resize(ui, tab.board().info(), size, anchor, &losses.1)
                });
                let (size, anchor) = (*size, *anchor);
                if clicked == Some(0) {
                    tab.rework(size.count(), move |board| {
                        board.kind_mut().resize(size, anchor)
                    });
                }
                clicked
            }
            Self::Shortcuts => modal(
                context,
                "shortcuts",
                &t!("action-shortcuts"),
                SHORTCUTS_WIDTH,
                shortcuts,
            ),
            Self::About => modal(
                context,
                "about",
                &format!("Pathboard {}", env!("CARGO_PKG_VERSION")),
                420.0,
                |ui| {
                    ui.label(t!("about-text"));
                    note(ui, t!("about-credits"));
                    buttons(ui, &[t!("ok")])
                },
            ),
        };
        clicked.is_none()
    }
}

fn new_board(ui: &mut Ui, kind: &mut KindId, size: &mut Size) -> Option<usize> {
    ui.horizontal_wrapped(|ui| {
        for &choice in KindId::ALL {
            if thumbnail(
                ui,
                vec2(178.0, 140.0),
                Thumbnail::Picture(&kind_picture(choice)),
                &choice.info().name(),
                choice == *kind,
            )
            .clicked()
            {
                *size = if *size == kind.info().usual_size {
                    choice.info().usual_size
                } else {
                    *size
                };
                *kind = choice;
            }
        }
    });
    ui.label(kind.info().pitch());
    form(ui, "new-size", |ui| {
        size_fields(ui, size, kind.info().longest_side as usize)
    });
    buttons(ui, &[t!("create"), t!("cancel")])
}

fn resize(
    ui: &mut Ui,
    kind: &KindInfo,
    size: &mut Size,
    anchor: &mut Anchor,
    losses: &[String],
) -> Option<usize> {
    form(ui, "resize", |ui| {
        size_fields(ui, size, kind.longest_side as usize);
        if let Resizing::AboutAnAnchor = kind.resizing {
            ui.label(t!("resize-anchor"));
            egui::Grid::new("anchor")
                .min_col_width(0.0)
                .spacing(vec2(2.0, 2.0))
                .show(ui, |ui| anchor_grid(ui, anchor));
            ui.end_row();
        }
    });
    if let Resizing::Own(how) = kind.resizing {
        note(ui, how());
    }
    losses.iter().for_each(|loss| warning(ui, loss));
    if losses.is_empty() {
        note(ui, t!("resize-cuts-nothing"));
    }
    buttons(ui, &[t!("resize"), t!("cancel")])
}

fn anchor_grid(ui: &mut Ui, anchor: &mut Anchor) {
    use Icon::{
        ArrowDown, ArrowDownLeft, ArrowDownRight, ArrowLeft, ArrowRight, ArrowUp, ArrowUpLeft,
        ArrowUpRight, Dot,
    };
    let icons = [
        ArrowUpLeft,
        ArrowUp,
        ArrowUpRight,
        ArrowLeft,
        Dot,
        ArrowRight,
        ArrowDownLeft,
        ArrowDown,
        ArrowDownRight,
    ];
    for (cell @ Cell { row, col }, icon) in Anchor::GRID.cells().zip(icons) {
        let name = t!("resize-anchor-at", row = row, col = col);
        if widgets::icon_button(ui, icon, anchor.0 == cell, &name, &name).clicked() {
            *anchor = Anchor(cell);
        }
        if col == 2 {
            ui.end_row();
        }
    }
}

fn shortcuts(ui: &mut Ui) -> Option<usize> {
    let with_keys = Command::all().filter_map(|command| {
        Some((
            ui.ctx().format_shortcut(command.shortcuts().first()?),
            command.label(),
        ))
    });
    let commands: Vec<(String, String)> = with_keys.collect();
    let gestures = t!("shortcuts-on-the-board");
    let gestures: Vec<(String, String)> = gestures
        .lines()
        .map(|line| line.split_once(" = ").unwrap_or((line, "")))
        .map(|(a, b)| (a.into(), b.into()))
        .collect();
    let list = |ui: &mut Ui, rows: &[(String, String)]| {
        egui::Grid::new(&rows[0].0)
            .min_row_height(17.0)
            .spacing(vec2(12.0, 3.0))
            .show(ui, |ui| {
                for (keys, meaning) in rows {
                    let keys = RichText::new(keys).size(13.0);
                    ui.label(if meaning.is_empty() {
                        keys.font(super::style::bold(13.0))
                            .color(super::style::accent(ui))
                    } else {
                        keys.weak()
                    });
                    ui.label(RichText::new(meaning.trim_end_matches('…')).size(13.0));
                    ui.end_row();
                }
            });
    };
    let (first, second) = commands.split_at(commands.len().div_ceil(2));
    scrolled(ui, |ui| {
        if ui.available_width() < SHORTCUTS_WIDTH - 1.0 {
            [&commands, &gestures]
                .into_iter()
                .for_each(|rows| list(ui, rows));
        } else {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 36.0;
                [first, second, &gestures]
                    .into_iter()
                    .for_each(|rows| _ = ui.vertical(|ui| list(ui, rows)));
            });
        }
    });
    buttons(ui, &[t!("ok")])
}
