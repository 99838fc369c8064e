//! The kinds of puzzle. Each is a folder, and this is the one file that lists them.

mod city_map;
mod race_track;
mod snakes;

pub use city_map::CityMap;
pub use race_track::{RaceTrack, Route};
use serde::Deserialize;
pub use snakes::{Overshoot, Roll, SnakesAndLadders, Start, draw_jump};

use crate::error::Result;
use crate::grid::{Grid, Size};
use crate::puzzle::{
    CellBoard, Field, Generate, Insight, Judged, Kind, KindInfo, Lens, Order, Progress, Random,
    Stop, generate,
};
use crate::scene::{Picture, area_rect};

/// A board of any kind, with its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    /// The cheapest road.
    RaceTrack(RaceTrack),
    /// The number of routes.
    CityMap(CityMap),
    /// The fewest rolls.
    SnakesAndLadders(SnakesAndLadders),
}

/// Runs the same code on a board of any kind.
macro_rules! each_kind {
    ($board:expr, $kind:ident => $body:expr) => {
        match $board {
            Board::RaceTrack($kind) => $body,
            Board::CityMap($kind) => $body,
            Board::SnakesAndLadders($kind) => $body,
        }
    };
}

impl From<RaceTrack> for Board {
    fn from(board: RaceTrack) -> Self {
        Self::RaceTrack(board)
    }
}

impl From<CityMap> for Board {
    fn from(board: CityMap) -> Self {
        Self::CityMap(board)
    }
}

impl From<SnakesAndLadders> for Board {
    fn from(board: SnakesAndLadders) -> Self {
        Self::SnakesAndLadders(board)
    }
}

impl Board {
    /// The lowest cost, the number of routes modulo the modulus, or the fewest rolls. It is `None` where a
    /// race track or a snakes board has no route.
    pub fn answer(&self) -> Option<u64> {
        each_kind!(self, kind => kind.answer())
    }

    pub(crate) fn kind(&self) -> &dyn Kind {
        each_kind!(self, kind => kind)
    }

    pub(crate) fn kind_mut(&mut self) -> &mut dyn Kind {
        each_kind!(self, kind => kind)
    }

    pub(crate) fn id(&self) -> KindId {
        match self {
            Self::RaceTrack(_) => KindId::RaceTrack,
            Self::CityMap(_) => KindId::CityMap,
            Self::SnakesAndLadders(_) => KindId::Snakes,
        }
    }

    pub(crate) fn analyse(
        &self,
        lens: &Lens,
        seed: u64,
        progress: &Progress,
    ) -> Result<Insight, Stop> {
        if self.kind().size().count() > lens.most_cells {
            Ok(lens.refusal())
        } else {
            self.kind().look(lens, seed, progress)
        }
    }

    /// A new board of this size and these rules, or a sentence on why there is none.
    pub(crate) fn generated(
        &self,
        order: &Order,
        progress: &Progress,
    ) -> Result<Result<Self, String>, Stop> {
        each_kind!(self, kind => Ok(generate(kind, order, progress)?.map(Self::from)))
    }

    /// A random board of this size that the judge would accept, if it takes boards of this size.
    pub(crate) fn trial(&self, random: &mut Random) -> Self {
        each_kind!(self, kind => kind.trial(random).into())
    }

    pub(crate) fn simplifications(&self) -> Vec<Self> {
        each_kind!(self, kind => kind.simplifications().into_iter().map(Self::from).collect())
    }

    /// The rules that differ from the defaults.
    pub(crate) fn changed_fields(&self) -> Vec<Field> {
        let defaults = self.id().blank(self.kind().size()).kind().fields();
        self.kind()
            .fields()
            .into_iter()
            .filter(|field| !defaults.contains(field))
            .collect()
    }

    pub(crate) fn snakes(&self) -> Option<&SnakesAndLadders> {
        if let Self::SnakesAndLadders(board) = self {
            Some(board)
        } else {
            None
        }
    }

    pub(crate) fn snakes_mut(&mut self) -> Option<&mut SnakesAndLadders> {
        if let Self::SnakesAndLadders(board) = self {
            Some(board)
        } else {
            None
        }
    }

    /// The bare board, for a thumbnail.
    pub(crate) fn picture(&self) -> Picture {
        let board = self.clone();
        Picture::new(area_rect(&self.kind().size().area()), move |scene| {
            board.kind().draw(scene)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KindId {
    RaceTrack,
    CityMap,
    Snakes,
}

impl KindId {
    pub const ALL: [Self; 3] = [Self::RaceTrack, Self::CityMap, Self::Snakes];

    pub fn info(self) -> &'static KindInfo {
        match self {
            Self::RaceTrack => &race_track::INFO,
            Self::CityMap => &city_map::INFO,
            Self::Snakes => &snakes::INFO,
        }
    }

    /// An empty board with the default rules.
    pub fn blank(self, size: Size) -> Board {
        self.with_cells(CellBoard::new(Grid::new(size)))
    }

    /// These cells under the default rules. A kind that has no tiles takes only their size.
    pub fn with_cells(self, cells: CellBoard) -> Board {
        match self {
            Self::RaceTrack => Board::RaceTrack(RaceTrack::new(cells)),
            Self::CityMap => Board::CityMap(CityMap::new(cells)),
            Self::Snakes => Board::SnakesAndLadders(SnakesAndLadders::blank(cells.size())),
        }
    }
}

/// A board as the file has it, not yet checked.
#[derive(Deserialize)]
#[serde(rename = "Board")]
pub enum BoardFile {
    RaceTrack(race_track::RaceTrackFile),
    CityMap(city_map::CityMapFile),
    SnakesAndLadders(snakes::SnakesFile),
}

impl BoardFile {
    pub fn build(self) -> Result<Board> {
        match self {
            Self::RaceTrack(file) => file.build().map(Board::RaceTrack),
            Self::CityMap(file) => file.build().map(Board::CityMap),
            Self::SnakesAndLadders(file) => file.build().map(Board::SnakesAndLadders),
        }
    }
}

#[cfg(test)]
mod tests;
