//! Takes what Check mode has found to the tabs: the failing board, and the mistake in Learn mode.

use crate::check;
use crate::editor::workspace::{Mode, Workspace};
use crate::kind::{Algorithm, MistakeVariant};
use crate::model::Origin;
use crate::text::t;

/// Shows the failing board with its right solution. An earlier one that is untouched makes way for
/// it.
pub fn show(workspace: &mut Workspace) {
    let Some(failure) = workspace.check.failure() else {
        return;
    };
    let mut puzzle = failure.puzzle();
    puzzle.title = t!("check-counterexample");

    if let Some(id) = workspace.check.counterexample_tab
        && let Some(earlier) = workspace.tabs.get(id)
        && earlier.document().origin == Origin::New
        && earlier.is_untouched()
    {
        workspace.remove_tab(id);
    }
    let tab = workspace.tabs.add(puzzle, Origin::New);
    tab.set_mode(Mode::Check);
    tab.shared.show_right_answer();
    workspace.check.counterexample_tab = Some(tab.id);
}

/// Learn mode has one form of each mistake. Where the counterexample fools only another form, the
/// mistake's own board is shown.
pub fn watch_mistake(workspace: &mut Workspace, mistake: &'static Algorithm) {
    let Some(failure) = workspace.check.failure() else {
        return;
    };
    if !check::defeats(&failure.board, MistakeVariant { mistake, form: 0 }) {
        workspace.notices.tell(t!("check-other-form"));
        workspace.open_defeating(mistake);
        return;
    }
    show(workspace);
    if let Some(tab) = workspace.tabs.active_mut() {
        tab.study_mistake(mistake);
    }
}

/// Records the user's own code on the failing board.
pub fn watch_own_code(workspace: &mut Workspace) {
    let is_on_show = workspace.check.failure().map(|failure| &failure.board)
        == workspace.tabs.active().map(|tab| tab.board());
    if !is_on_show {
        show(workspace);
    }
    if let Some(tab) = workspace.tabs.active() {
        workspace.check.watch_on(tab.document());
    }
}
