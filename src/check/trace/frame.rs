//! One step of a recording, drawn: the student's table on the board, and their queue as its frontier.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::reading::INFINITE;
use super::recording::{TableWrite, TracedValue};
use super::run::Trace;
use super::wrong_entry::entry_name;
use crate::grid::Cell;
use crate::model::DisplayedView;
use crate::scene::{Colour, Label, Layer, Scene, Stroke, cell_rect, centre};
use crate::text::{compact, cut_short, grouped, t};
use crate::views::{Annotation, OverlaySelection, PanelBlock, View};

/// So many of a cell's entries are written in it, the least first.
const MAX_LINES: usize = 4;

#[derive(Clone)]
pub struct TraceFrame {
    /// From 1. It has just run or, at the step at fault, it worked the value out.
    pub line: Option<u32>,
    /// What it did.
    pub sentence: String,
    pub displayed: DisplayedView,
}

#[derive(Default)]
struct TableView {
    name: String,
    /// What has been worked out, each entry with its name.
    entries: BTreeMap<Cell, Vec<(TracedValue, String)>>,
    /// The ends of the ramp, which stay the same for the whole run.
    range: Option<(i64, i64)>,
    waiting: BTreeSet<Cell>,
    queue_names: String,
    written: Option<Cell>,
    /// By this step or any before it. The lens stays there.
    last_written: Option<Cell>,
    /// At the step at fault: a best way to the cell.
    better_way: Vec<Cell>,
    panel: Vec<PanelBlock>,
}

impl Trace {
    /// `table` is a place among `table_names`.
    pub fn moment(&self, step: u64, table: usize) -> TraceFrame {
        let recording = &self.run.recording;
        let at = step as usize;
        let mut view = TableView::default();
        let mut changes = self.add_table(&mut view, table, at);
        self.add_variables(&mut view, at);
        self.add_queues(&mut view, at);
        for (_, name, text) in recording.texts.iter().filter(|(when, ..)| *when == at) {
            changes.extend(text.as_ref().map(|text| format!("{name} = {text}")));
        }
        let mut line = recording.lines.get(at).copied();
        let mut sentence = match line {
            Some(line) if changes.is_empty() => t!("trace-line", line = line),
            Some(line) => t!(
                "trace-line-sets",
                line = line,
                changes = cut_short(&changes.join(",  "), 140)
            ),
            None => String::new(),
        };
        let mut annotations = Vec::new();
        if let Some(blame) = &self.blame
            && self.fault() == Some((table, step))
        {
            view.better_way.clone_from(&blame.way);
            view.written = Some(blame.cell);
            annotations.push(Annotation::Ring(blame.cell));
            line = blame.origin.or(line);
            sentence.clone_from(&blame.sentence);
        }
        TraceFrame {
            line,
            sentence,
            displayed: DisplayedView::of(Arc::new(view)).with_annotations(&annotations),
        }
    }

    /// Returns what this step wrote to it.
    fn add_table(&self, view: &mut TableView, index: usize, step: usize) -> Vec<String> {
        let Some((name, layout)) = self.tables.get(index) else {
            return Vec::new();
        };
        let table = &self.run.recording.tables[name];
        let blank = table.blank();
        let worked_out = |write: &TableWrite| match &write.value {
            Some(TracedValue::Number(number)) if number.abs() >= INFINITE => None,
            Some(TracedValue::Text(text))
                if ["inf", "None", "False", "huge"].contains(&text.as_str()) =>
            {
                None
            }
            // A set holds nothing but `True`.
            value => value
                .clone()
                .filter(|value| Some(value) != blank || value.number().is_none()),
        };
        let numbers = || table.writes().filter_map(|one| worked_out(one)?.number());
        view.range = numbers().min().zip(numbers().max());
        view.name.clone_from(name);
        let Some(life) = table.life_at(step) else {
            return Vec::new();
        };
        let latest = life.writes.iter().rfind(|write| write.step <= step);
        view.last_written = latest.and_then(|write| layout.cell(&write.key, &self.run.board));
        let mut changes = Vec::new();
        for (key, write) in life.entries_at(step) {
            let Some(cell) = layout.cell(key, &self.run.board) else {
                continue;
            };
            let is_rewritten = write.step > life.born;
            let is_reset = is_rewritten && write.value.as_ref() == blank;
            let Some(value) = worked_out(write).or(write.value.clone().filter(|_| is_reset)) else {
                continue;
            };
            if write.step == step && is_rewritten {
                view.written = Some(cell);
                changes.push(format!("{} = {value}", entry_name(name, key)));
            }
            let entries = view.entries.entry(cell).or_default();
            entries.push((value, entry_name(name, key)));
        }
        changes
    }

    fn add_variables(&self, view: &mut TableView, step: usize) {
        let mut values = BTreeMap::new();
        let texts = &self.run.recording.texts;
        for (_, name, text) in texts.iter().take_while(|(when, ..)| *when <= step) {
            values.insert(name, text);
        }
        let is_shown_otherwise = |name: &String| {
            let mut containers = self.tables.iter().chain(&self.queues);
            containers.any(|(other, _)| other == name)
        };
        let mut pairs = Vec::new();
        for (name, text) in values {
            if let Some(text) = text
                && !is_shown_otherwise(name)
            {
                // A pair is never broken across lines.
                pairs.push(format!("{name} = {}", cut_short(text, 40)).replace(' ', "\u{A0}"));
            }
        }
        if !pairs.is_empty() {
            view.panel.push(PanelBlock::Heading(t!("trace-variables")));
            view.panel.push(PanelBlock::Verbatim(pairs.join("   ")));
        }
    }

    fn add_queues(&self, view: &mut TableView, step: usize) {
        let mut names = Vec::new();
        for (name, layout) in &self.queues {
            let queue = &self.run.recording.queues[name];
            let items = queue.items_at(step);
            let Some(latest) = queue.changes.iter().rfind(|change| change.step <= step) else {
                continue;
            };
            for item in items.keys() {
                view.waiting.extend(layout.cell(item, &self.run.board));
            }
            let count: usize = items.values().sum();
            let heading = t!("trace-queue", name = name.as_str(), count = count);
            view.panel.push(PanelBlock::Heading(heading));
            if !latest.first.is_empty() {
                view.panel
                    .push(PanelBlock::Verbatim(latest.first.join("\n")));
            }
            names.push(name.as_str());
        }
        view.queue_names = names.join(", ");
    }
}

impl TableView {
    fn tint(&self, scene: &Scene, least: &TracedValue) -> Colour {
        match (least.number(), self.range) {
            (Some(number), Some((low, high))) => scene
                .theme
                .ramp((number - low) as f64 / (high - low).max(1) as f64),
            _ => scene.theme.ramp(0.35),
        }
    }

    fn draw_cell(&self, scene: &mut Scene, cell: Cell, entries: &[(TracedValue, String)]) {
        let mut values: Vec<&TracedValue> = entries.iter().map(|(value, _)| value).collect();
        values.sort();
        let tint = self.tint(scene, values[0]);
        scene.on(Layer::Tint).rect(cell_rect(cell), 0.0, tint);
        values.truncate(if scene.is_legible(0.8 / MAX_LINES as f64) {
            MAX_LINES
        } else {
            1
        });
        let size = (0.74 / values.len() as f64).min(0.28);
        for (index, value) in values.iter().enumerate() {
            let text = match value {
                TracedValue::Number(number) if *number >= 0 => compact(*number as u64),
                other => cut_short(&other.to_string(), 8),
            };
            let down = (index as f64 - (values.len() - 1) as f64 / 2.0) * 1.12 * size;
            let mut label = Label::new(text, centre(cell) + (0.0, down), size, tint.ink())
                .within(0.78)
                .on_plate(tint);
            label.bold = index == 0;
            scene.on(Layer::Labels).text(label);
        }
    }

    fn draw_way(&self, scene: &mut Scene) {
        if self.better_way.len() < 2 {
            return;
        }
        let colour = scene.palette.route;
        let width = scene.pixels(4.0).max(0.12);
        scene.on(Layer::Route);
        for pair in self.better_way.windows(2) {
            let [from, to] = [centre(pair[0]), centre(pair[1])];
            scene.line([from, to], width, colour);
            let tip = to - (to - from).normalize() * 0.5;
            scene.arrowhead(tip, to - from, 1.5 * width, colour);
        }
        scene.explain(t!("trace-legend-way"), |key| {
            key.arrow((0.0, 0.5).into(), (1.0, 0.5).into(), 0.18, colour)
        });
    }
}

fn draw_waiting(scene: &mut Scene, cell: Cell) {
    let stroke = Stroke::new(scene.pixels(2.5).max(0.06), scene.palette.accent);
    scene
        .on(Layer::Markers)
        .outline(cell_rect(cell).inset(-0.07), 0.2, stroke);
}

impl View for TableView {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        scene.subdued = true;
        scene.crowded = scene.is_legible(0.22);
        for (&cell, entries) in &self.entries {
            if scene.shows(centre(cell)) {
                self.draw_cell(scene, cell, entries);
            }
        }
        match self.range {
            Some((low, high)) => scene.explain_ramp(self.name.clone(), grouped(low), grouped(high)),
            None if !self.entries.is_empty() => {
                scene.explain_tint(self.name.clone(), scene.theme.ramp(0.35))
            }
            None => {}
        }
        for &cell in &self.waiting {
            draw_waiting(scene, cell);
        }
        if !self.waiting.is_empty() {
            let meaning = t!("trace-legend-waiting", names = self.queue_names.as_str());
            scene.explain(meaning, |key| draw_waiting(key, Cell::ORIGIN));
        }
        self.draw_way(scene);
        if let Some(cell) = self.written
            && self.better_way.is_empty()
        {
            let colour = scene.palette.route;
            scene.on(Layer::Markers).frame(cell, colour);
            scene.explain(t!("trace-legend-written"), |key| {
                key.frame(Cell::ORIGIN, colour)
            });
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        self.panel.clone()
    }

    fn focus_cell(&self) -> Option<Cell> {
        self.written.or(self.last_written)
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        let mut pairs = Vec::new();
        for (value, name) in self.entries.get(&cell)? {
            pairs.push(format!("{name} = {value}"));
        }
        Some(pairs.join(", "))
    }
}
