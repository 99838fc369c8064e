//! The bar chart of how many rolls a game takes.

use crate::scene::{Align, Label, Picture, Point, Rect, Scene};
use crate::text::{grouped, t};
use crate::views::PanelBlock;

const MAX_BARS: usize = 60;
const WIDTH: f64 = 24.0;
/// How far down the bars stand.
const AXIS: f64 = 6.8;
const MAX_BAR_HEIGHT: f64 = 6.6;

/// `lengths` is the chance that the game ends on roll 0, 1, 2 and so on.
pub fn chart(lengths: &[f64], median: Option<usize>) -> PanelBlock {
    let rolls_a_bar = lengths.len().div_ceil(MAX_BARS);
    let mut bars: Vec<f64> = Vec::new();
    for chances in lengths.chunks(rolls_a_bar) {
        bars.push(chances.iter().sum());
    }
    let bar_width = WIDTH / bars.len() as f64;
    let max_rolls = lengths.len() - 1;
    let picture = Picture::new(Rect::new(0.0, -1.4, WIDTH, 8.4), move |scene| {
        draw_bars(scene, &bars, bar_width);
        draw_axis(scene, max_rolls);
        if let Some(median) = median {
            let x = (median as f64 + 0.5) / rolls_a_bar as f64 * bar_width;
            draw_median(scene, median, x);
        }
    });
    PanelBlock::Picture {
        picture,
        height: 7.0,
        meaning: t!("dice-chart"),
    }
}

/// The value that fills a scale. It is never zero, so that it can be divided by.
pub fn top_of_scale(values: &[f64]) -> f64 {
    let mut top = f64::MIN_POSITIVE;
    for &value in values {
        top = top.max(value);
    }
    top
}

fn draw_bars(scene: &mut Scene, bars: &[f64], bar_width: f64) {
    let greatest = top_of_scale(bars);
    for (index, chance) in bars.iter().enumerate() {
        let left = index as f64 * bar_width;
        let top = AXIS - MAX_BAR_HEIGHT * chance / greatest;
        let bar = Rect::new(left, top, left + bar_width * 0.85, AXIS);
        scene.rect(bar, 0.0, scene.palette.accent);
    }
}

fn draw_axis(scene: &mut Scene, max_rolls: usize) {
    let ink = scene.palette.faint_ink;
    scene.line([Point::new(0.0, AXIS), Point::new(WIDTH, AXIS)], 0.08, ink);
    let captions = [
        (grouped(0), 0.0, Align::Left),
        (t!("dice-chart-axis"), WIDTH / 2.0, Align::Centre),
        (grouped(max_rolls), WIDTH, Align::Right),
    ];
    for (text, x, align) in captions {
        scene.text(Label::new(text, Point::new(x, 7.7), 1.0, ink).aligned(align));
    }
}

fn draw_median(scene: &mut Scene, rolls: usize, x: f64) {
    let ink = scene.palette.ink;
    scene.line([Point::new(x, -0.1), Point::new(x, AXIS)], 0.16, ink);
    let text = t!("dice-chart-median", rolls = rolls);
    let at = Point::new(x.clamp(4.0, WIDTH - 4.0), -0.8);
    scene.text(Label::new(text, at, 1.0, ink).bold());
}
