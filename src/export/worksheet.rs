//! Worksheets and their key. A sheet gives nothing away, so the notes stay off it.

use super::board::{board_picture, solved};
use super::column::{Column, Weight};
use super::pages::Pages;
use super::svg;
use crate::error::{Error, Result};
use crate::format::Puzzle;
use crate::grid::Size;
use crate::puzzle::{Halt, Overlaid, Progress, Stop};
use crate::scene::{Picture, Theme};
use crate::text::t;

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// The most boards that the generator makes for one class.
pub const MOST_IN_A_SET: usize = 100;
/// In points.
const MARGIN: f64 = 36.0;
/// Between two puzzles on a page.
const GUTTER: f64 = 26.0;
/// Print is sharper than a screen, so smaller type is still worth drawing.
const SHARPNESS: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// In points.
    fn width(self) -> f64 {
        match self {
            Self::A4 => 595.0,
            Self::Letter => 612.0,
        }
    }

    fn height(self) -> f64 {
        match self {
            Self::A4 => 842.0,
            Self::Letter => 792.0,
        }
    }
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
    /// There must be at least one puzzle. A sheet and its place in the key carry the same number.
    pub fn worksheets(self, puzzles: &[Puzzle], progress: &Progress) -> Result<Pages, Halt> {
        let mut sheets = Vec::new();
        let mut key = Vec::new();
        for (index, puzzle) in puzzles.iter().enumerate() {
            progress.report(index as u64, puzzles.len() as u64)?;
            let mut title = title_of(puzzle);
            if puzzles.len() > 1 {
                title = format!("{}. {title}", index + 1);
            }
            // Laid out even for a key alone, since that is what refuses a board too large to print.
            let sheet = self.question(puzzle, &title)?;
            if self.has_sheets {
                sheets.push(sheet);
            }
            if self.has_key || !self.has_sheets {
                key.push(self.answer(puzzle, &title, progress)?);
            }
        }
        let mut pages = self.pages(&sheets);
        pages.extend(self.pages(&key));
        Ok(Pages { svgs: pages })
    }

    /// The puzzle's sheet. It is an error if the cells would be too small to write in.
    fn question(self, puzzle: &Puzzle, title: &str) -> Result<Column> {
        let kind = puzzle.board.kind();
        if self.is_game
            && let Some(rules) = kind.table_rules()
        {
            return self.game(puzzle, title, &rules);
        }
        let mut column = self.column();
        column.paragraph(title, self.title_size(title), Weight::Bold);
        column.paragraph(&kind.statement(), self.text_size(), Weight::Regular);
        let mut blanks = self.column();
        blanks.blanks(&[t!("sheet-name"), t!("sheet-answer")], self.text_size());
        let room = self.room_between(&column, &blanks);
        self.check_fits(puzzle, title, room - 2.0 * self.text_size())?;
        let picture = board_picture(puzzle, &Overlaid::default(), kind.info().is_written_in);
        self.add_board(&mut column, &picture, room);
        column.append(&blanks);
        Ok(column)
    }

    /// A board to play on, which takes all that the title and the rules leave.
    fn game(self, puzzle: &Puzzle, title: &str, rules: &str) -> Result<Column> {
        let mut column = self.column();
        column.paragraph(title, 1.6 * self.title_size(title), Weight::Bold);
        let mut foot = self.column();
        foot.space(0.8 * self.text_size());
        foot.paragraph(rules, 0.9 * self.text_size(), Weight::Regular);
        let room = self.room_between(&column, &foot);
        self.check_fits(puzzle, title, room)?;
        let picture = match puzzle.board.kind().table_picture(room / column.width) {
            Some(picture) => picture,
            None => puzzle.board.picture(),
        };
        let scene = column.scene_of(&picture, room);
        column.picture(&picture, scene, room);
        column.append(&foot);
        Ok(column)
    }

    /// The board and its legend fill `room`, unless that would make a cell larger than an inch.
    fn add_board(self, column: &mut Column, picture: &Picture, room: f64) {
        const INCH: f64 = 72.0;
        let tallest = INCH * picture.bounds.height();
        // The legend's height is known only once the board is drawn, so the detail is chosen first.
        let scene = column.scene_of(picture, room.min(tallest).max(1.0));
        let mut legend = self.column();
        legend.space(0.4 * self.text_size());
        legend.legend(&scene.legend, 0.9 * self.text_size());
        column.picture(picture, scene, (room - legend.height).min(tallest).max(1.0));
        column.append(&legend);
    }

    /// The puzzle's place in the key.
    fn answer(self, puzzle: &Puzzle, title: &str, progress: &Progress) -> Result<Column, Stop> {
        let (mut overlaid, caption) = solved(puzzle, progress)?;
        for overlay in puzzle.board.id().overlays() {
            overlaid.overlays.set(overlay, overlay.in_key);
        }

        let mut column = self.column();
        let heading = t!("sheet-key", title = title);
        column.paragraph(&heading, self.title_size(title), Weight::Bold);
        column.paragraph(&caption, self.text_size(), Weight::Regular);
        let room = self.puzzle_height() - column.height;
        self.add_board(&mut column, &board_picture(puzzle, &overlaid, false), room);
        Ok(column)
    }

    /// `room` is the height that is left for the board.
    fn check_fits(self, puzzle: &Puzzle, title: &str, room: f64) -> Result<()> {
        let kind = puzzle.board.kind();
        let size = kind.size();
        let smallest_cell = kind.info().smallest_printed;
        let most = Size::new(
            cells_that_fit(room, smallest_cell),
            cells_that_fit(self.puzzle_width(), smallest_cell),
        );
        if size.rows > most.rows || size.cols > most.cols {
            return Err(Error::new(t!(
                "error-too-large-to-print",
                name = title,
                size = size.to_string(),
                per_page = self.per_page,
                most = most.to_string()
            )));
        }
        Ok(())
    }

    fn pages(self, sheets: &[Column]) -> Vec<String> {
        sheets
            .chunks(self.per_page)
            .map(|sheets| self.page(sheets))
            .collect()
    }

    fn page(self, sheets: &[Column]) -> String {
        let mut body = String::new();
        for (index, sheet) in sheets.iter().enumerate() {
            let place = self.grid().cell(index);
            let x = MARGIN + place.col as f64 * (self.puzzle_width() + GUTTER);
            let y = MARGIN + place.row as f64 * (self.puzzle_height() + GUTTER);
            body += &sheet.placed(x, y);
        }
        svg::page(self.paper.width(), self.paper.height(), Theme::Print, &body)
    }

    /// The rows and columns of puzzles on a page.
    fn grid(self) -> Size {
        if self.per_page <= 2 {
            Size::new(self.per_page, 1)
        } else {
            Size::new(self.per_page / 2, 2)
        }
    }

    fn puzzle_width(self) -> f64 {
        share_of(self.paper.width(), self.grid().cols)
    }

    fn puzzle_height(self) -> f64 {
        share_of(self.paper.height(), self.grid().rows)
    }

    /// An empty column as wide as one puzzle.
    fn column(self) -> Column {
        Column::new(self.puzzle_width(), Theme::Print, SHARPNESS)
    }

    fn room_between(self, head: &Column, foot: &Column) -> f64 {
        self.puzzle_height() - head.height - foot.height
    }

    fn text_size(self) -> f64 {
        match self.per_page {
            2 => 10.5,
            4 => 9.0,
            6 => 8.0,
            _ => 12.0,
        }
    }

    fn title_size(self, title: &str) -> f64 {
        let is_long = title.chars().count() > 60;
        if is_long {
            self.text_size() * 1.1
        } else {
            self.text_size() * 1.5
        }
    }
}

fn title_of(puzzle: &Puzzle) -> String {
    if puzzle.title.trim().is_empty() {
        puzzle.board.kind().info().name()
    } else {
        puzzle.title.clone()
    }
}

/// What each of `count` puzzles gets of one side of the paper.
fn share_of(side: f64, count: usize) -> f64 {
    (side - 2.0 * MARGIN + GUTTER) / count as f64 - GUTTER
}

fn cells_that_fit(length: f64, cell_side: f64) -> usize {
    // The margin for the rulers is at most two cells.
    ((length / cell_side) as usize).saturating_sub(2)
}
