//! Generates puzzles, each with the command that makes it again in its notes.

use super::puzzle::{LONGEST_NOTES, Puzzle};
use crate::error::Error;
use crate::puzzle::{Halt, Progress, Recipe};
use crate::text::t;

/// A command is the same in every language.
const COMMAND: &str = "pathboard generate";

impl Puzzle {
    /// A new board of this one's size and rules, under the same title. An error says why there is
    /// none.
    pub(crate) fn generated(&self, recipe: &Recipe, progress: &Progress) -> Result<Self, Halt> {
        let board = self.board.generated(recipe, progress)?;
        Ok(Self {
            title: self.title.clone(),
            notes: notes_with_command(&self.notes, &self.command_for(recipe)),
            board,
        })
    }

    /// So many different boards for one recipe, each from the next seed that gives a new one.
    pub(crate) fn class_set(
        &self,
        recipe: &Recipe,
        count: usize,
        progress: &Progress,
    ) -> Result<Vec<Self>, Halt> {
        let mut set: Vec<Self> = Vec::new();
        let most_seeds = 4 * count as u64 + 20;
        for offset in 0..most_seeds {
            let seed = recipe.seed.wrapping_add(offset);
            let puzzle = match self.generated(&Recipe { seed, ..*recipe }, progress) {
                Ok(puzzle) => puzzle,
                // Once one seed has met the wish, another that fails was only unlucky.
                Err(Halt::Failed(_)) if !set.is_empty() => continue,
                Err(halt) => return Err(halt),
            };
            if set.iter().all(|other| other.board != puzzle.board) {
                set.push(puzzle);
            }
            if set.len() == count {
                return Ok(set);
            }
        }
        Err(Error::new(t!("wish-too-few", found = set.len(), count = count)).into())
    }

    fn command_for(&self, recipe: &Recipe) -> String {
        let Recipe {
            style,
            density,
            seed,
            wish,
        } = *recipe;
        let kind = self.board.kind().info().id;
        let size = self.board.kind().size();
        let mut command = format!("{COMMAND} {kind} --size {}x{}", size.rows, size.cols);
        command += &format!(" --seed {seed} --style {}", style.id);
        if density != style.usual_density {
            command += &format!(" --density {density}");
        }
        if let Some(answer) = wish.answer {
            command += &format!(" --answer {answer}");
        }
        if wish.unique {
            command += " --unique";
        }
        if let Some(mistake) = wish.defeats {
            command += &format!(" --defeats {}", mistake.id);
        }
        if let Some(rolls) = wish.mean_rolls {
            command += &format!(" --mean-rolls {rolls}");
        }
        for field in self.board.changed_fields() {
            let value = field.literal().replace(['(', ')', ' '], "");
            command += &format!(" --set {}={value}", field.name);
        }
        command
    }
}

/// The command takes the place of any earlier one. Notes with no room for it stay as they are.
fn notes_with_command(notes: &str, command: &str) -> String {
    let mut lines: Vec<&str> = notes.lines().collect();
    lines.retain(|line| !line.starts_with(COMMAND));
    lines.push(command);
    let new_notes = lines.join("\n");
    if new_notes.chars().count() > LONGEST_NOTES {
        return notes.to_owned();
    }
    new_notes
}
