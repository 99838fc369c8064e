//! The sizes of paper, in points.

/// On every side of a page.
pub const MARGIN: f64 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn width(self) -> f64 {
        match self {
            Self::A4 => 595.0,
            Self::Letter => 612.0,
        }
    }

    pub fn height(self) -> f64 {
        match self {
            Self::A4 => 842.0,
            Self::Letter => 792.0,
        }
    }

    pub fn inner_width(self) -> f64 {
        self.width() - 2.0 * MARGIN
    }

    pub fn inner_height(self) -> f64 {
        self.height() - 2.0 * MARGIN
    }
}
