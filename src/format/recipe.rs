//! A generated puzzle notes the command that makes it again. A command is the same in every language.

use super::{LONGEST_NOTES, Puzzle};
use crate::puzzle::{Order, Progress, Stop};
use crate::text::t;

const COMMAND: &str = "pathboard generate";

impl Puzzle {
    /// A new board of this one's size and rules, under the same title, or a sentence on why there is none.
    pub(crate) fn generated(
        &self,
        order: &Order,
        progress: &Progress,
    ) -> Result<Result<Self, String>, Stop> {
        let recipe = self.recipe(order);
        let own_notes = self.notes.lines().filter(|line| !line.starts_with(COMMAND));
        let notes = own_notes
            .chain([recipe.as_str()])
            .collect::<Vec<_>>()
            .join("\n");
        let notes = if notes.chars().count() <= LONGEST_NOTES {
            notes
        } else {
            self.notes.clone()
        };
        Ok(self.board.generated(order, progress)?.map(|board| Self {
            title: self.title.clone(),
            notes,
            board,
        }))
    }

    /// So many different boards for one order, each from the next seed that gives a new one.
    pub(crate) fn class_set(
        &self,
        order: &Order,
        count: usize,
        progress: &Progress,
    ) -> Result<Result<Vec<Self>, String>, Stop> {
        let mut set: Vec<Self> = Vec::new();
        for seed in (0..4 * count as u64 + 20).map(|offset| order.seed.wrapping_add(offset)) {
            match self.generated(&Order { seed, ..*order }, progress)? {
                Ok(puzzle) if set.iter().all(|other| other.board != puzzle.board) => {
                    set.push(puzzle)
                }
                Err(reason) if set.is_empty() => return Ok(Err(reason)),
                _ => {}
            }
            if set.len() == count {
                return Ok(Ok(set));
            }
        }
        Ok(Err(t!("wish-too-few", found = set.len(), count = count)))
    }

    fn recipe(
        &self,
        Order {
            style,
            density,
            seed,
            wish,
        }: &Order,
    ) -> String {
        let (kind, size) = (self.board.kind().info().id, self.board.kind().size());
        let mut words = vec![format!(
            "{COMMAND} {kind} --size {}x{} --seed {seed} --style {}",
            size.rows, size.cols, style.id
        )];
        words.extend((*density != style.usual_density).then(|| format!("--density {density}")));
        words.extend(wish.answer.map(|answer| format!("--answer {answer}")));
        words.extend(wish.unique.then(|| "--unique".to_owned()));
        words.extend(
            wish.defeats
                .map(|mistake| format!("--defeats {}", mistake.id)),
        );
        words.extend(wish.mean_rolls.map(|rolls| format!("--mean-rolls {rolls}")));
        words.extend(self.board.changed_fields().iter().map(|field| {
            format!(
                "--set {}={}",
                field.name,
                field.literal().replace(['(', ')', ' '], "")
            )
        }));
        words.join(" ")
    }
}
