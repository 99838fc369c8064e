//! Closing tabs, or the whole editor, once the user has dealt with the unsaved work in the way.

use crate::document::DocumentId;
use crate::editor::dialogs::Prompt;
use crate::editor::workspace::Workspace;

#[derive(Default)]
pub enum Closing {
    #[default]
    Nothing,
    Tabs(Vec<DocumentId>),
    Editor {
        /// These tabs stay open until the end, in case the user cancels.
        discarded: Vec<DocumentId>,
    },
    /// The editor has quit.
    Done,
}

impl Closing {
    pub fn cancel(&mut self) {
        if !matches!(self, Self::Done) {
            *self = Self::Nothing;
        }
    }

    /// The user wants none of this tab's changes.
    pub fn discard(&mut self, workspace: &mut Workspace, id: DocumentId) {
        match self {
            Self::Editor { discarded } => discarded.push(id),
            _ => workspace.remove_tab(id),
        }
    }

    /// Asks about the next tab that is in the way, or with none closes. Says whether that ends the
    /// editor.
    pub fn go_on(&mut self, workspace: &mut Workspace) -> bool {
        for tab in workspace.tabs.all() {
            if tab.document().is_modified() && self.covers(tab.id) {
                let prompt = Prompt::unsaved(tab.id, tab.document().name());
                workspace.tabs.activate(tab.id);
                workspace.present = None;
                workspace.dialogs.prompts.push_front(prompt);
                return false;
            }
        }
        match self {
            Self::Nothing | Self::Done => false,
            Self::Tabs(ids) => {
                for &id in ids.iter() {
                    workspace.remove_tab(id);
                }
                *self = Self::Nothing;
                false
            }
            Self::Editor { .. } => {
                *self = Self::Done;
                true
            }
        }
    }

    fn covers(&self, id: DocumentId) -> bool {
        match self {
            Self::Nothing | Self::Done => false,
            Self::Tabs(closing) => closing.contains(&id),
            Self::Editor { discarded } => !discarded.contains(&id),
        }
    }
}
