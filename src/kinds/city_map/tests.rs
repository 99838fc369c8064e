use std::collections::BTreeSet;

use proptest::prelude::*;

use super::algorithms::fast;
use super::numbers::Magnitudes;
use super::routes::Routes;
use super::*;
use crate::puzzle::{Progress, Tile};
use crate::testing::{analysed, city_maps, seeded, solved};

/// Every route, by trying each string of rights and downs. It shares no code with the solvers.
pub fn all_routes(map: &CityMap) -> BTreeSet<Vec<Cell>> {
    let CellBoard { start, goal, tiles } = &map.cells;
    let length = start.distance(*goal);
    let route = |bits: u32| {
        let step = |at: &mut Cell, index: usize| {
            *(if bits >> index & 1 == 1 {
                &mut at.row
            } else {
                &mut at.col
            }) += 1;
            Some(*at)
        };
        std::iter::once(*start)
            .chain((0..length).scan(*start, step))
            .collect::<Vec<Cell>>()
    };
    let turns_on_sign = |three: &[Cell]| {
        tiles.get(three[1]) == Tile::StraightOnly && three[0].row + 1 == three[2].row
    };
    let is_legal = |route: &Vec<Cell>| {
        route[length] == *goal
            && route.iter().all(|&cell| tiles.get(cell) != Tile::Wall)
            && !route.windows(3).any(turns_on_sign)
    };
    (0..1 << length).map(route).filter(is_legal).collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn both_right_algorithms_count_what_brute_force_lists(map in city_maps(6)) {
        let count = all_routes(&map).len();
        for id in ["dp", "enumerate"] {
            let json = solved(&map, id).json();
            prop_assert_eq!(&json["answer"], count % map.modulus as usize);
            prop_assert_eq!(&json["exact"], &count.to_string());
        }
    }

    #[test]
    fn the_routes_through_a_cell_are_each_listed_once(map in city_maps(5)) {
        let (all, routes) = (all_routes(&map), Routes::new(&map, &Progress::default()).unwrap());
        for cell in map.size().cells() {
            let mut listed: Vec<_> = (0..routes.count_through(cell)).map(|index| routes.nth_through(cell, index).unwrap()).collect();
            listed.sort();
            prop_assert_eq!(listed, all.iter().filter(|route| route.contains(&cell)).cloned().collect::<Vec<_>>());
        }
    }

    #[test]
    fn what_if_equals_counting_each_switched_map(map in city_maps(8)) {
        let switched = |cell| {
            let mut changed = map.clone();
            changed.cells.tiles.set(cell, if map.cells.is_wall(cell) { Tile::Open } else { Tile::Wall });
            changed };
let (_, shown) = analysis::switched_counts(&map, &Progress::default()).unwrap();
for (cell, shown) in map.size().cells().zip(shown) {
 prop_assert_eq!(shown.is_none(), switched(cell).exact_count() == "0");
}
        prop_assert_eq!(&analysed(map.clone(), "what-if")["what_if"], &crate::puzzle::matrix(map.size(), |cell| switched(cell).count()));
    }

    #[test]
    fn traffic_is_the_share_of_the_routes_that_brute_force_lists(map in city_maps(6)) {
        let (all, routes) = (all_routes(&map), Routes::new(&map, &Progress::default()).unwrap());
        for cell in map.size().cells() {
            let share = all.iter().filter(|route| route.contains(&cell)).count() as f64 / all.len().max(1) as f64;
            prop_assert!((routes.share_through(cell).unwrap_or(0.0) - share).abs() < 1e-9);
        }
    }

    #[test]
    fn the_engine_counts_as_the_textbook_does(map in city_maps(150)) {
        let textbook = crate::puzzle::Watch::nothing(|watch| algorithms::dp::count(&map, watch));
        prop_assert_eq!(textbook, Some(map.count().into()));
        let exact: num_bigint::BigUint = map.exact_count().parse().unwrap();
        prop_assert_eq!(exact % map.modulus, map.count().into());
    }
}

#[test]
fn magnitudes_hold_counts_that_overflow_a_float() {
    let map = CityMap::from_rows(&vec![".".repeat(600); 600]).unwrap();
    let (exact, magnitude) = (
        map.exact_count(),
        fast::to_goal(&map, &Magnitudes, &Progress::default()).unwrap(),
    );
    let log10 = exact[..15].parse::<f64>().unwrap().log10() + (exact.len() - 15) as f64;
    assert!(exact.len() > 309 && (magnitude.log10() - log10).abs() < 1e-9);
    assert!(
        magnitude
            .compact()
            .ends_with(&format!("e{}", exact.len() - 1))
    );
}

#[test]
fn no_route_and_a_multiple_of_the_modulus_read_differently() {
    let headline = |map: CityMap| solved(&map, "dp").solution.headline();
    assert_eq!(
        headline(CityMap::from_rows(&[".#", "#."]).unwrap()),
        "No route"
    );
    assert_eq!(
        headline(
            CityMap::from_rows(&["..", ".."])
                .unwrap()
                .with_modulus(2)
                .unwrap()
        ),
        "0 (mod)"
    );
}

#[test]
fn listing_gives_up_at_its_budget_and_says_so() {
    let solved = solved(
        &CityMap::from_rows(&vec![".".repeat(30); 30]).unwrap(),
        "enumerate",
    );
    assert_eq!(solved.solution.answer(), None);
    assert!(
        solved.panel(&Default::default())[1]
            .plain()
            .unwrap()
            .contains("20,000,000")
    );
}

#[test]
fn every_route_is_drawn_about_equally_often() {
    let map = CityMap::from_rows(&["....", ".+..", "..#.", "...."]).unwrap();
    let (all, routes) = (
        all_routes(&map),
        Routes::new(&map, &Progress::default()).unwrap(),
    );
    let mut random = <crate::puzzle::Random as rand::SeedableRng>::seed_from_u64(7);
    let drawn: Vec<_> = (0..1000 * all.len())
        .map(|_| analysis::random_route(&routes, &mut random))
        .collect();
    assert!(all.len() > 2 && drawn.iter().all(|route| all.contains(route)));
    for route in all {
        assert!((880..1120).contains(&drawn.iter().filter(|&other| *other == route).count()));
    }
}

#[test]
fn a_count_shortens_to_one_digit() {
    let terse = [12_345, 94_000, 96_000, 100_000, -1_961_361_076]
        .map(|count| numbers::Count(count).terse());
    assert_eq!(terse, ["1e4", "9e4", "1e5", "1e5", "-2e9"]);
}
