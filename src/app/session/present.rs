//! Presenting: the window holds only the title, the board and one thing to say.

use egui::{CentralPanel, Frame, Key, Margin, Panel, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::board::backdrop;
use super::sentence;
use super::widget::KeyPress;
use crate::app::canvas::{self, Subject};
use crate::app::state::State;
use crate::app::widgets::{icon_button, note, warning, wrapped};
use crate::app::{blocks, style};
use crate::editor::{Direction, Playback, Present, Slide, Stride, Tab, Workspace};
use crate::puzzle::{self, Block, Pointer, Solved};
use crate::scene::{Legend, width_in_ems};
use crate::text::t;

/// The whole interface is scaled so that a slide is this many points high, whatever the screen.
pub const HEIGHT: f32 = 560.0;
const LARGE: f32 = 20.0;

pub fn show(ui: &mut Ui, state: &mut State, present: Present) {
    let workspace = &mut state.editor.workspace;
    let Some(tab) = workspace.tabs.active_mut() else {
        return;
    };
    Panel::top("slide-title")
        .frame(frame(ui, 28, 14))
        .show_separator_line(false)
        .show(ui, |ui| title(ui, &tab.document().name()));
    let keys = Panel::bottom("slide-keys")
        .frame(frame(ui, 20, 0))
        .show_separator_line(false)
        .show(ui, |ui| keys_line(ui, present.slide()));

    let overlaid = present.overlaid(&tab.shared, &tab.learn);
    let canvas = &mut state.canvases[0];
    Panel::right("slide-text")
        .exact_size(ui.available_width() * 0.42)
        .resizable(false)
        .frame(frame(ui, 0, 22))
        .show_separator_line(false)
        .show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                words(ui, tab, present.slide(), &overlaid.panel(), &canvas.legend)
            });
        });

    let board = tab.shared.document.board().kind();
    let camera = &mut tab.shared.viewport.camera;
    let subject = Subject::new(board, &overlaid);
    let middle = CentralPanel::default().frame(backdrop(ui)).show(ui, |ui| {
        let pointing = canvas.interact(ui, canvas::id(), camera, subject);
        canvas.draw(ui, &pointing, camera, subject, |scene| {
            overlaid.draw(board, scene);
            if let Some(cell) = pointing.hovered {
                overlaid.draw_callout(board, cell, scene);
            }
        });
        pointing.events
    });

    for pointer in middle.inner {
        if let Pointer::Press { erases, .. } = pointer {
            let direction = if erases {
                Direction::Backwards
            } else {
                Direction::Forwards
            };
            workspace.advance_slide(direction, Stride::KeyMoment);
        }
    }
    let is_leaving = keys.inner;
    if is_leaving {
        workspace.present = None;
    }
}

/// Every other key does nothing. Remotes send F5, and it must not give the answer away.
pub fn key(press: KeyPress, workspace: &mut Workspace) {
    use Direction::{Backwards, Forwards};
    match press.key {
        Key::ArrowRight | Key::Space | Key::Enter => {
            workspace.advance_slide(Forwards, Stride::Step)
        }
        Key::ArrowLeft | Key::Backspace => workspace.advance_slide(Backwards, Stride::Step),
        Key::ArrowDown | Key::PageDown => workspace.advance_slide(Forwards, Stride::KeyMoment),
        Key::ArrowUp | Key::PageUp => workspace.advance_slide(Backwards, Stride::KeyMoment),
        Key::Tab if press.has_shift => workspace.present_neighbour(Backwards),
        Key::Tab => workspace.present_neighbour(Forwards),
        Key::Escape | Key::F11 => workspace.present = None,
        _ => {}
    }
}

fn frame(ui: &Ui, left: i8, top: i8) -> Frame {
    backdrop(ui).inner_margin(Margin {
        left,
        right: 28,
        top,
        bottom: 2,
    })
}

fn title(ui: &mut Ui, name: &str) {
    let size = (ui.available_width() / width_in_ems(name) as f32).clamp(20.0, 30.0);
    ui.label(RichText::new(name).font(style::bold(size.floor())));
}

/// Says whether Leave was clicked.
fn keys_line(ui: &mut Ui, slide: Slide) -> bool {
    let row = ui.horizontal(|ui| {
        let leave = icon_button(
            ui,
            Icon::X,
            false,
            &t!("present-leave"),
            &t!("present-leave"),
        );
        let keys = if slide == Slide::Playback {
            t!("present-keys-playback")
        } else {
            t!("present-keys")
        };
        ui.label(RichText::new(keys).small().weak());
        leave.clicked()
    });
    row.inner
}

fn words(ui: &mut Ui, tab: &Tab, slide: Slide, panel: &[Block], legend: &Legend) {
    let playback = &tab.learn.playback;
    if slide == Slide::Playback
        && let Some(frame) = playback.frame()
    {
        // The pseudocode leaves no room for a legend.
        step(ui, playback, frame);
        return;
    }

    if slide == Slide::Question {
        large(ui, &tab.board().kind().statement());
    } else if slide == Slide::Answer
        && let Some(solved) = tab.shared.answer.fresh(tab.document())
    {
        answer(ui, solved, panel);
    } else if slide == Slide::Lesson
        && let Some(open) = &tab.learn.lesson
    {
        large(ui, &open.page.text);
        verdict(ui, open.page.shown.verdict());
    } else {
        large(ui, &t!("working"));
    }
    ui.add_space(12.0);
    blocks::legend(ui, legend);
}

fn answer(ui: &mut Ui, solved: &Solved, panel: &[Block]) {
    blocks::headline(ui, &solved.solution.headline(), 54.0);
    verdict(ui, solved.verdict());
    blocks::show(
        ui,
        panel
            .iter()
            .filter(|block| matches!(block, Block::Picture { .. })),
    );
    if let Some(first_sentence) = panel.iter().find_map(Block::plain) {
        large(ui, &first_sentence);
    }
}

fn step(ui: &mut Ui, playback: &Playback, frame: &puzzle::Frame) {
    note(
        ui,
        t!(
            "present-step",
            name = playback.algorithm.label(),
            step = frame.index + 1,
            steps = playback.clock.last() + 1
        ),
    );
    sentence::show(ui, &frame.sentence, LARGE, 75.0);
    verdict(ui, playback.verdict());
    blocks::show(ui, &frame.blocks());
}

fn verdict(ui: &mut Ui, verdict: Option<String>) {
    if let Some(text) = verdict {
        warning(ui, &text);
    }
}

fn large(ui: &mut Ui, text: &str) {
    wrapped(ui, text, |plain| {
        plain.size(LARGE).line_height(Some(1.35 * LARGE))
    });
}
