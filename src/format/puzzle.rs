//! What a puzzle file holds: a board, a title and notes.

use super::ron_file;
use crate::error::{Error, Result};
use crate::kinds::{Board, SnakesAndLadders};
use crate::puzzle::{Anchor, Field, Kind};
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
    pub(crate) fn apply(&mut self, settings: &[(String, String)]) -> Result<()> {
        if let Some(board) = self.board.snakes_mut() {
            resize_snakes(board, settings)?;
        }
        for (name, text) in settings {
            let mut known = vec!["title", "notes"];
            known.extend(
                self.board
                    .snakes()
                    .map(|_| ["width", "height"])
                    .into_iter()
                    .flatten(),
            );
            let fields = self.board.kind().fields();
            known.extend(fields.iter().map(|field| field.name));
            match known.iter().find(|known| Field::is_same_name(known, name)) {
                Some(&"title") => self.title = short_enough("title", text.clone(), LONGEST_TITLE)?,
                Some(&"notes") => self.notes = short_enough("notes", text.clone(), LONGEST_NOTES)?,
                Some(name) => {
                    for field in fields.iter().filter(|field| field.name == *name) {
                        self.board.kind_mut().set(&field.parsed(text)?);
                    }
                }
                None => {
                    return Err(Error::new(t!(
                        "error-no-such-field",
                        field = excerpt(name),
                        known = known.join(", ")
                    )));
                }
            }
        }
        Ok(())
    }
}

/// Both sides change at once, since a board can pass through a size too small for its jumps.
pub fn resize_snakes(board: &mut SnakesAndLadders, settings: &[(String, String)]) -> Result<()> {
    let (mut size, longest) = (board.size(), board.info().longest_side);
    for (field, side) in [("width", &mut size.cols), ("height", &mut size.rows)] {
        if let Some((_, text)) = settings
            .iter()
            .rfind(|(name, _)| Field::is_same_name(name, field))
        {
            *side = Field::number(field, text, 1..=longest)? as usize;
        }
    }
    if let Some(loss) = board.resize_losses(size, Anchor::default()).pop() {
        return Err(Error::new(t!(
            "error-size-cuts-jumps",
            size = size.to_string(),
            loss = loss
        )));
    }
    board.resize(size, Anchor::default());
    Ok(())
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
