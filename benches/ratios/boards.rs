//! The boards that are measured. They are the same on every run.

use pathboard::{CityMap, RaceTrack, SnakesAndLadders};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Rows of `.`, `#` and `+`.
pub type Rows = Vec<String>;

/// So many cells in a hundred are walls and signs. The top left and bottom right corners stay clear.
pub fn scattered(side: usize, walls: u32, signs: u32) -> Rows {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut symbol = |row: usize, col: usize| match random.random_range(0..100) {
        _ if row + col < 6 || row + col + 8 > 2 * side => '.',
        roll if roll < walls => '#',
        roll if roll < walls + signs => '+',
        _ => '.',
    };
    (0..side)
        .map(|row| (0..side).map(|col| symbol(row, col)).collect())
        .collect()
}

/// A maze from Pathboard's own generator.
pub fn maze(side: usize) -> Rows {
    let order = format!("generate race-track --size {side}x{side} --style maze --seed 1");
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_pathboard"))
        .args(order.split(' '))
        .output();
    rows_of_file(&String::from_utf8(output.unwrap().stdout).unwrap())
}

pub fn rows_of_file(text: &str) -> Rows {
    text.lines()
        .filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\","))
        .map(str::to_owned)
        .collect()
}

pub fn track(rows: &Rows) -> RaceTrack {
    RaceTrack::from_rows(rows).unwrap()
}

pub fn map(rows: &Rows) -> CityMap {
    CityMap::from_rows(rows).unwrap()
}

/// One square in fifty starts a jump of up to three rows either way. The table has 0 where there is none.
pub fn snakes(side: u32) -> (SnakesAndLadders, Vec<u32>) {
    let (mut random, last) = (ChaCha8Rng::seed_from_u64(1), side * side);
    let (mut board, mut jumps) = (
        SnakesAndLadders::new(side, side).unwrap(),
        vec![0; last as usize + 1],
    );
    for from in 2..last {
        if random.random_ratio(1, 50) {
            let to = random
                .random_range(from.saturating_sub(3 * side).max(1)..last.min(from + 3 * side));
            (board, jumps[from as usize]) = (board.with_jump(from, to).unwrap(), to);
        }
    }
    (board, jumps)
}
