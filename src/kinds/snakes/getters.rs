//! What the library tells of a board.

use super::rules::{Overshoot, SnakesAndLadders, Start};

impl SnakesAndLadders {
    /// How many rows it has.
    ///
    /// ```
    /// let board = pathboard::SnakesAndLadders::new(3, 2)?.with_jump(2, 5)?;
    /// assert_eq!(board.rows(), 2);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// How many columns it has.
    ///
    /// ```
    /// let board = pathboard::SnakesAndLadders::new(3, 2)?.with_jump(2, 5)?;
    /// assert_eq!(board.columns(), 3);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn columns(&self) -> usize {
        self.size.cols
    }

    /// Where the ladder or the snake that starts on a square ends, if one does.
    ///
    /// ```
    /// let board = pathboard::SnakesAndLadders::new(3, 2)?.with_jump(2, 5)?;
    /// assert_eq!((board.jump(2), board.jump(5)), (Some(5), None));
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn jump(&self, from: u32) -> Option<u32> {
        self.jumps.get(&from).copied()
    }

    /// Each jump as `(from, to)`, in order of the square on which it starts.
    ///
    /// ```
    /// let board = pathboard::SnakesAndLadders::new(3, 2)?.with_jump(2, 5)?;
    /// assert!(board.jumps().eq([(2, 5)]));
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn jumps(&self) -> impl ExactSizeIterator<Item = (u32, u32)> + '_ {
        self.jumps.iter().map(|(&from, &to)| (from, to))
    }

    /// How many faces the die has.
    ///
    /// ```
    /// let board = pathboard::SnakesAndLadders::new(3, 2)?.with_jump(2, 5)?;
    /// assert_eq!(board.die(), 6);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn die(&self) -> u32 {
        self.die
    }

    /// Where the token stands before the first roll.
    ///
    /// ```
    /// let board = pathboard::SnakesAndLadders::new(3, 2)?.with_jump(2, 5)?;
    /// assert_eq!(board.start(), pathboard::Start::FirstSquare);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn start(&self) -> Start {
        self.start
    }

    /// What a roll past the last square does.
    ///
    /// ```
    /// let board = pathboard::SnakesAndLadders::new(3, 2)?.with_jump(2, 5)?;
    /// assert_eq!(board.overshoot(), pathboard::Overshoot::Stay);
    /// # Ok::<(), pathboard::Error>(())
    /// ```
    pub fn overshoot(&self) -> Overshoot {
        self.overshoot
    }
}
