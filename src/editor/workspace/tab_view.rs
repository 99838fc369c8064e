//! Notes what a tab has on screen, for a link or a recovery copy, and goes back to it.

use super::tab::{Mode, Tab};
use crate::editor::session::LearnSection;
use crate::error::Result;
use crate::file::LinkMode;
use crate::model::{Page, PageParts, ViewSpec};
use crate::playback::SeekTarget;

/// What is on screen. A lesson's captions and annotations are in the workbook already.
pub fn view_of(tab: &Tab) -> (Page, LinkMode) {
    let mut view = tab.as_page();
    view.annotations.clear();
    view.parts = PageParts::ALL;
    let opens = match tab.mode() {
        Mode::Play => LinkMode::InPlay,
        _ if tab.open_page().is_some() => LinkMode::AtPage(tab.learn.lesson.index()),
        _ => LinkMode::AtTheView,
    };
    (view, opens)
}

/// The reverse of `view_of`.
pub fn go_to_view(tab: &mut Tab, view: Page, opens: LinkMode) -> Result<()> {
    tab.turn_to(view.puzzle);
    tab.shared.viewport.show_part(view.zoom);
    match opens {
        LinkMode::InPlay => tab.set_mode(Mode::Play),
        LinkMode::AtPage(index) => {
            tab.go_to_page(index);
            tab.learn.lesson.first_zoom = view.zoom;
        }
        LinkMode::AtTheView => show(tab, view.spec)?,
    }
    Ok(())
}

/// Goes to the mode that can show this view.
fn show(tab: &mut Tab, spec: ViewSpec) -> Result<()> {
    match spec {
        ViewSpec::Question => {}
        // Design lists no mistakes.
        ViewSpec::Answer {
            algorithm,
            overlays,
        } if algorithm.is_mistake() => {
            tab.study_mistake(algorithm);
            tab.shared.answer.overlays = overlays;
        }
        ViewSpec::Answer {
            algorithm,
            overlays,
        } => {
            tab.shared.answer.algorithm = algorithm;
            tab.shared.answer.overlays = overlays;
            tab.shared.solve();
        }
        ViewSpec::Analysis { analysis, seed } => {
            tab.design.analysis.choose_with_seed(analysis, seed);
            tab.shared.solve();
        }
        ViewSpec::Step { algorithm, seek } => {
            tab.set_mode(Mode::Learn);
            tab.learn.playback.algorithm = algorithm;
            match seek {
                SeekTarget::Step(step) => tab.learn.playback.clock.first_step = Some(step),
                SeekTarget::Cell(cell) => tab.learn.playback.run_to(cell),
            }
        }
        ViewSpec::Why { cell, choice } => {
            tab.set_mode(Mode::Learn);
            if tab.document().size().contains(cell) {
                tab.learn.ask_why(&tab.shared.document, cell)?;
                tab.learn.why.choice = choice;
            }
        }
        ViewSpec::Comparison {
            algorithms,
            overlays,
            step,
        } => {
            tab.set_mode(Mode::Learn);
            tab.learn.choose(LearnSection::Compare);
            tab.learn.compare.algorithms = algorithms;
            tab.learn.compare.is_picked = true;
            tab.learn.compare.clock.first_step = step;
            tab.shared.answer.overlays = overlays;
        }
    }
    Ok(())
}
