//! A comment of a hand-written file, and the field, row or jump that it stands by.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// With its `//`, or its `/*` and `*/`.
    pub text: String,
    pub anchor: CommentAnchor,
    pub side: CommentSide,
}

/// The first token of a value, or the bracket that closes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CommentAnchor {
    /// Such as `/board/cells/2`. The file's own brackets have an empty one.
    pub path: String,
    pub is_end: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentSide {
    Above,
    Beside,
    Below,
}

impl Comment {
    pub fn new(text: &str, anchor: &CommentAnchor, side: CommentSide) -> Self {
        Self {
            text: text.trim_end().to_owned(),
            anchor: anchor.clone(),
            side,
        }
    }

    /// The comment of a puzzle or a page, as that of the workbook which has it at this place of a list.
    pub fn within(&self, list: &str, index: usize) -> Self {
        let mut comment = self.clone();
        comment.anchor.path = format!("/{list}/{index}{}", self.anchor.path);
        comment
    }

    /// The reverse of `within`, if it lies in an item of this list.
    pub fn in_item_of(&self, list: &str) -> Option<(usize, Self)> {
        let rest = self.anchor.path.strip_prefix(&format!("/{list}/"))?;
        let (index, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let mut comment = self.clone();
        comment.anchor.path = path.to_owned();
        Some((index.parse().ok()?, comment))
    }

    /// For when the fields that it stood by are gone: it goes above its file's first bracket.
    pub fn at_the_top(&self) -> Self {
        Self::new(&self.text, &CommentAnchor::default(), CommentSide::Above)
    }
}
