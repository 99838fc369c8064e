//! A selected rectangle of tiles: moving it, and cut, copy and paste.

use super::cells::{change, ghost};
use crate::editor::history::History;
use crate::editor::tab::Tab;
use crate::grid::{Area, Cell, Grid, Size};
use crate::puzzle::{CellBoard, Tile};
use crate::scene::{Rect, Scene, Stroke, Vec2, area_in, area_rect, cell_rect};
use crate::text::t;

/// Tiles lifted off a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip(Grid<Tile>);

impl Clip {
    fn of(cells: &CellBoard, area: &Area) -> Self {
        let mut tiles = Grid::new(area.size());
        for (index, row) in area.rows.clone().enumerate() {
            tiles.write_row(
                Cell::new(index, 0),
                &cells.tiles.row(row)[area.cols.clone()],
            );
        }
        Self(tiles)
    }

    /// As character art, for the system's clipboard.
    pub fn text(&self) -> String {
        let row = |row: usize| self.0.row(row).into_iter().map(Tile::symbol).chain(['\n']);
        (0..self.0.size().rows).flat_map(row).collect()
    }
}

/// Tiles that were pasted or moved. Until something else changes the board, they can move on without leaving
/// a hole, and without losing what hung over the edge.
struct Floating {
    clip: Clip,
    corner: (isize, isize),
    beneath: Grid<Tile>,
}

pub struct Selection {
    pub area: Area,
    floating: Option<Floating>,
}

impl Selection {
    pub fn new(area: Area) -> Self {
        Self {
            area,
            floating: None,
        }
    }

    pub fn moved(self, history: &mut History, (down, right): (isize, isize)) -> Option<Self> {
        let mut cells = history.puzzle().board.kind().cells()?.clone();
        let floating = self.floating.unwrap_or_else(|| {
            let clip = Clip::of(&cells, &self.area);
            cells.fill(&self.area, Tile::Open);
            Floating {
                clip,
                corner: Cell::ORIGIN.offset_to(self.area.corner()),
                beneath: cells.tiles,
            }
        });
        Some(
            Floating {
                corner: (floating.corner.0 + down, floating.corner.1 + right),
                ..floating
            }
            .land(history),
        )
    }

    pub fn draw(&self, scene: &mut Scene) {
        draw_marquee(scene, area_rect(&self.area));
    }

    pub fn draw_carried(&self, tab: &Tab, offset: Vec2, scene: &mut Scene) {
        let rect = area_rect(&self.area);
        scene.rect(rect, 0.0, scene.palette.ground.faded(0.6));
        scene.rect(rect + offset, 0.0, scene.palette.ground.faded(0.85));
        if let Some(cells) = tab.board().cells().filter(|_| scene.zoom >= 6.0) {
            let seen = area_in(scene.visible - offset, cells.size()).overlap(&self.area);
            for cell in seen
                .cells()
                .filter(|&cell| cells.tiles.get(cell) != Tile::Open)
            {
                scene.rect(
                    cell_rect(cell) + offset,
                    0.0,
                    ghost(scene, cells.tiles.get(cell)),
                );
            }
        }
        draw_marquee(scene, rect + offset);
    }
}

impl Floating {
    fn land(self, history: &mut History) -> Selection {
        let (size, Size { rows, cols }, (top, left)) =
            (self.beneath.size(), self.clip.0.size(), self.corner);
        let span = |start: isize, length: usize| {
            start.max(0) as usize..(start + length as isize).max(0) as usize
        };
        let area = Area {
            rows: span(top, rows),
            cols: span(left, cols),
        }
        .overlap(&size.area());
        change(history, |cells| {
            cells.tiles = self.beneath.clone();
            for row in area.rows.clone().filter(|_| !area.cols.is_empty()) {
                let tiles = self.clip.0.row((row as isize - top) as usize);
                cells.tiles.write_row(
                    Cell::new(row, area.cols.start),
                    &tiles[(-left).max(0) as usize..][..area.cols.len()],
                );
            }
        });
        history.end_step();
        Selection {
            area,
            floating: Some(self),
        }
    }
}

pub fn draw_marquee(scene: &mut Scene, rect: Rect) {
    scene.rect(rect, 0.0, scene.palette.accent.faded(0.12));
    scene.outline(
        rect,
        0.0,
        Stroke::new(scene.pixels(4.0), scene.palette.ground),
    );
    scene.outline(
        rect,
        0.0,
        Stroke::new(scene.pixels(2.0), scene.palette.accent),
    );
}

impl Tab {
    pub fn select_all(&mut self) {
        self.with_tools(|tab| {
            tab.sketching.selection = tab
                .board()
                .cells()
                .map(|cells| Selection::new(cells.size().area()))
        });
    }

    pub fn copy(&mut self) -> Option<Clip> {
        self.with_tools(|tab| {
            Some(Clip::of(
                tab.board().cells()?,
                &tab.sketching.selection.as_ref()?.area,
            ))
        })
    }

    /// Says whether there was a selection.
    pub(super) fn delete_selection(&mut self) -> bool {
        let Some(Selection { area, floating }) = self.sketching.selection.take() else {
            return false;
        };
        change(&mut self.history, |cells| match floating {
            Some(floating) => cells.tiles = floating.beneath,
            None => cells.fill(&area, Tile::Open),
        });
        self.history.end_step();
        true
    }

    /// Lays the tiles under the pointer or at the cursor, and selects them. Returns what could not be pasted.
    pub fn paste(&mut self, clip: &Clip) -> Vec<String> {
        self.with_tools(|tab| {
            let Some(cells) = tab.board().cells() else {
                return vec![t!("paste-needs-tiles")];
            };
            let (size, known, beneath) =
                (cells.size(), tab.board().info().tiles, cells.tiles.clone());
            let is_foreign = |row: usize| clip.0.row(row).iter().any(|tile| !known.contains(tile));
            let has_foreign = (0..clip.0.size().rows).any(is_foreign);
            let native = |cell| {
                Some(clip.0.get(cell))
                    .filter(|tile| known.contains(tile))
                    .unwrap_or_default()
            };
            let clip = if has_foreign {
                Clip(Grid::from_fn(clip.0.size(), native))
            } else {
                clip.clone()
            };

            // Pulled in from the edge, so that as much as possible lands.
            let at = tab.pointed().unwrap_or(tab.sketching.cursor);
            let spare = clip.0.size().last().offset_to(size.last());
            let corner = (
                spare.0.clamp(0, at.row as isize),
                spare.1.clamp(0, at.col as isize),
            );
            tab.sketching.let_go(&mut tab.history);
            tab.sketching.selection = Some(
                Floating {
                    clip,
                    corner,
                    beneath,
                }
                .land(&mut tab.history),
            );
            let losses = [
                has_foreign.then(|| t!("paste-opens-signs")),
                (spare.0.min(spare.1) < 0).then(|| t!("paste-is-cut")),
            ];
            losses.into_iter().flatten().collect()
        })
    }
}
