//! A booklet: a cover if it has one, the worksheets, and their key.

use super::answer_key;
use super::paper::{MARGIN, PaperSize};
use super::worksheet::WorksheetLayout;
use crate::error::Error;
use crate::export::svg::writer::{self, SvgWriter};
use crate::export::svg::{FontWeight, SvgColumn};
use crate::model::Puzzle;
use crate::progress::{Progress, WorkError};
use crate::scene::{Label, Point, Shape, Theme};
use crate::text::t;

/// Pages of SVG. The key is apart, since the sheets are for students.
pub struct Booklet {
    pub sheets: Vec<String>,
    /// Empty if none was asked for.
    pub key: Vec<String>,
}

impl WorksheetLayout {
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
    layout: WorksheetLayout,
    cover_title: Option<&str>,
    puzzles: &[Puzzle],
    progress: &Progress,
) -> Result<Booklet, WorkError> {
    if let Some((_, error)) = layout.too_large(puzzles).into_iter().next() {
        return Err(error.into());
    }
    let titles = WorksheetLayout::numbered(puzzles);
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
    let mut sheet_count = bodies.len();
    if layout.has_key {
        bodies.extend(answer_key::pages(layout.paper, puzzles, &titles, progress)?);
    }
    if layout.has_page_numbers {
        for (index, body) in bodies.iter_mut().enumerate() {
            *body += &page_number(layout.paper, index + 1);
        }
    }
    if let Some(title) = cover_title {
        bodies.insert(0, cover_page(layout, title, &puzzles[0]));
        sheet_count += 1;
    }
    let paper = layout.paper;
    let mut sheets: Vec<String> = bodies
        .iter()
        .map(|body| writer::page(paper.width(), paper.height(), Theme::Print, body))
        .collect();
    let key = sheets.split_off(sheet_count);
    Ok(Booklet { sheets, key })
}

/// The cover has none, and is not counted.
fn page_number(paper: PaperSize, number: usize) -> String {
    let at = Point::new(paper.width() / 2.0, paper.height() - 0.55 * MARGIN);
    let ink = Theme::Print.palette().faint_ink;
    SvgWriter::PAGE.shape(Shape::Text(Label::new(number.to_string(), at, 10.0, ink)))
}

/// The title, the first board as an ornament, and a line for a name.
fn cover_page(layout: WorksheetLayout, title: &str, first: &Puzzle) -> String {
    const INDENT: f64 = 50.0;
    let paper = layout.paper;
    let mut column = SvgColumn::new(paper.inner_width() - 2.0 * INDENT, Theme::Print, 1.0);
    column.space(70.0);
    let is_long = title.chars().count() > 50;
    let size = if is_long { 20.0 } else { 36.0 };
    column.paragraph(title, size, FontWeight::Bold);

    column.space(30.0);
    let picture = first.board.picture();
    let height = (paper.inner_height() - column.height - 110.0).clamp(60.0, 330.0);
    column.picture(&picture, height);
    column.space(40.0);
    if layout.has_name_line {
        column.blanks(&[t!("sheet-name")], 14.0);
    }
    column.placed(MARGIN + INDENT, MARGIN)
}
