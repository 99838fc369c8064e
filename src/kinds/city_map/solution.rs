//! A solved city map: the count modulo, the exact count, and the count in every cell.

use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};

use super::dp::{self, DP, Pass};
use super::draw::CountMap;
use super::enumerate::MOST_MOVES;
use super::mistakes::{self, LATE_MODULUS, MEMO_WITHOUT_DIRECTION};
use super::numbers::{Count, Exact, Magnitudes, Modulo};
use super::{COUNTS, CityMap, routes};
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Meter, Overlays, Progress, Recorder, Solution, Steppable, Stop, View,
    Waypoint,
};
use crate::scene::Scene;
use crate::text::{grouped, t};

pub struct CitySolution {
    map: CityMap,
    /// To the goal, reading the tiles as the algorithm does.
    pass: Pass,
    answer: Option<i64>,
    /// The whole count, where the algorithm's answer is that modulo the modulus.
    magnitude: Option<Count>,
    exact: OnceLock<String>,
    work: u64,
    counts: Option<CountMap>,
}

pub fn solve(
    map: &CityMap,
    algorithm: &Algorithm,
    detail: Detail,
    progress: &Progress,
) -> Result<CitySolution, Stop> {
    let pass = Pass {
        straight_only: mistakes::reading(algorithm),
        ..Pass::to(map, map.cells.goal)
    };
    let has_own_numbers = [LATE_MODULUS, MEMO_WITHOUT_DIRECTION].contains(algorithm);
    let mut meter = Meter::new(progress, pass.area().size().count());
    let mut counts = None;
    let answer = if *algorithm == DP {
        meter.steps = pass.area().size().count() as u64 + 1;
        Some(dp::total(map, pass, &Modulo(map.modulus), progress)?.into())
    } else if has_own_numbers && detail == Detail::Picture {
        let mut table = map.blank_trace(algorithm);
        let answer = map.run(
            algorithm,
            &mut Recorder {
                trace: &mut table,
                next: &mut meter,
            },
        )?;
        counts = Some(CountMap::new(map, table, None));
        answer
    } else {
        map.run(algorithm, &mut meter)?
    };

    let mut magnitude = None;
    if !has_own_numbers && answer.is_some() {
        magnitude = Some(dp::total(map, pass, &Magnitudes, progress)?);
        if detail == Detail::Picture {
            let table = routes::table(
                map,
                Pass {
                    to: map.cells.size().last(),
                    ..pass
                },
                progress,
            )?;
            let is_on_route = routes::on_a_route(map, &table, pass.straight_only, progress)?;
            // With no route nothing fades, so that the tints show how far the counts got.
            let is_on_route = is_on_route.contains(&true).then(|| Arc::new(is_on_route));
            counts = Some(CountMap::new(map, table, is_on_route));
        }
    }
    let exact = magnitude
        .and_then(Count::exact)
        .map_or_else(OnceLock::new, |exact| exact.to_string().into());
    Ok(CitySolution {
        map: map.clone(),
        pass,
        answer,
        magnitude,
        exact,
        work: meter.steps,
        counts,
    })
}

impl CitySolution {
    fn is_reduced(&self) -> bool {
        self.magnitude
            .is_some_and(|count| count >= Count(self.map.modulus.into()))
    }

    fn shown_counts(&self, overlays: &Overlays) -> Option<&CountMap> {
        self.counts.as_ref().filter(|_| overlays.shows(&COUNTS))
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
        if let Some(counts) = self.shown_counts(overlays) {
            counts.draw(scene);
        }
    }

    fn panel(&self, overlays: &Overlays) -> Vec<Block> {
        let mut blocks = match (self.answer, self.magnitude) {
            (None, _) => vec![Block::Sentence(t!("city-gave-up", most = MOST_MOVES))],
            (Some(answer), Some(magnitude)) => self.totals(answer, magnitude),
            (Some(_), None) => Vec::new(),
        };
        blocks.extend(
            self.shown_counts(overlays)
                .into_iter()
                .flat_map(CountMap::legend),
        );
        blocks
    }

    fn crowds(&self, overlays: &Overlays) -> bool {
        self.shown_counts(overlays).is_some()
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
            None => grouped(dp::total(
                &self.map,
                Pass {
                    to: cell,
                    ..self.pass
                },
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
            let exact = dp::total(&self.map, self.pass, &Exact, progress)?;
            self.exact.get_or_init(|| exact.to_string());
        }
        Ok(())
    }

    fn waypoints(&self) -> Box<dyn Iterator<Item = Waypoint> + '_> {
        let count = |cell| Some(self.counts.as_ref()?.table.count(cell)?.0);
        Box::new(self.pass.area().cells().map(move |cell| Waypoint {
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
