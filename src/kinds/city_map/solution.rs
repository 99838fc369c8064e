//! A solved city map: the count modulo, the exact count, and the count in every cell.

use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};

use super::algorithms::enumerate::MOST_MOVES;
use super::algorithms::fast;
use super::algorithms::sweep::Pass;
use super::draw::CountMap;
use super::numbers::{Count, Exact, Magnitudes, Modulo};
use super::routes;
use super::rules::CityMap;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Overlay, OverlayInfo, Overlays, Progress, Solution, Solve, Stop,
    View, Watch, Waypoint,
};
use crate::scene::Scene;
use crate::text::{grouped, t};

pub const COUNTS: Overlay<CitySolution> = Overlay {
    info: OverlayInfo {
        id: "counts",
        name: || t!("overlay-counts"),
        at_first: true,
        in_key: true,
    },
    draw: CitySolution::draw_counts,
    legend: CitySolution::counts_legend,
};

pub struct CitySolution {
    map: CityMap,
    /// The map as the algorithm reads it.
    as_read: CityMap,
    answer: Option<i64>,
    /// The whole count, where the algorithm's answer is that modulo the modulus.
    magnitude: Option<Count>,
    exact: OnceLock<String>,
    work: u64,
    counts: Option<CountMap>,
}

/// Solves with the tuned engine.
pub fn by_engine(
    map: &CityMap,
    _: &Algorithm<CityMap>,
    detail: Detail,
    progress: &Progress,
) -> Result<CitySolution, Stop> {
    let answer = fast::to_goal(map, &Modulo(map.modulus), progress)?;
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
    solution.counts = table.map(|table| CountMap::new(map, table, None));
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
            counts: None,
        }
    }

    fn add_true_counts(&mut self, detail: Detail, progress: &Progress) -> Result<(), Stop> {
        let as_read = &self.as_read;
        let magnitude = fast::to_goal(as_read, &Magnitudes, progress)?;
        self.magnitude = Some(magnitude);
        if let Some(exact) = magnitude.exact() {
            self.exact = exact.to_string().into();
        }
        if detail == Detail::Picture {
            let table = routes::table(
                as_read,
                Pass::to(as_read, as_read.cells.size().last()),
                progress,
            )?;
            let is_on_route = routes::on_a_route(as_read, &table, progress)?;
            // With no route nothing fades, so that the tints show how far the counts got.
            let is_on_route = if is_on_route.contains(&true) {
                Some(Arc::new(is_on_route))
            } else {
                None
            };
            self.counts = Some(CountMap::new(&self.map, table, is_on_route));
        }
        Ok(())
    }

    fn draw_counts(&self, scene: &mut Scene) {
        if let Some(counts) = &self.counts {
            counts.draw(scene);
        }
    }

    fn counts_legend(&self) -> Vec<Block> {
        match &self.counts {
            Some(counts) => counts.legend(),
            None => Vec::new(),
        }
    }

    fn is_reduced(&self) -> bool {
        self.magnitude
            .is_some_and(|count| count >= Count(self.map.modulus.into()))
    }

    fn totals(&self, answer: i64, magnitude: Count) -> Vec<Block> {
        let modulus = self.map.modulus;
        if magnitude.is_zero() {
            return vec![Block::Sentence(
                self.map.obstruction().unwrap_or_else(|| t!("city-cut-off")),
            )];
        }
        if !self.is_reduced() {
            return vec![Block::Sentence(t!(
                "city-exact-is-small",
                modulus = modulus
            ))];
        }
        let mut blocks = vec![Block::Sentence(match answer {
            0 => t!("city-multiple", modulus = modulus),
            _ => t!("city-reduced", modulus = modulus),
        })];
        blocks.push(match self.exact.get() {
            Some(exact) if exact.len() <= 24 => {
                Block::Sentence(t!("city-exact", count = grouped(exact)))
            }
            Some(exact) => Block::Folded {
                title: t!(
                    "city-exact-is-long",
                    count = magnitude.compact(),
                    digits = exact.len()
                ),
                text: exact.clone(),
            },
            None => Block::Note(t!("city-exact-is-coming", count = magnitude.compact())),
        });
        blocks
    }
}

impl View for CitySolution {
    fn draw(&self, scene: &mut Scene, overlays: &Overlays) {
        overlays.draw(CityMap::OVERLAYS, self, scene);
    }

    fn panel(&self, overlays: &Overlays) -> Vec<Block> {
        let mut blocks = match (self.answer, self.magnitude) {
            (None, _) => vec![Block::Sentence(t!("city-gave-up", most = MOST_MOVES))],
            (Some(answer), Some(magnitude)) => self.totals(answer, magnitude),
            (Some(_), None) => Vec::new(),
        };
        blocks.extend(overlays.legends(CityMap::OVERLAYS, self));
        blocks
    }

    fn crowds(&self, overlays: &Overlays) -> bool {
        self.counts.is_some() && overlays.shows(&COUNTS.info)
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.counts.as_ref()?.describe(cell)
    }

    fn shortens(&self, cell: Cell) -> bool {
        let count = self
            .counts
            .as_ref()
            .and_then(|counts| counts.table.count(cell));
        count.is_some_and(|count| count.compact().contains('e'))
    }

    fn describe_fully(&self, cell: Cell, progress: &Progress) -> Result<Option<String>, Stop> {
        let count = self
            .counts
            .as_ref()
            .and_then(|counts| counts.table.count(cell))
            .unwrap_or_default();
        let whole = match count.exact() {
            Some(_) => count.spelt(),
            None => grouped(fast::total(
                &self.as_read,
                Pass::to(&self.map, cell),
                &Exact,
                progress,
            )?),
        };
        Ok(Some(t!(
            "city-whole-count",
            cell = cell.to_string(),
            count = whole
        )))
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
        let own = || self.answer.map(|answer| answer.to_string());
        json!({ "exact": self.exact.get().cloned().or_else(own) })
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

    fn waypoints(&self) -> Box<dyn Iterator<Item = Waypoint> + '_> {
        let count = |cell| Some(self.counts.as_ref()?.table.count(cell)?.0);
        Box::new(self.map.route_area().cells().map(move |cell| Waypoint {
            cell,
            value: count(cell),
        }))
    }

    fn explain(&self, Waypoint { cell, value }: Waypoint) -> String {
        t!(
            "city-waypoint",
            cell = cell.to_string(),
            count = Count(value.unwrap_or_default()).spelt()
        )
    }
}
