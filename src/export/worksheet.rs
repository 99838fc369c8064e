//! Worksheets and their key. A sheet gives nothing away, so the notes stay off it.

use super::column::Column;
use super::{Document, board_picture, solved, svg};
use crate::error::{Error, Result};
use crate::format::Puzzle;
use crate::grid::Size;
use crate::puzzle::{Halt, Overlaid, Progress};
use crate::scene::Theme;
use crate::text::t;

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// The most boards that the generator makes for one class.
pub const MOST_IN_A_SET: usize = 100;
/// In points.
const MARGIN: f64 = 36.0;
const GUTTER: f64 = 26.0;
/// Print is sharper than a screen, so smaller type is still worth drawing.
const SHARPNESS: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub paper: Paper,
    /// One of `PER_PAGE`.
    pub per_page: usize,
    pub has_sheets: bool,
    pub has_key: bool,
    /// A board that can be played at a table gets those rules, and no line for an answer.
    pub is_game: bool,
}

impl Layout {
    fn page(self) -> (f64, f64) {
        if self.paper == Paper::A4 {
            (595.0, 842.0)
        } else {
            (612.0, 792.0)
        }
    }

    fn grid(self) -> Size {
        if self.per_page <= 2 {
            Size::new(self.per_page, 1)
        } else {
            Size::new(self.per_page / 2, 2)
        }
    }

    /// The width and height that each puzzle gets.
    fn room(self) -> (f64, f64) {
        let share =
            |length: f64, count: usize| (length - 2.0 * MARGIN + GUTTER) / count as f64 - GUTTER;
        (
            share(self.page().0, self.grid().cols),
            share(self.page().1, self.grid().rows),
        )
    }

    /// With `answer`, the puzzle's place in the key.
    fn sheet(
        self,
        puzzle: &Puzzle,
        number: Option<usize>,
        answer: Option<&(Overlaid, String)>,
    ) -> Result<Column> {
        let (kind, (width, height)) = (puzzle.board.kind(), self.room());
        let size = [12.0, 10.5, 9.0, 8.0][PER_PAGE
            .iter()
            .position(|&count| count == self.per_page)
            .unwrap_or(0)];
        let [mut column, mut foot] = [(); 2].map(|()| Column::new(width, Theme::Print, SHARPNESS));
        let title = if puzzle.title.trim().is_empty() {
            kind.info().name()
        } else {
            puzzle.title.clone()
        };
        let title = number.map_or(title.clone(), |number| format!("{number}. {title}"));
        let name = title.clone();
        let (overlaid, is_long) = (
            answer
                .map(|(overlaid, _)| overlaid.clone())
                .unwrap_or_default(),
            title.chars().count() > 60,
        );
        column.paragraph(
            &if answer.is_some() {
                t!("sheet-key", title = title)
            } else {
                title
            },
            size * if is_long { 1.1 } else { 1.5 },
            true,
        );
        let table_rules = kind.table_rules().filter(|_| self.is_game);
        column.paragraph(
            &answer.map_or_else(
                || table_rules.clone().unwrap_or_else(|| kind.statement()),
                |(_, caption)| caption.clone(),
            ),
            size,
            false,
        );
        foot.space(0.4 * size);
        foot.legend(kind.legend(), &overlaid.panel(), 0.9 * size);
        if answer.is_none() && table_rules.is_none() {
            foot.blanks(&[t!("sheet-name"), t!("sheet-answer")], size);
        }

        let (picture, room) = (
            board_picture(puzzle, &overlaid),
            height - column.height - foot.height,
        );
        // The margin for the rulers is at most two cells.
        let fitting =
            |length: f64| ((length / kind.info().smallest_printed) as usize).saturating_sub(2);
        if answer.is_none()
            && (kind.size().rows > fitting(room) || kind.size().cols > fitting(width))
        {
            let most = Size::new(fitting(room), fitting(width)).to_string();
            return Err(Error::new(t!(
                "error-too-large-to-print",
                name = name,
                size = kind.size().to_string(),
                per_page = self.per_page,
                most = most
            )));
        }
        column.picture(&picture, room.min(72.0 * picture.bounds.height()).max(1.0));
        column.append(&foot);
        Ok(column)
    }

    fn pages(self, sheets: &[Column]) -> Vec<String> {
        let (width, height) = self.room();
        let place = |(index, sheet): (usize, &Column)| {
            let cell = self.grid().cell(index);
            sheet.placed(
                MARGIN + cell.col as f64 * (width + GUTTER),
                MARGIN + cell.row as f64 * (height + GUTTER),
            )
        };
        sheets
            .chunks(self.per_page)
            .map(|sheets| {
                svg::page(
                    self.page(),
                    Theme::Print,
                    &sheets.iter().enumerate().map(place).collect::<String>(),
                )
            })
            .collect()
    }

    /// There must be at least one puzzle. A sheet and its place in the key carry the same number.
    pub fn worksheets(self, puzzles: &[Puzzle], progress: &Progress) -> Result<Document, Halt> {
        let (mut sheets, mut key) = (Vec::new(), Vec::new());
        for (index, puzzle) in puzzles.iter().enumerate() {
            progress.report(index as u64, puzzles.len() as u64)?;
            let number = (puzzles.len() > 1).then_some(index + 1);
            // Laid out even for a key alone, since that is what refuses a board too large to print.
            let sheet = self.sheet(puzzle, number, None)?;
            if self.has_sheets {
                sheets.push(sheet);
            }
            if self.has_key || !self.has_sheets {
                let mut answer = solved(puzzle, progress)?;
                for overlay in puzzle.board.id().overlays() {
                    answer.0.overlays.set(overlay, overlay.in_key);
                }
                key.extend(self.sheet(puzzle, number, Some(&answer)));
            }
        }
        Ok(Document {
            pages: [self.pages(&sheets), self.pages(&key)].concat(),
        })
    }
}
