//! Presenting: the window holds only the title, the board and one thing to say.

use egui::{CentralPanel, Margin, Panel, RichText, Ui};
use lucide_icons::Icon;

use super::stage::backdrop;
use super::widgets::{icon_button, note, warning};
use super::{App, blocks, canvas, style, transport};
use crate::editor::{Pointer, Slide, Stride, Tab};
use crate::puzzle::Block;
use crate::text::t;

/// The whole interface is scaled so that a slide is this many points high, whatever the screen.
pub const HEIGHT: f32 = 560.0;
const LARGE: f32 = 20.0;

impl App {
    pub(super) fn slide(&mut self, ui: &mut Ui, slide: Slide) {
        let Some(tab) = self.editor.tab_mut() else {
            return;
        };
        let margin = |left: i8, top: i8| {
            backdrop(ui).inner_margin(Margin {
                left,
                right: 28,
                top,
                bottom: 2,
            })
        };
        let (above, beside, below) = (margin(28, 14), margin(0, 22), margin(20, 0));
        Panel::top("slide-title")
            .frame(above)
            .show_separator_line(false)
            .show(ui, |ui| {
                let size = (ui.available_width() / crate::scene::width_in_ems(&tab.name()) as f32)
                    .clamp(20.0, 30.0);
                ui.label(RichText::new(tab.name()).font(style::bold(size.floor())));
            });
        let mut is_leaving = false;
        Panel::bottom("slide-keys")
            .frame(below)
            .show_separator_line(false)
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    is_leaving = icon_button(
                        ui,
                        Icon::X,
                        false,
                        &t!("present-leave"),
                        &t!("present-leave"),
                    )
                    .clicked();
                    let keys = if slide == Slide::Playback {
                        t!("present-keys-playback")
                    } else {
                        t!("present-keys")
                    };
                    ui.label(RichText::new(keys).small().weak());
                });
            });
        let overlaid = slide.overlaid(tab);
        let side = Panel::right("slide-text")
            .exact_size(ui.available_width() * 0.42)
            .resizable(false)
            .frame(beside);
        side.show_separator_line(false).show(ui, |ui| {
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| words(ui, tab, slide, &overlaid.panel()));
        });
        let pointing = CentralPanel::default().frame(backdrop(ui)).show(ui, |ui| {
            let size = tab.size();
            let pointing = self.canvases[0].interact(ui, canvas::id(), &mut tab.camera, size);
            self.canvases[0].draw(ui, &pointing, &tab.camera, size, |scene| {
                overlaid.draw(tab.board(), scene)
            });
            pointing
        });
        for pointer in pointing.inner.events {
            if let Pointer::Press { erases, .. } = pointer {
                self.editor.advance(!erases, Stride::KeyMoment);
            }
        }
        self.editor.slide.take_if(|_| is_leaving);
    }
}

fn words(ui: &mut Ui, tab: &Tab, slide: Slide, panel: &[Block]) {
    let large = |ui: &mut Ui, text: &str| {
        _ = ui.label(
            RichText::new(text)
                .size(LARGE)
                .line_height(Some(1.35 * LARGE)),
        )
    };
    match (
        slide,
        &tab.lesson,
        tab.playback.frame(),
        tab.solving.fresh(&tab.history),
    ) {
        (Slide::Question, ..) => large(ui, &tab.board().statement()),
        (Slide::Answer, .., Some(solved)) => {
            blocks::headline(ui, &solved.solution.headline(), 54.0);
            solved
                .verdict()
                .iter()
                .for_each(|verdict| warning(ui, verdict));
            blocks::show(
                ui,
                panel
                    .iter()
                    .filter(|block| matches!(block, Block::Picture { .. })),
            );
            panel
                .iter()
                .filter_map(Block::plain)
                .take(1)
                .for_each(|text| large(ui, &text));
        }
        (Slide::Playback, _, Some(frame), _) => {
            let (name, steps) = (tab.playback.algorithm.label(), tab.playback.last() + 1);
            note(
                ui,
                t!(
                    "present-step",
                    name = name,
                    step = frame.index + 1,
                    steps = steps
                ),
            );
            transport::sentence(ui, &frame.sentence, LARGE, 3);
            tab.playback
                .verdict()
                .iter()
                .for_each(|verdict| warning(ui, verdict));
            blocks::show(
                ui,
                [&frame.code]
                    .into_iter()
                    .chain(panel.iter().filter(|block| !block.is_legend())),
            );
            return;
        }
        (Slide::Lesson, Some(open), ..) => {
            large(ui, &open.page.text);
            open.page
                .verdict
                .iter()
                .for_each(|verdict| warning(ui, verdict));
        }
        _ => large(ui, &t!("working")),
    }
    ui.add_space(12.0);
    blocks::legends(ui, tab.board().legend(), panel);
}
