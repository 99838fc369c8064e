//! Files as released versions wrote them. They stay here for good, and are never regenerated.

use pathboard::{Board, CityMap, Heading, Overshoot, Puzzle, RaceTrack, SnakesAndLadders, Start};

#[test]
fn format_1_opens_whole() -> Result<(), pathboard::Error> {
    let track = RaceTrack::from_rows(&["..#.", "....", ".#.#"])?.with_ends((1, 3), (2, 0))?;
    let map = CityMap::from_rows(&["..+.", ".+.#", "#..."])?.with_ends((0, 1), (2, 2))?;
    let snakes = SnakesAndLadders::new(5, 4)?
        .with_jump(2, 15)?
        .with_jump(17, 3)?
        .with_die(4)?;
    let boards: [(&str, Board); 3] = [
        (
            "race-track",
            track
                .with_costs(3, 1000)?
                .with_heading(Heading::Down)
                .into(),
        ),
        ("city-map", map.with_modulus(7)?.into()),
        (
            "snakes",
            snakes
                .with_start(Start::OffBoard)
                .with_overshoot(Overshoot::Bounce)
                .into(),
        ),
    ];
    for (name, board) in boards {
        let expected = Puzzle::new(board)
            .with_title("\"길\" & <road>")?
            .with_notes("Two\nlines")?;
        assert_eq!(
            Puzzle::load(format!("tests/format-1/{name}.ron"))?,
            expected
        );
    }
    Ok(())
}
