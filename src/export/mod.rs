//! Pictures and worksheets. Each is laid out as SVG from the same drawing as the canvas; PNG and PDF come from that.

mod column;
mod render;
mod svg;
mod worksheet;

use std::path::Path;

pub use render::Pixels;
pub use worksheet::{Layout, MOST_IN_A_SET, PER_PAGE, Paper};

use self::column::Column;
use crate::disk;
use crate::error::{Error, Result};
use crate::format::Puzzle;
use crate::puzzle::{Block, Detail, Overlaid, Progress, Stop};
use crate::scene::{Align, Label, Picture, Point, Theme, area_rect};
use crate::text::t;

/// A board's longest side in a picture, in pixels, is at most this. A larger board is scaled down to it.
pub const MOST_PIXELS: f64 = 2048.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Pdf];

    pub fn extension(self) -> &'static str {
        ["png", "svg", "pdf"][self as usize]
    }

    pub fn of_path(path: &Path) -> Result<Self> {
        let is_named = |format: &Self| disk::has_extension(path, format.extension());
        Self::ALL
            .into_iter()
            .find(is_named)
            .ok_or_else(|| Error::new(t!("error-export-format")).in_file(path))
    }
}

/// Pages of SVG. There is at least one.
pub struct Document {
    pub pages: Vec<String>,
}

impl Document {
    /// The board under its title, with whatever is overlaid, its caption and its legend.
    pub fn picture(
        puzzle: &Puzzle,
        overlaid: &Overlaid,
        caption: Option<String>,
        theme: Theme,
    ) -> Self {
        const MARGIN: f64 = 28.0;
        let picture = board_picture(puzzle, overlaid);
        let zoom = (1100.0 / picture.bounds.size().max_side())
            .clamp(24.0, 110.0)
            .min(MOST_PIXELS / picture.bounds.size().max_side());
        let board = picture.bounds.size() * if zoom > 2.0 { zoom.floor() } else { zoom };
        let mut column = Column::new(board.width.max(440.0), theme, 1.0);
        let size = (column.width / 44.0).clamp(16.0, 32.0);
        column.paragraph(&puzzle.title, 1.7 * size, true);
        column.picture(&picture, board.height);
        column.space(0.6 * size);
        column.paragraph(&caption.unwrap_or_default(), 1.3 * size, true);
        column.legend(puzzle.board.kind().legend(), &overlaid.panel(), size);
        let page = (column.width + 2.0 * MARGIN, column.height + 2.0 * MARGIN);
        Self {
            pages: vec![svg::page(page, theme, &column.placed(MARGIN, MARGIN))],
        }
    }

    /// Only a PDF holds more than the first page.
    pub fn bytes(&self, format: Format) -> Result<Vec<u8>> {
        match format {
            Format::Svg => Ok(self.pages[0].clone().into_bytes()),
            Format::Png => render::png(&self.pages[0]),
            Format::Pdf => render::pdf(&self.pages),
        }
    }

    /// One page, scaled so that its longer side has this many pixels, or else at its own size.
    pub fn pixels(&self, page: usize, longest: Option<f32>) -> Result<Pixels> {
        render::pixels(&self.pages[page], longest)
    }
}

/// Whether a picture of it has too few pixels to show every cell.
pub fn is_scaled(puzzle: &Puzzle) -> bool {
    let size = puzzle.board.kind().size();
    size.rows.max(size.cols) as f64 > MOST_PIXELS / 2.0
}

/// The default solution, and the words that go with it.
pub fn solved(puzzle: &Puzzle, progress: &Progress) -> Result<(Overlaid, String), Stop> {
    let board = &puzzle.board;
    let solution = board
        .solve(board.id().default_algorithm(), Detail::Picture, progress)?
        .solution;
    let headline = solution.headline();
    let overlaid = Overlaid::of(solution);
    let detail = overlaid
        .panel()
        .iter()
        .find_map(Block::plain)
        .unwrap_or_default();
    Ok((
        overlaid,
        t!("export-caption", answer = headline, detail = detail),
    ))
}

/// The board with its row and column numbers, since the rules name cells by them.
fn board_picture(puzzle: &Puzzle, overlaid: &Overlaid) -> Picture {
    let (board, overlaid) = (puzzle.board.clone(), overlaid.clone());
    let (size, has_rulers) = (board.kind().size(), board.kind().info().has_rulers);
    let unit = (size.rows.max(size.cols) as f64 / 26.0).clamp(0.24, 0.46);
    let margin = if has_rulers { 1.7 * unit } else { 0.2 };
    Picture::new(
        area_rect(&size.area()).inflate(margin, margin),
        move |scene| {
            overlaid.draw(board.kind(), scene);
            let ink = scene.palette.faint_ink;
            for col in (0..size.cols).filter(|_| has_rulers) {
                scene.text(Label::new(
                    col.to_string(),
                    Point::new(col as f64 + 0.5, -0.8 * unit),
                    unit,
                    ink,
                ));
            }
            for row in (0..size.rows).filter(|_| has_rulers) {
                scene.text(
                    Label::new(
                        row.to_string(),
                        Point::new(-0.4 * unit, row as f64 + 0.5),
                        unit,
                        ink,
                    )
                    .aligned(Align::Right),
                );
            }
        },
    )
}

#[cfg(test)]
mod tests;
