//! Copying a link, and following one. A link always opens in a tab of its own.

use crate::editor::dialogs::{Prompt, PromptChoice, TextTarget};
use crate::editor::workspace::{Tab, Workspace, go_to_view, view_of};
use crate::file::{Link, LinkMode, LinkScope};
use crate::host::ClipboardContent;
use crate::model::{MAX_TITLE_LENGTH, Origin, Workbook};
use crate::text::t;

/// Chats cut a longer message, or turn it into a file.
const MAX_CHAT_LINK_LENGTH: usize = 2000;
/// Browsers drop a longer address.
const MAX_LINK_LENGTH: usize = 1_000_000;

pub fn link_to(tab: &Tab, scope: LinkScope) -> Link {
    let (mut view, mut opens) = view_of(tab);
    let document = tab.document();
    let mut workbook = document.titled_workbook();
    // The name of its file does not travel with a link.
    let name: String = document.name().chars().take(MAX_TITLE_LENGTH).collect();
    if workbook.count() > 1 && workbook.title.is_empty() && document.path().is_some() {
        workbook.title = name;
    }
    if scope == LinkScope::Board {
        let mut puzzle = workbook.puzzle(view.puzzle).clone();
        if puzzle.title.is_empty() {
            puzzle.title = workbook.title;
        }
        workbook = puzzle.into();
        view.puzzle = 0;
        if let Some(mut page) = tab.open_page().cloned() {
            page.puzzle = 0;
            if workbook.insert_page(0, page).is_ok() {
                opens = LinkMode::AtPage(0);
            }
        }
    }
    workbook.remove_notes();
    Link {
        workbook,
        view,
        opens,
    }
}

/// Where a link is to lead, if that is known.
pub fn site(workspace: &Workspace) -> Option<String> {
    let chosen = workspace.settings.site.clone();
    chosen.or_else(|| workspace.host.own_site())
}

pub fn ask_for_site(workspace: &mut Workspace, then_copies: Option<LinkScope>) {
    let known = site(workspace).unwrap_or_default();
    let target = TextTarget::Site { then_copies };
    workspace.dialogs.ask_for_words(target, known);
}

/// Copies it, or offers a file of the same boards in its place.
pub fn deliver(workspace: &mut Workspace, workbook: Workbook, scope: LinkScope, link: String) {
    if link.len() <= MAX_CHAT_LINK_LENGTH {
        copy(workspace, scope, link);
        return;
    }
    let length = link.len();
    let anyway = (length <= MAX_LINK_LENGTH).then_some(PromptChoice::CopyLink(scope, link));
    let prompt = Prompt::long_link(workbook, length, MAX_CHAT_LINK_LENGTH, anyway);
    workspace.dialogs.ask(prompt);
}

pub fn copy(workspace: &mut Workspace, scope: LinkScope, link: String) {
    let confirmation = match scope {
        LinkScope::Board => t!("link-copied"),
        LinkScope::Workbook => t!("link-copied-workbook"),
    };
    workspace.copy(ClipboardContent::Text(link), confirmation);
}

pub fn follow(workspace: &mut Workspace, link: Link) {
    workspace.present = None;
    let tab = workspace.tabs.add(link.workbook, Origin::Link);
    let outcome = go_to_view(tab, link.view, link.opens);
    workspace.notices.report(outcome);
}
