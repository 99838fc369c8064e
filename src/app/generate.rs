//! The generator's dialog: a style and wishes on the left, and the board that they give on the right.

use egui::{Context, Ui, vec2};
use lucide_icons::Icon;

use super::dialogs::{beside_preview, buttons, modal, preview_area, size_fields};
use super::widgets::{self, choice, form, labelled_button, number, warning};
use crate::editor::{Editor, Generated, Generating};
use crate::puzzle::fresh_seed;
use crate::text::{grouped, t};

const CONTROL: f32 = 200.0;

pub fn dialog(context: &Context, editor: &mut Editor) {
    let Some(generating) = &mut editor.generating else {
        return;
    };
    let clicked = modal(context, "generate", &t!("generate-title"), 760.0, |ui| {
        beside_preview(ui, generating, controls, preview);
        buttons(ui, &[t!("generate-use"), t!("generate-set"), t!("cancel")])
    });
    match clicked {
        Some(0) => editor.use_generated(),
        Some(1) => editor.begin_class_set(),
        Some(_) => editor.generating = None,
        None => {}
    }
}

fn controls(ui: &mut Ui, generating: &mut Generating) {
    let (kind, has_dice, order) = (
        generating.kind(),
        generating.has_dice(),
        &mut generating.order,
    );
    form(ui, "generate", |ui| {
        size_fields(ui, &mut generating.size, kind.info().longest_side as usize);
        ui.label(t!("generate-style"));
        let styles: Vec<_> = kind
            .styles()
            .into_iter()
            .map(|style| (style, style.name()))
            .collect();
        if let Some(style) = choice(ui, &t!("generate-style"), CONTROL, order.style, &styles) {
            (order.style, order.density) = (style, style.usual_density);
        }
        ui.end_row();
        let label = ui.label(t!("generate-density"));
        ui.spacing_mut().slider_width = CONTROL - 64.0;
        ui.add(egui::Slider::new(&mut order.density, 0..=100).suffix("%"))
            .labelled_by(label.id);
        ui.end_row();
        let label = ui.label(t!("generate-seed"));
        ui.add(number(&mut order.seed, 0..=u32::MAX.into()).min_size(vec2(104.0, 0.0)))
            .labelled_by(label.id);
        ui.end_row();
    });
    ui.separator();
    let answer = generating
        .result()
        .and_then(|result| result.as_ref().ok()?.answer)
        .unwrap_or(1);
    let wish = &mut generating.order.wish;
    form(ui, "wishes", |ui| {
        optional(
            ui,
            &t!("generate-answer"),
            &mut wish.answer,
            answer,
            0..=1 << 48,
        );
        if has_dice {
            optional(
                ui,
                &t!("generate-mean"),
                &mut wish.mean_rolls,
                30.0,
                1.0..=1e6,
            );
        }
        ui.label(t!("generate-defeats"));
        let mistakes = kind
            .algorithms()
            .into_iter()
            .filter(|algorithm| algorithm.is_mistake())
            .map(|mistake| (Some(mistake), mistake.name()));
        let choices: Vec<_> = [(None, t!("generate-defeats-none"))]
            .into_iter()
            .chain(mistakes)
            .collect();
        wish.defeats = choice(ui, &t!("generate-defeats"), CONTROL, wish.defeats, &choices)
            .unwrap_or(wish.defeats);
        ui.end_row();
    });
    ui.checkbox(&mut wish.unique, t!("generate-unique"));
}

/// A row for a number that may be wished for.
fn optional<N: egui::emath::Numeric>(
    ui: &mut Ui,
    label: &str,
    wish: &mut Option<N>,
    usual: N,
    range: std::ops::RangeInclusive<N>,
) {
    let (mut is_wished, mut value) = (wish.is_some(), wish.unwrap_or(usual));
    let tick = ui.checkbox(&mut is_wished, label);
    let field = number(&mut value, range)
        .update_while_editing(false)
        .min_size(vec2(104.0, 0.0));
    is_wished |= ui.add(field).labelled_by(tick.id).changed();
    *wish = is_wished.then_some(value);
    ui.end_row();
}

fn preview(ui: &mut Ui, generating: &mut Generating) {
    let (rect, _) = preview_area(ui, 330.0);
    match generating.result() {
        Some(Ok(generated)) => widgets::paint_picture(ui, rect, &generated.puzzle.board.picture()),
        Some(Err(reason)) => warning(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(rect)),
            reason,
        ),
        None => {}
    }
    if let Some(fraction) = generating.progress() {
        if widgets::progress(ui, fraction) {
            generating.cancel();
        }
        return;
    }
    ui.horizontal(|ui| {
        if labelled_button(ui, Icon::Dices, &t!("another")).clicked() {
            generating.order.seed = fresh_seed();
        }
        let Some(Ok(Generated {
            answer: Some(answer),
            mean_rolls,
            ..
        })) = generating.result()
        else {
            return;
        };
        let text = match mean_rolls.filter(|&rolls| rolls < 1e9) {
            Some(rolls) => t!(
                "generate-result-with-dice",
                answer = answer,
                rolls = format!("{rolls:.1}")
            ),
            None => t!("generate-result", answer = grouped(answer)),
        };
        ui.add(egui::Label::new(text).truncate());
    });
}
