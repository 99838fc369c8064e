//! Every form of a random board reads back, and no damage to it causes a panic.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{matrix, read_as};
use crate::file::TextFormat;
use crate::import::fuzz;
use crate::testing::{puzzles, seeded};

/// Bits of text that mean something to one reader or another.
fn scraps() -> Vec<&'static str> {
    let spaced = "[ ] { } ( ) , , ; : \" ' \\ /* */ // # r#\" \n \n\n \t - -1 0 7 99999999999 \
        S E . x é “ ” | map -> ,, \0 \r 1,2,3\n";
    let mut scraps: Vec<&str> = spaced.split(' ').collect();
    scraps.push(" ");
    scraps
}

/// Puts a scrap in the place of a few bytes. The place and the scrap wrap round.
#[derive(Clone, Debug)]
struct Damage {
    place: usize,
    bytes_cut: usize,
    scrap: usize,
}

fn damages() -> impl Strategy<Value = Vec<Damage>> {
    let numbers = (any::<usize>(), 0..4usize, any::<usize>());
    let damage = numbers.prop_map(|(place, bytes_cut, scrap)| Damage {
        place,
        bytes_cut,
        scrap,
    });
    vec(damage, 1..8)
}

fn damaged(text: String, damages: &[Damage]) -> Vec<u8> {
    let scraps = scraps();
    let mut bytes = text.into_bytes();
    for damage in damages {
        let start = damage.place % (bytes.len() + 1);
        let end = (start + damage.bytes_cut).min(bytes.len());
        bytes.splice(start..end, scraps[damage.scrap % scraps.len()].bytes());
    }
    bytes
}

/// A text of nothing but scraps, picked by the same random numbers.
fn only_scraps(damages: &[Damage]) -> Vec<u8> {
    let scraps = scraps();
    let mut text = String::new();
    for &Damage { place, scrap, .. } in damages {
        for number in [place, scrap, place / 64, scrap / 64] {
            text += scraps[number % scraps.len()];
        }
    }
    text.into_bytes()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_form_reads_back_as_the_same_board(puzzle in puzzles(5)) {
        let read_back = read_as(puzzle.to_ron(), None).map(|reading| reading.puzzle);
        prop_assert_eq!(read_back, Ok(puzzle.clone()));

        let json = TextFormat::Json.write(&puzzle);
        for form in TextFormat::ALL {
            let text = form.write(&puzzle);
            prop_assert_eq!(matrix(&text, Some(puzzle.board.id())), json.trim(), "{}", text);
        }
    }

    #[test]
    fn no_damage_to_any_form_causes_a_panic(puzzle in puzzles(4), damages in damages()) {
        for form in TextFormat::ALL {
            for bytes in [damaged(form.write(&puzzle), &damages), only_scraps(&damages)] {
                fuzz::read_every_way(&bytes);
            }
        }
    }
}
