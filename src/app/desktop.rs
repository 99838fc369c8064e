//! Opens the window, and joins it to an editor on the desktop.

use std::path::PathBuf;
use std::sync::Arc;

use egui::ViewportBuilder;

use super::background_paste::BackgroundPaste;
use super::window::App;
use crate::check;
use crate::editor::Editor;
use crate::error::{Error, Result};
use crate::host::{AppFolders, DesktopHost, Settings, x11_clipboard};
use crate::text::{Language, t};

const DEFAULT_SIZE: [f32; 2] = [1280.0, 720.0];
const MIN_SIZE: [f32; 2] = [360.0, 360.0];
const MAX_SIDE: f32 = 16_384.0;

/// Returns when the window is closed.
pub fn run(files: Vec<PathBuf>) -> Result<()> {
    let folders = AppFolders::of_user();
    let settings = folders.read_settings();
    Language::preferred(settings.language.as_deref()).activate();

    let paste = x11_clipboard().map(BackgroundPaste::new);
    let options = eframe::NativeOptions {
        clipboard_shortcuts: paste.is_none(),
        viewport: viewport(&settings),
        event_loop_builder: Some(Box::new(without_system_menu)),
        ..Default::default()
    };
    let mut has_opened = false;
    let create: eframe::AppCreator = Box::new(|creation| {
        has_opened = true;
        leave_the_console();
        let context = &creation.egui_ctx;
        let host = DesktopHost::new(folders, Arc::new(context.clone())).with_dialogs();
        let editor = Editor::new(Arc::new(host), settings, &files);
        let mut app = App::new(context, editor);
        app.paste = paste;
        Ok(Box::new(app))
    });
    let outcome = eframe::run_native("Pathboard", options, create);
    check::stop_all();
    match outcome {
        Ok(()) => Ok(()),
        Err(_) if has_opened => Err(Error::new(t!("error-display-lost"))),
        Err(eframe::Error::WinitEventLoop(_)) => Err(Error::new(t!("error-no-display"))),
        Err(_) => Err(Error::new(t!("error-no-graphics"))),
    }
}

fn viewport(settings: &Settings) -> ViewportBuilder {
    let is_sane = |side: &f32| (MIN_SIZE[1]..MAX_SIDE).contains(side);
    let size = match settings.window_size {
        Some(size) if size.iter().all(is_sane) => size,
        _ => DEFAULT_SIZE,
    };
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    ViewportBuilder::default()
        .with_app_id("pathboard")
        .with_inner_size(size)
        .with_min_inner_size(MIN_SIZE)
        .with_icon(icon.unwrap_or_default())
}

/// The Quit in macOS's own menu ends a program unasked. Without it, Cmd+Q is our shortcut.
#[cfg(target_os = "macos")]
fn without_system_menu<T>(builder: &mut eframe::EventLoopBuilder<T>) {
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
}

#[cfg(not(target_os = "macos"))]
fn without_system_menu<T>(_: &mut eframe::EventLoopBuilder<T>) {}

/// Closing a console ends every program that is attached to it.
#[cfg(windows)]
#[expect(unsafe_code)]
fn leave_the_console() {
    // SAFETY: it takes no pointer, and with no console it does nothing.
    unsafe { windows::Win32::System::Console::FreeConsole() }.ok();
}

#[cfg(not(windows))]
fn leave_the_console() {}
