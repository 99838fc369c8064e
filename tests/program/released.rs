//! Files as released versions wrote them. They stay here for good, and are never regenerated.

use pathboard::{Board, CityMap, Heading, Overshoot, Puzzle, RaceTrack, SnakesAndLadders, Start};

#[test]
fn format_1_opens_whole() -> Result<(), pathboard::Error> {
    let track = RaceTrack::from_rows(&["..#.", "....", ".#.#"])?
        .with_ends((1, 3), (2, 0))?
        .with_costs(3, 1000)?
        .with_heading(Heading::Down);
    let map = CityMap::from_rows(&["..+.", ".+.#", "#..."])?
        .with_ends((0, 1), (2, 2))?
        .with_modulus(7)?;
    let snakes = SnakesAndLadders::new(5, 4)?
        .with_jump(2, 15)?
        .with_jump(17, 3)?
        .with_die(4)?
        .with_start(Start::OffBoard)
        .with_overshoot(Overshoot::Bounce);
    let boards: [(&str, Board); 3] = [
        ("race-track", track.into()),
        ("city-map", map.into()),
        ("snakes", snakes.into()),
    ];
    for (name, board) in boards {
        let expected = Puzzle::new(board)
            .with_title("\"길\" & <road>")?
            .with_notes("Two\nlines")?;
        let loaded = Puzzle::load(format!("tests/format-1/{name}.ron"))?;
        assert_eq!(loaded, expected);
    }
    Ok(())
}
