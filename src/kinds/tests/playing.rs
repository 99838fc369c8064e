//! The games' hints, against the solvers.

use std::sync::Arc;

use proptest::prelude::*;

use crate::grid::Cell;
use crate::kind::{Game, GameMove, Kind, Play};
use crate::progress::Progress;
use crate::testing::{city_maps, race_tracks, seeded, snakes_boards};
use crate::views::PanelBlock;

fn said(game: &Arc<dyn Game>) -> String {
    let panel = game.panel();
    let texts: Vec<String> = panel.iter().filter_map(PanelBlock::plain).collect();
    texts.join(" ")
}

/// Moves to the cell that each hint names, until one names none.
fn follow_hints(mut game: Arc<dyn Game>) -> Arc<dyn Game> {
    while let Some((_, cell)) = said(&game.after(GameMove::Hint)).split_once("is to (") {
        let (row, col) = cell.trim_end_matches(").").split_once(", ").unwrap();
        let cell = Cell::new(row.parse().unwrap(), col.parse().unwrap());
        game = game.after(GameMove::Click(cell));
    }
    game
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn hints_lead_along_a_cheapest_road(track in race_tracks(7)) {
        let game = follow_hints(track.new_game(&Progress::default()).unwrap());
        let has_won = said(&game).contains("You found a cheapest road");
        prop_assert_eq!(has_won, track.answer().is_some());
    }

    #[test]
    fn hints_lead_to_every_route_in_turn(map in city_maps(4)) {
        let count: usize = map.exact_count().parse().unwrap();
        let mut game = map.new_game(&Progress::default()).unwrap();
        for _ in 0..count {
            game = follow_hints(game.after(GameMove::Restart));
        }
        prop_assert_eq!(said(&game).contains("You have found every route"), count > 0);
    }

    #[test]
    fn hints_lead_through_a_quickest_game(board in snakes_boards(6)) {
        let mut game = board.new_game(&Progress::default()).unwrap();
        for _ in 0..board.answer().unwrap_or(0) {
            game = game.after(GameMove::Hint).after(GameMove::Confirm(0));
        }
        let ending = match board.answer() {
            Some(_) => "You found a quickest game",
            None => "no way to the goal",
        };
        prop_assert!(said(&game.after(GameMove::Hint)).contains(ending));
    }
}
