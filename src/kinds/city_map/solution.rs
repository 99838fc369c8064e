//! A solved city map: the count modulo, the exact count, and the count in every cell.

use std::collections::HashSet;
use std::sync::OnceLock;

use serde_json::{Value, json};

use super::algorithms::enumerate::MOST_MOVES;
use super::algorithms::sweep::Pass;
use super::algorithms::{fast, vectors};
use super::count::Count;
use super::draw::count_map::CountMap;
use super::numbers::{Exact, Magnitudes};
use super::routes::counts_from_start;
use super::rules::CityMap;
use super::through::on_a_route;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Forgettable, Overlay, OverlayInfo, Overlays, Progress, Solution,
    Solve, Stop, View, Watch,
};
use crate::scene::Scene;
use crate::text::{grouped, t};

/// An exact count with more digits than this is folded away.
const MOST_DIGITS_SHOWN: usize = 24;

pub const COUNTS: Overlay<CitySolution> = Overlay {
    info: OverlayInfo {
        id: "counts",
        name: || t!("overlay-counts"),
        at_first: true,
        in_key: true,
    },
    draw: CitySolution::draw_counts,
};

pub struct CitySolution {
    map: CityMap,
    /// The map as the algorithm reads it.
    as_read: CityMap,
    /// `None` if the algorithm gave up.
    answer: Option<i64>,
    /// The whole count, where the algorithm's answer is that modulo the modulus.
    magnitude: Option<Count>,
    /// The whole count in decimal digits. A long one is slow to find, and waits for `complete`.
    exact: OnceLock<String>,
    work: u64,
    /// Only with `Detail::Picture`.
    counts: Forgettable<CountMap>,
}

/// Solves with the tuned engine.
pub fn by_engine(
    map: &CityMap,
    _: &Algorithm<CityMap>,
    detail: Detail,
    progress: &Progress,
) -> Result<CitySolution, Stop> {
    let answer = vectors::count(map, progress)?;
    // The plain loop shows a step for each cell, and one for the end.
    let work = map.route_area().size().count() as u64 + 1;
    let mut solution = CitySolution::new(map, Some(answer.into()), work);
    solution.add_true_counts(detail, progress)?;
    Ok(solution)
}

/// For an algorithm that counts rightly on the map as it reads it, which may be wrongly.
pub fn with_true_counts(
    map: &CityMap,
    algorithm: &Algorithm<CityMap>,
    detail: Detail,
    progress: &Progress,
) -> Result<CitySolution, Stop> {
    let mut watch = Watch::new(progress, map.route_area().size().count());
    let answer = (algorithm.run)(map, &mut watch)?;
    let mut solution = CitySolution::new(map, answer, watch.steps());
    solution.as_read = (algorithm.table.reads)(map);
    if answer.is_some() {
        solution.add_true_counts(detail, progress)?;
    }
    Ok(solution)
}

/// For an algorithm whose numbers are not the counts of any map. The picture shows its own table.
pub fn with_own_numbers(
    map: &CityMap,
    algorithm: &Algorithm<CityMap>,
    detail: Detail,
    progress: &Progress,
) -> Result<CitySolution, Stop> {
    let mut table = match detail {
        Detail::Answer => None,
        Detail::Picture => Some(map.blank_trace(algorithm)),
    };
    let mut watch = Watch::new(progress, map.route_area().size().count());
    if let Some(table) = &mut table {
        watch.record_in(table);
    }
    let answer = (algorithm.run)(map, &mut watch)?;
    let mut solution = CitySolution::new(map, answer, watch.steps());
    if let Some(table) = table {
        solution.counts =
            Forgettable::new(Some(CountMap::of_algorithm(map, map, table, progress)?));
    }
    Ok(solution)
}

impl CitySolution {
    fn new(map: &CityMap, answer: Option<i64>, work: u64) -> Self {
        Self {
            map: map.clone(),
            as_read: map.clone(),
            answer,
            magnitude: None,
            exact: OnceLock::new(),
            work,
            counts: Forgettable::new(None),
        }
    }

    fn add_true_counts(&mut self, detail: Detail, progress: &Progress) -> Result<(), Stop> {
        let as_read = &self.as_read;
        let magnitude = fast::to_goal(as_read, &Magnitudes, progress)?;
        self.magnitude = Some(magnitude);
        if let Some(exact) = magnitude.exact() {
            self.exact = OnceLock::from(exact.to_string());
        }
        if detail == Detail::Picture {
            let table = counts_from_start(as_read, progress)?;
            let on_route = on_a_route(as_read, &table, progress)?;
            let mut counts = CountMap::new(&self.map, table);
            // With no route nothing fades, so that the tints show how far the counts got.
            if !on_route.is_empty() {
                counts = counts.fading(on_route);
            }
            self.counts = Forgettable::new(Some(counts));
        }
        Ok(())
    }

    fn draw_counts(&self, scene: &mut Scene) {
        if let Some(counts) = self.counts.get() {
            counts.draw_tints(scene);
            counts.draw_numbers(scene, &HashSet::new());
        }
    }

    fn count_at(&self, cell: Cell) -> Option<Count> {
        self.counts.get()?.table.count(cell)
    }

    /// Whether the modulus made the answer smaller than the whole count.
    fn is_reduced(&self) -> bool {
        let modulus = Count(self.map.modulus.into());
        self.magnitude.is_some_and(|count| count >= modulus)
    }

    /// How the answer stands to the whole count.
    fn totals(&self, answer: i64, magnitude: Count) -> Vec<Block> {
        let modulus = self.map.modulus;
        if magnitude.is_zero() {
            let reason = self.map.obstruction().unwrap_or_else(|| t!("city-cut-off"));
            return vec![Block::Sentence(reason)];
        }
        if !self.is_reduced() {
            return vec![Block::Note(t!("city-exact-is-small"))];
        }
        let sentence = if answer == 0 {
            t!("city-multiple", modulus = modulus)
        } else {
            t!("city-reduced", modulus = modulus)
        };
        vec![Block::Sentence(sentence), self.whole_count(magnitude)]
    }

    fn whole_count(&self, magnitude: Count) -> Block {
        let roughly = magnitude.compact();
        let Some(exact) = self.exact.get() else {
            return Block::Note(t!("city-exact-is-coming", count = roughly));
        };
        if exact.len() <= MOST_DIGITS_SHOWN {
            return Block::Sentence(t!("city-exact", count = grouped(exact)));
        }
        Block::Folded {
            title: t!("city-exact-is-long", count = roughly, digits = exact.len()),
            text: exact.clone(),
        }
    }
}

impl View for CitySolution {
    fn draw(&self, scene: &mut Scene, overlays: &Overlays) {
        overlays.draw(CityMap::OVERLAYS, self, scene);
    }

    fn panel(&self) -> Vec<Block> {
        match (self.answer, self.magnitude) {
            (None, _) => vec![Block::Sentence(t!("city-gave-up", most = MOST_MOVES))],
            (Some(answer), Some(magnitude)) => self.totals(answer, magnitude),
            (Some(_), None) => Vec::new(),
        }
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.counts.get()?.describe(cell)
    }

    fn shortens(&self, cell: Cell) -> bool {
        self.count_at(cell)
            .is_some_and(|count| count.compact().contains('e'))
    }

    fn describe_fully(&self, cell: Cell, progress: &Progress) -> Result<Option<String>, Stop> {
        let count = self.count_at(cell).unwrap_or_default();
        let whole = match count.exact() {
            Some(exact) => grouped(exact),
            None => {
                let pass = Pass::to(&self.map, cell);
                grouped(fast::total(&self.as_read, pass, &Exact, progress)?)
            }
        };
        let cell = cell.to_string();
        Ok(Some(t!("city-whole-count", cell = cell, count = whole)))
    }
}

impl Solution for CitySolution {
    fn answer(&self) -> Option<i64> {
        self.answer
    }

    fn headline(&self) -> String {
        match self.answer {
            None => t!("gave-up"),
            Some(_) if self.magnitude.is_some_and(Count::is_zero) => t!("no-route"),
            Some(count) if self.is_reduced() => t!("city-answer-reduced", count = count),
            Some(count) => t!("city-answer", count = count),
        }
    }

    fn json(&self) -> Value {
        let exact = match self.exact.get() {
            Some(exact) => Some(exact.clone()),
            None => self.answer.map(|answer| answer.to_string()),
        };
        json!({ "exact": exact })
    }

    fn forget_table(&self) {
        self.counts.forget();
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn complete(&self, progress: &Progress) -> Result<(), Stop> {
        if self.magnitude.is_some() && self.exact.get().is_none() {
            let exact = fast::to_goal(&self.as_read, &Exact, progress)?;
            self.exact.get_or_init(|| exact.to_string());
        }
        Ok(())
    }
}
