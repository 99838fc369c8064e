//! The middle of the window: the board with what the mode draws on it, or two boards side by side.

use egui::{Align, Align2, CentralPanel, Frame, Layout, Margin, Panel, RichText, Ui, vec2};

use super::command::Command;
use super::style::{self, colour};
use super::{App, blocks, canvas, check, transport, widgets};
use crate::editor::{Mode, Pointer, Study};
use crate::puzzle::{Overlaid, Overlays};
use crate::scene::{Layer, cell_at};
use crate::text::t;

pub fn backdrop(ui: &Ui) -> Frame {
    Frame::new().fill(colour(style::palette(ui).backdrop))
}

impl App {
    pub(super) fn stage(&mut self, ui: &mut Ui) {
        let bar = |margin: Margin| Frame::side_top_panel(ui.style()).inner_margin(margin);
        let (toolbar, under_board) = (bar(Margin::symmetric(8, 5)), bar(Margin::symmetric(16, 10)));
        let Some(tab) = self.editor.tab_mut() else {
            CentralPanel::default()
                .frame(backdrop(ui))
                .show(ui, |ui| self.welcome(ui));
            return;
        };
        let (mode, study) = (tab.mode, tab.study);
        match (mode, study) {
            (Mode::Design, _) => {
                _ = Panel::top("toolbar")
                    .frame(toolbar)
                    .show(ui, |ui| self.toolbar(ui))
            }
            (Mode::Learn, Study::Watch) => {
                let pointed = Panel::bottom("playback")
                    .frame(under_board)
                    .show(ui, |ui| transport::playback(ui, tab))
                    .inner;
                self.pointed = self.pointed.or(pointed);
            }
            (Mode::Learn, Study::Lessons) if tab.lesson.is_some() => {
                Panel::bottom("lesson")
                    .frame(under_board)
                    .show(ui, |ui| transport::lesson(ui, tab));
            }
            (Mode::Check, _) if check::has_room_for_code(ui) => {
                let side = Panel::left("code")
                    .exact_size(ui.available_width() * 0.5)
                    .resizable(false)
                    .frame(under_board);
                side.show(ui, |ui| self.code(ui, ui.available_height()));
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
        let Some(tab) = self.editor.tab_mut() else {
            return;
        };
        let size = tab.size();
        let pointing = self.canvases[0].interact(ui, canvas::id(), &mut tab.camera, size);
        tab.hovered = pointing.hovered;
        let (mut outcome, mut remark) = (Ok(()), None);
        for &pointer in &pointing.events {
            match (tab.mode, tab.study, pointer) {
                (Mode::Design, ..) => outcome = outcome.and(tab.point(pointer, hand)),
                (Mode::Play, ..) => tab.playing.point(pointer, size),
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
            tab.analysing
                .preview()
                .into_iter()
                .for_each(|view| view.draw(scene, &Overlays::default()));
            match tab.mode {
                Mode::Design => tab.draw_tools(hand, scene),
                Mode::Learn => tab.draw_cursor(scene),
                Mode::Play | Mode::Check => {}
            }
            let colour = scene.palette.route;
            self.pointed
                .into_iter()
                .for_each(|cell| scene.on(Layer::Pointer).frame(cell, colour));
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
        let Some(tab) = self.editor.tab_mut() else {
            return;
        };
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
                    let tint = if algorithm.is_mistake() {
                        ui.visuals().warn_fg_color
                    } else {
                        ui.visuals().weak_text_color()
                    };
                    ui.add(
                        egui::Label::new(RichText::new(algorithm.label()).size(15.0).color(tint))
                            .truncate(),
                    );
                    blocks::headline(
                        ui,
                        &solved
                            .as_ref()
                            .map_or_else(|| t!("working"), |solved| solved.solution.headline()),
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
        let rect =
            egui::Rect::from_center_size(ui.max_rect().center(), vec2(3.0 * card + 16.0, 320.0));
        ui.scope_builder(
            egui::UiBuilder::new()
                .max_rect(rect)
                .layout(Layout::top_down(Align::Center)),
            |ui| {
                ui.heading(t!("welcome-title"));
                ui.add_space(8.0);
                self.kind_cards(ui, vec2(card, card * 0.85));
                widgets::note(ui, t!("welcome-hint"));
            },
        );
    }
}
