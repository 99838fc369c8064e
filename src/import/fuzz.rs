//! The check that the tests and the fuzzer make of any bytes.

use super::read::{read, readings};
use super::reading::ImportHints;
use crate::kinds::KindId;
use crate::model::{Puzzle, Workbook};

/// Reads them as each kind, and as the window does. Whatever is read must save and open unchanged.
pub fn read_every_way(bytes: &[u8]) {
    let mut all = readings(bytes).unwrap_or_default();
    for &kind in KindId::ALL {
        let hints = ImportHints {
            kind: Some(kind),
            ..ImportHints::default()
        };
        all.extend(read(bytes, &hints));
    }
    for reading in all {
        let read_back = Puzzle::from_ron(&reading.puzzle.to_ron());
        assert_eq!(read_back.as_ref(), Ok(&reading.puzzle));
        let workbook = reading.into_workbook();
        let text = workbook.to_ron();
        let read_back = Workbook::from_ron(&text).expect("what is written can be read");
        assert!(read_back.puzzles().eq(workbook.puzzles()));
        assert_eq!(read_back.to_ron(), text);
        assert!(text.len() <= workbook.file_bytes());
    }
}
