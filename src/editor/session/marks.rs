//! Marks mode: the hand-ins that a tab has been given, marked against its workbook as it stands.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::shared::{Session, Shared};
use super::shot_job::ShotJob;
use crate::editor::jobs::{Job, Workers};
use crate::error::Result;
use crate::grid::Revision;
use crate::homework::{Class, Mark, Received, Review, Student, Summary};
use crate::kinds::{Shot, Shown};
use crate::puzzle::{Overlaid, Pointer, Toolbar};
use crate::text::Language;

/// The state of the document, that of the hand-ins, and the language of the sentences.
type Marked = (Revision, Revision, Language);

pub struct Marks {
    /// The one whose attempt is on show. With none, the whole class is.
    pub student: Option<usize>,
    pub shows_where_lost: bool,
    received: Arc<Vec<Received>>,
    /// A new one whenever those change.
    revision: Revision,
    class: Job<Marked, Arc<Class>>,
    /// For the puzzle on show, as are the other two.
    summary: Job<(Marked, usize), Arc<Summary>>,
    review: Job<(Marked, usize, usize), Review>,
    best: ShotJob,
}

impl Default for Marks {
    fn default() -> Self {
        Self {
            student: None,
            shows_where_lost: false,
            received: Arc::default(),
            revision: Revision::fresh(),
            class: Job::default(),
            summary: Job::default(),
            review: Job::default(),
            best: ShotJob::default(),
        }
    }
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.received.is_empty()
    }

    /// A file that is given again takes its own place, and a paste adds only what is new.
    pub fn receive(&mut self, mut new: Vec<Received>, is_pasted: bool) {
        let old = Arc::make_mut(&mut self.received);
        if is_pasted {
            new.retain(|one| !old.iter().any(|known| known.hand_in == one.hand_in));
        } else {
            let files: HashSet<&PathBuf> = new.iter().map(|one| &one.file).collect();
            old.retain(|known| !files.contains(&known.file));
        }
        old.extend(new);
        self.revision = Revision::fresh();
        self.student = None;
    }

    /// Those that could be read, a line each, to be marked again another day.
    pub fn hand_ins_text(&self) -> String {
        let mut text = String::new();
        for received in self.received.iter() {
            if let Ok(hand_in) = &received.hand_in {
                text += &hand_in.text();
                text.push('\n');
            }
        }
        text
    }

    pub fn class(&self) -> Option<&Result<Arc<Class>>> {
        self.class.outcome()
    }

    pub fn progress(&self) -> Option<f32> {
        self.class.progress()
    }

    pub fn summary(&self) -> Option<&Arc<Summary>> {
        self.summary.current()
    }

    pub fn review(&self) -> Option<&Review> {
        self.student?;
        self.review.current()
    }

    pub fn choose(&mut self, student: Option<usize>) {
        self.student = student;
        self.shows_where_lost = false;
    }

    /// The student who is chosen, with their mark for the puzzle on show.
    pub fn chosen(&self, shared: &Shared) -> Option<(&Student, &Mark)> {
        let student = self.class.current()?.students.get(self.student?)?;
        Some((
            student,
            student.marks.get(shared.document.history.current())?,
        ))
    }

    pub fn best(&self) -> Option<&Shown> {
        self.best.current()
    }
}

impl Session for Marks {
    fn update(&mut self, shared: &mut Shared, _: Duration, workers: &mut Workers) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let document = &shared.document;
        let marked = (
            document.history.revision(),
            self.revision,
            Language::current(),
        );
        if !self.class.is_wanted(&marked) {
            let workbook = document.workbook().clone();
            let received = self.received.clone();
            self.class.want(marked, move |progress| {
                Ok(Arc::new(Class::mark(workbook, &received, progress)?))
            });
        }
        self.class.poll(workers);
        self.best
            .want_shot(document, Shot::usual_answer(document.board()));
        self.best.poll(workers);
        let Some(class) = self.class.current().cloned() else {
            return Ok(());
        };

        let puzzle = document.history.current();
        self.student
            .take_if(|student| *student >= class.students.len());
        if let Some(student) = self.student {
            let class = class.clone();
            self.review
                .want((marked, puzzle, student), move |progress| {
                    Ok(Review::of(
                        &class.workbook.puzzle(puzzle).board,
                        &class.students[student].marks[puzzle],
                        progress,
                    )?)
                });
        }
        self.review.poll(workers);
        self.summary.want((marked, puzzle), move |progress| {
            Ok(Arc::new(Summary::of(&class, puzzle, progress)?))
        });
        self.summary.poll(workers);
        Ok(())
    }

    /// The chosen attempt, or else the ways of the whole class.
    fn overlaid(&self, _: &Shared) -> Overlaid {
        if let Some(review) = self.review() {
            let game = match &review.where_lost {
                Some(where_lost) if self.shows_where_lost => Some(where_lost),
                _ => review.played.as_ref(),
            };
            return game.map_or_else(Overlaid::default, |game| Overlaid::of(game.clone()));
        }
        match self.summary() {
            Some(summary) if self.student.is_none() => Overlaid::of(summary.clone()),
            _ => Overlaid::default(),
        }
    }

    fn point(&mut self, _: &mut Shared, _: Pointer, _: Toolbar) -> Result<()> {
        Ok(())
    }
}
