//! The forms in which a board is copied out: its puzzle file, or the judge's matrix as each
//! language writes it.

use std::fmt::Write;

use crate::kinds::Board;
use crate::model::Puzzle;
use crate::text::{named, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    Ron,
    Json,
    Python,
    Java,
    Cpp,
    Text,
}

impl TextFormat {
    pub const ALL: [Self; 6] = [
        Self::Json,
        Self::Python,
        Self::Java,
        Self::Cpp,
        Self::Text,
        Self::Ron,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Json => "json",
            Self::Python => "python",
            Self::Java => "java",
            Self::Cpp => "cpp",
            Self::Text => "text",
        }
    }

    pub fn name(self) -> String {
        named("form", self.id())
    }

    pub fn write(self, puzzle: &Puzzle) -> String {
        let board = &puzzle.board;
        let signature = board.id().signature();
        let with_underscores = signature.map_or("board", |own| own.matrix_with_underscores);
        let in_camel_case = signature.map_or("board", |own| own.matrix_in_camel_case);
        match self {
            Self::Ron => puzzle.to_ron(),
            Self::Json => format!("[{}]\n", write_rows(board, ["[", "]"], ",", ",")),
            Self::Python => {
                let rows = write_rows(board, ["    [", "]"], ", ", ",\n");
                format!("{with_underscores} = [\n{rows},\n]\n")
            }
            Self::Java => {
                let rows = write_rows(board, ["    {", "}"], ", ", ",\n");
                format!("int[][] {in_camel_case} = {{\n{rows}\n}};\n")
            }
            Self::Cpp => {
                let rows = write_rows(board, ["    {", "}"], ", ", ",\n");
                format!("vector<vector<int>> {with_underscores} = {{\n{rows}\n}};\n")
            }
            Self::Text => {
                let size = board.kind().size();
                let rows = write_rows(board, ["", ""], " ", "\n");
                format!("{} {}\n{rows}\n", size.rows, size.cols)
            }
        }
    }

    /// Says what this form cannot hold of the puzzle, if anything.
    pub fn loss(self, puzzle: &Puzzle) -> Option<String> {
        if self == Self::Ron {
            return None;
        }
        let mut lost = Vec::new();
        for field in puzzle.board.changed_fields() {
            lost.push(format!("{}: {}", field.name, field.literal()));
        }
        if !puzzle.title.is_empty() {
            lost.push("title".to_owned());
        }
        if !puzzle.notes.is_empty() {
            lost.push("notes".to_owned());
        }
        if lost.is_empty() {
            return None;
        }
        Some(t!("form-loses", fields = lost.join("; ")))
    }
}

fn write_rows(
    board: &Board,
    brackets: [&str; 2],
    between_cells: &str,
    between_rows: &str,
) -> String {
    let [before_row, after_row] = brackets;
    let mut text = String::new();
    for row in 0..board.kind().size().rows {
        if row > 0 {
            text += between_rows;
        }
        text += before_row;
        for (col, value) in board.kind().matrix_row(row).into_iter().enumerate() {
            if col > 0 {
                text += between_cells;
            }
            write!(text, "{value}").expect("a string takes any text");
        }
        text += after_row;
    }
    text
}
