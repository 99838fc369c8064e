//! The middle of the window: the board with what the mode draws on it, two boards side by side, or a slide.

use egui::{Align, Align2, CentralPanel, Frame, Layout, Margin, Panel, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::command::Command;
use super::style::{self, colour};
use super::{App, blocks, canvas, transport, widgets};
use crate::editor::{Mode, Overlaid, Pointer, Slide, Stride, Study};
use crate::puzzle::{Block, Overlays};
use crate::scene::{Layer, cell_at};
use crate::text::t;

fn backdrop(ui: &Ui) -> Frame {
    Frame::new().fill(colour(style::palette(ui).backdrop))
}

impl App {
    pub(super) fn stage(&mut self, ui: &mut Ui) {
        let bar = |margin: Margin| Frame::side_top_panel(ui.style()).inner_margin(margin);
        let (toolbar, under_board) = (bar(Margin::symmetric(8, 5)), bar(Margin::symmetric(16, 10)));
        let Some(tab) = self.editor.tab_mut() else {
            CentralPanel::default().frame(backdrop(ui)).show(ui, |ui| self.welcome(ui));
            return;
        };
        let (mode, study) = (tab.mode, tab.study);
        match (mode, study) {
            (Mode::Design, _) => _ = Panel::top("toolbar").frame(toolbar).show(ui, |ui| self.toolbar(ui)),
            (Mode::Learn, Study::Watch) => {
                let pointed = Panel::bottom("playback")
                    .frame(under_board)
                    .show(ui, |ui| transport::playback(ui, tab))
                    .inner;
                self.pointed = self.pointed.or(pointed);
            }
            (Mode::Learn, Study::Lessons) if tab.lesson.is_some() => {
                Panel::bottom("lesson").frame(under_board).show(ui, |ui| transport::lesson(ui, tab));
            }
            _ => {}
        }
        CentralPanel::default().frame(backdrop(ui)).show(ui, |ui| {
            let rect = ui.max_rect();
            if (mode, study) == (Mode::Learn, Study::Compare) {
                self.side_by_side(ui)
            } else {
                self.board(ui)
            }
            self.zoom_buttons(ui, rect);
        });
    }

    fn board(&mut self, ui: &mut Ui) {
        let hand = self.editor.hand;
        let Some(tab) = self.editor.tab_mut() else { return };
        let size = tab.size();
        let pointing = self.canvases[0].interact(ui, canvas::id(), &mut tab.camera, size);
        tab.hovered = pointing.hovered;
        let (mut outcome, mut remark) = (Ok(()), None);
        for &pointer in &pointing.events {
            match (tab.mode, tab.study, pointer) {
                (Mode::Design, ..) => outcome = outcome.and(tab.point(pointer, hand)),
                (Mode::Learn, Study::Watch, Pointer::Press { at, .. }) => match cell_at(at, size) {
                    Some(cell) => remark = tab.ask_why(cell),
                    None => tab.question.ask(None),
                },
                _ => {}
            }
        }
        // Solved again before it is drawn, so that a small board never shows an old answer.
        self.editor.update_active();
        let Some(tab) = self.editor.tab() else { return };
        self.canvases[0].draw(ui, &pointing, &tab.camera, tab.size(), |scene| {
            tab.overlaid().draw(tab.board(), scene);
            if tab.mode == Mode::Design {
                tab.draw_tools(hand, scene)
            } else {
                tab.draw_cursor(scene)
            }
            let colour = scene.palette.route;
            self.pointed.into_iter().for_each(|cell| scene.on(Layer::Pointer).frame(cell, colour));
        });
        if let Some(detail) = tab.solving.detail().filter(|_| tab.mode == Mode::Design) {
            let tip = egui::Tooltip::always_open(
                ui.ctx().clone(),
                ui.layer_id(),
                canvas::id(),
                egui::PopupAnchor::Pointer,
            );
            tip.gap(16.0).show(|ui| {
                ui.add(
                    egui::Label::new(RichText::new(detail).size(if detail.len() > 900 {
                        10.0
                    } else {
                        13.0
                    }))
                    .wrap(),
                )
            });
        }
        self.editor.report(outcome);
        self.editor.tell(remark.unwrap_or_default());
    }

    fn side_by_side(&mut self, ui: &mut Ui) {
        let Some(tab) = self.editor.tab_mut() else { return };
        let size = tab.size();
        tab.hovered = None;
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (side, (ui, canvas)) in columns.iter_mut().zip(&mut self.canvases).enumerate() {
                let contest = tab.comparison.contest();
                let solved = contest.map(|contest| contest.sides[side].clone());
                let parting = contest.and_then(|contest| contest.parting?[side]);
                ui.add_space(18.0);
                ui.vertical_centered(|ui| {
                    let algorithm = tab.comparison.algorithms[side];
                    let tint = if algorithm.is_mistake {
                        ui.visuals().warn_fg_color
                    } else {
                        ui.visuals().weak_text_color()
                    };
                    ui.add(
                        egui::Label::new(RichText::new(algorithm.label()).size(15.0).color(tint)).truncate(),
                    );
                    blocks::headline(
                        ui,
                        &solved.as_ref().map_or_else(|| t!("working"), |solved| solved.solution.headline()),
                        28.0,
                    );
                });
                let pointing = canvas.interact(ui, canvas::id().with(side), &mut tab.camera, size);
                tab.hovered = tab.hovered.or(pointing.hovered);
                let overlaid = Overlaid {
                    view: solved.map(|solved| solved.solution as _),
                    overlays: tab.overlays.clone(),
                    is_stale: false,
                };
                canvas.draw(ui, &pointing, &tab.camera, size, |scene| {
                    overlaid.draw(tab.board(), scene);
                    let colour = scene.palette.accent;
                    parting
                        .into_iter()
                        .for_each(|waypoint| scene.on(Layer::Pointer).frame(waypoint.cell, colour));
                });
            }
        });
    }

    /// Shown once the view has been moved, so that the way back is at hand.
    fn zoom_buttons(&mut self, ui: &Ui, canvas: egui::Rect) {
        if self.editor.tab().is_some_and(|tab| !tab.camera.is_fitted) {
            let area = egui::Area::new(egui::Id::unique("zoom"))
                .pivot(Align2::RIGHT_BOTTOM)
                .fixed_pos(canvas.max - vec2(10.0, 10.0));
            area.show(ui.ctx(), |ui| {
                Frame::popup(ui.style()).inner_margin(2).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    ui.horizontal(|ui| {
                        [Command::ZoomOut, Command::ZoomIn, Command::Fit]
                            .map(|command| self.command_icon(ui, command, false))
                    });
                });
            });
        }
    }

    fn welcome(&mut self, ui: &mut Ui) {
        let card = (ui.available_width() / 3.0 - 24.0).clamp(60.0, 190.0);
        let rect = egui::Rect::from_center_size(ui.max_rect().center(), vec2(3.0 * card + 16.0, 320.0));
        ui.scope_builder(
            egui::UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)),
            |ui| {
                ui.heading(t!("welcome-title"));
                ui.add_space(8.0);
                self.kind_cards(ui, vec2(card, card * 0.85));
                widgets::note(ui, t!("welcome-hint"));
            },
        );
    }

    /// Fills the window with the title, the board and one thing to say, in large type.
    pub(super) fn slide(&mut self, ui: &mut Ui, slide: Slide) {
        let Some(tab) = self.editor.tab_mut() else { return };
        let unit = (ui.max_rect().height() / 720.0).clamp(0.6, 2.5);
        let margin =
            |top: i8, bottom: i8| backdrop(ui).inner_margin(Margin { left: 36, right: 36, top, bottom });
        let (above, beside, below) = (margin(20, 0), margin(28, 0), margin(0, 8));
        Panel::top("slide-title").frame(above).show_separator_line(false).show(ui, |ui| {
            ui.add(
                egui::Label::new(RichText::new(tab.name()).font(style::bold((34.0 * unit).round())))
                    .truncate(),
            );
        });
        let hint = Panel::bottom("slide-keys").frame(below).show_separator_line(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                let leave =
                    widgets::icon_button(ui, Icon::X, false, &t!("present-leave"), &t!("present-leave"))
                        .clicked();
                widgets::note(
                    ui,
                    if slide == Slide::Playback { t!("present-keys-playback") } else { t!("present-keys") },
                );
                leave
            })
        });
        let overlaid = slide.overlaid(tab);
        let side =
            Panel::right("slide-text").exact_size(ui.available_width() * 0.4).resizable(false).frame(beside);
        side.show_separator_line(false).show(ui, |ui| {
            let large = |ui: &mut Ui, text: &str| {
                _ = ui.label(RichText::new(text).size((25.0 * unit).round()).line_height(Some(33.0 * unit)))
            };
            let mut panel =
                overlaid.view.iter().flat_map(|view| view.panel(&overlaid.overlays)).collect::<Vec<Block>>();
            match (slide, &tab.lesson, tab.playback.frame(), tab.solving.fresh(&tab.history)) {
                (Slide::Question, ..) => large(ui, &tab.board().statement()),
                (Slide::Answer, .., Some(solved)) => {
                    blocks::headline(ui, &solved.solution.headline(), (64.0 * unit).round());
                    solved.verdict().iter().for_each(|verdict| widgets::warning(ui, verdict));
                    panel.iter().filter_map(Block::plain).take(1).for_each(|text| large(ui, &text));
                }
                (Slide::Playback, _, Some(frame), _) => {
                    widgets::note(
                        ui,
                        t!(
                            "present-step",
                            name = tab.playback.algorithm.label(),
                            step = frame.index + 1,
                            steps = tab.playback.last() + 1
                        ),
                    );
                    transport::sentence(ui, &frame.sentence, (25.0 * unit).round(), 4);
                    blocks::show(ui, [&frame.code]);
                    panel = frame.view.panel(&Overlays::default());
                    blocks::show(ui, panel.iter().filter(|block| !block.is_legend()));
                    return;
                }
                (Slide::Lesson, Some(open), ..) => {
                    large(ui, &open.page.text);
                    open.page.verdict.iter().for_each(|verdict| widgets::warning(ui, verdict));
                }
                _ => large(ui, &t!("working")),
            }
            ui.add_space(12.0);
            blocks::legend(ui, &tab.board().legend());
            blocks::show(ui, panel.iter().filter(|block| block.is_legend()));
        });
        let pointing = CentralPanel::default().frame(backdrop(ui)).show(ui, |ui| {
            let size = tab.size();
            let pointing = self.canvases[0].interact(ui, canvas::id(), &mut tab.camera, size);
            self.canvases[0]
                .draw(ui, &pointing, &tab.camera, size, |scene| overlaid.draw(tab.board(), scene));
            pointing
        });
        for pointer in pointing.inner.events {
            if let Pointer::Press { erases, .. } = pointer {
                self.editor.advance(!erases, Stride::KeyMoment);
            }
        }
        if hint.inner.inner {
            self.editor.slide = None;
        }
    }
}
