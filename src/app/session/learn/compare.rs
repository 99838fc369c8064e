//! Two algorithms side by side: their boards, and the panel that says where they part.

use egui::{RichText, Ui, vec2};

use crate::app::session::mistake;
use crate::app::state::State;
use crate::app::widgets::{algorithm_choice, card, note, warning};
use crate::app::{blocks, canvas, style};
use crate::editor::Tab;
use crate::puzzle::{AlgorithmInfo, Block, Comparison, Overlaid, Solved};
use crate::scene::Layer;
use crate::text::{grouped, t};

pub fn panel(ui: &mut Ui, state: &mut State) {
    let Some(tab) = state.tab_mut() else {
        return;
    };
    let kind = tab.board().id();
    let names = [t!("compare-left"), t!("compare-right")];
    for (algorithm, name) in tab.learn.compare.algorithms.iter_mut().zip(names) {
        ui.horizontal(|ui| {
            ui.add_sized([44.0, style::ROW], egui::Label::new(&name));
            algorithm_choice(ui, &name, ui.available_width(), kind, algorithm);
        });
    }

    let comparison = tab.learn.compare.comparison();
    if let Some(comparison) = comparison {
        card(ui, |ui| differences(ui, comparison));
    } else {
        note(ui, t!("working"));
    }
    let to_defeat = mistakes(ui, tab);
    if let Some(comparison) = comparison {
        // The two sides have ramps of their own, so only the keys hold for both.
        let mut legends = comparison.sides[0]
            .solution
            .panel(&tab.shared.answer.overlays);
        legends.retain(|block| matches!(block, Block::Legend(_)));
        blocks::legends(ui, tab.board().kind().legend(), &legends);
    }
    if let Some(mistake) = to_defeat {
        state.workspace().open_defeating(mistake);
    }
}

fn differences(ui: &mut Ui, comparison: &Comparison) {
    let [left, right] = &comparison.sides;
    let heading = if left.solution.answer() == right.solution.answer() {
        t!("compare-agree")
    } else {
        t!("compare-differ")
    };
    ui.label(RichText::new(heading).font(style::bold(16.0)));
    for verdict in comparison.sides.iter().filter_map(Solved::verdict) {
        warning(ui, &verdict);
    }
    ui.label(t!(
        "compare-work",
        left = grouped(left.solution.work()),
        right = grouped(right.solution.work())
    ));

    let Some(parting) = comparison.parting else {
        ui.label(t!("compare-never-part"));
        return;
    };
    ui.label(RichText::new(t!("compare-parting")).font(style::bold(13.0)));
    for (side, waypoint) in comparison.sides.iter().zip(parting) {
        let what = match waypoint {
            Some(waypoint) => side.solution.explain(waypoint),
            None => t!("compare-has-ended"),
        };
        ui.label(t!(
            "compare-side",
            name = side.algorithm.name(),
            what = what
        ));
    }
}

/// Explains each mistake of the two. Returns the one whose defeating board was asked for.
fn mistakes(ui: &mut Ui, tab: &Tab) -> Option<&'static AlgorithmInfo> {
    let mut mistakes = tab.learn.compare.algorithms.to_vec();
    mistakes.dedup();
    mistakes.retain(|algorithm| algorithm.is_mistake());

    let mut to_defeat = None;
    for algorithm in mistakes {
        let is_defeated_here = tab.learn.compare.comparison().is_some_and(|comparison| {
            comparison
                .sides
                .iter()
                .any(|side| side.algorithm == algorithm && side.is_wrong())
        });
        if is_defeated_here {
            note(ui, algorithm.about());
        } else if ui
            .push_id(algorithm.id, |ui| mistake::about(ui, algorithm))
            .inner
        {
            to_defeat = Some(algorithm);
        }
    }
    to_defeat
}

/// The two boards share one camera.
pub fn boards(ui: &mut Ui, state: &mut State) {
    let Some(tab) = state.editor.workspace.tabs.active_mut() else {
        return;
    };
    tab.shared.viewport.hovered = None;
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (side, ui) in columns.iter_mut().enumerate() {
            one_side(ui, tab, side, &mut state.canvases[side]);
        }
    });
}

fn one_side(ui: &mut Ui, tab: &mut Tab, side: usize, canvas: &mut canvas::Canvas) {
    let compare = &tab.learn.compare;
    let mut headline = t!("working");
    let mut overlaid = Overlaid::default();
    let mut parting = None;
    if let Some(comparison) = compare.comparison() {
        let solution = &comparison.sides[side].solution;
        headline = solution.headline();
        overlaid = Overlaid::of(solution.clone()).with_overlays(&tab.shared.answer.overlays);
        parting = comparison.parting.and_then(|waypoints| waypoints[side]);
    }
    heading(ui, compare.algorithms[side], &headline);

    let board = tab.shared.document.board().kind();
    let viewport = &mut tab.shared.viewport;
    let pointing = canvas.interact(
        ui,
        canvas::id().with(side),
        &mut viewport.camera,
        board.size(),
    );
    viewport.hovered = viewport.hovered.or(pointing.hovered);
    canvas.draw(ui, &pointing, &viewport.camera, board.size(), |scene| {
        overlaid.draw(board, scene);
        if let Some(waypoint) = parting {
            let colour = scene.palette.accent;
            scene.on(Layer::Pointer).frame(waypoint.cell, colour);
        }
    });
}

fn heading(ui: &mut Ui, algorithm: &AlgorithmInfo, headline: &str) {
    ui.add_space(18.0);
    ui.vertical_centered(|ui| {
        let visuals = ui.visuals();
        let tint = if algorithm.is_mistake() {
            visuals.warn_fg_color
        } else {
            visuals.weak_text_color()
        };
        ui.add(
            egui::Label::new(RichText::new(algorithm.label()).size(15.0).color(tint)).truncate(),
        );
        blocks::headline(ui, headline, 28.0);
    });
}
