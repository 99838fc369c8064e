//! The tools for boards of tiles: brush, line, rectangle, fill, and dragging the start and the goal.

use super::selection::{Selection, draw_marquee};
use super::{Hand, Tool};
use crate::editor::history::History;
use crate::editor::tab::Tab;
use crate::grid::{Area, Cell, flood, line};
use crate::puzzle::{CellBoard, End, Tile};
use crate::scene::{
    Colour, Point, Scene, Stroke as Pen, area_rect, cell_at, cell_rect, centre, nearest_cell,
};

/// A fill is previewed up to this many cells from the pointer.
const PREVIEW_REACH: isize = 60;

pub enum Stroke {
    /// `last` is where the pointer was, which may be off the board.
    Paint {
        tile: Tile,
        last: Point,
    },
    Line {
        tile: Tile,
        from: Cell,
        to: Cell,
    },
    Rectangle {
        tile: Tile,
        from: Cell,
        to: Cell,
    },
    Select {
        from: Cell,
        to: Cell,
    },
    Carry {
        selection: Selection,
        from: Cell,
        to: Cell,
    },
    /// If it never moves, it was a click that lays `tile`.
    MoveEnd {
        end: End,
        click: Option<(Cell, Tile)>,
    },
}

/// Adds a change to the step that is being drawn.
pub fn change(history: &mut History, change: impl FnOnce(&mut CellBoard)) {
    history.extend("draw", |puzzle| {
        puzzle
            .board
            .kind_mut()
            .cells_mut()
            .into_iter()
            .next()
            .map_or((), change)
    });
}

pub fn press(tab: &mut Tab, at: Point, erases: bool, hand: Hand) -> Option<Stroke> {
    let selection = tab.sketching.selection.take();
    let (cells, chosen) = (
        tab.board().cells()?,
        if erases {
            Tile::Open
        } else {
            hand.tile_on(tab)
        },
    );
    let cell = cell_at(at, cells.size())?;
    // A click on the chosen tile opens the cell again, and a drag repeats whichever it did.
    let toggled = if cells.tiles.get(cell) == chosen {
        Tile::Open
    } else {
        chosen
    };
    let grabbed = cells.end_at(cell).filter(|_| !erases);
    Some(
        match (
            hand.tool,
            grabbed,
            selection.filter(|selection| selection.area.contains(cell)),
        ) {
            (Tool::Brush, Some(end), _) => Stroke::MoveEnd {
                end,
                click: Some((cell, toggled)),
            },
            (Tool::Line, ..) => Stroke::Line {
                tile: chosen,
                from: cell,
                to: cell,
            },
            (Tool::Rectangle, ..) => Stroke::Rectangle {
                tile: chosen,
                from: cell,
                to: cell,
            },
            (Tool::Select, _, Some(selection)) if !erases => Stroke::Carry {
                selection,
                from: cell,
                to: cell,
            },
            (Tool::Select, ..) if !erases => Stroke::Select {
                from: cell,
                to: cell,
            },
            (Tool::Fill, ..) => {
                rework(tab, tab.size().count(), move |cells| {
                    let runs = flood(&cells.tiles, cell, &cells.size().area());
                    cells.sparing_ends(|cells| runs.iter().for_each(|run| cells.fill(run, chosen)));
                });
                return None;
            }
            (Tool::Brush | Tool::Select, ..) => Stroke::Paint {
                tile: toggled,
                last: at,
            }
            .drag(tab, at),
        },
    )
}

fn rework(
    tab: &mut Tab,
    cells_touched: usize,
    change: impl FnOnce(&mut CellBoard) + Send + 'static,
) {
    tab.rework(cells_touched, |board| {
        board.kind_mut().cells_mut().map_or((), change)
    });
}

impl Stroke {
    pub fn drag(mut self, tab: &mut Tab, at: Point) -> Self {
        let (size, cell) = (tab.size(), nearest_cell(at, tab.size()));
        match &mut self {
            Self::Paint { tile, last } => {
                // Off the board the brush paints nothing, and does not smear along the edge.
                if let Some((from, to)) = clipped(*last, at, &size.area()) {
                    let cells_met = line(nearest_cell(from, size), nearest_cell(to, size));
                    change(&mut tab.history, |cells| {
                        cells_met.for_each(|cell| cells.tiles.set(cell, *tile))
                    });
                }
                *last = at;
            }
            Self::Line { to, .. }
            | Self::Rectangle { to, .. }
            | Self::Select { to, .. }
            | Self::Carry { to, .. } => *to = cell,
            Self::MoveEnd { end, click } => {
                click.take_if(|(pressed, _)| *pressed != cell);
                change(&mut tab.history, |cells| *cells.end_mut(*end) = cell);
            }
        }
        self
    }

    pub fn release(self, tab: &mut Tab) {
        match self {
            Self::Line { tile, from, to } => {
                change(&mut tab.history, |cells| {
                    line(from, to).for_each(|cell| cells.tiles.set(cell, tile))
                });
            }
            Self::Rectangle { tile, from, to } => {
                let area = Area::between(from, to);
                rework(tab, area.size().count(), move |cells| {
                    cells.fill(&area, tile)
                });
            }
            Self::Select { from, to } => {
                tab.sketching.selection = Some(Selection::new(Area::between(from, to)))
            }
            Self::Carry {
                selection,
                from,
                to,
            } => tab.sketching.selection = selection.moved(&mut tab.history, from.offset_to(to)),
            Self::MoveEnd {
                click: Some((cell, tile)),
                ..
            } => change(&mut tab.history, |cells| cells.tiles.set(cell, tile)),
            Self::Paint { .. } | Self::MoveEnd { .. } => {}
        }
        tab.history.end_step();
    }

    pub fn draw(&self, tab: &Tab, scene: &mut Scene) {
        match *self {
            Self::Line { tile, from, to } if scene.shows_shapes() => {
                for cell in line(from, to)
                    .filter(|&cell| scene.shows(centre(cell)))
                    .collect::<Vec<_>>()
                {
                    scene.rect(cell_rect(cell), 0.0, ghost(scene, tile));
                }
            }
            Self::Line { tile, from, to } => scene.line(
                [centre(from), centre(to)],
                scene.pixels(2.0).max(1.0),
                ghost(scene, tile),
            ),
            Self::Rectangle { tile, from, to } => {
                scene.rect(area_rect(&Area::between(from, to)), 0.0, ghost(scene, tile));
                draw_marquee(scene, area_rect(&Area::between(from, to)));
            }
            Self::Select { from, to } => draw_marquee(scene, area_rect(&Area::between(from, to))),
            Self::Carry {
                ref selection,
                from,
                to,
            } => selection.draw_carried(tab, centre(to) - centre(from), scene),
            Self::Paint { .. } | Self::MoveEnd { .. } => {}
        }
    }
}

/// The part of a straight move that lies over the area.
fn clipped(from: Point, to: Point, area: &Area) -> Option<(Point, Point)> {
    let (rect, way) = (area_rect(area), to - from);
    let (mut enter, mut leave) = (0.0f64, 1.0f64);
    for (start, change, low, high) in [
        (from.x, way.x, rect.x0, rect.x1),
        (from.y, way.y, rect.y0, rect.y1),
    ] {
        if change != 0.0 {
            let (a, b) = ((low - start) / change, (high - start) / change);
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        } else if !(low..high).contains(&start) {
            return None;
        }
    }
    (enter <= leave).then(|| (from + way * enter, from + way * leave))
}

/// The colour in which a tile is previewed.
pub fn ghost(scene: &Scene, tile: Tile) -> Colour {
    let palette = scene.palette;
    [
        palette.ground.mixed(palette.accent, 0.2).faded(0.8),
        palette.wall.faded(0.6),
        palette.sign.faded(0.5),
    ][tile as usize]
}

/// What a press on this cell would reach.
pub fn draw_hover(tab: &Tab, cell: Cell, hand: Hand, scene: &mut Scene) {
    if let Some(cells) = tab.board().cells().filter(|_| hand.tool == Tool::Fill) {
        let corner = |reach: isize| {
            cells
                .size()
                .nearest(cell.row as isize + reach, cell.col as isize + reach)
        };
        let (runs, colour) = (
            flood(
                &cells.tiles,
                cell,
                &Area::between(corner(-PREVIEW_REACH), corner(PREVIEW_REACH)),
            ),
            ghost(scene, hand.tile_on(tab)),
        );
        for run in runs {
            scene.rect(area_rect(&run), 0.0, colour.faded(0.5));
        }
    }
    scene.outline(
        cell_rect(cell),
        0.04,
        Pen::new(scene.pixels(2.0), scene.palette.accent.faded(0.7)),
    );
}
