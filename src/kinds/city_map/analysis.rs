//! What every cell of a city map is worth. The routes through a cell are those up to it times those on from it.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use serde_json::json;

use super::CityMap;
use super::dp::{Pass, sweep};
use super::numbers::{Count, Modulo};
use super::routes::{Routes, passages};
use crate::grid::Cell;
use crate::puzzle::{
    Analyse, Block, Heat, Heatmap, Insight, Key, Kind, Lens, Progress, Random, Stop, Tile, draw_road, matrix,
    percent, road_swatch, what_if,
};
use crate::scene::{Trail, Vec2};
use crate::text::t;

pub const LENSES: &[Lens] = &[
    Lens {
        id: "what-if",
        live_cells: 512 * 512,
        most_cells: 2048 * 2048,
        keys: &["what_if"],
        is_random: false,
    },
    Lens { id: "traffic", live_cells: 512 * 512, most_cells: 2048 * 2048, keys: &[], is_random: true },
];

/// The count with each cell blocked, or opened if it is blocked, row by row.
fn switched_counts(map: &CityMap, progress: &Progress) -> Result<(u64, Vec<Option<u64>>), Stop> {
    let (size, numbers, modulus) = (map.size(), Modulo(map.modulus), u64::from(map.modulus));
    let mut before = vec![[0; 2]; size.count()];
    let count = sweep(map, Pass::to(map, map.cells.goal), &numbers, progress, |cell, _, &left, &above| {
        before[size.index(cell)] = [left, above];
        Ok(())
    })?;
    let (count, mut counts) = (u64::from(count), vec![Some(count.into()); size.count()]);
    sweep(map, Pass::back_from_goal(map), &numbers, progress, |cell, tile, &right, &down| {
        let (before, after) = (before[size.index(cell)].map(u64::from), [right, down].map(u64::from));
        let ways = passages(if tile == Tile::Wall { Tile::Open } else { tile });
        let through = ways.iter().map(|&(a, b)| before[a] * after[b] % modulus).sum::<u64>() % modulus;
        counts[size.index(cell)] =
            Some((count + if tile == Tile::Wall { through } else { modulus - through }) % modulus);
        Ok(())
    })?;
    Ok((count, counts))
}

/// Each route is as likely as any other, because each fork is taken in proportion to the routes behind it.
pub fn random_route(routes: &Routes, random: &mut Random) -> Vec<Cell> {
    let start = routes.map.cells.start;
    let mut choose = |[right, down]: [Count; 2]| {
        usize::from(random.random::<f64>() >= 10f64.powf(right.log10() - right.plus(down).log10()))
    };
    match routes.backward.sides(start).filter(|sides| sides != &[Count(0); 2]) {
        Some(sides) => routes.walk(start, choose(sides), true, choose),
        None => Vec::new(),
    }
}

fn traffic(map: &CityMap, seed: u64, progress: &Progress) -> Result<Insight, Stop> {
    let routes = Arc::new(Routes::new(map, progress)?);
    let route = random_route(&routes, &mut Random::seed_from_u64(seed));
    let blocks = match route.is_empty() {
        true => vec![Block::Sentence(t!("traffic-none"))],
        false => vec![
            Block::Note(t!("traffic-summary")),
            Block::Ramp { meaning: t!("traffic-legend"), low: percent(0.0), high: percent(1.0) },
            Block::Legend(vec![Key::new(
                road_swatch(|scene| scene.palette.route),
                t!("traffic-legend-route"),
            )]),
        ],
    };
    let (road, share) = (Trail::new(&route), move |cell: Cell| routes.share_through(cell));
    let (for_label, for_description) = (share.clone(), share.clone());
    let view =
        Heatmap::new(map.size(), blocks, move |cell| share(cell).map(|share| Heat::Share(share.sqrt())))
            .labelled(move |cell| for_label(cell).map(percent))
            .described(move |cell| {
                for_description(cell).map(|share| t!("traffic-cell", share = percent(share)))
            })
            .with(move |scene| {
                draw_road(
                    scene,
                    &road,
                    Vec2::new(-crate::puzzle::ASIDE, -crate::puzzle::ASIDE),
                    scene.palette.route,
                )
            });
    Ok(view.insight(|| json!({})))
}

impl Analyse for CityMap {
    fn look(&self, lens: &Lens, seed: u64, progress: &Progress) -> Result<Insight, Stop> {
        if lens.id == "traffic" {
            return traffic(self, seed, progress);
        }
        let ((count, counts), size, cells) =
            (switched_counts(self, progress)?, self.size(), self.cells.clone());
        let counts = Arc::new(counts);
        let view = what_if(size, Some(count), counts.clone(), move |cell| !cells.is_wall(cell)).over_walls();
        Ok(view.insight(move || json!({ "what_if": matrix(size, |cell| counts[size.index(cell)]) })))
    }
}
