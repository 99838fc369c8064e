//! Short lessons, kept as data in each kind's folder. Their text names each number, and the solver supplies it.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use crate::built_in;
use crate::format::Puzzle;
use crate::grid::Cell;
use crate::kinds::{Board, KindId};
use crate::puzzle::{Detail, Overlays, Progress, Seek, Solved, View};
use crate::text::{loader, named};

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for &kind in KindId::ALL {
        let lessons: Vec<Lesson> =
            ron::from_str(kind.info().lessons).expect("a test reads the lessons");
        all.extend(lessons.into_iter().map(|lesson| Lesson {
            kind: Some(kind),
            ..lesson
        }));
    }
    all
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Names its text: `lesson-ID` is the title, and `lesson-ID-1` the first page.
    pub id: String,
    #[serde(skip)]
    pub kind: Option<KindId>,
    /// An example, or the board of a mistake.
    board: String,
    /// The values that its text may name.
    facts: BTreeMap<String, Fact>,
    pub pages: Vec<Show>,
}

#[derive(Deserialize)]
enum Fact {
    /// A JSON pointer into what `solve --json` prints with this algorithm.
    Solve(String, String),
    /// The right answer with `--set FIELD=VALUE`.
    With(String, String),
    /// The number of the square in this row and column.
    CellName(usize, usize),
    /// A rule of the board.
    Field(String),
}

/// What a page draws on the board.
#[derive(Deserialize)]
pub enum Show {
    /// Nothing: the class predicts.
    Question,
    /// An algorithm's solution, with these overlays on.
    Answer(String, Vec<String>),
    /// The step at which an algorithm works out the cell in this row and column.
    Step(String, usize, usize),
    /// Why the cell has its value, with the nth route that explains it.
    Why(usize, usize, u64),
}

pub struct Page {
    pub text: String,
    pub view: Option<Arc<dyn View>>,
    pub overlays: Overlays,
    /// Set where the page shows a mistake.
    pub verdict: Option<String>,
}

fn solved(board: &Board, algorithm: &str) -> Option<Solved> {
    let algorithm = board.id().algorithm(algorithm).ok()?;
    board
        .solve(algorithm, Detail::Picture, &Progress::default())
        .ok()
}

impl Fact {
    fn value(&self, puzzle: &Puzzle) -> Option<i64> {
        match self {
            Self::Solve(algorithm, pointer) => {
                let json = solved(&puzzle.board, algorithm)?.json();
                json.pointer(pointer)
                    .and_then(|value| value.as_i64().or_else(|| value.as_str()?.parse().ok()))
            }
            Self::With(field, value) => {
                let mut changed = puzzle.clone();
                changed.apply(&[(field.clone(), value.clone())]).ok()?;
                changed.board.answer()?.try_into().ok()
            }
            Self::CellName(row, col) => puzzle
                .board
                .kind()
                .cell_name(Cell::new(*row, *col))
                .parse()
                .ok(),
            Self::Field(name) => puzzle
                .board
                .kind()
                .fields()
                .iter()
                .find(|field| field.name == name)?
                .literal()
                .parse()
                .ok(),
        }
    }
}

impl Lesson {
    pub fn title(&self) -> String {
        named("lesson", &self.id)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle {
            title: self.title(),
            ..Puzzle::new(built_in::board(self.kind?, &self.board)?)
        })
    }

    /// The boards of lessons are small, so this needs no worker. `None` means that the data is wrong.
    pub fn page(&self, index: usize) -> Option<Page> {
        let (puzzle, progress) = (self.puzzle()?, Progress::default());
        let kind = &puzzle.board;
        let facts = self
            .facts
            .iter()
            .map(|(name, fact)| Some((name.as_str(), fact.value(&puzzle)?)));
        let text = loader().get_args(
            &format!("lesson-{}-{}", self.id, index + 1),
            facts.collect::<Option<HashMap<_, _>>>()?,
        );
        let (mut overlays, mut verdict) = (Overlays::default(), None);
        let view: Option<Arc<dyn View>> = match self.pages.get(index)? {
            Show::Question => None,
            Show::Answer(algorithm, shown) => {
                for overlay in kind.id().overlays() {
                    overlays.set(overlay, shown.iter().any(|id| id == overlay.id));
                }
                let solved = solved(&puzzle.board, algorithm)?;
                verdict = solved.verdict();
                Some(solved.solution)
            }
            Show::Step(algorithm, row, col) => {
                let algorithm = kind.id().algorithm(algorithm).ok()?;
                Some(
                    kind.frame(algorithm, Seek::Cell(Cell::new(*row, *col)), &progress)
                        .ok()??
                        .view,
                )
            }
            Show::Why(row, col, choice) => Some(
                kind.why(Cell::new(*row, *col), *choice, &progress)
                    .ok()?
                    .view,
            ),
        };
        Some(Page {
            text,
            view,
            overlays,
            verdict,
        })
    }
}
