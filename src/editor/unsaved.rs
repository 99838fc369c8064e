//! The sorts of work that closing would lose.

use crate::grid::Revision;
use crate::model::DocumentId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsavedWork {
    /// Those that were pasted.
    HandIns(DocumentId),
    /// Those that were drawn while presenting.
    Annotations(DocumentId),
    Document(DocumentId),
    /// In Check.
    Code,
}

/// Work that the host is writing to a file other than a document's.
pub enum PendingWrite {
    HandIns(DocumentId, Option<Revision>),
    Code(String),
}

impl UnsavedWork {
    pub fn tab(self) -> Option<DocumentId> {
        match self {
            Self::HandIns(id) | Self::Annotations(id) | Self::Document(id) => Some(id),
            Self::Code => None,
        }
    }
}
