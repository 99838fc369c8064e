//! Where the editor keeps its own files, and reading and writing the settings there.

use std::fs;
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use crate::error::{Result, io_error};
use crate::file::{self, disk};
use crate::host::settings::{OpenTab, Settings};

const SETTINGS_FILE: &str = "settings.json";

#[derive(Clone, Debug)]
pub struct AppFolders {
    /// Holds the settings and the recovery copies.
    pub state: PathBuf,
    /// The user's own puzzles, unless the settings name another folder.
    pub puzzles: PathBuf,
}

impl AppFolders {
    pub fn of_user() -> Self {
        Self {
            state: state_folder(),
            puzzles: puzzles_folder(),
        }
    }

    /// Settings that cannot be read are set aside, and never block the start.
    pub fn read_settings(&self) -> Settings {
        let path = self.state.join(SETTINGS_FILE);
        let Ok(bytes) = disk::read(&path) else {
            return Settings::default();
        };
        if let Ok((text, _)) = file::decode(&bytes)
            && let Ok(settings) = serde_json::from_str(&text)
        {
            return settings;
        }
        fs::rename(&path, path.with_extension("damaged.json")).ok();
        Settings::default()
    }

    pub fn write_settings(&self, mut settings: Settings) -> Result<()> {
        // JSON cannot hold a path that is not Unicode.
        let is_unicode = |path: &Path| path.to_str().is_some();
        settings.recent.retain(|path| is_unicode(path));
        settings.folder = settings.folder.filter(|path| is_unicode(path));
        settings.tabs.retain(|tab| match tab {
            OpenTab::File(path) => is_unicode(path),
            OpenTab::Example(_) => true,
        });

        let state = &self.state;
        fs::create_dir_all(state).map_err(|error| io_error(&error, state))?;
        let text = serde_json::to_string_pretty(&settings)
            .map_err(|error| io_error(&error.into(), state))?;
        disk::write(&state.join(SETTINGS_FILE), text.as_bytes())
    }
}

fn state_folder() -> PathBuf {
    match ProjectDirs::from("", "", "Pathboard") {
        Some(dirs) => dirs.state_dir().unwrap_or(dirs.data_local_dir()).into(),
        None => std::env::temp_dir().join("pathboard"),
    }
}

/// In a checkout of Pathboard it is `saves`, and elsewhere a folder among the user's documents.
fn puzzles_folder() -> PathBuf {
    let is_checkout = Path::new("saves/examples").is_dir() && Path::new("Cargo.toml").is_file();
    match UserDirs::new() {
        Some(folders) if !is_checkout => folders
            .document_dir()
            .unwrap_or(folders.home_dir())
            .join("Pathboard"),
        _ => std::path::absolute("saves").unwrap_or_default(),
    }
}
