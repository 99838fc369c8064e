//! Where boards go that are made, pasted or read.

use crate::model::{DocumentId, Origin};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    NewTab(Origin),
    /// After the boards that this document has.
    Workbook(DocumentId),
}
