//! The functions of `assets/web/page.js`, as the host wants them.

use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::host::{ClipboardContent, StorageError, WebPage};

#[wasm_bindgen(js_namespace = pathboardPage)]
extern "C" {
    fn now() -> f64;
    fn address() -> String;
    fn keys() -> Vec<String>;
    fn get(key: &str, is_for_tab: bool) -> Option<String>;
    /// It gives "full" or "forbidden" if it fails.
    fn put(key: &str, value: &str, is_for_tab: bool) -> Option<String>;
    fn remove(key: &str);
    fn pick(is_folder: bool);
    fn download(name: &str, bytes: &[u8]);
    fn render(name: &str, format: &str, svgs: Vec<String>);
    fn stop_rendering();
    pub fn title(text: &str);
    pub fn fullscreen(is_on: bool);
    pub fn paste();
    fn copy_text(text: &str);
    fn copy_picture(width: usize, height: usize, rgba: &[u8]);
}

pub struct JsPage;

impl WebPage for JsPage {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }

    fn random(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn address(&self) -> String {
        address()
    }

    fn keys(&self) -> Vec<String> {
        keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        get(key, false)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        match put(key, value, false).as_deref() {
            None => Ok(()),
            Some("full") => Err(StorageError::Full),
            Some(_) => Err(StorageError::Forbidden),
        }
    }

    fn remove(&self, key: &str) {
        remove(key);
    }

    fn get_for_tab(&self, key: &str) -> Option<String> {
        get(key, true)
    }

    fn set_for_tab(&self, key: &str, value: &str) {
        put(key, value, true);
    }

    fn pick(&self, is_folder: bool) {
        pick(is_folder);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        download(name, bytes);
    }

    fn export(&self, name: &str, format: &str, svgs: &[String]) {
        render(name, format, svgs.to_vec());
    }

    fn stop_export(&self) {
        stop_rendering();
    }

    fn copy(&self, copied: ClipboardContent) {
        match copied {
            ClipboardContent::Text(text) => copy_text(&text),
            ClipboardContent::Picture(pixels) => {
                copy_picture(pixels.size[0], pixels.size[1], &pixels.rgba)
            }
        }
    }
}
