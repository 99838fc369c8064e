//! Colours, named by their role in a theme, and the ramp that shows numbers as tints.

use std::sync::LazyLock;

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    pub const BLACK: Self = Self::hex(0x10141C);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    pub fn is_clear(self) -> bool {
        self.0[3] == 0
    }

    pub fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity) as u8])
    }

    /// `share` of the way from this colour to `other`.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let mix =
            |at: usize| f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share;
        Self(std::array::from_fn(|at| mix(at).round() as u8))
    }

    /// Relative luminance, as WCAG defines it.
    fn luminance(self) -> f64 {
        let linear = |at: usize| ((f64::from(self.0[at]) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        if self.luminance() > 0.19 {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Light,
    Dark,
    /// For a black-and-white printer.
    Print,
}

#[derive(Debug)]
pub struct Palette {
    /// Around the board.
    pub backdrop: Colour,
    /// An open cell, and every second square of a snakes board.
    pub ground: Colour,
    pub chequer: Colour,
    pub grid: Colour,
    pub wall: Colour,
    pub ink: Colour,
    pub faint_ink: Colour,
    /// What is selected or being looked at.
    pub accent: Colour,
    pub route: Colour,
    pub start: Colour,
    pub sign: Colour,
    pub ladder: Colour,
    pub snake: Colour,
    pub danger: Colour,
}

const LIGHT: Palette = Palette {
    backdrop: Colour::hex(0xEDEFF3),
    ground: Colour::WHITE,
    chequer: Colour::hex(0xF1F3F7),
    grid: Colour::hex(0xCBD1DB),
    wall: Colour::hex(0x3B4456),
    ink: Colour::hex(0x1A2030),
    faint_ink: Colour::hex(0x5F6879),
    accent: Colour::hex(0x2563EB),
    route: Colour::hex(0xCC3F0A),
    start: Colour::hex(0x15803D),
    sign: Colour::hex(0x1D4ED8),
    ladder: Colour::hex(0x9A6324),
    snake: Colour::hex(0x8B46C8),
    danger: Colour::hex(0xC62828),
};

const DARK: Palette = Palette {
    backdrop: Colour::hex(0x12151B),
    ground: Colour::hex(0x222732),
    chequer: Colour::hex(0x2A303D),
    grid: Colour::hex(0x3F4757),
    wall: Colour::hex(0xA3ADC0),
    ink: Colour::hex(0xECEFF5),
    faint_ink: Colour::hex(0xA0A9BA),
    accent: Colour::hex(0x6EA3FF),
    route: Colour::hex(0xFF8A3D),
    start: Colour::hex(0x4ADE80),
    sign: Colour::hex(0x3B74F0),
    ladder: Colour::hex(0xE3B36B),
    snake: Colour::hex(0xCF94FA),
    danger: Colour::hex(0xFF7B72),
};

const PRINT: Palette = Palette {
    backdrop: Colour::WHITE,
    chequer: Colour::hex(0xF0F0F0),
    grid: Colour::hex(0x8C8C8C),
    wall: Colour::hex(0x4A4A4A),
    ink: Colour::hex(0x000000),
    faint_ink: Colour::hex(0x404040),
    route: Colour::hex(0xF08A3C),
    snake: Colour::hex(0xB488DD),
    ..LIGHT
};

const RAMP_STEPS: usize = 256;

fn sampled(gradient: colorous::Gradient, from: f64, to: f64) -> [Colour; RAMP_STEPS] {
    std::array::from_fn(|step| {
        let colour =
            gradient.eval_continuous(from + (to - from) * step as f64 / (RAMP_STEPS - 1) as f64);
        Colour([colour.r, colour.g, colour.b, 255])
    })
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
            Self::Print => &PRINT,
        }
    }

    /// The tint for a value `share` of the way from lowest to highest. Lightness runs one way, so it reads
    /// in greyscale, and it stops short of the walls' lightness.
    pub fn ramp(self, share: f64) -> Colour {
        static RAMPS: LazyLock<[[Colour; RAMP_STEPS]; 3]> = LazyLock::new(|| {
            let pale = colorous::YELLOW_GREEN_BLUE;
            let deep =
                sampled(colorous::VIRIDIS, 0.16, 0.58).map(|tint| tint.mixed(DARK.ground, 0.2));
            [sampled(pale, 0.04, 0.56), deep, sampled(pale, 0.0, 0.4)]
        });
        RAMPS[self as usize][(share.clamp(0.0, 1.0) * (RAMP_STEPS - 1) as f64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_keeps_its_contrast_along_every_ramp() {
        for theme in [Theme::Light, Theme::Dark, Theme::Print] {
            for tint in (0..=100).map(|step| theme.ramp(f64::from(step) / 100.0)) {
                let (a, b) = (tint.luminance() + 0.05, tint.ink().luminance() + 0.05);
                assert!(a.max(b) / a.min(b) >= 4.2, "{theme:?} {tint:?}");
            }
        }
    }
}
