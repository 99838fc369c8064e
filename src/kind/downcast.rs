//! Gets a board back as its own type.
//!
//! An algorithm, an analysis or a style is one plain value, which code outside its kind can list and
//! keep. Its function therefore gets the board as `dyn Any`.

use std::any::Any;

const OTHER_KIND: &str = "a kind's functions are only called on its own boards";

pub fn downcast<K: Any>(board: &dyn Any) -> &K {
    board.downcast_ref().expect(OTHER_KIND)
}

pub fn downcast_mut<K: Any>(board: &mut dyn Any) -> &mut K {
    board.downcast_mut().expect(OTHER_KIND)
}
