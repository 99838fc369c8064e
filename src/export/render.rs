//! From SVG to pixels and to PDF. Latin letters and Hangul need no font from the system.

use std::sync::{Arc, LazyLock};

use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Options, Tree};

use crate::error::{Error, Result};
use crate::scene::fonts;
use crate::text::t;

/// Opaque RGBA, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub size: [usize; 2],
    pub rgba: Vec<u8>,
}

fn failed(reason: impl std::fmt::Debug) -> Error {
    Error::new(t!("error-export-failed", reason = format!("{reason:?}")))
}

fn bundled_fonts() -> Database {
    let mut database = Database::new();
    for bytes in [fonts::REGULAR, fonts::BOLD, fonts::HANGUL] {
        database.load_font_source(Source::Binary(Arc::new(bytes)));
    }
    database
}

/// The renderer sets a whole line in the font of its first Hangul letter, which has other signs for `<` and `\`.
/// A span with a `y` of its own carries on from the last one, but gets its own font.
fn with_scripts_apart(svg: &str) -> String {
    let apart = |piece: &str| {
        let (before, element) = piece.strip_suffix("</text>")?.rsplit_once("<text ")?;
        let (attributes, text) = element
            .split_once('>')
            .filter(|(attributes, _)| attributes.contains("\"start\""))?;
        let (y, letters) = (
            attributes.split('"').nth(3)?,
            text.chars().collect::<Vec<char>>(),
        );
        let runs = letters.chunk_by(|&a, &b| (a < '\u{2E80}') == (b < '\u{2E80}'));
        let spans: String = runs
            .map(|run| format!("<tspan y=\"{y}\">{}</tspan>", String::from_iter(run)))
            .collect();
        Some(format!(
            "{before}<text xml:space=\"preserve\" {attributes}>{spans}</text>"
        ))
    };
    svg.split_inclusive("</text>")
        .map(|piece| apart(piece).unwrap_or_else(|| piece.to_owned()))
        .collect()
}

fn parse(svg: &str) -> Result<Tree> {
    static BUNDLED: LazyLock<Arc<Database>> = LazyLock::new(|| Arc::new(bundled_fonts()));
    static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut database = bundled_fonts();
        database.load_system_fonts();
        Arc::new(database)
    });
    // Reading the system's fonts is slow, so it waits for a title in some other script.
    let is_bundled =
        |letter: char| matches!(letter, '\0'..='ſ' | '\u{2010}'..='\u{22FF}' | '가'..='힣');
    let fontdb = if svg.chars().all(is_bundled) {
        BUNDLED.clone()
    } else {
        ALL.clone()
    };
    Tree::from_str(
        &with_scripts_apart(svg),
        &Options {
            fontdb,
            ..Options::default()
        },
    )
    .map_err(failed)
}

fn pixmap(svg: &str, longest: Option<f32>) -> Result<Pixmap> {
    let tree = parse(svg)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = longest.map_or(1.0, |longest| longest / width.max(height));
    let mut pixmap = Pixmap::new(
        ((width * scale) as u32).max(1),
        ((height * scale) as u32).max(1),
    )
    .ok_or_else(|| failed(tree.size()))?;
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Ok(pixmap)
}

pub fn pixels(svg: &str, longest: Option<f32>) -> Result<Pixels> {
    pixmap(svg, longest).map(|pixmap| Pixels {
        size: [pixmap.width() as usize, pixmap.height() as usize],
        rgba: pixmap.take(),
    })
}

pub fn png(svg: &str) -> Result<Vec<u8>> {
    pixmap(svg, None)?.encode_png().map_err(failed)
}

/// A unit of the SVG is a point of the PDF.
pub fn pdf(pages: &[String]) -> Result<Vec<u8>> {
    let mut document = krilla::Document::new();
    for svg in pages {
        let tree = parse(svg)?;
        let size = krilla::geom::Size::from_wh(tree.size().width(), tree.size().height())
            .ok_or_else(|| failed(tree.size()))?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        page.finish();
    }
    document.finish().map_err(failed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::svg::{Pen, page};
    use crate::scene::{Align, Colour, Label, Point, Shape, Theme};

    #[test]
    fn latin_signs_look_the_same_beside_hangul() {
        let left_end = |text: &str| {
            let label =
                Label::new(text, Point::new(0.0, 20.0), 30.0, Colour::BLACK).aligned(Align::Left);
            pixels(
                &page(
                    (50.0, 40.0),
                    Theme::Light,
                    &Pen::PAGE.shape(Shape::Text(label)),
                ),
                None,
            )
            .unwrap()
        };
        assert!(
            left_end("<\\>    경주로") == left_end("<\\>")
                && left_end("<\\>") != left_end("경주로")
        );
    }
}
