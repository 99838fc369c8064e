//! A grid of tiles with a start and a goal. Each kind with tiles wraps one.

use serde::de::{Deserialize, Deserializer, Error as _, SeqAccess, Visitor};

use super::random::{Random, pick};
use super::{Anchor, Field, KindInfo, Tile, Turn, Value};
use crate::error::{Error, Result};
use crate::grid::{Area, Cell, Grid, Size};
use crate::text::{excerpt, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellBoard {
    pub tiles: Grid<Tile>,
    pub start: Cell,
    pub goal: Cell,
}

impl CellBoard {
    pub const LONGEST_SIDE: u32 = 4096;

    /// With the start at the top left and the goal at the bottom right.
    pub fn new(tiles: Grid<Tile>) -> Self {
        Self {
            start: Cell::ORIGIN,
            goal: tiles.size().last(),
            tiles,
        }
    }

    pub fn from_rows(rows: &[impl AsRef<str>], kind: &KindInfo) -> Result<Self> {
        let size = Size::new(
            rows.len(),
            rows.first().map_or(0, |row| row.as_ref().chars().count()),
        );
        kind.check_size(size)
            .map_err(|error| error.in_field("cells"))?;
        let mut by_symbol = [None; 128];
        for &tile in kind.tiles {
            by_symbol[tile.symbol() as usize] = Some(tile);
        }
        let mut tiles = Grid::new(size);
        let mut values = Vec::with_capacity(size.cols);
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            let fault = |cause| Error::new(cause).in_item("cells", row);
            values.clear();
            values.extend(
                text.bytes()
                    .map_while(|byte| *by_symbol.get(usize::from(byte))?),
            );
            if let Some(symbol) = text[values.len()..].chars().next() {
                let known = kind
                    .tiles
                    .iter()
                    .map(|tile| format!("'{}'", tile.symbol()))
                    .collect::<Vec<_>>();
                let (cell, symbol) = (
                    Cell::new(row, values.len()).to_string(),
                    excerpt(&symbol.to_string()),
                );
                return Err(fault(t!(
                    "error-strange-cell",
                    cell = cell,
                    value = symbol,
                    known = known.join(", ")
                )));
            }
            if values.len() != size.cols {
                return Err(fault(t!(
                    "error-ragged",
                    row = row.to_string(),
                    found = values.len(),
                    expected = size.cols
                )));
            }
            tiles.write_row(Cell::new(row, 0), &values);
        }
        Ok(Self::new(tiles))
    }

    /// Moves the ends that are given.
    pub fn with_ends<N>(mut self, start: Option<(N, N)>, goal: Option<(N, N)>) -> Result<Self>
    where
        N: Copy + std::fmt::Display + TryInto<usize>,
    {
        self.start = start.map_or(Ok(self.start), |start| {
            Field::cell("start", start, self.size())
        })?;
        self.goal = goal.map_or(Ok(self.goal), |goal| Field::cell("goal", goal, self.size()))?;
        Ok(self)
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.tiles.get(cell) == Tile::Wall
    }

    pub fn end_at(&self, cell: Cell) -> Option<End> {
        [(self.goal, End::Goal), (self.start, End::Start)]
            .into_iter()
            .find(|end| end.0 == cell)
            .map(|end| end.1)
    }

    pub fn end_mut(&mut self, end: End) -> &mut Cell {
        if end == End::Start {
            &mut self.start
        } else {
            &mut self.goal
        }
    }

    pub fn fields(&self) -> Vec<Field> {
        let field = |name, cell| Field::new(name, Value::Cell(cell, self.size()));
        vec![field("start", self.start), field("goal", self.goal)]
    }

    pub fn set(&mut self, field: &Field) {
        if let Value::Cell(cell, _) = field.value {
            *self.end_mut(if field.name == "start" {
                End::Start
            } else {
                End::Goal
            }) = cell;
        }
    }

    pub fn describe(&self, cell: Cell, kind: &KindInfo) -> String {
        let (at, tile) = (cell.to_string(), kind.tile_name(self.tiles.get(cell)));
        match self.end_at(cell) {
            Some(End::Start) => t!("cell-start", cell = at, tile = tile),
            Some(End::Goal) => t!("cell-goal", cell = at, tile = tile),
            None => t!("cell-plain", cell = at, tile = tile),
        }
    }

    pub fn row_symbols(&self, row: usize) -> String {
        self.tiles.row(row).into_iter().map(Tile::symbol).collect()
    }

    pub fn file_lines(&self) -> Vec<String> {
        let rows = (0..self.size().rows).map(|row| format!("    \"{}\",", self.row_symbols(row)));
        ["cells: [".to_owned()]
            .into_iter()
            .chain(rows)
            .chain(["],".to_owned()])
            .collect()
    }

    pub fn matrix_row(&self, row: usize) -> Vec<i64> {
        self.tiles
            .row(row)
            .into_iter()
            .map(|tile| tile as i64)
            .collect()
    }

    pub fn fill(&mut self, area: &Area, tile: Tile) {
        let run = vec![tile; area.cols.len()];
        for row in area.rows.clone() {
            self.tiles.write_row(Cell::new(row, area.cols.start), &run);
        }
    }

    /// Makes a change, but leaves the tiles under the start and the goal as they were.
    pub fn sparing_ends(&mut self, change: impl FnOnce(&mut Self)) {
        let kept = [self.start, self.goal].map(|end| (end, self.tiles.get(end)));
        change(self);
        for (end, tile) in kept {
            self.tiles.set(end, tile);
        }
    }

    pub fn invert(&mut self) {
        let inverse = |tile: Tile| [Tile::Wall, Tile::Open, Tile::StraightOnly][tile as usize];
        self.sparing_ends(|board| {
            board.tiles = Grid::from_fn(board.size(), |cell| inverse(board.tiles.get(cell)))
        });
    }

    pub fn open_ends(&mut self) {
        self.tiles.set(self.start, Tile::Open);
        self.tiles.set(self.goal, Tile::Open);
    }

    pub fn clear(&mut self) {
        self.tiles = Grid::new(self.size());
    }

    pub fn turn(&mut self, turn: Turn) {
        let (old, new) = (self.size(), turn.size(self.size()));
        self.tiles = Grid::from_fn(new, |cell| self.tiles.get(turn.inverse().cell(cell, new)));
        (self.start, self.goal) = (turn.cell(self.start, old), turn.cell(self.goal, old));
    }

    pub fn resize(&mut self, size: Size, anchor: Anchor) {
        let (old, (down, right)) = (self.size(), anchor.offset(self.size(), size));
        let moved = |end| {
            self.corner_after_resize(end, size).unwrap_or_else(|| {
                let cell = if end == End::Start {
                    self.start
                } else {
                    self.goal
                };
                size.nearest(cell.row as isize + down, cell.col as isize + right)
            })
        };
        (self.start, self.goal) = (moved(End::Start), moved(End::Goal));
        let source = |cell| old.shift(cell, (-down, -right));
        self.tiles = Grid::from_fn(size, |cell| {
            source(cell).map_or(Tile::Open, |cell| self.tiles.get(cell))
        });
    }

    /// An end in a corner stays in that corner. On a thin board, each leans to its usual one.
    fn corner_after_resize(&self, end: End, size: Size) -> Option<Cell> {
        let (cell, last) = (
            if end == End::Start {
                self.start
            } else {
                self.goal
            },
            self.size().last(),
        );
        let edge = |at: usize, old_last: usize, new_last: usize| match (at == 0, at == old_last) {
            (true, true) if end == End::Start => Some(0),
            (_, true) => Some(new_last),
            (true, false) => Some(0),
            (false, false) => None,
        };
        Some(Cell::new(
            edge(cell.row, last.row, size.rows - 1)?,
            edge(cell.col, last.col, size.cols - 1)?,
        ))
    }

    pub fn resize_losses(&self, size: Size, anchor: Anchor) -> Vec<String> {
        let offset = anchor.offset(self.size(), size);
        let is_cut = |cell| size.shift(cell, offset).is_none();
        let cut_in_row = |row| {
            let tiles = self.tiles.row(row).into_iter().enumerate();
            tiles
                .filter(|&(col, tile)| tile != Tile::Open && is_cut(Cell::new(row, col)))
                .count()
        };
        let count: usize = (0..self.size().rows).map(cut_in_row).sum();
        let is_pushed = |end, cell| is_cut(cell) && self.corner_after_resize(end, size).is_none();
        let losses = [
            (count > 0).then(|| t!("resize-cuts-cells", count = count)),
            is_pushed(End::Start, self.start).then(|| t!("resize-moves-start")),
            is_pushed(End::Goal, self.goal).then(|| t!("resize-moves-goal")),
        ];
        losses.into_iter().flatten().collect()
    }
}

impl CellBoard {
    /// Opens a random staircase from the start to the goal.
    pub fn open_a_way(&mut self, random: &mut Random) {
        let (mut cell, goal) = (self.start, self.goal);
        self.tiles.set(cell, Tile::Open);
        while cell != goal {
            let (down, right) = cell.offset_to(goal);
            let goes_down = pick(random, cell.distance(goal)) < down.unsigned_abs();
            cell = self
                .size()
                .shift(
                    cell,
                    if goes_down {
                        (down.signum(), 0)
                    } else {
                        (0, right.signum())
                    },
                )
                .unwrap_or(goal);
            self.tiles.set(cell, Tile::Open);
        }
    }
}

/// The `cells` of a file. Reading stops at the first row past the limit, before memory is taken for the rest.
pub struct Rows(pub Vec<String>);

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("[\"...\", \"...\"]")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        let most = CellBoard::LONGEST_SIDE as usize;
        while let Some(row) = rows.next_element::<String>()? {
            if self.0.len() == most || row.chars().nth(most).is_some() {
                return Err(A::Error::custom(t!("error-too-large", most = most)));
            }
            self.0.push(row);
        }
        Ok(self)
    }
}
