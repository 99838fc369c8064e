//! Where boards go that are made, pasted or read.

use crate::model::{DocumentId, DocumentOrigin};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardDestination {
    NewTab(DocumentOrigin),
    /// After the boards that this document has.
    Workbook(DocumentId),
}
