//! What every jump is worth, and what a game with real dice is like.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use super::SnakesAndLadders;
use super::draw::draw_hops;
use super::markov::{Chain, Odds};
use crate::grid::{Cell, Size};
use crate::puzzle::{
    Analyse, Analysis, AnalysisInfo, Block, Findings, Heat, Heatmap, Key, Kind, Progress, Stop,
    View, percent, what_if,
};
use crate::scene::{Align, Label, Picture, Point, Rect};
use crate::text::{grouped, t};

const WITHOUT_JUMP: Analysis<SnakesAndLadders> = Analysis {
    info: AnalysisInfo {
        id: "without-jump",
        name: || t!("analysis-without-jump"),
        live_cells: 2500,
        most_cells: 1_000_000,
        keys: &["what_if"],
        is_random: false,
    },
    run: without_each_jump,
    preview: Some(game_without_jump),
};

const DICE: Analysis<SnakesAndLadders> = Analysis {
    info: AnalysisInfo {
        id: "dice",
        name: || t!("analysis-dice"),
        live_cells: 2500,
        most_cells: 10_000,
        keys: &["win_probability", "expected_rolls"],
        is_random: false,
    },
    run: with_dice,
    preview: None,
};

impl Analyse for SnakesAndLadders {
    const ANALYSES: &[Analysis<Self>] = &[WITHOUT_JUMP, DICE];
}

/// Removing jumps solves the board once for each, and is refused past this many rolls in all.
const MOST_ROLLS_TRIED: u64 = 4_000_000_000;
const CHART_ROLLS: usize = 1000;
/// A longer expected game is only called too long.
const LONGEST_GAME: f64 = 1e300;

impl SnakesAndLadders {
    fn without_jump(&self, from: u32) -> Self {
        let mut board = self.clone();
        board.set_jump(from, None);
        board
    }
}

fn without_each_jump(
    board: &SnakesAndLadders,
    _: u64,
    progress: &Progress,
) -> Result<Findings, Stop> {
    let (count, size, now) = (board.jumps.len() as u64, board.size, board.answer());
    if count * u64::from(board.last() * board.die) > MOST_ROLLS_TRIED {
        return Ok(WITHOUT_JUMP.info.refusal());
    }
    let (mut by_jump, mut by_cell) = (BTreeMap::new(), vec![now; size.count()]);
    for (done, (from, _)) in (0..).zip(board.jumps()) {
        progress.report(done, count)?;
        let answer = board.without_jump(from).answer();
        by_jump.insert(from, answer);
        by_cell[size.index(board.cell_of(from))] = answer;
    }
    let (board, answers) = (board.clone(), by_jump.clone());
    let has_jump = {
        let board = board.clone();
        move |cell: Cell| board.jump(board.square_at(cell)).is_some()
    };
    let view = what_if(size, now, Arc::new(by_cell), has_jump).described(move |cell| {
        let answer = answers
            .get(&board.square_at(cell))?
            .map_or_else(|| t!("no-route"), grouped);
        Some(t!("what-if-jump", answer = answer))
    });
    Ok(Findings::new(view, move || json!({ "what_if": by_jump })))
}

/// Three significant digits or so, at any size.
fn about(number: f64) -> String {
    match number {
        ..10.0 => format!("{number:.2}"),
        ..1000.0 => format!("{number:.1}"),
        ..1e6 => grouped(number.round()),
        ..=LONGEST_GAME => format!("{number:.1e}"),
        _ => ">1e300".to_owned(),
    }
}

fn chart(lengths: &[f64], median: Option<usize>) -> Block {
    const BARS: usize = 60;
    let rolls_a_bar = lengths.len().div_ceil(BARS);
    let bars: Vec<f64> = lengths
        .chunks(rolls_a_bar)
        .map(|chances| chances.iter().sum())
        .collect();
    let (tallest, last) = (
        bars.iter().copied().fold(f64::MIN_POSITIVE, f64::max),
        lengths.len() - 1,
    );
    let picture = Picture::new(Rect::new(0.0, -1.4, 24.0, 8.4), move |scene| {
        let (palette, width) = (scene.palette, 24.0 / bars.len() as f64);
        for (index, bar) in bars.iter().enumerate() {
            let left = index as f64 * width;
            scene.rect(
                Rect::new(left, 6.8 - 6.6 * bar / tallest, left + width * 0.85, 6.8),
                0.0,
                palette.accent,
            );
        }
        scene.line(
            [Point::new(0.0, 6.8), Point::new(24.0, 6.8)],
            0.08,
            palette.faint_ink,
        );
        for (text, x, align) in [
            (grouped(0), 0.0, Align::Left),
            (t!("dice-chart-axis"), 12.0, Align::Centre),
            (grouped(last), 24.0, Align::Right),
        ] {
            scene.text(Label::new(text, Point::new(x, 7.7), 1.0, palette.faint_ink).aligned(align));
        }
        if let Some(median) = median {
            let x = (median as f64 + 0.5) / rolls_a_bar as f64 * width;
            scene.line([Point::new(x, -0.1), Point::new(x, 6.8)], 0.16, palette.ink);
            scene.text(
                Label::new(
                    t!("dice-chart-median", rolls = median),
                    Point::new(x.clamp(4.0, 20.0), -0.8),
                    1.0,
                    palette.ink,
                )
                .bold(),
            );
        }
    });
    Block::Picture {
        picture,
        height: 7.0,
        meaning: t!("dice-chart"),
    }
}

fn with_dice(board: &SnakesAndLadders, _: u64, progress: &Progress) -> Result<Findings, Stop> {
    let chain = Chain::new(board);
    let Some(Odds {
        win,
        expected_rolls,
        visits,
    }) = chain.odds(progress)?
    else {
        return Ok(DICE.info.refusal());
    };
    let lengths = chain.lengths(0.99 * win, CHART_ROLLS, progress)?;
    let mut ended = 0.0;
    let median = lengths.iter().position(|chance| {
        ended += chance;
        ended >= 0.5
    });
    let mut blocks = vec![Block::Sentence(match expected_rolls {
        Some(rolls) => t!("dice-expected", rolls = about(rolls)),
        None => t!(
            "dice-may-not-end",
            chance = percent(win),
            traps = chain.traps.len()
        ),
    })];
    blocks.extend(median.map(|rolls| Block::Sentence(t!("dice-median", rolls = rolls))));
    blocks.extend(
        lengths
            .iter()
            .any(|&chance| chance > 0.0)
            .then(|| chart(&lengths, median)),
    );
    if lengths.len() > CHART_ROLLS {
        blocks.push(Block::Note(t!(
            "dice-chart-is-cut",
            rolls = CHART_ROLLS,
            chance = percent(lengths.iter().sum())
        )));
    }
    let busiest = visits.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    blocks.push(Block::Ramp {
        meaning: t!("dice-legend"),
        low: grouped(0),
        high: about(busiest),
    });
    blocks.extend((!chain.traps.is_empty()).then(|| {
        Block::Legend(vec![Key::new(
            Heat::Danger.swatch(),
            t!("dice-legend-trap"),
        )])
    }));

    let (size, board, traps, visits) = (
        board.size,
        board.clone(),
        Arc::new(chain.traps),
        Arc::new(visits),
    );
    // `Err` is a trap.
    let visited = move |cell: Cell| match board.square_at(cell) {
        square if traps.binary_search(&square).is_ok() => Some(Err(())),
        square => Some(visits[square as usize])
            .filter(|&visits| visits > 0.0)
            .map(Ok),
    };
    let (for_label, for_description) = (visited.clone(), visited.clone());
    let is_too_long = expected_rolls.is_some_and(|rolls| rolls > LONGEST_GAME);
    let view = Heatmap::new(size, blocks, move |cell| {
        Some(visited(cell)?.map_or(Heat::Danger, |visits| {
            Heat::Share((visits / busiest).min(1.0))
        }))
    })
    .labelled(move |cell| Some(for_label(cell)?.map_or("×".to_owned(), about)))
    .described(move |cell| {
        Some(for_description(cell)?.map_or_else(
            |()| t!("dice-legend-trap"),
            |visits| t!("dice-cell", visits = about(visits)),
        ))
    });
    let expected_rolls = expected_rolls.filter(|_| !is_too_long);
    Ok(Findings::new(
        view,
        move || json!({ "win_probability": win, "expected_rolls": expected_rolls, "too_long": is_too_long, "median_rolls": median }),
    ))
}

/// The best game without the jump that starts on this cell.
fn game_without_jump(
    board: &SnakesAndLadders,
    cell: Cell,
    _: &Progress,
) -> Result<Option<Arc<dyn View>>, Stop> {
    let square = board.square_at(cell);
    if board.jump(square).is_none() {
        return Ok(None);
    }
    let Some(game) = board.without_jump(square).best_game() else {
        return Ok(None);
    };
    let board = board.clone();
    let view = Heatmap::new(Size::new(0, 0), Vec::new(), |_| None)
        .with(move |scene| draw_hops(&board, scene, &game, scene.palette.route));
    Ok(Some(Arc::new(view)))
}
