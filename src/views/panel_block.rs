//! The few blocks from which kinds describe a panel. The window lays them out; the command line
//! prints them.

use crate::grid::Cell;
use crate::scene::Picture;
use crate::text::t;

#[derive(Clone)]
pub enum PanelBlock {
    /// The answer, in large type.
    Headline(String),
    Heading(String),
    Sentence(String),
    /// An aside, in quiet type.
    Note(String),
    Warning(String),
    /// Something long, such as a number of a thousand digits, that opens on request.
    Folded {
        title: String,
        text: String,
    },
    /// What a program said, in fixed-width type.
    Verbatim(String),

    /// Pointing at a row marks its cell on the board.
    Table {
        header: Vec<String>,
        rows: Vec<(Option<Cell>, Vec<String>)>,
    },
    Code(Vec<CodeLine>),
    /// `height` is the most that it should take, in lines of text.
    Picture {
        picture: Picture,
        height: f32,
        meaning: String,
    },
}

#[derive(Clone)]
pub struct CodeLine {
    pub text: &'static str,
    pub is_lit: bool,
}

impl PanelBlock {
    /// A table with no header.
    pub fn list(rows: Vec<(Option<Cell>, Vec<String>)>) -> Self {
        let header = Vec::new();
        Self::Table { header, rows }
    }

    /// A queue of `length` entries, of which the block `front` lists the first `shown`.
    pub fn queue(name: String, length: usize, front: Self, shown: usize) -> Vec<Self> {
        let title = t!("queue-title", name = name, length = length);
        let mut blocks = vec![Self::Heading(title), front];
        if length > shown {
            blocks.push(Self::Note(t!("list-more", count = length - shown)));
        }
        blocks
    }

    /// The block as plain text, unless it only explains a picture.
    pub fn plain(&self) -> Option<String> {
        match self {
            Self::Headline(text)
            | Self::Heading(text)
            | Self::Sentence(text)
            | Self::Note(text)
            | Self::Verbatim(text)
            | Self::Warning(text) => Some(text.clone()),
            Self::Folded { title, text } => Some(format!("{title}\n{text}")),
            Self::Table { header, rows } => {
                let mut lines = vec![header.join("\t")];
                for (_, row) in rows {
                    lines.push(row.join("\t"));
                }
                Some(lines.join("\n"))
            }
            Self::Code(_) | Self::Picture { .. } => None,
        }
    }
}
