//! What the library tells of a board.

use super::rules::CityMap;
use crate::tiles::Tile;

impl CityMap {
    /// How many rows it has.
    ///
    /// ```
    /// let board = pathboard::CityMap::from_rows(&[".#.", ".+."])?;
    /// assert_eq!(board.rows(), 2);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn rows(&self) -> usize {
        self.cells.size().rows
    }

    /// How many columns it has.
    ///
    /// ```
    /// let board = pathboard::CityMap::from_rows(&[".#.", ".+."])?;
    /// assert_eq!(board.columns(), 3);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn columns(&self) -> usize {
        self.cells.size().cols
    }

    /// The `(row, column)` of the start.
    ///
    /// ```
    /// let board = pathboard::CityMap::from_rows(&[".#.", ".+."])?;
    /// assert_eq!(board.start(), (0, 0));
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn start(&self) -> (usize, usize) {
        (self.cells.start.row, self.cells.start.col)
    }

    /// The `(row, column)` of the goal.
    ///
    /// ```
    /// let board = pathboard::CityMap::from_rows(&[".#.", ".+."])?;
    /// assert_eq!(board.goal(), (1, 2));
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn goal(&self) -> (usize, usize) {
        (self.cells.goal.row, self.cells.goal.col)
    }

    /// Whether a `(row, column)` is blocked. One that is off the board is not.
    ///
    /// ```
    /// let board = pathboard::CityMap::from_rows(&[".#.", ".+."])?;
    /// assert!(board.is_wall((0, 1)) && !board.is_wall((1, 1)));
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn is_wall(&self, cell: (usize, usize)) -> bool {
        self.cells.tile_at(cell) == Some(Tile::Wall)
    }

    /// Whether routes may only go straight through a `(row, column)`.
    ///
    /// ```
    /// let board = pathboard::CityMap::from_rows(&[".#.", ".+."])?;
    /// assert!(board.is_straight_only((1, 1)));
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn is_straight_only(&self, cell: (usize, usize)) -> bool {
        self.cells.tile_at(cell) == Some(Tile::StraightOnly)
    }

    /// The number modulo which routes are counted.
    ///
    /// ```
    /// let board = pathboard::CityMap::from_rows(&[".#.", ".+."])?;
    /// assert_eq!(board.modulus(), 20_170_805);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn modulus(&self) -> u32 {
        self.modulus
    }
}
