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
    let mut states = vec![&table.states[table.start]];
    states.extend(made.iter().map(|step| &table.states[step.to]));
    let state = states[made.len()];
    let Some(step) = state.moves.iter().find(|step| step.control == control) else {
        return;
    };
    let earlier = states
        .iter()
        .position(|state| state.place == table.states[step.to].place)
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
    let homework = board.kind().homework().unwrap();
    let Exercise::Moves(table) = homework.exercise() else {
        panic!("it has no table")
    };
    let play = board.kind().play().unwrap();
    let mut game = play.new_game(&Progress::default()).unwrap();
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
        let score = headline.trim_matches(|letter: char| !letter.is_ascii_digit());
        assert_eq!(score, grouped(cost));
        let is_heading = |block: &PanelBlock| matches!(block, PanelBlock::Heading(_));
        assert_eq!(panel.iter().any(is_heading), state.is_goal);

        let attempt = match table.record {
            AttemptFormat::Rolls => {
                Attempt::Rolls(made.iter().map(|step| step.control as i64 + 1).collect())
            }
            AttemptFormat::Route if made.is_empty() => continue,
            AttemptFormat::Route => {
                let mut points = vec![table.places[table.states[table.start].place].at];
                points.extend(made.iter().map(|step| table.places[step.tap].at));
                let cells = points
                    .iter()
                    .map(|at| Cell::new(at.y as usize, at.x as usize));
                Attempt::Route(cells.collect())
            }
        };
        let ending = if state.is_goal {
            AttemptEnding::Finished(cost)
        } else {
            AttemptEnding::Unfinished
        };
        assert_eq!(homework.replay(&attempt).unwrap().ending, ending);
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
