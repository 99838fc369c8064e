//! The jumps as a list: the table in which they are typed, and a few of them for a message.

use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

use crate::kind::{ListRow, NumberList};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::text::t;

impl NumberList for SnakesAndLadders {
    fn title(&self) -> String {
        t!("section-jumps")
    }

    fn column_names(&self) -> Vec<String> {
        vec![t!("jump-from"), t!("jump-to")]
    }

    fn number_range(&self) -> RangeInclusive<u32> {
        1..=self.last()
    }

    fn row_count(&self) -> usize {
        self.jumps.len()
    }

    fn rows(&self, wanted: Range<usize>) -> Vec<ListRow> {
        let mut rows = Vec::new();
        for (from, to) in self.jumps().skip(wanted.start).take(wanted.len()) {
            let way = match to.cmp(&from) {
                Ordering::Less => "down",
                Ordering::Equal => "nowhere",
                Ordering::Greater => "up",
            };
            rows.push(ListRow {
                key: from,
                numbers: vec![from, to],
                number_names: vec![
                    t!("jump-start-of", from = from),
                    t!("jump-end-of", from = from),
                ],
                remove_label: t!("jump-remove", from = from),
                note: t!("jump-sort", way = way),
            });
        }
        rows
    }
}

pub fn first_few(jumps: impl IntoIterator<Item = (u32, u32)>) -> String {
    const MAX_LISTED: usize = 4;
    let mut parts = Vec::new();
    for (from, to) in jumps {
        if parts.len() == MAX_LISTED {
            parts.push("…".to_owned());
            break;
        }
        parts.push(format!("{from}→{to}"));
    }
    parts.join(", ")
}
