//! Cuts one line of text into the values of a row.

use super::sketch::{LONGEST_ROW, Row, Value, too_large};
use crate::error::Result;

/// What may part a row from code or a remark on the same line.
const MARKS: [&str; 9] = ["\"\"\"", "'''", "`", "={", "= {", "= [", "};", " <-", "←"];

/// One line of text, cut into values.
#[derive(Clone)]
pub struct Line<'a> {
    pub row: Row,
    pub text: &'a str,
    /// Cut at tabs, commas, semicolons or bars, so that a cell can be blank.
    pub is_delimited: bool,
    /// One run of characters, each of which is a cell.
    pub is_packed: bool,
    pub indent: usize,
    /// Only blank lines lie between it and the row before.
    pub follows_a_row: bool,
}

impl<'a> Line<'a> {
    fn read(number: usize, raw: &'a str) -> Result<Self> {
        let text = without_comment(raw).trim_matches(' ');
        let bare = text
            .trim_start_matches(['[', '(', '{'])
            .trim_end_matches(|letter| "])},;".contains(letter));
        let text = if text.starts_with(['[', '(', '{']) {
            bare
        } else {
            text
        };
        // A tab that only indents a row or trails it does not make a sheet of it.
        let is_padded = !text.trim().contains('\t')
            && text.trim().len() > 1
            && text.trim().parse::<i32>().is_err();
        let is_digits = text.trim().len() > 2
            && text
                .trim()
                .bytes()
                .all(|byte| (b'0'..=b'2').contains(&byte));
        let text = if is_padded || is_digits {
            text.trim()
        } else {
            text
        };
        let delimiter = ['\t', '|', ';', ',']
            .into_iter()
            .find(|&delimiter| text.contains(delimiter));
        let mut line = Self {
            row: Row::new(number),
            text,
            is_delimited: delimiter.is_some(),
            is_packed: false,
            indent: raw.len() - raw.trim_start().len(),
            follows_a_row: false,
        };
        let fields: Box<dyn Iterator<Item = &str>> = match (jump(text), delimiter) {
            (Some(pair), _) => Box::new(pair.into_iter()),
            (_, Some('|')) => Box::new(
                text.strip_prefix('|')
                    .and_then(|text| text.strip_suffix('|'))
                    .unwrap_or(text)
                    .split('|'),
            ),
            (_, Some(delimiter)) => Box::new(split_outside_quotes(text, delimiter)),
            (_, None) if is_packed(text) => {
                line.is_packed = true;
                Box::new(text.split_inclusive(|_| true))
            }
            (_, None) => Box::new(text.split_whitespace()),
        };
        for field in fields.take(LONGEST_ROW + 1) {
            line.row.push(Value::read(field), field);
        }
        if line.row.values.len() > LONGEST_ROW && line.is_data() {
            Err(too_large(number))
        } else {
            Ok(line)
        }
    }

    /// Reads a row that may share its line with code or a remark, or that may be art with spaces in it.
    pub fn read_among(number: usize, raw: &'a str, above: Option<&Self>) -> Result<Self> {
        let is_under_art =
            above.is_some_and(|above| above.is_packed && above.text.contains(['#', '*']));
        if is_under_art
            && raw.trim().contains(' ')
            && raw.chars().all(|letter| "#*+.SEG ".contains(letter))
        {
            let mut line = Self::read(number, ".")?;
            (line.row, line.text) = (Row::new(number), raw);
            let indent = above.map_or(0, |above| above.indent);
            for symbol in raw
                .get(indent..)
                .unwrap_or_default()
                .trim_end()
                .chars()
                .take(LONGEST_ROW)
            {
                line.row.push(
                    Value::of_symbol(if symbol == ' ' { '.' } else { symbol }),
                    "",
                );
            }
            return Ok(Self { indent, ..line });
        }
        let beside_marks = MARKS
            .iter()
            .filter_map(|mark| raw.split_once(mark))
            .flat_map(|(before, after)| [after, before]);
        let remark = raw
            .split_once(" (")
            .filter(|(_, after)| after.starts_with(char::is_alphabetic));
        let parts = beside_marks
            .chain(remark.map(|(before, _)| before))
            .filter(|part| part.trim().len() > 2);
        let is_row = |line: &Self| {
            line.is_data() && line.row.strange.is_empty() && line.row.values.len() > 2
        };
        parts
            .filter_map(|part| Self::read(number, part).ok())
            .find(is_row)
            .map_or_else(|| Self::read(number, raw), Ok)
    }

    pub fn has_label(&self) -> bool {
        self.row.values.first() == Some(&Value::Strange)
    }

    /// Mostly cells. A word in the first column of a sheet may be a label, and does not count against it.
    pub fn is_data(&self) -> bool {
        let is_number_or_art = |value| matches!(value, Value::Number(_) | Value::Art(_));
        let strange = self.row.count(|value| value == Value::Strange)
            - usize::from(self.is_delimited && self.has_label());
        self.row.count(Value::is_cell) > strange
            && (self.row.count(is_number_or_art) > 0 || strange == 0 && self.is_packed)
    }

    /// The numbers of a size line or a count. Packed digits are one number here.
    pub fn sizes(&self) -> Option<Vec<usize>> {
        let parts = self
            .text
            .split(|letter: char| letter.is_whitespace() || ",;xX×".contains(letter));
        let size = |part: &str| part.parse().ok().filter(|_| !part.starts_with('0'));
        parts
            .filter(|part| !part.is_empty())
            .take(3)
            .map(size)
            .collect::<Option<Vec<_>>>()
            .filter(|sizes| matches!(sizes.len(), 1 | 2))
    }

    /// Packed digits read as one number, for a count or a board of one column.
    pub fn unpacked(&self) -> Row {
        let mut row = Row::new(self.row.line);
        row.push(Value::read(self.text), self.text);
        if self.is_packed && row.strange.is_empty() {
            row
        } else {
            self.row.clone()
        }
    }
}

/// In art a `#` is a wall, so it starts a comment only beside numbers or words.
pub fn without_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line);
    let Some((before, after)) = line.split_once('#') else {
        return line;
    };
    let is_numbers =
        before.contains(|letter: char| letter.is_ascii_digit()) && before.ends_with(' ');
    let is_words = before.trim().is_empty()
        && after.trim_start_matches('#').starts_with(' ')
        && after.contains(|letter: char| letter.is_alphanumeric() && !"SEG".contains(letter));
    if is_numbers || is_words { before } else { line }
}

fn is_packed(text: &str) -> bool {
    let is_number =
        text.starts_with(['-', '"']) || text.contains('.') && Value::read(text).number().is_some();
    !text.contains(char::is_whitespace) && !is_number
}

fn split_outside_quotes(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |letter| {
        is_quoted ^= letter == '"';
        letter == delimiter && !is_quoted
    })
}

/// `2 -> 15`, `2: 15` or `2-15`.
pub fn jump(text: &str) -> Option<[&str; 2]> {
    let text = text.trim_end_matches([',', ';']);
    let (from, rest) = text.split_at(
        text.find(|letter: char| !letter.is_ascii_digit())
            .filter(|&at| at > 0)?,
    );
    let to = ["->", "=>", "→", ":", "to"]
        .iter()
        .find_map(|link| rest.trim_start().strip_prefix(link));
    let to = to
        .or(rest.strip_prefix('-'))
        .or(rest.strip_prefix(" - "))?
        .trim();
    (to.parse::<u32>().is_ok() || rest.contains(['>', '→'])).then_some([from, to])
}
