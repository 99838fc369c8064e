//! Finds the files that a class has handed in, in a folder and below it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// A course's site gives a folder for each student, inside one for the homework.
const MAX_DEPTH: usize = 3;

/// What systems and tools leave in folders. Any other name may be a student's, even with a dot first.
pub fn is_clutter(name: &str) -> bool {
    const CLUTTER: [&str; 12] = [
        ".DS_Store",
        ".localized",
        "__MACOSX",
        ".directory",
        "Thumbs.db",
        "desktop.ini",
        ".git",
        ".gitignore",
        ".idea",
        ".vscode",
        ".venv",
        ".ipynb_checkpoints",
    ];
    CLUTTER.contains(&name) || name.starts_with("._") || name.starts_with(".~lock.")
}

/// The files in a folder and below it, but for clutter, in natural order. Anything else, and a
/// folder with no files, stands for itself, so that reading it says what is wrong. `list` gives what
/// is in a folder, and `None` for a file.
pub fn files_in(path: &Path, list: &dyn Fn(&Path) -> Option<Vec<PathBuf>>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    add_files(path, MAX_DEPTH, list, &mut files);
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
    inside.retain(|entry| !is_clutter(&name_of(entry)));
    inside.sort_by(|a, b| natord::compare(&stem_of(a), &stem_of(b)));
    for entry in inside {
        add_files(&entry, depth_left - 1, list, files);
    }
}

/// In any case of letters, since people type `.RON` and `.PNG` too.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case(extension))
}

/// The last part of a path, as text.
pub fn name_of(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// A file's name without its extension, as text.
pub fn stem_of(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}
