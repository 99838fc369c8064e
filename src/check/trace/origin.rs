//! Follows a wrong value back from the line that stored it, through variables, queues and other tables, to the
//! line that worked it out.

use super::layout::IndexLayout;
use super::recording::{Recording, TracedValue};
use crate::grid::Cell;
use crate::kinds::Board;

pub struct WrongValue<'a> {
    pub recording: &'a Recording,
    pub source: &'a str,
    pub queues: &'a [(String, IndexLayout)],
    pub board: &'a Board,
    pub cell: Cell,
    pub value: i64,
}

impl WrongValue<'_> {
    /// The step that worked out what this step stored. `None` if it is this one, or cannot be told.
    pub fn origin(&self, stored: usize) -> Option<usize> {
        let mut step = stored;
        loop {
            let earlier = if self.takes_from_queue(step) {
                // Another cell's value may be right for that cell, and then the copy is the fault.
                Some(self.queued(step)?)
            } else {
                self.copied_variable(step)
                    .or_else(|| self.copied_entry(step))
            };
            match earlier {
                Some(earlier) => step = earlier,
                None => break,
            }
        }
        let is_another_line = self.recording.lines[step] != self.recording.lines[stored];
        (is_another_line && !self.code(step).starts_with("for ")).then_some(step)
    }

    /// The step's line, with no comment.
    fn code(&self, step: usize) -> &str {
        let index = (self.recording.lines[step] as usize).saturating_sub(1);
        let line = self.source.lines().nth(index).unwrap_or_default();
        line.split('#').next().unwrap_or_default().trim()
    }

    /// What the line assigns, or else the parts of what it passes to a call such as `append`.
    fn operands(&self, step: usize) -> Vec<&str> {
        let code = self.code(step);
        match code.rsplit_once('=') {
            Some((left, _))
                if left.ends_with(['+', '-', '*', '/', '%', '|', '<', '>', '!', '=']) =>
            {
                Vec::new()
            }
            // A modulus that leaves the value as it is has not changed it.
            Some((_, right)) => vec![right.split('%').next().unwrap_or_default().trim()],
            None => code
                .split(['(', ',', ')'])
                .map(|part| part.trim_matches([' ', '[', ']']))
                .collect(),
        }
    }

    fn copied_variable(&self, step: usize) -> Option<usize> {
        let operands = self.operands(step);
        let assignments: Vec<usize> = operands
            .iter()
            .filter_map(|name| self.assignment(name, step))
            .collect();
        // Of two variables with the value, either could be the one.
        (assignments.len() == 1).then(|| assignments[0])
    }

    /// The last step before this one that assigned the variable, if it holds the value. The recording has only
    /// the changes, and an assignment need not be one.
    fn assignment(&self, variable: &str, step: usize) -> Option<usize> {
        let mut texts = self.recording.texts.iter();
        let (_, _, text) = texts.rfind(|(when, name, _)| *when < step && name == variable)?;
        if *text != Some(self.value.to_string()) {
            return None;
        }
        (0..step).rfind(|&earlier| {
            let code = self.code(earlier);
            let targets = match code.strip_prefix("for ") {
                Some(rest) => rest.split_once(" in "),
                None => code.split_once('='),
            };
            let (targets, _) = targets.unwrap_or_default();
            let mut names = targets.trim_end_matches(['+', '-', '*', '%']).split(',');
            !targets.contains('[')
                && names.any(|name| name.trim_matches([' ', '(', ')']) == variable)
        })
    }

    /// Only from the entry of the same index in another table, since a neighbour's value may be right for it.
    fn copied_entry(&self, step: usize) -> Option<usize> {
        let [operand] = self.operands(step)[..] else {
            return None;
        };
        let (table, index) = operand.split_once('[')?;
        let (left, _) = self.code(step).rsplit_once('=')?;
        if !left.trim_end().ends_with(&format!("[{index}")) {
            return None;
        }
        let value = Some(TracedValue::Number(self.value));
        let tables = self.recording.tables.values();
        let mut writes = tables.flat_map(|table| table.writes());
        let key = &writes
            .find(|write| write.step == step && write.value == value)?
            .key;
        let life = self.recording.tables.get(table)?.life_at(step)?;
        let mut writes = life.writes.iter();
        let write = writes.rfind(|write| write.step < step && write.key == *key)?;
        (write.step > life.born && write.value == value).then_some(write.step)
    }

    fn takes_from_queue(&self, step: usize) -> bool {
        self.queues.iter().any(|(name, _)| {
            let changes = &self.recording.queues[name].changes;
            changes.iter().any(|change| {
                change.step == step && change.removed.len() == 1 && change.added.is_empty()
            })
        })
    }

    /// The step that queued the item which this step takes, if that item is for the cell.
    fn queued(&self, step: usize) -> Option<usize> {
        for (name, layout) in self.queues {
            let changes = &self.recording.queues[name].changes;
            if let Some(taking) = changes.iter().find(|change| change.step == step)
                && let [item] = &taking.removed[..]
                && layout.cell(item, self.board) == Some(self.cell)
            {
                let adding = changes
                    .iter()
                    .rfind(|change| change.step < step && change.added.contains(item))?;
                return Some(adding.step);
            }
        }
        None
    }
}
