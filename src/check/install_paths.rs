//! Where programs are installed.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::file::folders::name_of;

const USUAL_FOLDERS: [&str; 3] = ["/opt/homebrew/bin", "/usr/local/bin", "/usr/local/go/bin"];
const USUAL_FOLDERS_AT_HOME: [&str; 7] = [
    ".pyenv/shims",
    ".sdkman/candidates/java/current/bin",
    ".volta/bin",
    ".local/bin",
    "miniconda3/bin",
    "miniforge3/bin",
    "anaconda3/bin",
];

/// An app that is started from Finder or a menu has only the system's folders on its `PATH`, so the usual
/// places come after them. A `PATH` without `/usr/bin` was made so on purpose, and is left alone.
fn folders_to_search() -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    if !folders.iter().any(|folder| folder == Path::new("/usr/bin")) {
        return folders;
    }
    folders.extend(USUAL_FOLDERS.map(PathBuf::from));
    if let Some(home) = env::home_dir() {
        folders.extend(USUAL_FOLDERS_AT_HOME.map(|folder| home.join(folder)));
        let versions = fs::read_dir(home.join(".nvm/versions/node")).into_iter();
        let versions = versions.flatten().flatten().map(|entry| entry.path());
        let newest = versions.max_by(|a, b| natord::compare(&name_of(a), &name_of(b)));
        folders.extend(newest.map(|version| version.join("bin")));
    }
    folders
}

/// The absolute path for a bare name or a path. On Windows `.exe` may be left out.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    let mut places = vec![name.to_owned()];
    if name.components().count() == 1 {
        let folders = folders_to_search();
        places = folders.iter().map(|folder| folder.join(name)).collect();
    }
    for place in places {
        let mut with_suffix = place.clone().into_os_string();
        with_suffix.push(EXE_SUFFIX);
        // The Microsoft Store's programs are links that cannot be followed.
        let exists =
            |path: &PathBuf| path.is_file() || (cfg!(windows) && path.symlink_metadata().is_ok());
        if let Some(found) = [with_suffix.into(), place].into_iter().find(exists) {
            return std::path::absolute(found).ok();
        }
    }
    None
}

/// The `PATH` to run this program with.
pub fn search_path(program: &Path) -> OsString {
    let own = program.parent().map(Path::to_owned);
    env::join_paths(own.into_iter().chain(folders_to_search())).unwrap_or_default()
}

/// The folder that holds a program with its libraries, or the program itself if it stands alone.
pub fn installation_of(program: &Path) -> PathBuf {
    let outermost = |name: &str| program.ancestors().filter(|up| up.ends_with(name)).last();
    let bin = program.parent().filter(|folder| folder.ends_with("bin"));
    // The packages of npm and of Homebrew use one another.
    let installation = outermost("node_modules")
        .or_else(|| outermost("Cellar")?.parent())
        .or_else(|| bin?.parent());
    installation.unwrap_or(program).to_owned()
}
