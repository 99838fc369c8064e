//! Text for people: whole sentences from the Fluent files in `assets/text`, in the chosen language.

use std::cell::Cell;
use std::path::Path;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;
use unicode_normalization::UnicodeNormalization;

/// A message by name. The name and its values are checked at compile time.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($crate::text::loader(), $id $(, $name = ($value))*)
    };
}
pub(crate) use t;

#[derive(RustEmbed)]
#[folder = "assets/text"]
struct MessageFiles;

/// One loader for each folder of text, English first.
static LOADERS: LazyLock<Vec<FluentLanguageLoader>> = LazyLock::new(load_every_language);

thread_local! {
    /// Each thread has its own, so two editors can speak two languages. Work for another thread
    /// takes it along.
    static CURRENT: Cell<Language> = const { Cell::new(Language(0)) };
}

/// A language that Pathboard speaks, by its place in `LOADERS`.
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
    #[cfg(not(target_arch = "wasm32"))]
    pub fn preferred(remembered: Option<&str>) -> Self {
        if let Ok(forced) = std::env::var("PATHBOARD_LANG")
            && !forced.is_empty()
        {
            return Self::from_locale(&forced);
        }
        if let Some(remembered) = remembered {
            return Self::from_locale(remembered);
        }
        Self::first_known(sys_locale::get_locales())
    }

    /// The first of someone's languages that Pathboard speaks, or else English.
    pub fn first_known(locales: impl Iterator<Item = String>) -> Self {
        for locale in locales {
            // These ask for no translation at all.
            if locale == "C" || locale == "POSIX" {
                break;
            }
            if let Some(language) = Self::of_locale(&locale) {
                return language;
            }
        }
        Self::default()
    }

    /// Reads `ko`, `ko-KR` or `ko_KR.UTF-8`. An unknown language gets English.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_locale(locale: &str) -> Self {
        Self::of_locale(locale).unwrap_or_default()
    }

    fn of_locale(locale: &str) -> Option<Self> {
        let without_encoding = locale.trim().split(['.', '@']).next().unwrap_or_default();
        let tag = without_encoding.replace('_', "-");
        if let Some(language) = Self::with_code(&tag) {
            return Some(language);
        }
        let without_region = tag.split('-').next().unwrap_or_default();
        Self::with_code(without_region)
    }

    fn with_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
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

    /// For sentences in JSON, which is the same in every language.
    pub fn in_english<T>(write: impl FnOnce() -> T) -> T {
        Self::default().speak(write)
    }

    /// Writes something in this language, whichever is that of the thread.
    pub fn speak<T>(self, write: impl FnOnce() -> T) -> T {
        let own = CURRENT.replace(self);
        let written = write();
        own.activate();
        written
    }
}

pub fn loader() -> &'static FluentLanguageLoader {
    &LOADERS[Language::current().0]
}

/// The message `group-id`, for things that are listed by ID, such as algorithms.
pub fn named(group: &str, id: &str) -> String {
    loader().get(&format!("{group}-{}", id.replace('_', "-")))
}

fn load_every_language() -> Vec<FluentLanguageLoader> {
    let english: FluentLanguageLoader = fluent_language_loader!();
    let mut languages = english
        .available_languages(&MessageFiles)
        .expect("the folders are named by language");
    // `false` sorts first, and so English does.
    languages.sort_by_key(|language| language != english.fallback_language());

    let mut loaders = Vec::new();
    for language in languages {
        let loader: FluentLanguageLoader = fluent_language_loader!();
        loader
            .load_languages(&MessageFiles, &[language])
            .expect("the text is built in");
        loader.set_use_isolating(false);
        loader.with_bundles_mut(|bundle| bundle.set_formatter(Some(group_numbers)));
        loaders.push(loader);
    }
    loaders
}

/// How a whole number is written in a message. `None` leaves any other value to Fluent.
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
        let digits_left = plain.len() - index;
        let follows_a_digit = out.ends_with(|last: char| last.is_ascii_digit());
        if digits_left.is_multiple_of(3) && follows_a_digit {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// A whole number as it is typed, without its plus sign, its leading zeros and the marks between its
/// groups of three digits. `1,0` is none. The homework page does the same.
pub fn digits_of(typed: &str) -> Option<String> {
    let mut narrow = String::new();
    for letter in typed.trim().chars() {
        // An input method gives wide digits. Other look-alikes, such as a raised one, are no digits.
        if ('！'..='～').contains(&letter) {
            narrow.extend(letter.nfkc());
        } else {
            narrow.push(letter);
        }
    }
    let unsigned = narrow.strip_prefix('+').unwrap_or(&narrow);
    // A mail program breaks a line anywhere, and may drop the space at which it does.
    let digits = ungrouped(&unsigned.replace('\n', "")).or_else(|| ungrouped(unsigned))?;
    match digits.trim_start_matches('0') {
        "" => Some("0".to_owned()),
        rest => Some(rest.to_owned()),
    }
}

fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text
        .split(|letter: char| ",_'’".contains(letter) || letter.is_whitespace())
        .collect();
    let is_in_threes = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_digits && (groups.len() == 1 || is_in_threes)).then_some(digits)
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
    const MAX_LENGTH: usize = 40;
    let mut start = String::new();
    for (index, letter) in text.chars().enumerate() {
        if index == MAX_LENGTH {
            start.push('…');
            break;
        }
        if letter.is_control() {
            start.extend(letter.escape_default());
        } else {
            start.push(letter);
        }
    }
    start
}

/// Text as the window and the exports set it. No line breaks inside a cell such as `(2, 3)`, and
/// letters are composed, since the fonts have Hangul only as whole syllables.
pub fn typeset(text: &str) -> String {
    let letters: Vec<char> = text.nfc().collect();
    let mut set = String::with_capacity(text.len());
    for (index, &letter) in letters.iter().enumerate() {
        let is_inside_cell = letter == ' ' && ends_with_row(&letters[..index]);
        set.push(if is_inside_cell { '\u{A0}' } else { letter });
    }
    set
}

/// Whether the text ends as `(12,` does.
fn ends_with_row(letters: &[char]) -> bool {
    let Some((',', before)) = letters.split_last() else {
        return false;
    };
    let digits = before
        .iter()
        .rev()
        .take_while(|letter| letter.is_ascii_digit())
        .count();
    digits > 0 && before[..before.len() - digits].last() == Some(&'(')
}

/// A title or a name as a tab or a list shows it. File names on macOS hold Hangul as separate
/// letters, which no bundled font has.
pub fn one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// No more than so many characters, with a sign if there were more.
pub fn cut_short(text: &str, longest: usize) -> String {
    if text.chars().count() <= longest {
        return text.to_owned();
    }
    text.chars().take(longest - 1).chain(['…']).collect()
}

/// The `ron` crate's own escaping follows Unicode tables that change between Rust versions, and
/// the bytes of a file must not.
pub fn quoted(text: &str) -> String {
    let mut escaped = String::from('"');
    for letter in text.chars() {
        if letter.is_control() || letter == '"' || letter == '\\' {
            escaped.extend(letter.escape_default());
        } else {
            escaped.push(letter);
        }
    }
    escaped + "\""
}

/// A path as the window shows it. A browser has no real folders, so there it is only the file's name.
pub fn shown_path(path: &Path) -> String {
    match path.file_name() {
        Some(name) if cfg!(target_arch = "wasm32") => name.display().to_string(),
        _ => path.display().to_string(),
    }
}

/// So that neither case nor the way in which Hangul is stored tells two texts apart. A syllable that is
/// still being typed matches the start of the whole one.
pub fn folded(text: &str) -> String {
    text.to_lowercase().nfkd().collect()
}

#[cfg(test)]
mod tests;
