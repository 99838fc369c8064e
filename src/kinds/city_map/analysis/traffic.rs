//! The share of all routes that passes through each cell, with one route drawn at random.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::grid::{Axis, Cell};
use crate::kinds::city_map::count::Count;
use crate::kinds::city_map::routes::{Routes, Towards};
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::sides::Sides;
use crate::puzzle::{Block, Findings, Heat, Heatmap, Progress, Random, Stop, Words, percent};
use crate::scene::Trail;
use crate::text::t;

pub fn analyse(map: &CityMap, seed: u64, progress: &Progress) -> Result<Findings, Stop> {
    let routes = Routes::new(map, progress)?;
    let route = random_route(&routes, &mut Random::seed_from_u64(seed));
    if route.is_empty() {
        let words = Words(vec![Block::Sentence(t!("traffic-none"))]);
        return Ok(Findings::new(words, || json!({})));
    }

    let view = heatmap(routes, vec![Block::Note(t!("traffic-summary"))])
        .along(Trail::new(&route), t!("traffic-legend-route"))
        .with(|scene| {
            scene.explain_ramp(t!("traffic-legend"), percent(0.0), percent(1.0));
        });
    Ok(Findings::new(view, || json!({})))
}

/// Each route is as likely as any other. The result is empty if there is no route.
pub fn random_route(routes: &Routes, random: &mut Random) -> Vec<Cell> {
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
fn random_axis(ahead: Sides<Count>, random: &mut Random) -> Axis {
    let total = ahead.horizontal.plus(ahead.vertical);
    let horizontal_share = 10f64.powf(ahead.horizontal.log10() - total.log10());
    if random.random::<f64>() >= horizontal_share {
        Axis::Vertical
    } else {
        Axis::Horizontal
    }
}

fn heatmap(routes: Routes, blocks: Vec<Block>) -> Heatmap {
    let size = routes.map.cells.size();
    let for_heat = Arc::new(routes);
    let for_label = for_heat.clone();
    let for_description = for_heat.clone();
    Heatmap::new(size, blocks, move |cell| {
        let share = for_heat.share_through(cell)?;
        // Most shares are small, and the root spreads those over more of the ramp.
        Some(Heat::Share(share.sqrt()))
    })
    .labelled(move |cell| for_label.share_through(cell).map(percent))
    .described(move |cell| {
        let share = for_description.share_through(cell)?;
        Some(t!("traffic-cell", share = percent(share)))
    })
}
