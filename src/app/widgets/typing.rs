//! Fields that are typed in. What does not fit is refused whole, with a sentence, and is never cut or
//! clamped.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{
    Atom, Context, CursorIcon, DragValue, Event, Id, Key, Modifiers, Response, TextBuffer,
    TextEdit, Ui,
};

use crate::text::{digits_of, excerpt, grouped, t};

/// A text field of at most so many characters. `new` is `TextEdit::singleline` or `multiline`.
pub fn limited<'a>(
    ui: &Ui,
    id: Id,
    text: &'a mut String,
    limit: usize,
    new: fn(&'a mut dyn TextBuffer) -> TextEdit<'a>,
) -> TextEdit<'a> {
    if ui.memory(|memory| memory.has_focus(id)) {
        let selection =
            TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        let selected = selection.map_or(0, |range| range.slice_str(text).chars().count());
        let mut length = text.chars().count() - selected;
        let mut refused = None;
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let (Event::Paste(added) | Event::Text(added)) = event else {
                    return true;
                };
                let wanted = length + added.chars().count();
                if wanted > limit {
                    refused = Some(wanted);
                    return false;
                }
                length = wanted;
                true
            })
        });
        if let Some(length) = refused {
            let sentence = t!("field-too-long", length = length, most = limit);
            refuse(ui.ctx(), sentence);
        }
    }
    new(text).id(id).char_limit(limit)
}

/// Adds a field of the full width, whose name is also its hint.
pub fn text_field(ui: &mut Ui, edit: TextEdit, name: &str) -> Response {
    let edit = edit.hint_text(name).desired_width(f32::INFINITY).margin(6);
    ui.add(edit).accessible_name(name)
}

/// The key, if the event is the press of one.
pub fn key_down(event: &Event) -> Option<(Key, Modifiers)> {
    match *event {
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => Some((key, modifiers)),
        _ => None,
    }
}

/// Whether Enter has just ended the typing in a field of one line.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

#[derive(Clone)]
struct NumberFieldState {
    /// The value when the typing began.
    before: f64,
    /// The text, while it is not a number in the range.
    invalid: Option<String>,
}

/// A whole number that can be typed or dragged. While the text is not a number in the range, the
/// value is the one from before the typing began.
pub fn number<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    range: RangeInclusive<N>,
    style: impl FnOnce(DragValue) -> DragValue,
) -> Response {
    let id = ui.next_auto_id();
    if is_typing_finished(ui.ctx()) {
        ui.memory_mut(|memory| memory.surrender_focus(id));
    }
    let state_id = id.with("typing");
    let state = ui.data(|data| data.get_temp(state_id));
    let NumberFieldState { before, invalid } = state.unwrap_or(NumberFieldState {
        before: value.to_f64(),
        invalid: None,
    });
    let (low, high) = (range.start().to_f64(), range.end().to_f64());

    let invalid = RefCell::new(invalid);
    let parse = |text: &str| {
        let number = digits_of(text).and_then(|digits| digits.parse().ok());
        let number = number.filter(|number| (low..=high).contains(number));
        invalid.replace((number.is_none() && !text.trim().is_empty()).then(|| excerpt(text)));
        number.or(Some(before))
    };
    let field = DragValue::new(value)
        .range(range)
        .speed(0.1)
        .custom_formatter(|value, _| grouped(value as i64))
        .custom_parser(parse);
    // It looks like any other field, and not like a button.
    let usual = ui.style().clone();
    ui.spacing_mut().button_padding.x = 6.0;
    ui.visuals_mut().widgets.inactive.weak_bg_fill = usual.visuals.text_edit_bg_color();
    let response = ui.add(style(field.suffix(Atom::grow())));
    ui.set_style(usual);
    let response = response.on_hover_cursor(CursorIcon::Text);

    let invalid = invalid.take();
    let mut state = NumberFieldState { before, invalid };
    // What is still being typed may yet come right.
    if !response.has_focus() {
        if let Some(text) = state.invalid.take() {
            let sentence = t!(
                "field-out-of-range",
                value = text,
                low = low,
                high = high,
                kept = before
            );
            refuse(ui.ctx(), sentence);
        }
        state.before = value.to_f64();
    }
    ui.data_mut(|data| data.insert_temp(state_id, state));
    response
}

/// Gives a text field the keyboard, so that typing replaces what it holds.
pub fn focus_and_select(field: &Response, text: &str) {
    use egui::text::{CCursor, CCursorRange};
    field.request_focus();
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
}

/// What the fields and the window tell each other within one frame.
#[derive(Clone, Default)]
struct TypingState {
    refusal: Option<String>,
    is_finished: bool,
}

fn with_typing<T>(context: &Context, act: impl FnOnce(&mut TypingState) -> T) -> T {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::unique("typing"))))
}

fn refuse(context: &Context, sentence: String) {
    with_typing(context, |typing| typing.refusal = Some(sentence));
}

pub fn has_refused(context: &Context) -> bool {
    with_typing(context, |typing| typing.refusal.is_some())
}

/// Tells the fields that wait for Enter to take what is typed in them, before a save or the like.
pub fn finish_typing(context: &Context) {
    with_typing(context, |typing| typing.is_finished = true);
}

pub fn is_typing_finished(context: &Context) -> bool {
    with_typing(context, |typing| typing.is_finished)
}

/// For the end of a frame. Returns what was refused in it, if anything was.
pub fn end_typing(context: &Context) -> Option<String> {
    with_typing(context, std::mem::take).refusal
}
