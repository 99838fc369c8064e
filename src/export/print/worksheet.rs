//! Worksheets: where each puzzle goes on a page, and what is said with it. A sheet
//! gives nothing away, so the notes stay off it.

use super::paper::{MARGIN, PaperSize};
use crate::error::{Error, Result};
use crate::export::board::{board_picture, solved_for_key};
use crate::export::svg::{FontWeight, SvgColumn};
use crate::grid::Size;
use crate::model::{DisplayedView, Puzzle};
use crate::progress::{Progress, Stopped};
use crate::scene::{Picture, Theme};
use crate::text::t;

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// Between two puzzles on a page.
const GUTTER: f64 = 26.0;
/// Print is sharper than a screen, so smaller type is still worth drawing.
pub const SHARPNESS: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorksheetLayout {
    pub paper: PaperSize,
    /// One of `PER_PAGE`.
    pub per_page: usize,
    /// With no sheets and no key, each board is shown solved in the place of its sheet.
    pub has_sheets: bool,
    pub has_key: bool,
    pub has_page_numbers: bool,
    pub has_name_line: bool,
    /// A board that can be played at a table gets those rules, and no line for an answer.
    pub is_game: bool,
}

impl WorksheetLayout {
    /// The puzzle's sheet. A board to play on takes all the room that its words leave.
    pub fn question(self, puzzle: &Puzzle, title: &str) -> SvgColumn {
        let kind = puzzle.board.kind();
        let (mut column, foot) = self.head_and_foot(puzzle, title);
        let room = self.room_between(&column, &foot);
        if self.is_game
            && let Some(picture) = kind.table_picture(room / column.width)
        {
            column.picture(&picture, room);
        } else {
            let picture =
                board_picture(puzzle, &DisplayedView::default(), kind.info().is_written_in);
            self.add_board(&mut column, &picture, room);
        }
        column.append(&foot);
        column
    }

    /// Why the puzzle is too large for its place on the page, if it is.
    pub fn check_size(self, puzzle: &Puzzle, title: &str) -> Result<()> {
        let (head, foot) = self.head_and_foot(puzzle, title);
        // A legend takes a line or two.
        let legend = if self.table_rules(puzzle).is_some() {
            0.0
        } else {
            2.0 * self.text_size()
        };
        let room = self.room_between(&head, &foot) - legend;
        let kind = puzzle.board.kind();
        let size = kind.size();
        let fitting = |length| cells_that_fit(length, kind.info().smallest_printed);
        let max = Size::new(fitting(room), fitting(self.puzzle_width()));
        if size.rows > max.rows || size.cols > max.cols {
            return Err(Error::new(t!(
                "error-too-large-to-print",
                name = title,
                size = size.to_string(),
                per_page = self.per_page,
                most = max.to_string()
            )));
        }
        Ok(())
    }

    fn table_rules(self, puzzle: &Puzzle) -> Option<String> {
        if self.is_game {
            puzzle.board.kind().table_rules()
        } else {
            None
        }
    }

    /// What stands above the board, and what below it.
    fn head_and_foot(self, puzzle: &Puzzle, title: &str) -> (SvgColumn, SvgColumn) {
        let mut head = self.column();
        let mut foot = self.column();
        if let Some(rules) = self.table_rules(puzzle) {
            head.paragraph(title, 1.6 * self.title_size(title), FontWeight::Bold);
            foot.space(0.8 * self.text_size());
            foot.paragraph(&rules, 0.9 * self.text_size(), FontWeight::Regular);
        } else {
            head.paragraph(title, self.title_size(title), FontWeight::Bold);
            let statement = puzzle.board.kind().statement();
            head.paragraph(&statement, self.text_size(), FontWeight::Regular);
            let mut blanks = vec![t!("sheet-answer")];
            if self.has_name_line {
                blanks.insert(0, t!("sheet-name"));
            }
            foot.blanks(&blanks, self.text_size());
        }
        (head, foot)
    }

    /// The board and its legend fill `room`, unless that would make a cell larger than an inch.
    fn add_board(self, column: &mut SvgColumn, picture: &Picture, room: f64) {
        const INCH: f64 = 72.0;
        let tallest = INCH * picture.bounds.height();
        // The legend's height is known only once the board is drawn, so the detail is chosen first.
        let scene = column.scene_of(picture, room.min(tallest).max(1.0));
        let mut legend = self.column();
        legend.space(0.4 * self.text_size());
        legend.legend(&scene.legend, 0.9 * self.text_size());
        column.place_scene(picture, scene, (room - legend.height).min(tallest).max(1.0));
        column.append(&legend);
    }

    /// The puzzle, solved, at the size of its sheet.
    pub fn answer(
        self,
        puzzle: &Puzzle,
        title: &str,
        progress: &Progress,
    ) -> Result<SvgColumn, Stopped> {
        let (displayed, words) = solved_for_key(puzzle, progress)?;

        let mut column = self.column();
        let heading = t!("sheet-key", title = title);
        column.paragraph(&heading, self.title_size(title), FontWeight::Bold);
        column.paragraph(&words.caption(), self.text_size(), FontWeight::Regular);
        let room = self.puzzle_height() - column.height;
        self.add_board(&mut column, &board_picture(puzzle, &displayed, false), room);
        Ok(column)
    }

    /// What lies on one page.
    pub fn page(self, sheets: &[SvgColumn]) -> String {
        let mut body = String::new();
        for (index, sheet) in sheets.iter().enumerate() {
            let place = self.grid().cell(index);
            let x = MARGIN + place.col as f64 * (self.puzzle_width() + GUTTER);
            let y = MARGIN + place.row as f64 * (self.puzzle_height() + GUTTER);
            body += &sheet.placed(x, y);
        }
        body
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
    fn column(self) -> SvgColumn {
        SvgColumn::new(self.puzzle_width(), Theme::Print, SHARPNESS)
    }

    fn room_between(self, head: &SvgColumn, foot: &SvgColumn) -> f64 {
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
        self.text_size() * if is_long { 1.1 } else { 1.5 }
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
