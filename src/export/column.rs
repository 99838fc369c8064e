//! Stacks text, pictures and legends down a column of SVG.

use super::svg::Pen;
use crate::puzzle::{Block, Key};
use crate::scene::{Align, Label, Picture, Point, Rect, Shape, Stroke, Theme, width_in_ems};

const LINE_HEIGHT: f64 = 1.35;

pub struct Column {
    pub width: f64,
    pub height: f64,
    theme: Theme,
    /// How many pixels a unit of the page is worth, for deciding what is large enough to draw.
    sharpness: f64,
    body: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

impl Column {
    pub fn new(width: f64, theme: Theme, sharpness: f64) -> Self {
        Self {
            width,
            height: 0.0,
            theme,
            sharpness,
            body: String::new(),
        }
    }

    /// The column as SVG, with its top left corner here.
    pub fn placed(&self, x: f64, y: f64) -> String {
        format!(
            "<g transform=\"translate({x:.2} {y:.2})\">\n{}</g>\n",
            self.body
        )
    }

    pub fn space(&mut self, height: f64) {
        self.height += height;
    }

    pub fn append(&mut self, below: &Self) {
        self.body += &below.placed(0.0, self.height);
        self.height += below.height;
    }

    fn add(&mut self, shape: Shape) {
        self.body += &Pen::PAGE.shape(shape);
        self.body.push('\n');
    }

    /// Writes on the current line, and returns where the text ends.
    fn write(&mut self, text: &str, x: f64, size: f64, weight: Weight) -> f64 {
        let at = Point::new(x, self.height + size * LINE_HEIGHT / 2.0);
        let mut label = Label::new(text, at, size, self.theme.palette().ink).aligned(Align::Left);
        label.bold = weight == Weight::Bold;
        self.add(Shape::Text(label));
        x + size * width_in_ems(text)
    }

    /// Blank text takes no room.
    pub fn paragraph(&mut self, text: &str, size: f64, weight: Weight) {
        if text.trim().is_empty() {
            return;
        }
        for line in wrap(text, self.width / size) {
            self.write(&line, 0.0, size, weight);
            self.space(size * LINE_HEIGHT);
        }
        self.space(0.3 * size);
    }

    /// Labels side by side, each followed by a line to write on.
    pub fn blanks(&mut self, labels: &[String], size: f64) {
        let share = self.width / labels.len() as f64;
        self.space(size);
        for (index, label) in labels.iter().enumerate() {
            let left = index as f64 * share;
            let y = self.height + 1.15 * size;
            let end_of_label = self.write(label, left, size, Weight::Regular);
            self.add(Shape::Line {
                points: vec![
                    Point::new(end_of_label, y),
                    Point::new(left + share - size, y),
                ],
                stroke: Stroke::new(0.6, self.theme.palette().ink),
            });
        }
        self.space(size * LINE_HEIGHT);
    }

    /// `scale` is how large it comes out, and `zoom` how much detail it is drawn with.
    fn draw(&mut self, picture: &Picture, corner: Point, scale: f64, zoom: f64) {
        let pen = Pen {
            origin: corner - picture.bounds.origin().to_vec2() * scale,
            scale,
        };
        self.body += &pen.scene(picture.scene(self.theme, zoom));
    }

    /// In the middle of the column, as large as fits this height.
    pub fn picture(&mut self, picture: &Picture, height: f64) {
        let scale = (self.width / picture.bounds.width()).min(height / picture.bounds.height());
        let left = (self.width - picture.bounds.width() * scale) / 2.0;
        let corner = Point::new(left, self.height);
        self.draw(picture, corner, scale, scale * self.sharpness);
        self.space(picture.bounds.height() * scale);
    }

    /// The keys, and the legends among the blocks.
    pub fn legend(&mut self, mut keys: Vec<Key>, blocks: &[Block], size: f64) {
        for block in blocks {
            match block {
                Block::Legend(more) => keys.extend(more.iter().cloned()),
                Block::Ramp { meaning, low, high } => {
                    keys.push(Key::new(
                        ramp_swatch(),
                        format!("{meaning}: {low} – {high}"),
                    ));
                }
                _ => {}
            }
        }
        let mut x = 0.0;
        for Key { swatch, meaning } in keys {
            let scale = 1.25 * size / swatch.bounds.height();
            let indent = swatch.bounds.width() * scale + 0.4 * size;
            let text_size = size.min((self.width - indent) / width_in_ems(&meaning));
            let right = x + indent + text_size * width_in_ems(&meaning);
            if x > 0.0 && right > self.width {
                self.space(1.6 * size);
                x = 0.0;
            }
            self.draw(&swatch, Point::new(x, self.height), scale, 40.0);
            x = self.write(&meaning, x + indent, text_size, Weight::Regular) + 0.7 * size;
        }
        self.space(1.6 * size);
    }
}

/// Breaks between words, and inside a word only if it is longer than a line.
fn wrap(text: &str, ems: f64) -> Vec<String> {
    const SPACE: f64 = 0.3;
    const WIDEST_LETTER: f64 = 1.0;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        if let Some(line) = lines.last_mut()
            && width_in_ems(line) + width_in_ems(word) + SPACE <= ems
        {
            line.push(' ');
            line.push_str(word);
            continue;
        }
        let mut line = String::new();
        for letter in word.chars() {
            if width_in_ems(&line) + WIDEST_LETTER > ems {
                lines.push(line);
                line = String::new();
            }
            line.push(letter);
        }
        lines.push(line);
    }
    lines
}

/// Twelve tints. Each runs to the right end and is covered by the next, so no seam shows.
fn ramp_swatch() -> Picture {
    Picture::new(Rect::new(0.0, 0.0, 3.0, 1.0), |scene| {
        for step in 0..12 {
            let share = f64::from(step) / 12.0;
            let tint = scene.theme.ramp(share * 12.0 / 11.0);
            scene.rect(Rect::new(3.0 * share, 0.15, 3.0, 0.85), 0.0, tint);
        }
    })
}
