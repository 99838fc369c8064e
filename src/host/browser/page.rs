//! What the host needs of the web page that it runs in. The tests have one in memory.

use std::time::Duration;

use crate::error::Error;
use crate::host::interface::ClipboardContent;
use crate::text::t;

pub trait WebPage: Send + Sync {
    fn now(&self) -> Duration;
    fn random(&self) -> u32;
    /// Without its fragment.
    fn address(&self) -> String;

    /// The browser's store, which all its tabs share.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
    /// A store of this tab's own, which outlives a reload.
    fn get_for_tab(&self, key: &str) -> Option<String>;
    fn set_for_tab(&self, key: &str, value: &str);

    /// Opens the browser's picker. The page answers with `BrowserHost::picked`.
    fn pick(&self, is_folder: bool);
    fn download(&self, name: &str, bytes: &[u8]);
    /// Has a worker make the file, and downloads it. The page answers with `BrowserHost::exported`.
    fn export(&self, name: &str, format: &str, svgs: &[String]);
    fn stop_export(&self);
    /// The page answers with `HostEvent::Copied`.
    fn copy(&self, copied: ClipboardContent);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Forbidden,
}

impl From<StorageError> for Error {
    fn from(fault: StorageError) -> Self {
        Self::new(match fault {
            StorageError::Full => t!("browser-store-full"),
            StorageError::Forbidden => t!("browser-store-forbidden"),
        })
    }
}
