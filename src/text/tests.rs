//! Every language says the same things, nothing is said that is never shown, and the fonts can show
//! it all.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::kinds::KindId;
use crate::scene::fonts;
use crate::testing::sources;

fn text_of(language: Language) -> String {
    let file = MessageFiles::get(&format!("{}/pathboard.ftl", language.code())).unwrap();
    String::from_utf8(file.data.into()).unwrap()
}

/// Each message's name, with the names of its values.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let text = text_of(language);
    let parsed = fluent_bundle::FluentResource::try_new(text.clone());
    assert!(parsed.is_ok(), "{}", language.code());
    let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut id = "";
    for line in text.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
            let earlier = messages.insert(id.to_owned(), BTreeSet::new());
            assert!(earlier.is_none(), "{id} is there twice");
        }
        let values = line
            .split('$')
            .skip(1)
            .map(|rest| rest.split([' ', '}']).next().unwrap().to_owned());
        messages.get_mut(id).unwrap().extend(values);
    }
    messages
}

#[test]
fn every_language_has_the_same_messages_with_the_same_values() {
    let english = messages(Language::default());
    assert_eq!(Language::from_locale("ko_KR.UTF-8").name(), "한국어");
    for translated in Language::all().map(messages) {
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id}");
        }
    }
}

/// A message is named whole by `t!`, or as a group and an ID by `named`.
#[test]
fn no_message_is_unused() {
    let lessons: String = KindId::ALL.iter().map(|kind| kind.info().lessons).collect();
    let code: String = sources().into_values().chain([lessons]).collect();
    let spelt = code.to_lowercase().replace('_', "-");
    let is_quoted = |word: &str| spelt.contains(&format!("\"{word}\""));
    let is_id = |group: &str, id: &str| match group {
        "option" => {
            is_quoted(id)
                || spelt.contains(&format!("    {id}: "))
                || spelt.contains(&format!("    pub {id}: "))
        }
        "command" => is_quoted(id) || spelt.contains(&format!("mod {id};")),
        "lesson" => is_quoted(id.trim_end_matches(char::is_numeric).trim_end_matches('-')),
        _ => is_quoted(id),
    };
    let is_group = |group: &str| {
        let is_kind = KindId::ALL.iter().any(|kind| kind.info().id == group);
        is_kind || code.contains(&format!("named(\"{group}\""))
    };
    let is_used = |name: &String| {
        let mut splits = name
            .match_indices('-')
            .map(|(at, _)| (&name[..at], &name[at + 1..]));
        is_quoted(name) || splits.any(|(group, id)| is_group(group) && is_id(group, id))
    };
    assert!(!is_used(&"algorithm-nothing".to_owned()) && !is_used(&"race-nothing".to_owned()));
    let mut unused: Vec<String> = messages(Language::default()).into_keys().collect();
    unused.retain(|name| !is_used(name));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_bundled_fonts_hold_every_character() {
    let hangul = ttf_parser::Face::parse(fonts::hangul().regular, 0).unwrap();
    let mut text: String = Language::all().map(text_of).collect();
    text.extend('가'..='힣');
    for bytes in [fonts::REGULAR, fonts::BOLD] {
        let latin = ttf_parser::Face::parse(bytes, 0).unwrap();
        for letter in text.chars() {
            let glyph = latin.glyph_index(letter).or(hangul.glyph_index(letter));
            assert!(glyph.is_some() || letter == '\n', "{letter:?}");
        }
    }
}

/// Which of 이/가, 을/를, 은/는 and the like is right depends on the last sound of the word before it.
#[test]
fn no_korean_particle_hangs_on_a_value() {
    for line in text_of(Language::from_locale("ko")).lines() {
        for rest in line.split('}').skip(1) {
            let after = rest.trim_start_matches(['”', '’', ')']).chars();
            let word: String = after.take_while(|letter| letter.is_alphabetic()).collect();
            let particles = [
                "이", "가", "을", "를", "은", "는", "와", "과", "로", "으로", "이며", "며", "라",
                "이라",
            ];
            assert!(!particles.contains(&word.as_str()), "{line}");
        }
    }
}

#[test]
fn digits_are_grouped_in_threes() {
    let numbers = [0, 999, 1000, -100, -1234, 20_170_805].map(grouped);
    assert_eq!(
        numbers,
        ["0", "999", "1,000", "-100", "-1,234", "20,170,805"]
    );
}

#[test]
fn an_unknown_language_gets_english() {
    for locale in ["fr_FR.UTF-8", "", "C", "EN-gb"] {
        assert_eq!(Language::from_locale(locale).code(), "en");
    }
}

#[test]
fn typesetting_glues_a_cell_together_and_composes_hangul() {
    assert_eq!(
        typeset("from (0, 12), 1, 2 (a, b)"),
        "from (0,\u{A0}12), 1, 2 (a, b)"
    );
    assert_eq!(typeset("\u{1112}\u{1161}\u{11AB}"), "한");
}

#[test]
fn the_first_language_that_is_known_is_spoken() {
    for (wanted, name) in [
        ("fr ko", "한국어"),
        ("fr-FR en-GB ko", "English"),
        ("C ko", "English"),
        ("fr", "English"),
    ] {
        let locales = wanted.split(' ').map(str::to_owned);
        assert_eq!(Language::first_known(locales).name(), name, "{wanted}");
    }
}
