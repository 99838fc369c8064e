//! Solves every puzzle in the files that it is given, and says how large each board is.
//!
//! `cargo run --example solve_files -- saves/examples/*.ron`

use std::process::ExitCode;

use pathboard::{Board, ErrorKind, Workbook};

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for path in std::env::args_os().skip(1) {
        match Workbook::load(&path) {
            Ok(workbook) => {
                for puzzle in workbook.puzzles() {
                    println!("{}: {}", path.display(), describe(puzzle.board()));
                }
            }
            // A file that holds no puzzle is passed over, but one that cannot be read is a failure.
            Err(error) => {
                eprintln!("{error}");
                if error.kind() == ErrorKind::Io {
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    status
}

fn describe(board: &Board) -> String {
    let size = match board {
        Board::RaceTrack(track) => format!("{} x {} cells", track.rows(), track.columns()),
        Board::CityMap(map) => format!("{} x {} cells", map.rows(), map.columns()),
        Board::SnakesAndLadders(snakes) => format!("{} jumps", snakes.jumps().len()),
        _ => "a newer kind".to_owned(),
    };
    match board.answer() {
        Some(answer) => format!("{size}, answer {answer}"),
        None => format!("{size}, no route"),
    }
}
