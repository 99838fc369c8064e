//! A lesson's pages as slides: the board on the left, and its caption on the right.

use super::board::board_picture;
use super::column::{Column, Weight};
use super::pages::Pages;
use super::svg;
use crate::error::Error;
use crate::format::{Page, Puzzle, Workbook};
use crate::kinds::{Shot, Shown};
use crate::puzzle::{Comparison, Halt, Overlaid, Progress, Seek, Solved, Stop};
use crate::scene::{Legend, Theme, width_in_ems};
use crate::text::t;

const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 540.0;
const MARGIN: f64 = 32.0;
const BOARD_WIDTH: f64 = 520.0;
const SHARPNESS: f64 = 1.3;

pub fn slides(workbook: &Workbook, progress: &Progress) -> Result<Pages, Halt> {
    if workbook.pages().is_empty() {
        return Err(Error::new(t!("error-no-pages")).into());
    }
    let mut svgs = Vec::new();
    for (index, page) in workbook.pages().iter().enumerate() {
        progress.report(index as u64, workbook.pages().len() as u64)?;
        let puzzle = workbook.puzzle(page.puzzle);
        let mut slide = column(WIDTH - 2.0 * MARGIN);
        let title = if puzzle.title.is_empty() && !workbook.title.is_empty() {
            workbook.title.clone()
        } else {
            puzzle.name()
        };
        slide.line(&title, 26.0, Weight::Bold);
        slide.space(10.0);
        match page.shot.show(&puzzle.board, progress)? {
            Shown::Comparison(comparison) => {
                two_boards(&mut slide, puzzle, page, &comparison, progress)?
            }
            shown => one_board(&mut slide, puzzle, page, &shown),
        }
        svgs.push(svg::page(
            WIDTH,
            HEIGHT,
            Theme::Light,
            &slide.placed(MARGIN, 0.7 * MARGIN),
        ));
    }
    Ok(Pages { svgs })
}

fn column(width: f64) -> Column {
    Column::new(width, Theme::Light, SHARPNESS)
}

/// What is left under what the slide holds so far.
fn room_on(slide: &Column) -> f64 {
    (HEIGHT - 1.3 * MARGIN - slide.height).max(60.0)
}

/// Returns the legend.
fn add_board(
    column: &mut Column,
    puzzle: &Puzzle,
    page: &Page,
    overlaid: Overlaid,
    height: f64,
) -> Legend {
    let mut picture = board_picture(puzzle, &overlaid.with_marks(&page.marks), false);
    let zoomed = page.zoom.map(|zoom| zoom.intersect(picture.bounds));
    match zoomed {
        Some(zoom) if zoom.area() > 0.0 => picture = picture.cropped_to(zoom),
        _ => {
            // Notes in the margin are part of the page.
            for mark in page
                .marks
                .iter()
                .filter(|mark| !mark.is_off(puzzle.board.kind().size()))
            {
                picture.bounds = picture.bounds.union(mark.bounds());
            }
        }
    }
    column.text_scale = SHARPNESS;
    let scene = column.scene_of(&picture, height);
    let legend = scene.legend.clone();
    column.picture(&picture, scene, height);
    legend
}

/// A long caption is set smaller, so that it stays on the slide.
fn add_caption(column: &mut Column, caption: &str, largest: f64, area: f64) {
    let size = (area / (1.7 * width_in_ems(caption).max(1.0)))
        .sqrt()
        .min(largest);
    for paragraph in caption.lines() {
        column.paragraph(paragraph, size, Weight::Regular);
    }
}

fn one_board(slide: &mut Column, puzzle: &Puzzle, page: &Page, shown: &Shown) {
    let mut left = column(BOARD_WIDTH);
    let legend = add_board(&mut left, puzzle, page, shown.overlaid(), room_on(slide));
    let mut right = column(slide.width - BOARD_WIDTH - MARGIN);
    if let Some(headline) = shown.headline() {
        right.line(&headline, 36.0, Weight::Bold);
    }
    let area = right.width * 230.0;
    add_caption(&mut right, &page.caption, 22.0, area);
    right.space(8.0);
    let mut asides = shown.sentences();
    if page.shot == Shot::Question && page.caption.is_empty() {
        asides.push(puzzle.board.kind().statement());
    }
    asides.extend(page.lost_mark(puzzle.board.kind().size()));
    for aside in asides {
        right.paragraph(&aside, 14.0, Weight::Regular);
    }
    right.space(8.0);
    right.legend(&legend, 12.0);
    slide.beside(&[(0.0, &left), (BOARD_WIDTH + MARGIN, &right)]);
}

fn two_boards(
    slide: &mut Column,
    puzzle: &Puzzle,
    page: &Page,
    comparison: &Comparison,
    progress: &Progress,
) -> Result<(), Stop> {
    let Shot::Comparison {
        algorithms,
        overlays,
        step,
    } = &page.shot
    else {
        return Ok(());
    };
    let mut words = column(slide.width);
    add_caption(&mut words, &page.caption, 20.0, slide.width * 70.0);
    let mut asides: Vec<String> = comparison
        .sides
        .iter()
        .filter_map(Solved::verdict)
        .collect();
    let steps = comparison
        .sides
        .iter()
        .map(|side| side.solution.work())
        .max()
        .unwrap_or(0);
    if let Some(step) = *step
        && step >= steps
    {
        asides.push(Seek::Step(step).why_not_found(steps));
    }
    for aside in asides {
        words.paragraph(&aside, 12.0, Weight::Regular);
    }
    let width = (slide.width - MARGIN) / 2.0;
    let mut sides = Vec::new();
    for (index, solved) in comparison.sides.iter().enumerate() {
        let mut overlaid = Overlaid::of(solved.solution.clone()).with_overlays(overlays);
        let mut said = solved.solution.headline();
        if let Some(step) = *step
            && step < solved.solution.work().saturating_sub(1)
        {
            let shot = Shot::Step {
                algorithm: algorithms[index],
                seek: Seek::Step(step),
            };
            if let Shown::Step(frame) = shot.show(&puzzle.board, progress)? {
                overlaid = Overlaid::of(frame.view);
                said = frame.sentence;
            }
        }
        overlaid.marks.extend(comparison.ring_for(index));
        let mut side = column(width);
        side.line(&solved.algorithm.label(), 15.0, Weight::Bold);
        side.paragraph(&said, 13.0, Weight::Regular);
        side.space((60.0 - side.height).max(0.0));
        let room = (room_on(slide) - words.height - side.height).max(60.0);
        add_board(&mut side, puzzle, page, overlaid, room);
        sides.push(side);
    }
    slide.beside(&[(0.0, &sides[0]), (width + MARGIN, &sides[1])]);
    slide.append(&words);
    Ok(())
}
