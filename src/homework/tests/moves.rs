//! The table of moves, against Play mode and against marking.

use proptest::prelude::*;

use crate::grid::{Cell, Heading};
use crate::kind::{
    Attempt, AttemptEnding, AttemptFormat, Exercise, GameMove, MoveTable, TableMove,
};
use crate::kinds::Board;
use crate::progress::Progress;
use crate::testing::{race_tracks, seeded, snakes_boards};
use crate::text::grouped;
use crate::views::PanelBlock;

/// One press of a control, as the page's script takes it.
fn press<'a>(table: &'a MoveTable, made: &mut Vec<&'a TableMove>, control: usize) {
    let states: Vec<usize> = [table.start]
        .into_iter()
        .chain(made.iter().map(|step| step.to))
        .collect();
    let places: Vec<usize> = states
        .iter()
        .map(|&state| table.states[state].place)
        .collect();
    let state = &table.states[states[made.len()]];
    let Some(step) = state.moves.iter().find(|step| step.control == control) else {
        return;
    };
    let earlier = places
        .iter()
        .position(|&place| place == table.states[step.to].place)
        .filter(|_| table.record == AttemptFormat::Route);
    match earlier {
        Some(index) if index + 1 == made.len() => {
            made.pop();
        }
        None if !state.is_goal => made.push(step),
        _ => {}
    }
}

fn assert_agrees(board: &Board, presses: &[usize]) {
    let Exercise::Moves(table) = board.kind().homework().unwrap().exercise() else {
        panic!("it has no table")
    };
    let mut game = board
        .kind()
        .play()
        .unwrap()
        .new_game(&Progress::default())
        .unwrap();
    let mut made = Vec::new();
    for control in presses.iter().map(|press| press % table.controls.len()) {
        press(&table, &mut made, control);
        game = game.after(match table.record {
            AttemptFormat::Route => GameMove::Arrow(Heading::ALL[control]),
            AttemptFormat::Rolls => GameMove::Press(control as u32 + 1, 0),
        });
        while game.is_moving() {
            game = game.after(GameMove::Tick(std::time::Duration::from_secs(1)));
        }
        let state = &table.states[made.last().map_or(table.start, |step| step.to)];
        let cost: u64 = made.iter().map(|step| step.cost).sum();
        let panel = game.panel();
        let headline = panel[0].plain().unwrap();
        assert_eq!(game.focus(), table.places[state.place].at);
        assert_eq!(
            headline.trim_matches(|letter: char| !letter.is_ascii_digit()),
            grouped(cost)
        );
        assert_eq!(
            panel
                .iter()
                .any(|block| matches!(block, PanelBlock::Heading(_))),
            state.is_goal
        );

        let attempt = match table.record {
            AttemptFormat::Rolls => {
                Attempt::Rolls(made.iter().map(|step| step.control as i64 + 1).collect())
            }
            AttemptFormat::Route if made.is_empty() => continue,
            AttemptFormat::Route => {
                let places = [table.states[table.start].place]
                    .into_iter()
                    .chain(made.iter().map(|step| step.tap));
                Attempt::Route(
                    places
                        .map(|place| {
                            Cell::new(
                                table.places[place].at.y as usize,
                                table.places[place].at.x as usize,
                            )
                        })
                        .collect(),
                )
            }
        };
        let ending = if state.is_goal {
            AttemptEnding::Finished(cost)
        } else {
            AttemptEnding::Unfinished
        };
        assert_eq!(
            board
                .kind()
                .homework()
                .unwrap()
                .replay(&attempt)
                .unwrap()
                .ending,
            ending
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_track_plays_the_same(track in race_tracks(5), presses in prop::collection::vec(0..4usize, 40)) {
        assert_agrees(&track.into(), &presses);
    }

    #[test]
    fn snakes_play_the_same(board in snakes_boards(5), presses in prop::collection::vec(0..100usize, 20)) {
        assert_agrees(&board.into(), &presses);
    }
}
