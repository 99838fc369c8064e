//! Asks for a board's title or a page's caption, and puts the words that were given where they go.

use crate::editor::dialogs::{TextDialog, TextTarget};
use crate::editor::files::my_puzzles;
use crate::editor::workspace::Workspace;
use crate::host::{FileChange, FileTask};
use crate::text::t;
use crate::views::Annotation;

pub fn ask_for_title(workspace: &mut Workspace, index: usize) {
    if let Some(tab) = workspace.tabs.active() {
        let workbook = tab.document().workbook();
        workspace.dialogs.ask_for_words(
            TextTarget::Board(workbook.id_of(index)),
            workbook.puzzle(index).title.clone(),
        );
    }
}

/// "Add as a page".
pub fn ask_for_caption(workspace: &mut Workspace) {
    if let Some(tab) = workspace.tabs.active() {
        let page = TextTarget::NewPage(Box::new(tab.as_page()), tab.document().history.revision());
        workspace.dialogs.ask_for_words(page, String::new());
    }
}

pub fn apply(workspace: &mut Workspace, naming: TextDialog) {
    let text = naming.text.trim().to_owned();
    match (naming.named, workspace.tabs.active_mut()) {
        (TextTarget::Site { .. }, _) => workspace.settings.site = Some(text),
        (TextTarget::File(path), _) => my_puzzles::rename(workspace, path, &text),
        (TextTarget::NewFolder(parent), _) => workspace
            .host
            .send(FileTask::Tidy(FileChange::NewFolder(parent.join(text)))),
        (TextTarget::Board(id), Some(tab)) => {
            let workbook = tab.document().workbook();
            if let Some(index) = (0..workbook.count()).find(|&index| workbook.id_of(index) == id) {
                tab.turn_to(index);
                tab.document_mut()
                    .history
                    .edit(|puzzle| puzzle.title = text);
            }
        }
        (TextTarget::NewPage(mut page, revision), Some(tab))
            if revision == tab.document().history.revision() =>
        {
            page.caption = text;
            workspace.notices.tell(
                match tab.learn.lesson.add_page(&mut tab.shared.document, *page) {
                    Ok(()) => t!(
                        "page-added",
                        number = tab.document().workbook().pages().len()
                    ),
                    Err(error) => error.to_string(),
                },
            );
        }
        (TextTarget::NewPage(..), _) => {
            workspace.notices.warn(t!("page-not-added", caption = text))
        }
        (TextTarget::Label(at), Some(tab)) => {
            let label = Annotation::Label(at, text);
            workspace.notices.report(match &mut workspace.present {
                Some(present) => present.annotate(&mut tab.shared, label),
                None => tab.learn.lesson.annotate(&mut tab.shared.document, label),
            });
        }
        (TextTarget::Board(_) | TextTarget::Label(_), None) => {}
    }
}
