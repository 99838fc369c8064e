//! The picture that stands for a kind, where one is chosen.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::built_in::example_puzzle;
use crate::kinds::KindId;
use crate::scene::Picture;

/// Its first example, or else an empty board.
pub fn of(kind: KindId) -> &'static Picture {
    static PICTURES: LazyLock<HashMap<KindId, Picture>> = LazyLock::new(|| {
        let mut pictures = HashMap::new();
        for &kind in KindId::ALL {
            let board = match kind.info().examples.first() {
                Some(example) => example_puzzle(example).board,
                None => kind.blank(kind.info().default_size),
            };
            pictures.insert(kind, board.picture());
        }
        pictures
    });
    &PICTURES[&kind]
}
