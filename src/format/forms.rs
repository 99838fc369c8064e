//! The forms in which a board is copied out: the judge's matrix, in the dress of each language.

use std::fmt::Write;

use super::Puzzle;
use crate::kinds::Board;
use crate::text::{named, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Ron,
    Json,
    Python,
    Java,
    Cpp,
    Text,
}

impl Form {
    pub const ALL: [Self; 6] = [
        Self::Json,
        Self::Python,
        Self::Java,
        Self::Cpp,
        Self::Text,
        Self::Ron,
    ];

    pub fn id(self) -> &'static str {
        ["ron", "json", "python", "java", "cpp", "text"][self as usize]
    }

    pub fn name(self) -> String {
        named("form", self.id())
    }

    pub fn write(self, puzzle: &Puzzle) -> String {
        let (board, size) = (&puzzle.board, puzzle.board.kind().size());
        let signature = &board.kind().info().signature;
        let name = signature.matrix_with_underscores;
        let camel = signature.matrix_in_camel_case;
        let braced = || matrix(board, ["    {", ", ", "}", ",\n"]);
        match self {
            Self::Ron => puzzle.to_ron(),
            Self::Json => format!("[{}]\n", matrix(board, ["[", ",", "]", ","])),
            Self::Python => format!(
                "{name} = [\n{},\n]\n",
                matrix(board, ["    [", ", ", "]", ",\n"])
            ),
            Self::Java => format!("int[][] {camel} = {{\n{}\n}};\n", braced()),
            Self::Cpp => format!("vector<vector<int>> {name} = {{\n{}\n}};\n", braced()),
            Self::Text => format!(
                "{} {}\n{}\n",
                size.rows,
                size.cols,
                matrix(board, ["", " ", "", "\n"])
            ),
        }
    }

    /// Says what this form cannot hold of the puzzle, if anything.
    pub fn loss(self, puzzle: &Puzzle) -> Option<String> {
        let changed = puzzle.board.changed_fields().into_iter();
        let mut lost: Vec<String> = changed
            .map(|field| format!("{}: {}", field.name, field.literal()))
            .collect();
        let texts = [("title", &puzzle.title), ("notes", &puzzle.notes)];
        lost.extend(
            texts
                .into_iter()
                .filter(|(_, text)| !text.is_empty())
                .map(|(name, _)| name.to_owned()),
        );
        (self != Self::Ron && !lost.is_empty()).then(|| t!("form-loses", fields = lost.join("; ")))
    }
}

fn matrix(board: &Board, [open, between_cells, close, between_rows]: [&str; 4]) -> String {
    let mut text = String::new();
    for row in 0..board.kind().size().rows {
        text.extend([if row == 0 { "" } else { between_rows }, open]);
        for (col, value) in board.kind().matrix_row(row).into_iter().enumerate() {
            write!(text, "{}{value}", if col == 0 { "" } else { between_cells })
                .expect("a string takes any text");
        }
        text += close;
    }
    text
}
