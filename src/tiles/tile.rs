//! What a cell can hold, on the kinds of board that are made of tiles.

/// The discriminants are the numbers in the judges' matrices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Open = 0,
    Wall = 1,
    StraightOnly = 2,
}

impl Tile {
    pub const ALL: [Self; 3] = [Self::Open, Self::Wall, Self::StraightOnly];

    pub fn id(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Wall => "wall",
            Self::StraightOnly => "straight-only",
        }
    }

    /// As in the file.
    pub fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Wall => '#',
            Self::StraightOnly => '+',
        }
    }
}
