//! Marks every hand-in of a class against a workbook. One that is at fault never costs another its
//! marks.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::assignment::{fingerprint, set_puzzles};
use super::marking::{Key, Mark, Verdict};
use crate::error::{Error, Result};
use crate::format::{self, Entry, HandIn, MOST_HAND_INS, Workbook};
use crate::puzzle::{Halt, Progress};
use crate::text::t;

/// A hand-in as it was read, or why it could not be.
#[derive(Clone)]
pub struct Received {
    pub file: PathBuf,
    pub hand_in: Result<HandIn>,
}

pub struct Student {
    pub file: PathBuf,
    pub name: String,
    pub number: Option<usize>,
    /// One for each puzzle.
    pub marks: Vec<Mark>,
    /// What the teacher should know of this hand-in, a sentence each.
    pub notes: Vec<String>,
    /// A later hand-in is from the same student. Only that one counts in the summaries.
    pub is_superseded: bool,
    /// Some of its attempts were made on boards that the workbook does not have.
    pub has_strays: bool,
}

pub struct Class {
    pub workbook: Workbook,
    /// One for each puzzle.
    pub keys: Vec<Key>,
    /// In the order in which they came.
    pub students: Vec<Student>,
    /// The hand-ins that could not be marked at all.
    pub problems: Vec<Error>,
    set: Vec<usize>,
    fingerprints: Vec<String>,
}

impl Received {
    /// All that a file or a paste holds.
    pub fn from_bytes(file: &Path, bytes: Result<Vec<u8>>) -> Vec<Self> {
        let hand_ins = bytes
            .and_then(|bytes| format::hand_ins(&bytes))
            .unwrap_or_else(|error| vec![Err(error)]);
        hand_ins
            .into_iter()
            .map(|hand_in| Self {
                file: file.to_owned(),
                hand_in,
            })
            .collect()
    }
}

impl Student {
    /// With the number, if there is one.
    pub fn label(&self) -> String {
        let name = if self.name.is_empty() {
            t!("student-unnamed")
        } else {
            self.name.clone()
        };
        match self.number {
            Some(number) => t!("numbered", number = number, name = name),
            None => name,
        }
    }

    pub fn best_count(&self) -> usize {
        self.marks
            .iter()
            .filter(|mark| mark.verdict == Verdict::Best)
            .count()
    }

    pub fn set_count(&self) -> usize {
        self.marks
            .iter()
            .filter(|mark| mark.verdict != Verdict::NotSet)
            .count()
    }
}

impl Class {
    pub fn mark(
        workbook: Workbook,
        received: &[Received],
        progress: &Progress,
    ) -> Result<Self, Halt> {
        if received.len() > MOST_HAND_INS {
            return Err(Error::new(t!("error-too-many-hand-ins", most = MOST_HAND_INS)).into());
        }
        let mut class = Self {
            set: set_puzzles(&workbook),
            workbook,
            keys: Vec::new(),
            students: Vec::new(),
            problems: Vec::new(),
            fingerprints: Vec::new(),
        };
        for puzzle in class.workbook.puzzles() {
            progress.check()?;
            class.keys.push(Key::of(&puzzle.board));
            class.fingerprints.push(fingerprint(&puzzle.board));
        }
        for (index, Received { file, hand_in }) in received.iter().enumerate() {
            progress.report(index as u64, received.len() as u64)?;
            match hand_in {
                Ok(hand_in) => class.add(file, hand_in),
                Err(error) => class.problems.push(error.clone().in_file(file)),
            }
        }
        class.find_repeats();
        Ok(class)
    }

    /// The places of the puzzles that are no worked examples.
    pub fn set(&self) -> &[usize] {
        &self.set
    }

    /// A line of `mark --json`.
    pub fn json_of(&self, student: &Student) -> Value {
        let mut marks = Vec::new();
        for (index, (mark, key)) in student.marks.iter().zip(&self.keys).enumerate() {
            marks.push(json!({ "puzzle": index + 1, "result": mark.verdict.id(), "got": mark.got_as_json(), "best": key.best }));
        }
        json!({ "file": student.file.to_string_lossy(), "student": student.name, "number": student.number, "marks": marks, "notes": student.notes })
    }

    fn add(&mut self, file: &Path, hand_in: &HandIn) {
        let mut student = Student {
            file: file.to_owned(),
            name: hand_in.student.clone(),
            number: hand_in.number,
            marks: vec![Mark::without_attempt(Verdict::NotSet); self.keys.len()],
            notes: Vec::new(),
            is_superseded: false,
            has_strays: false,
        };
        let label = student.label();
        let problem = |cause: String| {
            Error::new(t!("about-student", student = label.as_str(), what = cause)).in_file(file)
        };
        let Some(own) = self.set_for(hand_in.number) else {
            self.problems
                .push(problem(t!("error-no-such-number", count = self.set.len())));
            return;
        };
        for &index in &own {
            student.marks[index].verdict = Verdict::NotTried;
        }

        let mut strays = Vec::new();
        for entry in &hand_in.attempts {
            match self.place_of(entry, &student) {
                None => strays.push(entry.puzzle.to_string()),
                Some(index) if own.contains(&index) => {
                    student.marks[index] =
                        self.keys[index].mark(&self.workbook.puzzle(index).board, &entry.attempt)
                }
                Some(index) => student.notes.push(t!("note-not-set", puzzle = index + 1)),
            }
        }
        if !strays.is_empty() {
            if strays.len() == hand_in.attempts.len() {
                self.problems.push(problem(t!("error-other-homework")));
                return;
            }
            student
                .notes
                .push(t!("error-other-boards", puzzles = strays.join(", ")));
            student.has_strays = true;
        }
        self.students.push(student);
    }

    /// The puzzles that a student with this number is to do. `None` if there is no such number.
    fn set_for(&self, number: Option<usize>) -> Option<Vec<usize>> {
        match number {
            Some(number) => Some(vec![*self.set.get(number.checked_sub(1)?)?]),
            None => Some(self.set.clone()),
        }
    }

    /// The puzzle that an attempt was made on. By its fingerprint it is found even if it has moved.
    fn place_of(&self, entry: &Entry, student: &Student) -> Option<usize> {
        let stated = entry
            .puzzle
            .checked_sub(1)
            .filter(|&index| index < self.keys.len());
        let Some(print) = &entry.fingerprint else {
            return stated;
        };
        let same: Vec<usize> = (0..self.keys.len())
            .filter(|&index| self.fingerprints[index] == *print)
            .collect();
        let is_free = |index: &usize| student.marks[*index].attempt.is_none();
        stated
            .filter(|index| same.contains(index) && is_free(index))
            .or(same.into_iter().find(is_free))
    }

    /// Names count as the same whatever their case and spacing. Two with one name and different
    /// numbers are two students.
    fn find_repeats(&mut self) {
        let mut latest_of_name: HashMap<(String, Option<usize>), usize> = HashMap::new();
        let mut latest_of_number: HashMap<usize, usize> = HashMap::new();
        for index in 0..self.students.len() {
            let student = &self.students[index];
            let name: String = student.name.to_lowercase().split_whitespace().collect();
            let mut same_name = None;
            if !name.is_empty() {
                same_name = latest_of_name.insert((name, student.number), index);
            }
            let same_number = student
                .number
                .and_then(|number| latest_of_number.insert(number, index));
            if let Some(earlier) = same_name {
                let file = student.file.display().to_string();
                self.students[earlier].is_superseded = true;
                self.students[earlier]
                    .notes
                    .push(t!("note-handed-in-again", file = file));
            } else if let Some(earlier) = same_number {
                let other = self.students[earlier].name.clone();
                self.students[index]
                    .notes
                    .push(t!("note-same-number", student = other));
            }
        }
    }
}
