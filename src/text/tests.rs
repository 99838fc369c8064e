use super::*;

#[test]
fn digits_are_grouped_in_threes() {
    let numbers = [0, 999, 1000, -100, -1234, 20_170_805].map(grouped);
    assert_eq!(numbers, ["0", "999", "1,000", "-100", "-1,234", "20,170,805"]);
}

#[test]
fn an_unknown_language_gets_english() {
    for locale in ["fr_FR.UTF-8", "", "C", "EN-gb"] {
        assert_eq!(Language::from_locale(locale).code(), "en");
    }
}
