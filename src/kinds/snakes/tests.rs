use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{analysed, seeded, snakes_boards, solved};

/// One roll, square by square, as a child would count it. It shares no code with the solvers.
pub fn count_out(board: &SnakesAndLadders, from: u32, die: u32) -> u32 {
    let (last, mut at, mut is_returning) = (board.last(), from, false);
    for _ in 0..die {
        match board.overshoot {
            _ if at < last && !is_returning => at += 1,
            Overshoot::Stay => return from,
            Overshoot::Win => {}
            Overshoot::Bounce => (at, is_returning) = ((at - 1).max(1), true),
        }
    }
    board.jumps.get(&at).copied().unwrap_or(at)
}

fn layers_by_brute_force(board: &SnakesAndLadders) -> Vec<Vec<u32>> {
    let mut layers = vec![vec![board.first()]];
    loop {
        let seen = layers.concat();
        let rolled = seen
            .iter()
            .filter(|&&from| from != board.last())
            .flat_map(|&from| (1..=board.die).map(move |die| count_out(board, from, die)));
        let new: BTreeSet<u32> = rolled.filter(|square| !seen.contains(square)).collect();
        if new.is_empty() {
            return layers;
        }
        layers.push(new.into_iter().collect());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn layers_and_the_best_game_agree_with_brute_force(board in snakes_boards(7)) {
        let layers = layers_by_brute_force(&board);
        prop_assert_eq!(&solved(&board, "bfs").json()["layers"], &serde_json::json!(layers));
        let game = board.best_game();
        let textbook = crate::puzzle::Watch::nothing(|watch| algorithms::bfs::search(&board, watch));
        prop_assert_eq!(game.as_deref(), textbook.game());
        prop_assert_eq!(game.as_ref().map(Vec::len), layers.iter().position(|layer| layer.contains(&board.last())));
        if let Some(game) = game {
            prop_assert_eq!(game.iter().fold(board.first(), |from, roll| count_out(&board, from, roll.die)), board.last());
        }
    }
}

#[test]
fn squares_zigzag_from_the_bottom_left() {
    let board = SnakesAndLadders::new(3, 2).unwrap();
    assert_eq!(
        board
            .size
            .cells()
            .map(|cell| board.square_at(cell))
            .collect::<Vec<_>>(),
        [6, 5, 4, 1, 2, 3]
    );
    assert!(
        board
            .size
            .cells()
            .all(|cell| board.cell_of(board.square_at(cell)) == cell)
    );
}

#[test]
fn a_mistake_that_would_loop_says_so() {
    let cycle = SnakesAndLadders::new(4, 4)
        .unwrap()
        .with_jump(2, 9)
        .unwrap()
        .with_jump(9, 2)
        .unwrap();
    let trap = (2..8).fold(SnakesAndLadders::new(4, 4).unwrap(), |board, head| {
        board.with_jump(head, 1).unwrap()
    });
    for (board, id) in [(cycle, "chain-jumps"), (trap, "greedy")] {
        let solution = solved(&board, id).solution;
        assert_eq!(solution.answer(), None);
        assert!(
            solution.panel(&Default::default())[0]
                .plain()
                .unwrap()
                .contains("loop for ever")
        );
    }
}

#[test]
fn odd_jumps_are_warned_of() {
    let board = SnakesAndLadders::new(3, 3)
        .unwrap()
        .with_jump(1, 5)
        .unwrap()
        .with_jump(9, 2)
        .unwrap();
    let warnings = board.warnings().join(" ");
    for expected in [
        "9, cannot be reached",
        "starts on the last square",
        "never be taken: 1→5.",
    ] {
        assert!(warnings.contains(expected), "{warnings}");
    }
    assert_eq!(
        SnakesAndLadders::new(3, 3)
            .unwrap()
            .with_jump(2, 8)
            .unwrap()
            .warnings(),
        [""; 0]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_if_equals_solving_without_each_jump(board in snakes_boards(6)) {
        let answers = &analysed(board.clone(), "without-jump")["what_if"];
        prop_assert_eq!(answers.as_object().unwrap().len(), board.jumps.len());
        for (from, _) in board.jumps() {
            let mut without = board.clone();
            without.set_jump(from, None);
            let rolls = layers_by_brute_force(&without).iter().position(|layer| layer.contains(&board.last()));
            prop_assert_eq!(&answers[from.to_string()], &serde_json::json!(rolls));
        }
    }

    #[test]
    fn the_odds_are_those_of_following_every_game_roll_by_roll(board in snakes_boards(3)) {
        let (mut chances, mut won, mut rolls) = (vec![0.0; board.last() as usize + 1], 0.0, 0.0);
        chances[board.first() as usize] = 1.0;
        for _ in 0..6000 {
            won += std::mem::take(chances.last_mut().unwrap());
            rolls += 1.0 - won;
            for (from, chance) in (0..).zip(std::mem::replace(&mut chances, vec![0.0; board.last() as usize + 1])) {
                for die in (1..=board.die).filter(|_| chance > 1e-30) {
                    chances[count_out(&board, from, die) as usize] += chance / f64::from(board.die);
                }
            }
        }
        let odds = analysed(board, "dice");
        prop_assert!((odds["win_probability"].as_f64().unwrap() - won).abs() < 1e-7);
        match odds["expected_rolls"].as_f64() {
            Some(expected) => prop_assert!((expected - rolls).abs() <= 1e-6 * rolls),
            None => prop_assert!(won < 0.9999),
        }
    }
}

#[test]
fn the_classic_board_lasts_as_long_as_is_published() {
    let odds = analysed(crate::testing::example("snakes-classic").board, "dice");
    assert_eq!(
        format!("{:.6}", odds["expected_rolls"].as_f64().unwrap()),
        "39.225122"
    );
}

/// With two faces and a snake to the start on every even square, only a run of n twos wins: 2^(n+1) - 2 rolls.
#[test]
fn a_nearly_endless_game_keeps_its_digits() {
    let odds = |side: u32| {
        let board = SnakesAndLadders::new(side, side)
            .unwrap()
            .with_die(2)
            .unwrap();
        let heads = (2..side * side).step_by(2);
        analysed(
            heads.fold(board, |board, head| board.with_jump(head, 1).unwrap()),
            "dice",
        )
    };
    assert!((odds(41)["expected_rolls"].as_f64().unwrap() / 2f64.powi(841) - 1.0).abs() < 1e-9);
    let longer = odds(51);
    assert!(
        longer["expected_rolls"].is_null()
            && longer["too_long"] == true
            && longer["win_probability"] == 1.0
    );
}
