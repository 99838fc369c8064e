//! Pictures for the homework page, which follow the light and the dark theme.
//!
//! A picture is drawn in both. Where the two differ only in their colours they become one, whose
//! colours are variables of the style sheet. Otherwise both go in, and the style sheet hides one.

use crate::export::{escaped, inline, legend_keys};
use crate::scene::{Legend, Picture, Scene, Theme};

/// A picture is drawn with the detail that suits so many pixels, which lies between a phone's and a
/// laptop's.
const PIXELS: f64 = 480.0;
/// With less, a board would lose its numbers and its signs. The page lets it be enlarged.
const MIN_ZOOM: f64 = 36.0;
/// A picture that takes more loses its ornament, so that ten boards of 10 x 10 stay under 1 MB.
const MAX_BYTES_A_CELL: f64 = 630.0;
/// In the exporter's SVG only a colour begins so, since a quotation mark in text is escaped.
const COLOUR: &str = "=\"#";

pub struct ThemedSvgs {
    pub svgs: String,
    pub legend: String,
}

#[derive(Default)]
pub struct FigureWriter {
    /// The light and the dark value of each variable, as six digits.
    colours: Vec<[String; 2]>,
}

impl FigureWriter {
    /// With `is_enlargeable`, it keeps its detail however many cells it has.
    pub fn draw(&mut self, picture: &Picture, is_enlargeable: bool) -> ThemedSvgs {
        let mut zoom = PIXELS / picture.bounds.size().max_side();
        if is_enlargeable {
            zoom = zoom.max(MIN_ZOOM);
        }
        let drawn = self.draw_at(picture, zoom);
        let cells = picture.bounds.area().max(100.0);
        if drawn.svgs.len() as f64 > MAX_BYTES_A_CELL * cells {
            return self.draw_at(&picture.plain(), zoom);
        }
        drawn
    }

    fn draw_at(&mut self, picture: &Picture, zoom: f64) -> ThemedSvgs {
        let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| {
            let scene = picture.scene(theme, zoom, 1.0);
            let legend = legend(&scene.legend, theme);
            ThemedSvgs {
                svgs: inline(scene, picture.bounds, zoom, "drawing"),
                legend,
            }
        });
        ThemedSvgs {
            svgs: self.in_both_themes(&light.svgs, &dark.svgs),
            legend: self.in_both_themes(&light.legend, &dark.legend),
        }
    }

    /// The variables of the pictures, and those of the page, which are the editor's own colours.
    pub fn style(&self) -> String {
        let [mut light, mut dark] = [Theme::Light, Theme::Dark].map(page_colours);
        for (number, [in_light, in_dark]) in self.colours.iter().enumerate() {
            light += &format!("--c{number}:#{in_light};");
            dark += &format!("--c{number}:#{in_dark};");
        }
        format!(
            ":root{{{light}}}\n@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}}}\n"
        )
    }

    fn in_both_themes(&mut self, light: &str, dark: &str) -> String {
        // Each piece but the first begins with a colour's digits.
        let light_pieces: Vec<&str> = light.split(COLOUR).collect();
        let dark_pieces: Vec<&str> = dark.split(COLOUR).collect();
        let coloured = || light_pieces.iter().zip(&dark_pieces).skip(1);
        let is_same_drawing = light_pieces.len() == dark_pieces.len()
            && light_pieces[0] == dark_pieces[0]
            && coloured().all(|(a, b)| a[6..] == b[6..]);
        if !is_same_drawing {
            return format!("<div class=\"light\">{light}</div><div class=\"dark\">{dark}</div>");
        }
        let mut merged = light_pieces[0].to_owned();
        for (in_light, in_dark) in coloured() {
            let pair = [in_light[..6].to_owned(), in_dark[..6].to_owned()];
            let known = self.colours.iter().position(|known| *known == pair);
            let number = known.unwrap_or(self.colours.len());
            if number == self.colours.len() {
                self.colours.push(pair);
            }
            merged += &format!("=\"var(--c{number}){}", &in_light[6..]);
        }
        merged
    }
}

fn legend(legend: &Legend, theme: Theme) -> String {
    let mut items = String::new();
    for key in legend_keys(legend) {
        let swatch = inline(Scene::of_key(theme, &key), key.bounds, 18.0, "key");
        items += &format!("<li>{swatch}{}</li>", escaped(&key.meaning));
    }
    format!("<ul class=\"legend\">{items}</ul>")
}

fn page_colours(theme: Theme) -> String {
    let palette = theme.palette();
    let mut rules = String::new();
    for (name, colour) in [
        ("backdrop", palette.backdrop),
        ("ground", palette.ground),
        ("chequer", palette.chequer),
        ("grid", palette.grid),
        ("ink", palette.ink),
        ("faint", palette.faint_ink),
        ("accent", palette.accent),
        ("on-accent", palette.accent.ink()),
        ("route", palette.route),
        ("on-route", palette.route.ink()),
        ("good", palette.start),
        ("danger", palette.danger),
    ] {
        let [red, green, blue, _] = colour.0;
        rules += &format!("--{name}:#{red:02x}{green:02x}{blue:02x};");
    }
    rules
}
