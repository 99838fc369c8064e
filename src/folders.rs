//! Finds the files that a class has handed in, in a folder and below it.

use std::path::{Path, PathBuf};

/// A course's site gives a folder for each student, inside one for the homework.
const DEEPEST: usize = 3;

/// The files in a folder and below it that are not hidden, in natural order. Anything else, and a
/// folder with no files, stands for itself, so that reading it says what is wrong. `list` gives what
/// is in a folder, and `None` for a file.
pub fn files_in(path: &Path, list: &dyn Fn(&Path) -> Option<Vec<PathBuf>>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    add_files(path, DEEPEST, list, &mut files);
    if files.is_empty() {
        files.push(path.to_owned());
    }
    files
}

fn add_files(
    path: &Path,
    depth_left: usize,
    list: &dyn Fn(&Path) -> Option<Vec<PathBuf>>,
    files: &mut Vec<PathBuf>,
) {
    let listed = if depth_left > 0 { list(path) } else { None };
    let Some(mut inside) = listed else {
        files.push(path.to_owned());
        return;
    };
    // Without its ending, "Kim" comes before "Kim (1)", as it was downloaded.
    let name = |path: &PathBuf| {
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    inside.retain(|entry| !name(entry).starts_with('.') && name(entry) != "__MACOSX");
    inside.sort_by(|a, b| natord::compare(&name(a), &name(b)));
    for entry in inside {
        add_files(&entry, depth_left - 1, list, files);
    }
}
