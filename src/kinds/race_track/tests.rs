use proptest::prelude::*;

use super::algorithms::{fast, two_queue};
use super::costs::{Costs, Keeps};
use super::*;
use crate::puzzle::{Progress, Watch};
use crate::testing::{analysed, race_tracks, seeded, solved};

/// Every route that never visits a cell twice, with its cost. It shares no code with the solvers.
pub fn all_routes(track: &RaceTrack) -> Vec<(u64, Vec<Cell>)> {
    fn walk(
        track: &RaceTrack,
        route: &mut Vec<Cell>,
        facing: Option<(isize, isize)>,
        cost: u64,
        found: &mut Vec<(u64, Vec<Cell>)>,
    ) {
        let at = route[route.len() - 1];
        if at == track.cells.goal {
            return found.push((cost, route.clone()));
        }
        for way in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let Some(next) = track
                .size()
                .shift(at, way)
                .filter(|&next| !track.cells.is_wall(next) && !route.contains(&next))
            else {
                continue;
            };
            let corners = facing.map_or(0, |facing| 1 - facing.0 * way.0 - facing.1 * way.1) as u64;
            route.push(next);
            walk(
                track,
                route,
                Some(way),
                cost + u64::from(track.step_cost) + corners * u64::from(track.corner_cost),
                found,
            );
            route.pop();
        }
    }
    let mut found = Vec::new();
    if !track.cells.is_wall(track.cells.start) {
        walk(
            track,
            &mut vec![track.cells.start],
            track.heading.map(Heading::offset),
            0,
            &mut found,
        );
    }
    found
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_right_algorithm_finds_a_route_that_brute_force_cannot_beat(track in race_tracks(5)) {
        let routes = all_routes(&track);
        let cheapest = routes.iter().map(|route| route.0).min();
        for id in ["two-queue", "dijkstra", "a-star"] {
            let json = solved(&track, id).json();
            prop_assert_eq!(json["answer"].as_u64(), cheapest, "{}", id);
            let cells: Vec<(usize, usize)> = serde_json::from_value(json["route"].clone()).unwrap();
            let cells: Vec<Cell> = cells.into_iter().map(Cell::from).collect();
            prop_assert!(cheapest.map_or(cells.is_empty(), |cost| routes.contains(&(cost, cells))), "{}", id);
        }
    }

    #[test]
    fn what_if_equals_solving_each_switched_board(track in race_tracks(9)) {
        let expected = crate::puzzle::matrix(track.size(), |cell| track.switched(cell).answer());
        prop_assert_eq!(&analysed(track, "what-if")["what_if"], &expected);
    }

    #[test]
    fn the_cheapest_routes_are_those_that_brute_force_lists(track in race_tracks(4)) {
        let mut routes = all_routes(&track);
        routes.retain(|route| Some(route.0) == track.answer());
        let cells: std::collections::BTreeSet<_> = routes.iter().flat_map(|route| &route.1).collect();
        let expected = serde_json::json!({ "cheapest_cells": cells.len(), "cheapest_routes": routes.len() });
        prop_assert_eq!(analysed(track, "cheapest"), expected);
    }

    #[test]
    fn the_engine_settles_what_the_plain_two_queues_do(track in race_tracks(20)) {
        let progress = Progress::default();
        let mut plain_costs = Costs::new(track.size(), track.cells.start, Keeps::CostPerAxis);
        let mut fast_costs = plain_costs.clone();
        let mut watch = Watch::new(&progress, 0);
        watch.record_in(&mut plain_costs);
        let plain = (two_queue::search(&track, &mut watch).unwrap(), watch.steps());
        prop_assert_eq!(fast::search(&track, Some(&mut fast_costs), &progress).unwrap(), plain);
        prop_assert_eq!(fast_costs, plain_costs);
    }

    #[test]
    fn the_fast_solver_agrees_with_the_plain_one_on_larger_boards(track in race_tracks(40)) {
        prop_assert_eq!(track.answer().map(|cost| cost as i64), solved(&track, "dijkstra").solution.answer());
    }
}

#[test]
fn reversing_at_the_start_costs_two_corners() {
    let track = RaceTrack::from_rows(&["..."])
        .unwrap()
        .with_ends((0, 1), (0, 0))
        .unwrap();
    assert_eq!(track.with_heading(Heading::Right).answer(), Some(1100));
}

#[test]
fn costs_run_past_32_bits() {
    let track = RaceTrack::from_rows(&vec![".".repeat(4096); 300])
        .unwrap()
        .with_costs(1_000_000, 1_000_000)
        .unwrap();
    assert_eq!(track.answer(), Some((4095 + 299 + 1) * 1_000_000));
}

#[test]
fn no_route_comes_with_its_reason() {
    let reason = |rows: &[&str]| {
        solved(&RaceTrack::from_rows(rows).unwrap(), "two-queue").panel(&Default::default())[1]
            .plain()
            .unwrap()
    };
    assert_eq!(reason(&[".#"]), "The goal is a wall.");
    assert_eq!(reason(&["#."]), "The start is a wall.");
    assert_eq!(reason(&[".#."]), "Walls cut the goal off from the start.");
}

#[test]
fn cheapest_routes_are_counted_exactly_up_to_the_limit() {
    let count = |side| {
        let free_corners = RaceTrack::from_rows(&vec![".".repeat(side); side])
            .unwrap()
            .with_costs(1, 0)
            .unwrap();
        analysed(free_corners, "cheapest")["cheapest_routes"].as_u64()
    };
    assert_eq!((count(27), count(28)), (Some(495_918_532_948_104), None));
}
