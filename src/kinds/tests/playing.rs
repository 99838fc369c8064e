//! The games' hints, against the solvers.

use std::sync::Arc;

use proptest::prelude::*;

use crate::grid::Cell;
use crate::puzzle::{Block, Game, Kind, Move, Overlays, Play, Progress};
use crate::testing::{city_maps, race_tracks, seeded, snakes_boards};

fn said(game: &Arc<dyn Game>) -> String {
    game.panel(&Overlays::default())
        .iter()
        .filter_map(Block::plain)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Moves to the cell that each hint names, until one names none.
fn follow_hints(mut game: Arc<dyn Game>) -> Arc<dyn Game> {
    while let Some((_, cell)) = said(&game.after(Move::Hint)).split_once("is to (") {
        let (row, col) = cell.trim_end_matches(").").split_once(", ").unwrap();
        game = game.after(Move::Click(Cell::new(
            row.parse().unwrap(),
            col.parse().unwrap(),
        )));
    }
    game
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn hints_lead_along_a_cheapest_road(track in race_tracks(7)) {
        let game = follow_hints(track.new_game(&Progress::default()).unwrap());
        prop_assert_eq!(said(&game).contains("You found a cheapest road"), track.answer().is_some());
    }

    #[test]
    fn hints_lead_to_every_route_in_turn(map in city_maps(4)) {
        let count: usize = map.exact_count().parse().unwrap();
        let opening = map.new_game(&Progress::default()).unwrap();
        let game = (0..count).fold(opening, |game, _| follow_hints(game.after(Move::Restart)));
        prop_assert_eq!(said(&game).contains("You have found every route"), count > 0);
    }

    #[test]
    fn hints_lead_through_a_quickest_game(board in snakes_boards(6)) {
        let (opening, rolls) = (board.new_game(&Progress::default()).unwrap(), board.answer());
        let game = (0..rolls.unwrap_or(0)).fold(opening, |game, _| game.after(Move::Hint).after(Move::Confirm(0)));
        let ending = if rolls.is_some() { "You found a quickest game" } else { "no way to the goal" };
        prop_assert!(said(&game.after(Move::Hint)).contains(ending));
    }
}
