//! The share of all routes that passes through each cell, with one route drawn at random.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::grid::{Axis, Cell};
use crate::kind::AnalysisResult;
use crate::kinds::city_map::counts::{CountsBySide, RouteCount};
use crate::kinds::city_map::routes::{RouteTables, Towards};
use crate::kinds::city_map::rules::CityMap;
use crate::progress::{Progress, Stopped};
use crate::random::SeededRng;
use crate::scene::{Scene, Trail};
use crate::text::t;
use crate::views::{HeatSource, Heatmap, PanelBlock, TextView, percent};

pub fn analyse(map: &CityMap, seed: u64, progress: &Progress) -> Result<AnalysisResult, Stopped> {
    let routes = RouteTables::new(map, progress)?;
    let route = random_route(&routes, &mut SeededRng::seed_from_u64(seed));
    if route.is_empty() {
        let words = TextView(vec![PanelBlock::Sentence(t!("traffic-none"))]);
        return Ok(AnalysisResult::new(words, || json!({})));
    }

    let blocks = vec![PanelBlock::Note(t!("traffic-summary"))];
    let view = Heatmap::new(map.cells.size(), Arc::new(routes), blocks)
        .along(Trail::new(&route), t!("traffic-legend-route"));
    Ok(AnalysisResult::new(view, || json!({})))
}

/// Each route is as likely as any other. The result is empty if there is no route.
pub fn random_route(routes: &RouteTables, random: &mut SeededRng) -> Vec<Cell> {
    let start = routes.map.cells.start;
    let ahead = routes.backward.sides_or_zero(start);
    if ahead.horizontal.is_zero() && ahead.vertical.is_zero() {
        return Vec::new();
    }
    let axis = random_axis(ahead, random);
    routes.walk(start, axis, Towards::Goal, |ahead| {
        random_axis(ahead, random)
    })
}

/// Takes each way in proportion to the routes that lie along it.
fn random_axis(ahead: CountsBySide<RouteCount>, random: &mut SeededRng) -> Axis {
    let total = ahead.horizontal.plus(ahead.vertical);
    let horizontal_share = 10f64.powf(ahead.horizontal.log10() - total.log10());
    if random.random::<f64>() >= horizontal_share {
        Axis::Vertical
    } else {
        Axis::Horizontal
    }
}

impl HeatSource for RouteTables {
    fn heat(&self, cell: Cell) -> Option<f64> {
        // Most shares are small, and the root spreads those over more of the ramp.
        Some(self.share_through(cell)?.sqrt())
    }

    /// On a large map nearly every share is tiny, and says nothing.
    fn label(&self, cell: Cell) -> Option<String> {
        self.share_through(cell)
            .filter(|&share| share >= 0.001)
            .map(percent)
    }

    fn description(&self, cell: Cell) -> Option<String> {
        Some(t!(
            "traffic-cell",
            share = percent(self.share_through(cell)?)
        ))
    }

    fn explain(&self, scene: &mut Scene) {
        scene.explain_ramp(t!("traffic-legend"), percent(0.0), percent(1.0));
    }
}
