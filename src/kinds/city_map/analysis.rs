//! What every cell of a city map is worth. The routes through a cell are those up to it times those on from it.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use serde_json::json;

use super::CityMap;
use super::numbers::{Count, Magnitudes, Modulo};
use super::routes::{Routes, each_cell, lets_through, modular_through};
use crate::grid::Cell;
use crate::puzzle::{
    Analyse, Analysis, AnalysisInfo, Block, Findings, Heat, Heatmap, Key, Kind, Progress, Random,
    Stop, Tile, draw_road, matrix, percent, road_swatch, what_if,
};
use crate::scene::{Trail, Vec2};
use crate::text::t;

impl Analyse for CityMap {
    const ANALYSES: &[Analysis<Self>] = &[
        Analysis {
            info: AnalysisInfo {
                id: "what-if",
                name: || t!("analysis-what-if"),
                live_cells: 512 * 512,
                most_cells: 2048 * 2048,
                keys: &["what_if"],
                is_random: false,
            },
            run: switch_each_cell,
            preview: None,
        },
        Analysis {
            info: AnalysisInfo {
                id: "traffic",
                name: || t!("analysis-traffic"),
                live_cells: 512 * 512,
                most_cells: 2048 * 2048,
                keys: &[],
                is_random: true,
            },
            run: traffic,
            preview: None,
        },
    ];
}

/// The answer as it is, and with each cell blocked, or opened if it is blocked. `None` is no route, which
/// is not the same as a multiple of the modulus.
pub fn switched_counts(
    map: &CityMap,
    progress: &Progress,
) -> Result<(Option<u64>, Vec<Option<u64>>), Stop> {
    let (size, modulus, count) = (map.size(), u64::from(map.modulus), u64::from(map.count()));
    let (mut through, mut is_passed) = (vec![0; size.count()], vec![false; size.count()]);
    let passable = |cell: Cell| {
        if map.cells.is_wall(cell) {
            Tile::Open
        } else {
            map.rule_at(cell)
        }
    };
    each_cell(
        map,
        &Modulo(map.modulus),
        progress,
        |cell, before, after| {
            through[size.index(cell)] = modular_through(passable(cell), before, after, map.modulus);
        },
    )?;
    each_cell(map, &Magnitudes, progress, |cell, before, after| {
        is_passed[size.index(cell)] = lets_through(passable(cell), before, after)
    })?;
    // Every route crosses each diagonal once, so a cell that is alone on its diagonal carries them all.
    let mut crossings = vec![0; size.rows + size.cols];
    for cell in size
        .cells()
        .filter(|&cell| is_passed[size.index(cell)] && !map.cells.is_wall(cell))
    {
        crossings[cell.row + cell.col] += 1;
    }
    let has_route = crossings.iter().any(|&cells| cells > 0);
    let switched = |cell: Cell| {
        let (through, is_passed) = (through[size.index(cell)], is_passed[size.index(cell)]);
        if map.cells.is_wall(cell) {
            (has_route || is_passed).then_some((count + through) % modulus)
        } else {
            (has_route && !(is_passed && crossings[cell.row + cell.col] == 1))
                .then_some((count + modulus - through) % modulus)
        }
    };
    Ok((
        has_route.then_some(count),
        size.cells().map(switched).collect(),
    ))
}

/// Each route is as likely as any other, because each fork is taken in proportion to the routes behind it.
pub fn random_route(routes: &Routes, random: &mut Random) -> Vec<Cell> {
    let start = routes.map.cells.start;
    let mut choose = |[right, down]: [Count; 2]| {
        usize::from(random.random::<f64>() >= 10f64.powf(right.log10() - right.plus(down).log10()))
    };
    match routes
        .backward
        .sides(start)
        .filter(|sides| sides != &[Count(0); 2])
    {
        Some(sides) => routes.walk(start, choose(sides), true, choose),
        None => Vec::new(),
    }
}

fn traffic(map: &CityMap, seed: u64, progress: &Progress) -> Result<Findings, Stop> {
    let routes = Arc::new(Routes::new(map, progress)?);
    let route = random_route(&routes, &mut Random::seed_from_u64(seed));
    let blocks = match route.is_empty() {
        true => vec![Block::Sentence(t!("traffic-none"))],
        false => vec![
            Block::Note(t!("traffic-summary")),
            Block::Ramp {
                meaning: t!("traffic-legend"),
                low: percent(0.0),
                high: percent(1.0),
            },
            Block::Legend(vec![Key::new(
                road_swatch(|scene| scene.palette.route),
                t!("traffic-legend-route"),
            )]),
        ],
    };
    let (road, share) = (Trail::new(&route), move |cell: Cell| {
        routes.share_through(cell)
    });
    let (for_label, for_description) = (share.clone(), share.clone());
    let view = Heatmap::new(map.size(), blocks, move |cell| {
        share(cell).map(|share| Heat::Share(share.sqrt()))
    })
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
    Ok(Findings::new(view, || json!({})))
}

fn switch_each_cell(map: &CityMap, _: u64, progress: &Progress) -> Result<Findings, Stop> {
    let (count, counts) = switched_counts(map, progress)?;
    let counts = Arc::new(counts);
    let size = map.size();
    let cells = map.cells.clone();
    let view = what_if(size, count, counts.clone(), move |cell| {
        !cells.is_wall(cell)
    })
    .over_walls();
    Ok(Findings::new(
        view,
        move || json!({ "what_if": matrix(size, |cell| counts[size.index(cell)].unwrap_or(0)) }),
    ))
}
