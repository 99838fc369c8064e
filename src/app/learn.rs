//! Learn mode's panel: watching an algorithm, asking a cell why, comparing two, and the lessons.

use egui::{Button, RichText, Ui};
use lucide_icons::Icon;

use super::command::Command;
use super::widgets::{
    algorithm_choice, arrow_button, card, icon_button, labelled_button, note, warning,
};
use super::{App, blocks, style};
use crate::editor::{Contest, LESSONS, Study, Tab};
use crate::grid::Cell;
use crate::puzzle::{AlgorithmInfo, Block, MOST_STEPS, Overlays};
use crate::text::{grouped, t};

/// Says whether the board that defeats it was asked for.
pub fn about_mistake(ui: &mut Ui, mistake: &AlgorithmInfo) -> bool {
    note(ui, mistake.about());
    labelled_button(ui, Icon::Bug, &t!("show-defeating")).clicked()
}

impl App {
    pub(super) fn learn_panel(&mut self, ui: &mut Ui) {
        let Some(tab) = self.editor.tab_mut() else {
            return;
        };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (study, label) in [
                (Study::Watch, t!("study-watch")),
                (Study::Compare, t!("study-compare")),
                (Study::Lessons, t!("study-lessons")),
            ] {
                if ui
                    .add(Button::selectable(tab.study == study, label))
                    .clicked()
                {
                    (tab.study, tab.playback.is_playing) = (study, false);
                }
            }
        });
        let defeated = match tab.study {
            Study::Watch => watch(ui, tab, &mut self.pointed),
            Study::Compare => compare(ui, tab),
            Study::Lessons => return self.lessons(ui),
        };
        defeated
            .into_iter()
            .for_each(|mistake| self.editor.open_defeating(mistake));
    }

    fn lessons(&mut self, ui: &mut Ui) {
        let Some(tab) = self.editor.tab() else { return };
        let open = tab.lesson.as_ref().map(|open| open.lesson.id.as_str());
        let mut clicked = None;
        note(ui, t!("lessons-hint"));
        for lessons in LESSONS.chunk_by(|a, b| a.kind == b.kind) {
            ui.label(
                RichText::new(
                    lessons[0]
                        .kind
                        .map(|kind| kind.info().name())
                        .unwrap_or_default(),
                )
                .font(style::bold(13.0)),
            );
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for lesson in lessons {
                    let button = Button::selectable(
                        open == Some(&lesson.id),
                        (lesson.title(), egui::Atom::grow()),
                    )
                    .wrap();
                    clicked = clicked.or(ui
                        .add(button.min_size(egui::vec2(ui.available_width(), 26.0)))
                        .clicked()
                        .then_some(lesson));
                }
            });
        }
        if open.is_some() {
            let label = Command::Present.label();
            let present = labelled_button(ui, Command::Present.icon(), &label)
                .on_hover_text(Self::tip(ui, &label, Command::Present));
            self.queued
                .extend(present.clicked().then_some(Command::Present));
            blocks::legends(ui, tab.board().legend(), &tab.lesson_page().panel());
        }
        clicked
            .into_iter()
            .for_each(|lesson| self.editor.open_lesson(lesson));
    }
}

/// Returns the mistake whose defeating board was asked for.
fn watch(ui: &mut Ui, tab: &mut Tab, pointed: &mut Option<Cell>) -> Option<&'static AlgorithmInfo> {
    if let Some(cell) = tab.question.cell {
        *pointed = pointed.or(card(ui, |ui| why(ui, tab, cell)));
        return None;
    }
    let kind = tab.puzzle().board.id();
    algorithm_choice(
        ui,
        &t!("algorithm"),
        ui.available_width(),
        kind,
        &mut tab.playback.algorithm,
    );
    let algorithm = tab.playback.algorithm;
    let mut is_defeat_wanted = false;
    if algorithm.is_mistake() {
        tab.playback
            .verdict()
            .into_iter()
            .for_each(|verdict| warning(ui, &verdict));
        is_defeat_wanted = about_mistake(ui, algorithm);
    } else {
        note(ui, algorithm.about());
    }
    if tab.playback.is_too_long() {
        warning(ui, &t!("too-long-to-play", most = MOST_STEPS));
    }
    if let Some(frame) = tab.playback.frame() {
        let panel = frame.view.panel(&Overlays::default());
        *pointed = pointed.or(blocks::show(
            ui,
            [&frame.code]
                .into_iter()
                .chain(panel.iter().filter(|block| !block.is_legend())),
        ));
        blocks::legends(ui, Vec::new(), &panel);
        note(ui, t!("ask-hint"));
    }
    is_defeat_wanted.then_some(algorithm)
}

fn why(ui: &mut Ui, tab: &mut Tab, cell: Cell) -> Option<Cell> {
    let mut is_done = false;
    let name = tab.board().cell_name(cell);
    ui.horizontal(|ui| {
        ui.label(RichText::new(t!("why-title", cell = name)).font(style::bold(16.0)));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            is_done = icon_button(ui, Icon::X, false, &t!("why-close"), &t!("why-close")).clicked();
        });
    });
    let (view, routes) = tab.question.answer().cloned().unzip();
    ui.horizontal(|ui| {
        if ui
            .add_enabled(
                tab.playback.timeline().is_some(),
                Button::new(t!("run-to-here")),
            )
            .clicked()
        {
            tab.playback.run_to(cell);
            is_done = true;
        }
        if let Some(routes) = routes.filter(|&routes| routes > 1) {
            let choice = &mut tab.question.choice;
            *choice -= u64::from(arrow_button(
                ui,
                Icon::ChevronLeft,
                &t!("previous-route"),
                *choice > 0,
            ));
            *choice += u64::from(arrow_button(
                ui,
                Icon::ChevronRight,
                &t!("next-route"),
                *choice + 1 < routes,
            ));
            note(ui, t!("route-number", number = *choice + 1));
        }
    });
    let pointed = view.and_then(|view| blocks::show(ui, &view.panel(&Overlays::default())));
    if is_done {
        tab.question.ask(None);
    }
    pointed
}

fn compare(ui: &mut Ui, tab: &mut Tab) -> Option<&'static AlgorithmInfo> {
    let kind = tab.puzzle().board.id();
    for (algorithm, name) in tab
        .comparison
        .algorithms
        .iter_mut()
        .zip([t!("compare-left"), t!("compare-right")])
    {
        ui.horizontal(|ui| {
            ui.add_sized([44.0, style::ROW], egui::Label::new(&name));
            algorithm_choice(ui, &name, ui.available_width(), kind, algorithm);
        });
    }
    match tab.comparison.contest() {
        Some(contest) => card(ui, |ui| parting(ui, contest)),
        None => _ = note(ui, t!("working")),
    }
    let [left, right] = tab.comparison.algorithms;
    let mistakes = [Some(left), Some(right).filter(|&right| right != left)]
        .into_iter()
        .flatten()
        .filter(|algorithm| algorithm.is_mistake());
    let is_defeated = |mistake: &AlgorithmInfo| {
        tab.comparison
            .contest()
            .into_iter()
            .flat_map(|contest| &contest.sides)
            .any(|side| side.algorithm == mistake && side.is_wrong())
    };
    let defeated = mistakes
        .filter(|mistake| {
            if is_defeated(mistake) {
                note(ui, mistake.about());
                false
            } else {
                ui.push_id(mistake.id, |ui| about_mistake(ui, mistake))
                    .inner
            }
        })
        .last();
    if let Some(contest) = tab.comparison.contest() {
        let legends: Vec<Block> = contest.sides[0]
            .solution
            .panel(&tab.overlays)
            .into_iter()
            .filter(|block| matches!(block, Block::Legend(_)))
            .collect();
        blocks::legends(ui, tab.board().legend(), &legends);
    }
    defeated
}

fn parting(ui: &mut Ui, contest: &Contest) {
    let [left, right] = &contest.sides;
    let is_agreed = left.solution.answer() == right.solution.answer();
    ui.label(
        RichText::new(if is_agreed {
            t!("compare-agree")
        } else {
            t!("compare-differ")
        })
        .font(style::bold(16.0)),
    );
    contest
        .sides
        .iter()
        .filter_map(|side| side.verdict())
        .for_each(|verdict| warning(ui, &verdict));
    ui.label(t!(
        "compare-work",
        left = grouped(left.solution.work()),
        right = grouped(right.solution.work())
    ));
    let Some(parting) = contest.parting else {
        ui.label(t!("compare-never-part"));
        return;
    };
    ui.label(RichText::new(t!("compare-parting")).font(style::bold(13.0)));
    for (side, waypoint) in contest.sides.iter().zip(parting) {
        let what = waypoint.map_or_else(
            || t!("compare-has-ended"),
            |waypoint| side.solution.explain(waypoint),
        );
        ui.label(t!(
            "compare-side",
            name = side.algorithm.name(),
            what = what
        ));
    }
}
