//! The bundled fonts. The window and every export use these, and need none from the system.

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
/// Hack, which has the arrows and mathematical signs that the others lack.
pub static SIGNS: &[u8] = epaint_default_fonts::HACK_REGULAR;

/// The bold one has only the common syllables, and only the window uses it.
#[derive(Clone, Copy)]
pub struct HangulFonts {
    pub regular: &'static [u8],
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub bold: &'static [u8],
}

#[cfg(not(target_arch = "wasm32"))]
pub fn hangul() -> HangulFonts {
    static FONTS: HangulFonts = HangulFonts {
        regular: include_bytes!("../../assets/fonts/NanumBarunGothic.ttf"),
        bold: include_bytes!("../../assets/fonts/hangul-bold.ttf"),
    };
    FONTS
}

/// They are larger than all the others together and seldom change, so a browser gets them as files of
/// their own, and sets this before anything is drawn.
#[cfg(target_arch = "wasm32")]
pub static HANGUL: std::sync::OnceLock<HangulFonts> = std::sync::OnceLock::new();

#[cfg(target_arch = "wasm32")]
pub fn hangul() -> HangulFonts {
    HANGUL.get().copied().unwrap_or(HangulFonts {
        regular: REGULAR,
        bold: BOLD,
    })
}
