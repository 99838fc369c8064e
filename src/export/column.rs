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

/// Breaks between words, and inside a word only if it is longer than a line.
fn wrap(text: &str, ems: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines
            .last_mut()
            .filter(|line| width_in_ems(line) + width_in_ems(word) + 0.3 <= ems)
        {
            Some(line) => line.extend([" ", word]),
            None => {
                let mut line = String::new();
                for letter in word.chars() {
                    lines.extend(
                        (width_in_ems(&line) + 1.0 > ems).then(|| std::mem::take(&mut line)),
                    );
                    line.push(letter);
                }
                lines.push(line);
            }
        }
    }
    lines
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
        self.body += &(Pen::PAGE.shape(shape) + "\n");
    }

    /// Writes on the current line, and returns where the text ends.
    fn write(&mut self, text: &str, x: f64, size: f64, bold: bool) -> f64 {
        let label = Label::new(
            text,
            Point::new(x, self.height + size * LINE_HEIGHT / 2.0),
            size,
            self.theme.palette().ink,
        );
        self.add(Shape::Text(Label {
            bold,
            ..label.aligned(Align::Left)
        }));
        x + size * width_in_ems(text)
    }

    pub fn paragraph(&mut self, text: &str, size: f64, bold: bool) {
        for line in wrap(text, self.width / size) {
            self.write(&line, 0.0, size, bold);
            self.space(size * LINE_HEIGHT);
        }
        self.space(if text.trim().is_empty() {
            0.0
        } else {
            0.3 * size
        });
    }

    /// Labels side by side, each followed by a line to write on.
    pub fn blanks(&mut self, labels: &[String], size: f64) {
        let share = self.width / labels.len() as f64;
        self.space(size);
        for (index, label) in labels.iter().enumerate() {
            let (left, y) = (index as f64 * share, self.height + 1.15 * size);
            let points = vec![
                Point::new(self.write(label, left, size, false), y),
                Point::new(left + share - size, y),
            ];
            self.add(Shape::Line {
                points,
                stroke: Stroke::new(0.6, self.theme.palette().ink),
            });
        }
        self.space(size * LINE_HEIGHT);
    }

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
        let corner = Point::new(
            (self.width - picture.bounds.width() * scale) / 2.0,
            self.height,
        );
        self.draw(picture, corner, scale, scale * self.sharpness);
        self.space(picture.bounds.height() * scale);
    }

    /// The keys, and the legends among the blocks.
    pub fn legend(&mut self, mut keys: Vec<Key>, blocks: &[Block], size: f64) {
        for block in blocks {
            match block {
                Block::Legend(more) => keys.extend(more.iter().cloned()),
                Block::Ramp { meaning, low, high } => {
                    keys.push(Key::new(ramp(), format!("{meaning}: {low} – {high}")))
                }
                _ => {}
            }
        }
        let mut x = 0.0;
        for Key { swatch, meaning } in keys {
            let scale = 1.25 * size / swatch.bounds.height();
            let indent = swatch.bounds.width() * scale + 0.4 * size;
            let fitting = size.min((self.width - indent) / width_in_ems(&meaning));
            if x > 0.0 && x + indent + fitting * width_in_ems(&meaning) > self.width {
                self.space(1.6 * size);
                x = 0.0;
            }
            self.draw(&swatch, Point::new(x, self.height), scale, 40.0);
            x = self.write(&meaning, x + indent, fitting, false) + 0.7 * size;
        }
        self.space(1.6 * size);
    }
}

fn ramp() -> Picture {
    Picture::new(Rect::new(0.0, 0.0, 3.0, 1.0), |scene| {
        for share in (0..12).map(|step| f64::from(step) / 12.0) {
            scene.rect(
                Rect::new(3.0 * share, 0.15, 3.0, 0.85),
                0.0,
                scene.theme.ramp(share * 12.0 / 11.0),
            );
        }
    })
}
