//! Tests the city map's algorithms and analyses against brute force and against each other.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use proptest::prelude::*;
use rand::SeedableRng;

use super::algorithms::dp;
use super::analysis::{traffic, what_if};
use super::routes::RouteTables;
use super::rules::CityMap;
use crate::grid::Cell;
use crate::kind::Kind;
use crate::kinds::Board;
use crate::playback::Watch;
use crate::progress::Progress;
use crate::random::SeededRng;
use crate::testing::{analysed, city_maps, seeded, solved};
use crate::tiles::Tile;
use crate::views::matrix;

/// Every route, by trying each string of rights and downs. It shares no code with the solvers.
fn all_routes(map: &CityMap) -> BTreeSet<Vec<Cell>> {
    let length = map.cells.start.distance(map.cells.goal);
    let mut routes = BTreeSet::new();
    for bits in 0..1u32 << length {
        let mut at = map.cells.start;
        let mut route = vec![at];
        for step in 0..length {
            let goes_down = (bits >> step) & 1 == 1;
            if goes_down {
                at.row += 1;
            } else {
                at.col += 1;
            }
            route.push(at);
        }
        if at == map.cells.goal && is_legal(map, &route) {
            routes.insert(route);
        }
    }
    routes
}

fn is_legal(map: &CityMap, route: &[Cell]) -> bool {
    let tiles = &map.cells.tiles;
    for three in route.windows(3) {
        let turns = three[0].row + 1 == three[2].row;
        if turns && tiles.get(three[1]) == Tile::StraightOnly {
            return false;
        }
    }
    route.iter().all(|&cell| tiles.get(cell) != Tile::Wall)
}

fn those_through(cell: Cell, all: &BTreeSet<Vec<Cell>>) -> Vec<Vec<Cell>> {
    all.iter()
        .filter(|route| route.contains(&cell))
        .cloned()
        .collect()
}

fn switched(map: &CityMap, cell: Cell) -> CityMap {
    let mut changed = map.clone();
    changed.cells.toggle_wall(cell);
    changed
}

fn empty_map(side: usize) -> CityMap {
    CityMap::from_rows(&vec![".".repeat(side); side]).unwrap()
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
        let all = all_routes(&map);
        let routes = RouteTables::new(&map, &Progress::default()).unwrap();
        for cell in map.size().cells() {
            let mut listed = Vec::new();
            for index in 0..routes.count_through(cell) {
                listed.push(routes.nth_through(cell, index).unwrap());
            }
            listed.sort();
            prop_assert_eq!(listed, those_through(cell, &all));
        }
    }

    #[test]
    fn what_if_equals_counting_each_switched_map(map in city_maps(8)) {
        let answers = what_if::answers(&map, &Progress::default()).unwrap();
        for (cell, shown) in map.size().cells().zip(answers.switched) {
            prop_assert_eq!(shown.is_none(), switched(&map, cell).exact_count() == "0");
        }
        let expected = matrix(map.size(), |cell| switched(&map, cell).count());
        prop_assert_eq!(&analysed(map, "what-if")["what_if"], &expected);
    }

    #[test]
    fn traffic_is_the_share_of_the_routes_that_brute_force_lists(map in city_maps(6)) {
        let all = all_routes(&map);
        let routes = RouteTables::new(&map, &Progress::default()).unwrap();
        for cell in map.size().cells() {
            let share = those_through(cell, &all).len() as f64 / all.len().max(1) as f64;
            prop_assert!((routes.share_through(cell).unwrap_or(0.0) - share).abs() < 1e-9);
        }
    }

    #[test]
    fn the_engine_counts_as_the_textbook_does(map in city_maps(150)) {
        let textbook = Watch::nothing(|watch| dp::count(&map, watch));
        prop_assert_eq!(textbook, Some(map.count().into()));
        let exact: BigUint = map.exact_count().parse().unwrap();
        prop_assert_eq!(exact % map.modulus, map.count().into());
    }
}

#[test]
fn magnitudes_hold_counts_that_overflow_a_float() {
    let map = empty_map(600);
    let exact = map.exact_count();
    let magnitude = map.magnitude();
    assert!(exact.len() > 309);

    let first_digits: f64 = exact[..15].parse().unwrap();
    let log10 = first_digits.log10() + (exact.len() - 15) as f64;
    assert!((magnitude.log10() - log10).abs() < 1e-9);
    let exponent = format!("e{}", exact.len() - 1);
    assert!(magnitude.compact().ends_with(&exponent));
}

#[test]
fn what_if_shows_shares_however_small_the_modulus() {
    let what_if = |map: &CityMap, row, col| {
        let board = Board::from(map.clone());
        let result = board.analyse(&board.id().analyses()[0], 0, &Progress::default());
        result.unwrap().view.describe(Cell::new(row, col)).unwrap()
    };
    // Of the six routes, four pass the middle and one passes each far corner.
    let map = empty_map(3).with_modulus(2).unwrap();
    assert!(what_if(&map, 1, 1).ends_with("(−67%)"));
    assert!(what_if(&map, 0, 2).ends_with("(−17%)"));
    assert!(what_if(&map, 0, 0).ends_with("No route"));

    let map = CityMap::from_rows(&["...", ".#.", "..."]).unwrap();
    assert!(what_if(&map, 1, 1).ends_with("6 (+200%)"));
}

#[test]
fn the_modulus_is_named_only_where_a_map_of_that_size_could_reach_it() {
    // An empty map has 10,400,600 routes at 14 x 14, and 40,116,600 at 15 x 15.
    assert!(!empty_map(14).statement().contains("modulo"));
    assert!(empty_map(15).statement().contains("modulo 20,170,805"));
    let two_routes = empty_map(2).with_modulus(2).unwrap();
    assert!(two_routes.statement().contains("modulo 2"));
}

#[test]
fn no_route_and_a_multiple_of_the_modulus_read_differently() {
    let cut_off = CityMap::from_rows(&[".#", "#."]).unwrap();
    assert_eq!(solved(&cut_off, "dp").solution.headline(), "No route");
    let two_routes = empty_map(2).with_modulus(2).unwrap();
    assert_eq!(solved(&two_routes, "dp").solution.headline(), "0 (mod)");
}

#[test]
fn listing_gives_up_at_its_budget_and_says_so() {
    let solved = solved(&empty_map(30), "enumerate");
    assert_eq!(solved.solution.answer(), None);
    let panel = solved.panel();
    assert!(panel[1].plain().unwrap().contains("20,000,000"));
}

#[test]
fn every_route_is_drawn_about_equally_often() {
    let map = CityMap::from_rows(&["....", ".+..", "..#.", "...."]).unwrap();
    let all = all_routes(&map);
    assert!(all.len() > 2);

    let routes = RouteTables::new(&map, &Progress::default()).unwrap();
    let mut random = SeededRng::seed_from_u64(7);
    let mut drawn = Vec::new();
    for _ in 0..1000 * all.len() {
        drawn.push(traffic::random_route(&routes, &mut random));
    }
    assert!(drawn.iter().all(|route| all.contains(route)));
    for route in all {
        let times = drawn.iter().filter(|&other| *other == route).count();
        assert!((880..1120).contains(&times));
    }
}
