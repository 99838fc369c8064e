//! A booklet: a cover if it has one, the worksheets, and their key.

use super::column::{Column, Weight};
use super::key;
use super::pages::Pages;
use super::paper::{MARGIN, Paper};
use super::svg::{self, Pen};
use super::worksheet::Layout;
use crate::error::Error;
use crate::format::Puzzle;
use crate::puzzle::{Halt, Progress};
use crate::scene::{Label, Point, Shape, Theme};
use crate::text::{cut_short, t};

pub struct Cover {
    pub title: String,
    pub notes: String,
}

impl Layout {
    /// A sheet and its place in the key carry the same number.
    fn numbered(puzzles: &[Puzzle]) -> Vec<String> {
        let mut titles = Vec::new();
        for (index, puzzle) in puzzles.iter().enumerate() {
            titles.push(if puzzles.len() > 1 {
                format!("{}. {}", index + 1, puzzle.name())
            } else {
                puzzle.name()
            });
        }
        titles
    }

    /// The places of the puzzles that are too large to read on this paper, each with the reason.
    pub fn too_large(self, puzzles: &[Puzzle]) -> Vec<(usize, Error)> {
        let mut refused = Vec::new();
        for (index, title) in Self::numbered(puzzles).iter().enumerate() {
            if let Err(error) = self.check_size(&puzzles[index], title) {
                refused.push((index, error));
            }
        }
        refused
    }
}

/// There must be at least one puzzle. It is an error if any is too large.
pub fn booklet(
    layout: Layout,
    cover: Option<&Cover>,
    puzzles: &[Puzzle],
    progress: &Progress,
) -> Result<Pages, Halt> {
    if let Some((_, error)) = layout.too_large(puzzles).into_iter().next() {
        return Err(error.into());
    }
    let titles = Layout::numbered(puzzles);
    let mut sheets = Vec::new();
    for (index, (puzzle, title)) in puzzles.iter().zip(&titles).enumerate() {
        progress.report(index as u64, puzzles.len() as u64)?;
        sheets.push(if layout.has_sheets {
            layout.question(puzzle, title)
        } else {
            layout.answer(puzzle, title, progress)?
        });
    }
    let mut bodies: Vec<String> = sheets
        .chunks(layout.per_page)
        .map(|sheets| layout.page(sheets))
        .collect();
    if layout.has_key {
        bodies.extend(key::pages(layout.paper, puzzles, &titles, progress)?);
    }
    if layout.has_page_numbers {
        for (index, body) in bodies.iter_mut().enumerate() {
            *body += &page_number(layout.paper, index + 1);
        }
    }
    if let Some(cover) = cover {
        bodies.insert(0, cover_page(layout, cover, &puzzles[0]));
    }
    let paper = layout.paper;
    let svgs = bodies
        .iter()
        .map(|body| svg::page(paper.width(), paper.height(), Theme::Print, body));
    Ok(Pages {
        svgs: svgs.collect(),
    })
}

/// The cover has none, and is not counted.
fn page_number(paper: Paper, number: usize) -> String {
    let at = Point::new(paper.width() / 2.0, paper.height() - 0.55 * MARGIN);
    Pen::PAGE.shape(Shape::Text(Label::new(
        number.to_string(),
        at,
        10.0,
        Theme::Print.palette().faint_ink,
    )))
}

/// The title, the first board as an ornament, as much of the notes as fits, and a line for a name.
fn cover_page(layout: Layout, cover: &Cover, first: &Puzzle) -> String {
    const INDENT: f64 = 50.0;
    const LONGEST_NOTES: usize = 400;
    let paper = layout.paper;
    let mut column = Column::new(paper.inner_width() - 2.0 * INDENT, Theme::Print, 1.0);
    column.space(70.0);
    let size = if cover.title.chars().count() > 50 {
        20.0
    } else {
        36.0
    };
    column.paragraph(&cover.title, size, Weight::Bold);
    column.paragraph(
        &cut_short(&cover.notes, LONGEST_NOTES),
        12.0,
        Weight::Regular,
    );
    column.space(30.0);
    let picture = first.board.picture();
    let height = (paper.inner_height() - column.height - 110.0).clamp(60.0, 330.0);
    let scene = column.scene_of(&picture, height);
    column.picture(&picture, scene, height);
    column.space(40.0);
    if layout.has_name_line {
        column.blanks(&[t!("sheet-name")], 14.0);
    }
    column.placed(MARGIN + INDENT, MARGIN)
}
