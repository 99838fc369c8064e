//! Shows why a cell has its count: the sum that makes it, and one of the routes through it.

use super::cell_view::{CellView, senders, sum_table};
use super::sentence::sum_sentence;
use crate::grid::Cell;
use crate::kind::Explanation;
use crate::kinds::city_map::counts::SumRule;
use crate::kinds::city_map::draw::count_map::CountMap;
use crate::kinds::city_map::routes::RouteTables;
use crate::kinds::city_map::rules::CityMap;
use crate::progress::{Progress, Stopped};
use crate::scene::Trail;
use crate::text::{grouped, t};
use crate::views::PanelBlock;

pub fn why(
    map: &CityMap,
    cell: Cell,
    choice: u64,
    progress: &Progress,
) -> Result<Explanation, Stopped> {
    let routes = RouteTables::new(map, progress)?;
    let through = routes.count_through(cell);
    let route = routes.nth_through(cell, choice).unwrap_or_default();
    let table = routes.forward;
    let senders = senders(map, cell, table.sides_or_zero(cell));

    let explanation = match table.sides(cell) {
        Some(sides) => sum_sentence(map, cell, map.rule_at(cell), sides, SumRule::True),
        None => t!("city-why-behind"),
    };
    let mut blocks = vec![PanelBlock::Sentence(explanation)];
    if !senders.is_empty() {
        blocks.push(sum_table(&table, &senders, cell));
    }
    blocks.push(PanelBlock::Sentence(through_sentence(through, choice)));
    let counts = CountMap::new(map, table);
    let view = CellView {
        counts,
        cell,
        senders,
        cell_meaning: t!("legend-asked"),
        road: (route.len() > 1).then(|| (Trail::new(&route), t!("city-legend-route"))),
        blocks,
    };
    Ok(Explanation::new(view, through))
}

fn through_sentence(through: u64, choice: u64) -> String {
    let number = choice.saturating_add(1);
    match through {
        0 => t!("city-why-none-through"),
        u64::MAX => t!("city-why-many-through", number = number),
        _ => t!(
            "city-why-through",
            count = grouped(through),
            number = number
        ),
    }
}
