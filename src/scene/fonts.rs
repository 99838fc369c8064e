//! The bundled fonts. The window and every export use these, and need none from the system.

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub static HANGUL: &[u8] = include_bytes!("../../assets/fonts/NanumBarunGothic.ttf");
/// Hack, which has the arrows and mathematical signs that the others lack.
pub static SIGNS: &[u8] = epaint_default_fonts::HACK_REGULAR;
