//! One open puzzle, with everything that the editor keeps for it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::analysing::Analysing;
use super::camera::Camera;
use super::history::History;
use super::jobs::{Job, PATIENCE, Workers};
use super::lessons::{Lesson, Page};
use super::playback::{Comparison, MOST_CELLS_ASKED, Playback, Question};
use super::playing::Playing;
use super::solving::Solving;
use super::tools::Sketching;
use crate::format::Puzzle;
use crate::grid::{Cell, Revision, Size};
use crate::kinds::Board;
use crate::puzzle::{AlgorithmInfo, Kind, Overlaid, Overlays, View};
use crate::text::{Language, named, t};

/// Work on a board of at most this many cells is done within a frame.
const SMALL_BOARD: usize = 256 * 256;

/// Tabs are kept in the order of their IDs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TabId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    Example(&'static str),
    /// Read from a file that is not a puzzle file, and is never written to.
    Imported(PathBuf),
    File {
        path: PathBuf,
        has_comments: bool,
    },
}

impl Origin {
    /// The title, or else the file's name, or else the kind.
    pub fn name_of(&self, puzzle: &Puzzle) -> String {
        match (
            self,
            puzzle
                .title
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        ) {
            (_, title) if !title.is_empty() => title,
            (Self::File { path, .. } | Self::Imported(path), _) => path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            _ => puzzle.board.kind().info().name(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Design,
    Learn,
    Play,
    Check,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Design, Self::Learn, Self::Play, Self::Check];

    pub fn name(self) -> String {
        named("mode", ["design", "learn", "play", "check"][self as usize])
    }
}

/// The three parts of Learn mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    Watch,
    Compare,
    Lessons,
}

pub struct OpenLesson {
    pub lesson: &'static Lesson,
    pub index: usize,
    pub page: Page,
    /// The lesson holds only for this board, and its page only for this language.
    made_for: (Revision, Language),
}

pub struct Tab {
    pub id: TabId,
    pub history: History,
    pub origin: Origin,
    /// The state that needs no saving, if there is one.
    pub saved: Option<Revision>,
    /// The state in the recovery copy, if there is one.
    pub kept: Option<Revision>,
    pub mode: Mode,
    pub study: Study,
    pub camera: Camera,
    pub hovered: Option<Cell>,
    pub overlays: Overlays,
    pub sketching: Sketching,
    pub solving: Solving,
    pub analysing: Analysing,
    pub playing: Playing,
    pub playback: Playback,
    pub question: Question,
    pub comparison: Comparison,
    pub lesson: Option<OpenLesson>,
    /// An edit of the board with this revision that is too slow for a frame.
    slow_edit: Job<Revision, Board>,
}

impl Tab {
    pub fn new(id: TabId, puzzle: Puzzle, origin: Origin) -> Self {
        let kind = puzzle.board.id();
        let history = History::new(puzzle);
        Self {
            id,
            saved: Some(history.revision()),
            history,
            origin,
            kept: None,
            mode: Mode::Design,
            study: Study::Watch,
            camera: Camera::default(),
            hovered: None,
            overlays: Overlays::default(),
            sketching: Sketching::default(),
            solving: Solving::new(kind.default_algorithm()),
            analysing: Analysing::default(),
            playing: Playing::default(),
            playback: Playback::new(kind),
            question: Question::default(),
            comparison: Comparison::new(kind),
            lesson: None,
            slow_edit: Job::default(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.puzzle()
    }

    pub fn board(&self) -> &dyn Kind {
        self.puzzle().board.kind()
    }

    pub fn size(&self) -> Size {
        self.board().size()
    }

    pub fn path(&self) -> Option<&PathBuf> {
        if let Origin::File { path, .. } = &self.origin {
            Some(path)
        } else {
            None
        }
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.history.revision())
    }

    pub fn name(&self) -> String {
        self.origin.name_of(self.puzzle())
    }

    /// Changes the whole board as one step: at once if it is small, else on a worker.
    pub fn rework(
        &mut self,
        cells_touched: usize,
        change: impl FnOnce(&mut Board) + Send + 'static,
    ) {
        if cells_touched <= SMALL_BOARD {
            return self.history.edit(|puzzle| change(&mut puzzle.board));
        }
        let mut board = self.puzzle().board.clone();
        self.slow_edit
            .want(self.history.board_revision(), move |_| {
                change(&mut board);
                Ok(board)
            });
    }

    /// While it is, the board takes no other edits.
    pub fn is_reworking(&self) -> bool {
        self.slow_edit.progress().is_some()
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.sketching.let_go(&mut self.history);
        self.playback.is_playing = false;
        self.mode = mode;
    }

    /// Puts a mistake beside the textbook's method, and makes it the one to step through.
    pub fn study_mistake(&mut self, mistake: &'static AlgorithmInfo) {
        self.set_mode(Mode::Learn);
        (self.study, self.playback.algorithm) = (Study::Compare, mistake);
        self.comparison.algorithms = [self.puzzle().board.id().textbook(), mistake];
    }

    pub fn show_right_solution(&mut self) {
        self.solving.algorithm = self.puzzle().board.id().default_algorithm();
        self.solving.solve(&self.history);
    }

    pub fn is_animating(&self) -> bool {
        self.playback.is_playing || self.mode == Mode::Play && self.playing.is_moving()
    }

    /// Returns a sentence if the board is too large for that.
    pub fn ask_why(&mut self, cell: Cell) -> Option<String> {
        let is_too_large = self.size().count() > MOST_CELLS_ASKED;
        self.playback.is_playing = false;
        self.question
            .ask(Some(cell).filter(|&cell| !is_too_large && self.question.cell != Some(cell)));
        is_too_large.then(|| t!("too-large-to-ask", most = MOST_CELLS_ASKED))
    }

    /// Does nothing if the lesson has no such page.
    pub fn turn_to(&mut self, lesson: &'static Lesson, index: usize) {
        let made_for = (self.history.board_revision(), Language::current());
        if let Some(page) = lesson.page(index) {
            self.lesson = Some(OpenLesson {
                lesson,
                index,
                page,
                made_for,
            });
        }
    }

    /// Says whether there was such a page.
    pub fn turn_page(&mut self, forwards: bool) -> bool {
        let Some(&OpenLesson { lesson, index, .. }) = self.lesson.as_ref() else {
            return false;
        };
        let next = index
            .checked_add_signed(if forwards { 1 } else { -1 })
            .filter(|&next| next < lesson.pages.len());
        next.map(|next| self.turn_to(lesson, next)).is_some()
    }

    /// The solution, dimmed if the board has changed since. One for a board of another size fits nowhere.
    pub fn solution(&self) -> Overlaid {
        let solved = self
            .solving
            .latest()
            .filter(|solved| solved.size == self.size());
        let view = solved.map(|solved| solved.solution.clone() as Arc<dyn View>);
        Overlaid {
            view,
            overlays: self.overlays.clone(),
            is_stale: self.solving.fresh(&self.history).is_none(),
        }
    }

    pub fn step(&self) -> Overlaid {
        self.playback
            .frame()
            .map(|frame| Overlaid::of(frame.view.clone()))
            .unwrap_or_default()
    }

    pub fn lesson_page(&self) -> Overlaid {
        let of_page = |page: &Page| Overlaid {
            view: page.view.clone(),
            overlays: page.overlays.clone(),
            is_stale: false,
        };
        self.lesson
            .as_ref()
            .map(|open| of_page(&open.page))
            .unwrap_or_default()
    }

    /// What the mode draws over the board.
    pub fn overlaid(&self) -> Overlaid {
        match (self.mode, self.study, self.question.answer()) {
            (Mode::Design, ..) if self.analysing.lens().is_some() => {
                self.analysing.overlaid(&self.history)
            }
            (Mode::Design | Mode::Check, ..) => self.solution(),
            (Mode::Play, ..) => self
                .playing
                .game()
                .map(|game| Overlaid::of(game.clone()))
                .unwrap_or_default(),
            (Mode::Learn, Study::Watch, Some((view, _))) => Overlaid::of(view.clone()),
            (Mode::Learn, Study::Watch, None) => self.step(),
            (Mode::Learn, Study::Lessons, _) => self.lesson_page(),
            (Mode::Learn, Study::Compare, _) => Overlaid::default(),
        }
    }

    /// What is under the pointer, or else under the keyboard's cursor.
    pub fn describe(&self) -> Option<String> {
        let cell = self
            .hovered
            .or(self.sketching.shown_cursor())
            .filter(|&cell| self.size().contains(cell))?;
        let (place, overlaid) = (self.board().describe(cell), self.overlaid());
        Some(
            match overlaid
                .view
                .filter(|_| !overlaid.is_stale)
                .and_then(|view| view.describe(cell))
            {
                Some(value) => t!("status-cell", place = place, value = value),
                None => place,
            },
        )
    }

    /// Moves its background work along. Returns a sentence if something needs saying.
    pub fn update(
        &mut self,
        is_stepping: bool,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Option<String> {
        workers.patience = if self.size().count() <= SMALL_BOARD {
            PATIENCE
        } else {
            Duration::ZERO
        };
        self.slow_edit.poll(workers);
        if let Some((_, board)) = self
            .slow_edit
            .take()
            .filter(|(from, _)| *from == self.history.board_revision())
        {
            self.history.edit(|puzzle| puzzle.board = board);
        }
        // A reload, or undoing one, can put a board of another kind in the tab.
        let kind = self.puzzle().board.id();
        if !kind.algorithms().contains(&self.solving.algorithm) {
            (self.solving, self.analysing) =
                (Solving::new(kind.default_algorithm()), Analysing::default());
            (self.playback, self.comparison) = (Playback::new(kind), Comparison::new(kind));
        }
        self.hovered = self.hovered.filter(|&cell| self.size().contains(cell));
        self.sketching.follow(&self.history);
        self.solving.update(&self.history, self.hovered, workers);
        self.analysing.update(
            &self.history,
            self.hovered.filter(|_| self.mode == Mode::Design),
            workers,
        );
        self.question.update(&self.history, workers);
        if let Some(open) = self
            .lesson
            .take_if(|open| open.made_for != (self.history.board_revision(), Language::current()))
            && open.made_for.0 == self.history.board_revision()
        {
            self.turn_to(open.lesson, open.index);
        }
        match (self.mode, self.study) {
            (Mode::Learn, Study::Compare) if !is_stepping => {
                self.comparison.update(&self.history, workers)
            }
            (Mode::Play, _) if !is_stepping => {
                self.playing.update(&self.history, elapsed, workers);
                self.playing.lead(&mut self.camera);
            }
            _ if is_stepping || (self.mode, self.study) == (Mode::Learn, Study::Watch) => {
                return self.playback.update(&self.history, elapsed, workers);
            }
            _ => {}
        }
        None
    }
}
