//! The clipboard under X11, where the window must not wait for it.

/// A way to read it, which may block. There is none on other systems, or under Wayland.
#[cfg(target_os = "linux")]
pub fn x11_clipboard() -> Option<fn() -> Option<String>> {
    // winit chooses Wayland if either is set.
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        return None;
    }
    Some(|| arboard::Clipboard::new().ok()?.get_text().ok())
}

#[cfg(not(target_os = "linux"))]
pub fn x11_clipboard() -> Option<fn() -> Option<String>> {
    None
}
