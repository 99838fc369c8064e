//! Rearranges a workbook's boards. Each of these is one step of the history.

use crate::editor::workspace::Tab;
use crate::error::Result;
use crate::text::t;

/// The copy comes next, and is shown. It has no pages.
pub fn duplicate(tab: &mut Tab, index: usize) -> Result<()> {
    tab.leave();
    tab.document_mut()
        .history
        .edit_workbook(index + 1, |workbook| {
            let copy = workbook.puzzle(index).clone();
            workbook.insert(index + 1, vec![copy])
        })
}

/// Returns a remark if pages went with it.
pub fn remove(tab: &mut Tab, index: usize) -> Option<String> {
    tab.leave();
    let history = &mut tab.document_mut().history;
    let pages_before = history.workbook().pages().len();
    history.turn_to(index);
    history.change_workbook(|workbook| workbook.remove(index));
    let lost = pages_before - history.workbook().pages().len();
    if lost > 0 {
        Some(t!("board-removed-with-pages", count = lost))
    } else {
        None
    }
}

/// The board that is moved is shown.
pub fn move_board(tab: &mut Tab, from: usize, to: usize) -> Result<()> {
    tab.turn_to(from);
    tab.document_mut().history.edit_workbook(to, |workbook| {
        workbook.move_puzzle(from, to);
        Ok(())
    })
}
