//! Takes a presentation from slide to slide, from board to board, and from tab to tab.

use std::time::Duration;

use super::text::page_added;
use crate::editor::jobs::Workers;
use crate::editor::session::{
    Direction, FirstSlide, PlaybackStride, Presentation, boards_with_pages,
};
use crate::editor::workspace::{Mode, Tab, Workspace};
use crate::kind::PointerEvent;
use crate::model::ViewSpec;
use crate::text::t;

/// From the trace or the page that is on screen. Otherwise a lesson starts at its first page, unless a
/// board with no page has been turned to or worked on.
pub fn start(workspace: &mut Workspace) {
    let has_trace = workspace.is_in(Mode::Check) && workspace.check.watching.is_some();
    let Some(tab) = workspace.tabs.active_mut() else {
        return;
    };
    let (workbook, current) = (tab.document().workbook(), tab.document().history.current());
    let on_screen = tab.spec();
    let is_as_opened =
        current == 0 && on_screen == ViewSpec::Question && !workbook.pages().is_empty();
    let first = if has_trace {
        FirstSlide::Trace
    } else if tab.open_page().is_some() {
        FirstSlide::Numbered(tab.learn.lesson.index())
    } else if is_as_opened || boards_with_pages(workbook).contains(&current) {
        FirstSlide::Numbered(0)
    } else {
        FirstSlide::View(on_screen)
    };
    tab.leave();
    workspace.present = Some(slides_of(tab, first));
}

/// The lesson stays at the page that was last shown.
pub fn stop(workspace: &mut Workspace) {
    let tab = workspace.tabs.active();
    if tab.is_some_and(Tab::has_pending_annotations) {
        workspace.notices.tell(t!("pen-marks-stay"));
    }
    if let Some(present) = workspace.present.take()
        && present.is_lesson()
        && let Some(tab) = workspace.tabs.active_mut()
    {
        let lesson = &mut tab.learn.lesson;
        lesson.go_to(&mut tab.shared.document, present.index());
    }
}

/// Says whether there was anything more that way.
pub fn advance(workspace: &mut Workspace, direction: Direction, stride: PlaybackStride) -> bool {
    let (Some(present), Some(tab)) = (&mut workspace.present, workspace.tabs.active_mut()) else {
        return false;
    };
    if present.shows_trace()
        && let Some(watching) = &mut workspace.check.watching
    {
        if present.is_autoplaying && !watching.clock.is_at_end() {
            watching.clock.is_playing = true;
            return true;
        }
        if watching.clock.stride(direction, stride) {
            return true;
        }
    }
    present.advance(&mut tab.shared, direction, stride) || next_board(workspace, direction)
}

/// Goes to the next board that way, in this tab or else in its neighbour, and gives no answer away.
/// Says whether there was one.
pub fn next_board(workspace: &mut Workspace, direction: Direction) -> bool {
    let (Some(present), Some(tab)) = (&mut workspace.present, workspace.tabs.active_mut()) else {
        return false;
    };
    if present.skip_board(&mut tab.shared, direction) {
        return true;
    }

    // Left to itself, a presentation does not wander into whatever else is open.
    if present.is_autoplaying {
        return false;
    }
    let Some(id) = workspace.tabs.neighbour(direction) else {
        return false;
    };
    workspace.tabs.activate(id);
    if let Some(tab) = workspace.tabs.active_mut() {
        *present = slides_of(tab, FirstSlide::Numbered(0));
    }
    true
}

/// With no tool in hand, a click goes on and the right button goes back.
pub fn point(workspace: &mut Workspace, pointer: PointerEvent) {
    let (Some(present), Some(tab)) = (&mut workspace.present, workspace.tabs.active_mut()) else {
        return;
    };
    if present.annotator.tool.is_some() {
        let zoom = tab.shared.viewport.camera.zoom;
        if let Some(annotation) = present.annotator.point(pointer, zoom) {
            let outcome = present.annotate(&mut tab.shared, annotation);
            workspace.notices.report(outcome);
        }
    } else if let PointerEvent::Press { erases, .. } = pointer {
        let direction = if erases {
            Direction::Backwards
        } else {
            Direction::Forwards
        };
        advance(workspace, direction, PlaybackStride::KeyMoment);
    }
}

pub fn keep_annotations(workspace: &mut Workspace) {
    if let (Some(present), Some(tab)) = (&mut workspace.present, workspace.tabs.active_mut()) {
        let notice = match present.keep_annotations(&mut tab.shared) {
            Ok(()) if present.is_lesson() => t!("marks-kept"),
            Ok(()) => page_added(tab),
            Err(error) => error.to_string(),
        };
        workspace.notices.tell(notice);
    }
}

/// For the tab on show, in place of its own mode's work.
pub fn update(workspace: &mut Workspace, elapsed: Duration, workers: &mut Workers) {
    if let Some(present) = &mut workspace.present
        && present.is_due_to_turn(elapsed)
        && !advance(workspace, Direction::Forwards, PlaybackStride::Step)
        && let Some(present) = &mut workspace.present
    {
        present.set_autoplay(false);
    }
    let (Some(present), Some(tab)) = (&mut workspace.present, workspace.tabs.active_mut()) else {
        return;
    };
    if present.is_outdated(tab.document()) {
        *present = slides_of(tab, FirstSlide::Numbered(present.index()));
    }
    present.player.update(tab.document(), elapsed, workers);
    let focus = present.player.displayed().focus_cell();
    tab.shared.viewport.follow(focus);
    if let Some(at) = present.annotator.label_at.take() {
        workspace.dialogs.ask_for_label(at);
    }
}

fn slides_of(tab: &mut Tab, first: FirstSlide) -> Presentation {
    tab.follow_puzzle();
    Presentation::new(&mut tab.shared, first, tab.learn.playback.algorithm)
}
