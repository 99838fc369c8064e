use super::*;

use crate::grid::Size;
use crate::kinds::KindId;

const TITLE: &str = "<b>길 & \"찾기\"</b> ]]> it's";
const LAYOUT: Layout = Layout {
    paper: Paper::A4,
    per_page: 4,
    has_sheets: true,
    has_key: true,
    is_game: false,
};

fn puzzle(id: &str) -> Puzzle {
    Puzzle {
        title: TITLE.into(),
        notes: "a secret".into(),
        ..crate::testing::example(id)
    }
}

fn texts(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect::<Vec<_>>()
        .join(" ")
}

fn worksheets(layout: Layout, puzzles: &[Puzzle]) -> Result<Document> {
    layout
        .worksheets(puzzles, &Progress::default())
        .map_err(|halt| match halt {
            crate::puzzle::Halt::Failed(error) => error,
            _ => unreachable!(),
        })
}

#[test]
fn a_picture_parses_back_with_its_title_as_typed_and_the_solution_only_on_request() {
    for (id, answer) in [
        ("race-judge-2", "3,800 won"),
        ("city-pascal", "70 routes"),
        ("snakes-classic", "7 rolls"),
    ] {
        let bare = texts(
            &Document::picture(&puzzle(id), &Overlaid::default(), None, Theme::Light).pages[0],
        );
        assert!(bare.contains(TITLE) && !bare.contains(answer), "{bare}");
        let (overlaid, caption) = solved(&puzzle(id), &Progress::default()).unwrap();
        assert!(
            texts(&Document::picture(&puzzle(id), &overlaid, Some(caption), Theme::Dark).pages[0])
                .contains(answer)
        );
    }
}

#[test]
fn korean_is_drawn_with_no_fonts_installed() {
    let ink = |title: &str| {
        let puzzle = Puzzle {
            title: title.into(),
            ..puzzle("race-judge-1")
        };
        Document::picture(&puzzle, &Overlaid::default(), None, Theme::Light)
            .pixels(0, None)
            .unwrap()
            .rgba
    };
    // Missing glyphs would all be the same box.
    assert_ne!(ink("경주로"), ink("보행자"));
}

#[test]
fn a_png_of_a_huge_board_is_scaled_to_the_limit() {
    let huge = Puzzle::new(KindId::RaceTrack.blank(Size::new(4096, 2048)));
    let png = Document::picture(&huge, &Overlaid::default(), None, Theme::Light)
        .bytes(Format::Png)
        .unwrap();
    let height = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap().height();
    assert!(
        (MOST_PIXELS..MOST_PIXELS + 200.0).contains(&height.into()),
        "{height}"
    );
}

#[test]
fn sheets_give_nothing_away_and_the_key_carries_their_numbers() {
    let puzzles = [
        "race-judge-2",
        "city-pascal",
        "snakes-classic",
        "race-judge-1",
        "city-judge-2",
    ]
    .map(puzzle);
    let document = worksheets(LAYOUT, &puzzles).unwrap();
    let pages: Vec<String> = document.pages.iter().map(|page| texts(page)).collect();
    assert_eq!(pages.len(), 4);
    assert!(
        pages[0].contains("500 a corner")
            && pages[0].contains("Name")
            && !pages[0].contains("3,800")
    );
    assert!(
        pages[1].contains("5. <b>") && pages[3].contains("5. <b>") && pages[3].contains("2 routes")
    );
    assert!(pages[2].contains("3,800 won") && !pages.concat().contains("secret"));

    let pdf = String::from_utf8_lossy(&document.bytes(Format::Pdf).unwrap()).replace(' ', "");
    assert!(
        pdf.starts_with("%PDF") && pdf.contains("/Count4") && pdf.contains("/MediaBox[00595842]")
    );
    assert!(
        pdf.contains("NanumBarunGothic")
            && pdf.contains("/ToUnicode")
            && !pdf.contains("/Subtype/Image")
    );
}

#[test]
fn a_game_has_its_rules_and_asks_no_question() {
    let page = texts(
        &worksheets(
            Layout {
                is_game: true,
                ..LAYOUT
            },
            &[puzzle("snakes-classic")],
        )
        .unwrap()
        .pages[0],
    );
    assert!(
        page.contains("Take turns") && !page.contains("fewest") && !page.contains("Answer"),
        "{page}"
    );
}

#[test]
fn a_long_title_wraps_inside_the_page() {
    for title in ["가".repeat(200), "word ".repeat(40)] {
        let page = &worksheets(
            LAYOUT,
            &[Puzzle {
                title: title.clone(),
                ..puzzle("race-judge-1")
            }],
        )
        .unwrap()
        .pages[0];
        assert!(
            texts(page)
                .replace(' ', "")
                .contains(&title.replace(' ', ""))
                && !page.contains(&title[..150])
        );
    }
}

#[test]
fn a_board_too_large_to_read_is_refused_with_a_size_that_fits() {
    let blank = |rows, cols| [Puzzle::new(KindId::CityMap.blank(Size::new(rows, cols)))];
    let message = worksheets(LAYOUT, &blank(60, 60))
        .err()
        .unwrap()
        .to_string();
    let most: Vec<usize> = message
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|number| number.parse().ok())
        .collect();
    assert!(
        worksheets(LAYOUT, &blank(most[3], most[4])).is_ok(),
        "{message}"
    );
    assert!(worksheets(LAYOUT, &blank(most[3], most[4] + 1)).is_err());
}
