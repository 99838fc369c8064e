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
        let (with_underscores, in_camel_case) = match board.id().signature() {
            Some(signature) => (
                signature.matrix_with_underscores,
                signature.matrix_in_camel_case,
            ),
            None => ("board", "board"),
        };
        match self {
            Self::Ron => puzzle.to_ron(),
            Self::Json => format!("[{}]\n", write_rows(board, &JSON)),
            Self::Python => {
                let rows = write_rows(board, &PYTHON);
                format!("{with_underscores} = [\n{rows},\n]\n")
            }
            Self::Java => {
                let rows = write_rows(board, &BRACES);
                format!("int[][] {in_camel_case} = {{\n{rows}\n}};\n")
            }
            Self::Cpp => {
                let rows = write_rows(board, &BRACES);
                format!("vector<vector<int>> {with_underscores} = {{\n{rows}\n}};\n")
            }
            Self::Text => {
                let size = board.kind().size();
                let rows = write_rows(board, &SPACES);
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

/// What a form puts around and between the numbers of a matrix.
struct MatrixSyntax {
    before_row: &'static str,
    between_cells: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
}

const JSON: MatrixSyntax = MatrixSyntax {
    before_row: "[",
    between_cells: ",",
    after_row: "]",
    between_rows: ",",
};

const PYTHON: MatrixSyntax = MatrixSyntax {
    before_row: "    [",
    between_cells: ", ",
    after_row: "]",
    between_rows: ",\n",
};

const BRACES: MatrixSyntax = MatrixSyntax {
    before_row: "    {",
    between_cells: ", ",
    after_row: "}",
    between_rows: ",\n",
};

const SPACES: MatrixSyntax = MatrixSyntax {
    before_row: "",
    between_cells: " ",
    after_row: "",
    between_rows: "\n",
};

fn write_rows(board: &Board, punctuation: &MatrixSyntax) -> String {
    let mut text = String::new();
    for row in 0..board.kind().size().rows {
        if row > 0 {
            text += punctuation.between_rows;
        }
        text += punctuation.before_row;
        for (col, value) in board.kind().matrix_row(row).into_iter().enumerate() {
            if col > 0 {
                text += punctuation.between_cells;
            }
            write!(text, "{value}").expect("a string takes any text");
        }
        text += punctuation.after_row;
    }
    text
}
