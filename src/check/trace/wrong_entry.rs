//! Finds the entry at which a run that ends in a wrong answer first goes wrong.

use std::collections::BTreeSet;

use super::layout::IndexLayout;
use super::reading::{FinalEntry, RecordedRun, TableReading, ValueScale, final_entries};
use super::recording::{TracedKey, TracedTable, TracedValue};
use crate::check::reply::ProgramReply;
use crate::grid::Cell;
use crate::kind::{MeaningKind, Traced};
use crate::progress::{Progress, Stopped};
use crate::text::{grouped, t};

pub struct WrongEntry {
    pub table: String,
    pub cell: Cell,
    /// `None` if the table has no such entry, or no number in it.
    pub got: Option<i64>,
    /// In the table's own scale.
    pub expected: i64,
    /// The step that last wrote it, and its line. `None` if none did.
    pub written: Option<(usize, u32)>,
    /// The line that worked the value out, where the one that wrote it only copied it.
    pub origin: Option<u32>,
    pub sentence: String,
    /// A best way to the cell, where there are such.
    pub way: Vec<Cell>,
    /// The least is the first to go wrong.
    order: (i64, usize),
}

/// `readings` are those of every table, and `queues` say how each queue's items name cells.
pub fn first_wrong(
    run: &RecordedRun,
    readings: &[TableReading],
    queues: &[(String, IndexLayout)],
    progress: &Progress,
) -> Result<Option<WrongEntry>, Stopped> {
    let slices: BTreeSet<(&str, &Option<TracedKey>)> = readings
        .iter()
        .map(|reading| (reading.table.as_str(), &reading.lane))
        .collect();
    let mut first: Option<WrongEntry> = None;
    // Those that are wrong under any meaning that their table may have.
    let mut doubtful = Vec::new();
    for &(table, lane) in &slices {
        let mut likely: Vec<&TableReading> = readings
            .iter()
            .filter(|reading| reading.table == table && reading.lane == *lane)
            .collect();
        // One table alone cannot be counting one direction only.
        likely.retain(|reading| {
            let sort = run.meanings[reading.meaning].sort;
            slices.len() > 1 || !matches!(sort, MeaningKind::Count { is_partial, .. } if is_partial)
        });
        let Some(best) = likely.first().copied() else {
            continue;
        };
        likely.retain(|reading| {
            reading.layout == best.layout && 10 * reading.agreements >= 9 * best.agreements
        });
        likely.sort_by_key(|reading| reading.meaning);

        for reading in &likely {
            doubtful.extend(wrong_entries(run, reading, WallEntries::HoldZero));
        }

        // Where the boards leave a doubt of what it means, it must be wrong whichever it is.
        let mut suspects = wrong_entries(run, likely[0], WallEntries::HoldAnything);
        for other in &likely[1..] {
            let wrong = wrong_entries(run, other, WallEntries::HoldAnything);
            let also_wrong: BTreeSet<Cell> = wrong.iter().map(|blame| blame.cell).collect();
            suspects.retain(|blame| also_wrong.contains(&blame.cell));
        }
        suspects.sort_by_key(|blame| blame.order);
        for suspect in suspects {
            let reading = with_least_cost(run, likely[0], &suspect);
            let mut blame = suspect;
            if reading.table != blame.table {
                let mut wrong = wrong_entries(run, &reading, WallEntries::HoldAnything).into_iter();
                match wrong.find(|other| other.cell == blame.cell) {
                    Some(other) => blame = other,
                    None => continue,
                }
            }
            if run.meanings[likely[0].meaning].sort == MeaningKind::Least
                && let Some(traced) = run.board.kind().traced()
            {
                blame.way = traced.best_way_to(blame.cell, progress)?;
            }
            if is_unfinished(run, &reading, &blame, queues) {
                continue;
            }
            if first.as_ref().is_none_or(|first| blame.order < first.order) {
                first = Some(blame);
            }
            break;
        }
    }
    if let Some(MeaningKind::Count { .. }) = run.meanings.first().map(|meaning| meaning.sort) {
        first = first.map(|blame| inherited_from(blame, doubtful));
    }
    Ok(first)
}

/// A count is a sum of its neighbours'. One that is off by just as much as an earlier neighbour has only
/// taken that over, which settles the doubt about the neighbour.
fn inherited_from(mut blame: WrongEntry, mut doubtful: Vec<WrongEntry>) -> WrongEntry {
    let error = |blame: &WrongEntry| Some(blame.got?.saturating_sub(blame.expected));
    while let Some(index) = doubtful.iter().position(|other| {
        let distance =
            other.cell.row.abs_diff(blame.cell.row) + other.cell.col.abs_diff(blame.cell.col);
        distance == 1
            && other.written.is_some()
            && other.written < blame.written
            && error(other) == error(&blame)
    }) {
        blame = doubtful.swap_remove(index);
    }
    blame
}

/// What a table of counts should have for a cell that no route passes. Code that never reads it may leave
/// anything there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WallEntries {
    HoldAnything,
    HoldZero,
}

fn wrong_entries(run: &RecordedRun, reading: &TableReading, walls: WallEntries) -> Vec<WrongEntry> {
    let Some(entries) = reading.final_entries(run) else {
        return Vec::new();
    };
    let meaning = &run.meanings[reading.meaning];
    let kind = run.board.kind();
    let size = kind.size();
    let answer = run.board.answer().map_or(i64::MAX, |answer| answer as i64);
    // A search that has come to too low an answer may have stopped there.
    let stopped_at = match run.recording.reply {
        Some(ProgramReply::Number(got)) if got > 0 => got.min(answer),
        // One that finds no route has not stopped at the goal.
        Some(ProgramReply::Number(-1)) => answer.saturating_add(1),
        _ => answer,
    };

    let mut wrong = Vec::new();
    for (cell, ours) in size.cells().zip(&meaning.values) {
        let is_wall = kind.cells().is_some_and(|cells| cells.is_wall(cell));
        let Some(ours) = ours.or((is_wall && walls == WallEntries::HoldZero).then_some(0)) else {
            continue;
        };
        let ending = entries.get(&cell);
        let expected = reading.scale.theirs(ours);
        let place = size.index(cell) as i64;
        let rank = match (meaning.sort, ending.and_then(|ending| ending.value)) {
            (_, Some(value)) if value == expected => continue,
            (MeaningKind::Count { .. }, None) => continue,
            (MeaningKind::Count { is_backwards, .. }, Some(_)) if is_backwards => -place,
            (MeaningKind::Count { .. }, Some(_)) => place,
            // Stopping early never makes a least cost too small.
            (_, Some(value)) if value < expected => value,
            (_, Some(_)) if ours <= answer => expected,
            (MeaningKind::Least, None) if ours < stopped_at => expected,
            _ => continue,
        };
        let written = ending
            .filter(|ending| !ending.is_untouched)
            .map(|ending| (ending.write.step, run.recording.lines[ending.write.step]));
        let mut clause = (meaning.clause)(ours);
        if reading.scale != ValueScale::SAME {
            clause = t!("trace-in-its-scale", clause = clause, expected = expected);
        }
        wrong.push(WrongEntry {
            table: reading.table.clone(),
            cell,
            got: ending.and_then(|ending| ending.write.value.as_ref()?.number()),
            expected,
            written,
            origin: None,
            sentence: sentence(reading, ending, kind.cell_name(cell), written, clause),
            way: Vec::new(),
            order: (rank, written.map_or(usize::MAX, |(step, _)| step)),
        });
    }
    wrong
}

fn sentence(
    reading: &TableReading,
    ending: Option<&FinalEntry>,
    cell: String,
    written: Option<(usize, u32)>,
    clause: String,
) -> String {
    let Some(ending) = ending else {
        return t!(
            "trace-no-entry",
            table = reading.table.as_str(),
            cell = cell,
            clause = clause
        );
    };
    let entry = entry_name(&reading.table, &ending.write.key);
    let got = match &ending.write.value {
        Some(TracedValue::Number(number)) => grouped(number),
        Some(other) => other.to_string(),
        None => String::new(),
    };
    match written {
        Some((_, line)) => t!(
            "trace-ends-as",
            entry = entry,
            got = got,
            line = line,
            clause = clause
        ),
        None => t!(
            "trace-never-written",
            entry = entry,
            got = got,
            clause = clause
        ),
    }
}

pub fn entry_name(table: &str, key: &TracedKey) -> String {
    let mut name = table.to_owned();
    for part in key {
        name += &format!("[{part}]");
    }
    name
}

/// The same reading, of the table that has the least cost for the cell. Code may keep a table for
/// each state of a cell, and only the least of them need be the cheapest.
fn with_least_cost(run: &RecordedRun, reading: &TableReading, blame: &WrongEntry) -> TableReading {
    let mut chosen = reading.clone();
    let sort = run.meanings[reading.meaning].sort;
    if states_per_cell(run) == 1 || matches!(sort, MeaningKind::Count { .. }) {
        return chosen;
    }
    let cost_in = |table: &TracedTable| {
        let entries = final_entries(table, reading.layout, None, sort, &run.board);
        entries.get(&blame.cell)?.value
    };
    let own_table = &run.recording.tables[&reading.table];
    let mut least = cost_in(own_table).unwrap_or(i64::MAX);
    for (name, table) in &run.recording.tables {
        if table.blank() == own_table.blank()
            && let Some(cost) = cost_in(table)
            && (blame.expected..least).contains(&cost)
        {
            least = cost;
            chosen.table = name.clone();
        }
    }
    chosen
}

/// Whether the run stopped while a cell on the best way to this one was still waiting in a queue, so
/// that going on could have mended it.
fn is_unfinished(
    run: &RecordedRun,
    reading: &TableReading,
    blame: &WrongEntry,
    queues: &[(String, IndexLayout)],
) -> bool {
    let could_improve =
        blame.got.is_none() || blame.written.is_none() || blame.got > Some(blame.expected);
    if !could_improve {
        return false;
    }
    let Some((_, before)) = blame.way.split_last() else {
        return false;
    };
    let table = &run.recording.tables[&reading.table];
    let values = table.writes().filter_map(|write| write.value.as_ref());
    let values: BTreeSet<&TracedValue> = values.collect();
    let entries = final_entries(table, reading.layout, None, MeaningKind::Least, &run.board);
    for (name, layout) in queues {
        for item in run.recording.queues[name].items_at(usize::MAX).into_keys() {
            let cell = layout.cell(item, &run.board);
            let Some(cell) = cell.filter(|cell| before.contains(cell)) else {
                continue;
            };
            // A heap keeps items that a cheaper one has overtaken, and those would change nothing. A small
            // number may be no cost, but the state of the cell.
            let least = entries.get(&cell).and_then(|ending| ending.value);
            let is_overtaken = layout.lane(item).iter().any(|part| {
                values.contains(part)
                    && part.number() > least.map(|least| least.max(states_per_cell(run)))
            });
            if !is_overtaken {
                return true;
            }
        }
    }
    false
}

fn states_per_cell(run: &RecordedRun) -> i64 {
    run.board.kind().traced().map_or(1, Traced::states_per_cell)
}
