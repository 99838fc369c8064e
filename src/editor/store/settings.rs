//! Where the editor keeps its own files, and what it remembers between runs.

use std::fs;
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};
use serde::{Deserialize, Serialize};

use crate::disk;
use crate::error::{Result, io_error};

#[derive(Clone, Debug)]
pub struct Places {
    /// Holds the settings and the recovery copies.
    pub state: PathBuf,
    /// The user's own puzzles, unless the settings name another folder.
    pub puzzles: PathBuf,
}

impl Places {
    pub fn of_user() -> Self {
        let project = ProjectDirs::from("", "", "Pathboard");
        let state =
            project.map(|dirs| dirs.state_dir().unwrap_or(dirs.data_local_dir()).to_owned());
        let documents = UserDirs::new().map(|dirs| {
            dirs.document_dir()
                .unwrap_or(dirs.home_dir())
                .join("Pathboard")
        });
        let is_checkout = Path::new("saves/examples").is_dir() && Path::new("Cargo.toml").is_file();
        let puzzles = documents
            .filter(|_| !is_checkout)
            .or_else(|| std::path::absolute("saves").ok());
        Self {
            state: state.unwrap_or_else(|| std::env::temp_dir().join("pathboard")),
            puzzles: puzzles.unwrap_or_default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpenTab {
    File(PathBuf),
    Example(String),
}

/// Stored as JSON. A key that is missing gets its default, so keys may be added but never renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Look,
    pub language: Option<String>,
    pub window_size: Option<[f32; 2]>,
    pub scale_percent: Option<u16>,
    pub hides_gallery: bool,
    pub hides_panel: bool,
    /// The user switched Live off, so Solve does not switch it on.
    pub refuses_live: bool,
    pub folder: Option<PathBuf>,
    pub recent: Vec<PathBuf>,
    pub tabs: Vec<OpenTab>,
    pub active_tab: usize,
}

impl Settings {
    const FILE: &str = "settings.json";
    const MOST_RECENT: usize = 10;

    /// Settings that cannot be read are set aside, and never block the start.
    pub fn load(state: &Path) -> Self {
        let path = state.join(Self::FILE);
        let Ok(bytes) = disk::read(&path) else {
            return Self::default();
        };
        let text = crate::format::decode(&bytes)
            .map(|(text, _)| text)
            .unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_else(|_| {
            fs::rename(&path, path.with_extension("damaged.json")).ok();
            Self::default()
        })
    }

    pub fn save(mut self, state: &Path) -> Result<()> {
        // JSON cannot hold a path that is not Unicode.
        self.recent.retain(|path| path.to_str().is_some());
        self.tabs
            .retain(|tab| !matches!(tab, OpenTab::File(path) if path.to_str().is_none()));
        self.folder.take_if(|path| path.to_str().is_none());
        fs::create_dir_all(state).map_err(|error| io_error(&error, state))?;
        let text =
            serde_json::to_string_pretty(&self).map_err(|error| io_error(&error.into(), state))?;
        disk::write(&state.join(Self::FILE), text.as_bytes())
    }

    pub fn note_recent(&mut self, path: &Path) {
        self.recent.retain(|known| known != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(Self::MOST_RECENT);
    }
}
