//! What a puzzle file holds: a board, a title and notes.

use super::ron_file;
use crate::error::{Error, Result};
use crate::kinds::Board;
use crate::puzzle::{Field, Setting};
use crate::text::{excerpt, t};

/// In characters.
pub const LONGEST_TITLE: usize = 200;
pub const LONGEST_NOTES: usize = 20_000;

/// A board with a title and notes: everything that a `.ron` file holds.
///
/// ```
/// use pathboard::Puzzle;
///
/// let puzzle = Puzzle::from_ron(r#"(title: "Tiny", board: CityMap(cells: ["..", ".."]))"#)?;
/// assert_eq!((puzzle.title(), puzzle.board().answer()), ("Tiny", Some(2)));
/// assert_eq!(Puzzle::from_ron(&puzzle.to_ron())?, puzzle);
/// # Ok::<(), pathboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) title: String,
    pub(crate) notes: String,
    pub(crate) board: Board,
}

impl Puzzle {
    /// A puzzle with no title and no notes.
    pub fn new(board: Board) -> Self {
        Self {
            title: String::new(),
            notes: String::new(),
            board,
        }
    }

    /// Reads the text of a puzzle file.
    pub fn from_ron(text: &str) -> Result<Self> {
        ron_file::read(&super::decode(text.as_bytes())?.0)
    }

    /// The text of its puzzle file, which is always the same for the same puzzle.
    pub fn to_ron(&self) -> String {
        ron_file::write(self)
    }

    /// Sets the title, of at most 200 characters.
    pub fn with_title(self, title: impl Into<String>) -> Result<Self> {
        Ok(Self {
            title: short_enough("title", title.into(), LONGEST_TITLE)?,
            ..self
        })
    }

    /// Sets the notes, of at most 20,000 characters.
    pub fn with_notes(self, notes: impl Into<String>) -> Result<Self> {
        Ok(Self {
            notes: short_enough("notes", notes.into(), LONGEST_NOTES)?,
            ..self
        })
    }

    /// Empty if it has none.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Empty if it has none.
    pub fn notes(&self) -> &str {
        &self.notes
    }

    /// The board and its rules.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Sets fields by the names that they have in the file.
    pub(crate) fn apply(&mut self, settings: &[Setting]) -> Result<()> {
        self.board.kind_mut().set_size(settings)?;
        for (name, text) in settings {
            self.apply_one(name, text)?;
        }
        Ok(())
    }

    fn apply_one(&mut self, name: &str, text: &str) -> Result<()> {
        let is_named = |known: &str| Field::is_same_name(known, name);
        let fields = self.board.kind().fields();
        let size_fields = self.board.kind().size_fields();
        if is_named("title") {
            self.title = short_enough("title", text.to_owned(), LONGEST_TITLE)?;
        } else if is_named("notes") {
            self.notes = short_enough("notes", text.to_owned(), LONGEST_NOTES)?;
        } else if let Some(field) = fields.iter().find(|field| is_named(field.name)) {
            self.board.kind_mut().set(&field.parsed(text)?);
        } else if !size_fields.iter().any(|field| is_named(field)) {
            let mut known = vec!["title", "notes"];
            known.extend(size_fields);
            known.extend(fields.iter().map(|field| field.name));
            return Err(Error::new(t!(
                "error-no-such-field",
                field = excerpt(name),
                known = known.join(", ")
            )));
        }
        Ok(())
    }
}

fn short_enough(field: &'static str, text: String, most: usize) -> Result<String> {
    match text.chars().count() {
        length if length > most => Err(Error::new(t!(
            "error-too-long",
            field = field,
            length = length,
            most = most
        ))
        .in_field(field)),
        _ => Ok(text),
    }
}
