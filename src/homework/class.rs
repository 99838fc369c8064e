//! Marks every hand-in of a class against a workbook. One that is at fault never costs another its
//! marks.

use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::assignment::{fingerprint, set_puzzles};
use super::marking::{Key, Mark, Verdict};
use super::note::{self, Note};
use super::received::Received;
use crate::error::{Error, Result};
use crate::format::{Entry, HandIn, MOST_HAND_INS, Workbook};
use crate::puzzle::{Halt, Progress};
use crate::text::{Language, t};

pub struct Student {
    pub file: PathBuf,
    pub name: String,
    pub number: Option<usize>,
    /// One for each puzzle.
    pub marks: Vec<Mark>,
    pub notes: Vec<Note>,
    /// A later hand-in is from the same student. Only that one counts in the summaries.
    pub is_superseded: bool,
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

    pub fn note_sentences(&self) -> Vec<String> {
        note::sentences(&self.notes)
    }

    /// Whether some of its attempts were made on boards that the workbook does not have.
    pub fn has_strays(&self) -> bool {
        self.notes
            .iter()
            .any(|note| matches!(note, Note::OtherBoards(_)))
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
        for (index, one) in received.iter().enumerate() {
            progress.report(index as u64, received.len() as u64)?;
            match &one.hand_in {
                Ok(hand_in) => class.add(one, hand_in),
                Err(error) => class.problems.push(error.clone().in_file(&one.file)),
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
            marks.push(json!({
                "puzzle": index + 1,
                "result": mark.verdict.id(),
                "got": mark.got_as_json(),
                "best": key.best,
            }));
        }
        let notes = Language::in_english(|| student.note_sentences());
        json!({
            "file": student.file.to_string_lossy(),
            "student": student.name,
            "number": student.number,
            "marks": marks,
            "notes": notes,
        })
    }

    fn add(&mut self, received: &Received, hand_in: &HandIn) {
        let file = &received.file;
        let mut student = Student {
            file: file.to_owned(),
            name: hand_in.student.clone(),
            number: hand_in.number,
            marks: vec![Mark::without_attempt(Verdict::NotSet); self.keys.len()],
            notes: Vec::new(),
            is_superseded: false,
        };
        // A guess that comes out as Hangul has been checked.
        let is_sure = |letter: char| letter.is_ascii() || ('가'..='힣').contains(&letter);
        if received.is_guessed && !student.name.chars().all(is_sure) {
            student.notes.push(Note::GuessedName);
        }
        let label = student.label();
        let problem = |cause: String| {
            Error::new(t!("about-student", student = label.as_str(), what = cause)).in_file(file)
        };
        let mut own = self.set_for(hand_in.number);
        if let Some(index) = self.moved_puzzle(hand_in, &student)
            && own != Some(vec![index])
        {
            own = Some(vec![index]);
            student.notes.push(Note::Moved(index + 1));
        }
        let Some(own) = own else {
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
                None => strays.push(entry.puzzle),
                Some(index) if own.contains(&index) => {
                    student.marks[index] =
                        self.keys[index].mark(&self.workbook.puzzle(index).board, &entry.attempt)
                }
                Some(index) => student.notes.push(Note::NotSet(index + 1)),
            }
        }
        if !strays.is_empty() {
            if strays.len() == hand_in.attempts.len() {
                self.problems.push(problem(t!("error-other-homework")));
                return;
            }
            student.notes.push(Note::OtherBoards(strays));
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

    /// Where the one puzzle of a numbered hand-in is now, if it has moved since the page was made.
    /// The number then points at another student's.
    fn moved_puzzle(&self, hand_in: &HandIn, student: &Student) -> Option<usize> {
        let (Some(_), [entry]) = (hand_in.number, &hand_in.attempts[..]) else {
            return None;
        };
        let index = self.place_of(entry, student)?;
        (index + 1 != entry.puzzle && self.set.contains(&index)).then_some(index)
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
                let note = if student.file == self.students[earlier].file {
                    Note::AgainBelow
                } else {
                    Note::AgainIn(student.file.clone())
                };
                self.students[earlier].is_superseded = true;
                self.students[earlier].notes.push(note);
            } else if let Some(earlier) = same_number {
                let other = self.students[earlier].name.clone();
                self.students[index].notes.push(Note::SameNumber(other));
            }
        }
    }
}
