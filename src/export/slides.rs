//! A lesson's pages as slides: the board on the left, and its caption on the right.

use super::column::{Column, Weight};
use super::figures::PageContents;
use super::pages::Pages;
use super::svg;
use crate::error::Error;
use crate::format::Workbook;
use crate::puzzle::{Halt, Progress};
use crate::scene::{Legend, Picture, Theme, width_in_ems};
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
        let contents = PageContents::of(puzzle, page, progress)?;
        if contents.figures.len() == 1 {
            one_board(&mut slide, &page.caption, &contents);
        } else {
            two_boards(&mut slide, &page.caption, &contents);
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
fn add_board(column: &mut Column, picture: &Picture, height: f64) -> Legend {
    column.text_scale = SHARPNESS;
    let scene = column.scene_of(picture, height);
    let legend = scene.legend.clone();
    column.picture(picture, scene, height);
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

fn one_board(slide: &mut Column, caption: &str, contents: &PageContents) {
    let mut left = column(BOARD_WIDTH);
    let legend = add_board(&mut left, &contents.figures[0].picture, room_on(slide));
    let mut right = column(slide.width - BOARD_WIDTH - MARGIN);
    if let Some(headline) = &contents.headline {
        right.line(headline, 36.0, Weight::Bold);
    }
    let area = right.width * 230.0;
    add_caption(&mut right, caption, 22.0, area);
    right.space(8.0);
    for aside in &contents.asides {
        right.paragraph(aside, 14.0, Weight::Regular);
    }
    right.space(8.0);
    right.legend(&legend, 12.0);
    slide.beside(&[(0.0, &left), (BOARD_WIDTH + MARGIN, &right)]);
}

fn two_boards(slide: &mut Column, caption: &str, contents: &PageContents) {
    let mut words = column(slide.width);
    add_caption(&mut words, caption, 20.0, slide.width * 70.0);
    for aside in &contents.asides {
        words.paragraph(aside, 12.0, Weight::Regular);
    }
    let width = (slide.width - MARGIN) / 2.0;
    let mut sides = Vec::new();
    for figure in &contents.figures {
        let mut side = column(width);
        if let Some([name, said]) = &figure.heading {
            side.line(name, 15.0, Weight::Bold);
            side.paragraph(said, 13.0, Weight::Regular);
        }
        side.space((60.0 - side.height).max(0.0));
        let room = (room_on(slide) - words.height - side.height).max(60.0);
        add_board(&mut side, &figure.picture, room);
        sides.push(side);
    }
    slide.beside(&[(0.0, &sides[0]), (width + MARGIN, &sides[1])]);
    slide.append(&words);
}
