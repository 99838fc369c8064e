//! Text for people: whole sentences from the Fluent files in `assets/text`, in the chosen language.

use std::cell::Cell;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;

/// A message by name. The name and its values are checked at compile time.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($crate::text::loader(), $id $(, $name = ($value))*)
    };
}
pub(crate) use t;

#[derive(RustEmbed)]
#[folder = "assets/text"]
struct Files;

/// One loader for each folder of text, English first.
static LOADERS: LazyLock<Vec<FluentLanguageLoader>> = LazyLock::new(|| {
    let english: FluentLanguageLoader = fluent_language_loader!();
    let mut languages = english
        .available_languages(&Files)
        .expect("the folders are named by language");
    languages.sort_by_key(|language| language != english.fallback_language());
    let load = |language| {
        let loader: FluentLanguageLoader = fluent_language_loader!();
        loader
            .load_languages(&Files, &[language])
            .expect("the text is built in");
        loader.set_use_isolating(false);
        loader.with_bundles_mut(|bundle| bundle.set_formatter(Some(group_numbers)));
        loader
    };
    languages.into_iter().map(load).collect()
});

thread_local! {
    /// Each thread has its own, so two editors can speak two languages. Work for another thread takes it along.
    static CURRENT: Cell<Language> = const { Cell::new(Language(0)) };
}

/// A language that Pathboard speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOADERS.len()).map(Self)
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// `PATHBOARD_LANG`, else the remembered choice, else the system's language.
    pub fn preferred(remembered: Option<&str>) -> Self {
        let forced = std::env::var("PATHBOARD_LANG")
            .ok()
            .filter(|code| !code.is_empty());
        let locale = forced
            .or(remembered.map(str::to_owned))
            .or_else(sys_locale::get_locale);
        Self::from_locale(&locale.unwrap_or_default())
    }

    /// Reads `ko`, `ko-KR` or `ko_KR.UTF-8`. An unknown language gets English.
    pub fn from_locale(locale: &str) -> Self {
        let tag = locale
            .trim()
            .split(['.', '@'])
            .next()
            .unwrap_or_default()
            .replace('_', "-");
        let with_code =
            |code: &str| Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        with_code(&tag)
            .or_else(|| with_code(tag.split('-').next()?))
            .unwrap_or_default()
    }

    pub fn code(self) -> String {
        LOADERS[self.0].current_language().to_string()
    }

    /// What the language calls itself.
    pub fn name(self) -> String {
        LOADERS[self.0].get("language-name")
    }

    /// Makes it the language of this thread.
    pub fn activate(self) {
        CURRENT.set(self);
    }
}

pub fn loader() -> &'static FluentLanguageLoader {
    &LOADERS[Language::current().0]
}

/// The message `group-id`, for things that are listed by ID, such as algorithms.
pub fn named(group: &str, id: &str) -> String {
    loader().get(&format!("{group}-{}", id.replace('_', "-")))
}

fn group_numbers<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.value.fract() == 0.0 => {
            Some(grouped(number.value as i64))
        }
        _ => None,
    }
}

/// A whole number with a comma after every third digit from the right.
pub fn grouped(number: impl ToString) -> String {
    let plain = number.to_string();
    let mut out = String::with_capacity(plain.len() * 4 / 3);
    for (index, digit) in plain.chars().enumerate() {
        if (plain.len() - index).is_multiple_of(3) && out.ends_with(|c: char| c.is_ascii_digit()) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// A number that fits in a cell: whole up to 999,999, and like `1.4e11` above.
pub fn compact(number: u64) -> String {
    if number < 1_000_000 {
        grouped(number)
    } else {
        format!("{:.1e}", number as f64)
    }
}

/// The start of a user's text, short enough and clean enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let visible = |c: char| {
        if c.is_control() {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    let start: String = text.chars().take(LONGEST).map(visible).collect();
    if text.chars().nth(LONGEST).is_some() {
        start + "…"
    } else {
        start
    }
}

#[cfg(test)]
mod tests;
