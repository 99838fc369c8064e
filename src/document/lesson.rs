//! Short lessons, which each kind keeps as data in its `lessons.ron`.
//!
//! Their text is in `assets/text`: `lesson-ID` is the title, and `lesson-ID-1`, `-2` and so on are
//! the pages. It holds no numbers of its own. Each is one of the facts, which the solver works out.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::shot::{Shot, Shown};
use crate::built_in;
use crate::format::Puzzle;
use crate::grid::Cell;
use crate::kinds::KindId;
use crate::puzzle::{Detail, Overlaid, Overlays, Progress, Seek};
use crate::text::{loader, named};

/// Kind by kind.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut lessons = Vec::new();
    for &kind in KindId::ALL {
        let files: Vec<LessonFile> =
            ron::from_str(kind.info().lessons).expect("a test reads the lessons");
        for file in files {
            lessons.push(Lesson { kind, file });
        }
    }
    lessons
});

pub struct Lesson {
    pub kind: KindId,
    file: LessonFile,
}

pub struct Page {
    pub text: String,
    pub shown: Shown,
    marked: Option<Cell>,
}

impl Page {
    pub fn overlaid(&self) -> Overlaid {
        Overlaid {
            marked: self.marked,
            ..self.shown.overlaid()
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    id: String,
    /// The ID of an example, or of a mistake for the board that defeats it.
    board: String,
    /// The values that its text may name.
    facts: BTreeMap<String, Fact>,
    pages: Vec<ShotFile>,
    /// The row and column of the cell that a page speaks of, by the number of the page.
    #[serde(default)]
    marks: BTreeMap<usize, (usize, usize)>,
}

#[derive(Deserialize)]
enum Fact {
    /// A JSON pointer into what `solve --json` prints with this algorithm.
    Solve(String, String),
    /// The right answer with `--set FIELD=VALUE`.
    With(String, String),
    /// The number by which the rules call the cell in this row and column.
    CellName(usize, usize),
    /// A rule of the board.
    Field(String),
}

/// A `Shot`, with IDs in place of algorithms and overlays.
#[derive(Deserialize)]
enum ShotFile {
    Question,
    /// An algorithm's solution, with these overlays on.
    Answer(String, Vec<String>),
    /// The step at which an algorithm works out the cell in this row and column.
    Step(String, usize, usize),
    /// Why the cell has its value, with the nth route that explains it.
    Why(usize, usize, u64),
}

impl Lesson {
    pub fn id(&self) -> &str {
        &self.file.id
    }

    pub fn title(&self) -> String {
        named("lesson", self.id())
    }

    pub fn page_count(&self) -> usize {
        self.file.pages.len()
    }

    /// `None`, here and below, means that the data is wrong.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let board = built_in::board(self.kind, &self.file.board)?;
        Some(Puzzle {
            title: self.title(),
            ..Puzzle::new(board)
        })
    }

    /// The boards of lessons are small, so this needs no worker.
    pub fn page(&self, index: usize) -> Option<Page> {
        let puzzle = self.puzzle()?;
        let shot = self.file.pages.get(index)?.shot(self.kind)?;
        let shown = Progress::unattended(|progress| shot.show(&puzzle.board, progress));

        let mut values = HashMap::new();
        for (name, fact) in &self.file.facts {
            values.insert(name.as_str(), fact.value(&puzzle)?);
        }
        let text = loader().get_args(&format!("lesson-{}-{}", self.id(), index + 1), values);
        let marked = self.file.marks.get(&(index + 1)).copied().map(Cell::from);
        Some(Page {
            text,
            shown,
            marked,
        })
    }
}

impl ShotFile {
    fn shot(&self, kind: KindId) -> Option<Shot> {
        let shot = match self {
            Self::Question => Shot::Question,
            Self::Answer(algorithm, shown) => {
                let mut overlays = Overlays::default();
                for overlay in kind.overlays() {
                    overlays.set(overlay, shown.iter().any(|id| id == overlay.id));
                }
                Shot::Answer {
                    algorithm: kind.algorithm(algorithm).ok()?,
                    overlays,
                }
            }
            Self::Step(algorithm, row, col) => Shot::Step {
                algorithm: kind.algorithm(algorithm).ok()?,
                seek: Seek::Cell(Cell::new(*row, *col)),
            },
            &Self::Why(row, col, choice) => Shot::Why {
                cell: Cell::new(row, col),
                choice,
            },
        };
        Some(shot)
    }
}

impl Fact {
    fn value(&self, puzzle: &Puzzle) -> Option<i64> {
        let board = &puzzle.board;
        match self {
            Self::Solve(algorithm, pointer) => {
                let algorithm = board.id().algorithm(algorithm).ok()?;
                let solved = Progress::unattended(|progress| {
                    board.solve(algorithm, Detail::Answer, progress)
                });
                let json = solved.json();
                let value = json.pointer(pointer)?;
                // An exact count is a string, since it can be of any length.
                match value.as_str() {
                    Some(digits) => digits.parse().ok(),
                    None => value.as_i64(),
                }
            }
            Self::With(field, value) => {
                let mut changed = puzzle.clone();
                changed.apply(&[(field.clone(), value.clone())]).ok()?;
                changed.board.answer()?.try_into().ok()
            }
            &Self::CellName(row, col) => board.kind().cell_name(Cell::new(row, col)).parse().ok(),
            Self::Field(name) => {
                let fields = board.kind().fields();
                let field = fields.iter().find(|field| field.name == name)?;
                field.literal().parse().ok()
            }
        }
    }
}
