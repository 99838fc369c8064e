//! The bundled fonts. The window and every export use these, and need none from the system.

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
/// Hack, which has the arrows and mathematical signs that the others lack.
pub static SIGNS: &[u8] = epaint_default_fonts::HACK_REGULAR;

#[cfg(not(target_arch = "wasm32"))]
pub fn hangul() -> &'static [u8] {
    static BYTES: &[u8] = include_bytes!("../../assets/fonts/NanumBarunGothic.ttf");
    BYTES
}

/// It is larger than all the others together and seldom changes, so a browser gets it as a file of
/// its own, and sets this before anything is drawn.
#[cfg(target_arch = "wasm32")]
pub static HANGUL: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();

#[cfg(target_arch = "wasm32")]
pub fn hangul() -> &'static [u8] {
    HANGUL.get().map_or(REGULAR, Vec::as_slice)
}
