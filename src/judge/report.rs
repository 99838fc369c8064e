//! The verdict on a submission, for people and as JSON.

use serde_json::{Value, json};

use super::advice::Advice;
use super::failure::{Failure, Verdict};
use super::process::{CLOCK_FACTOR, MOST_MEMORY_MIB, MOST_OUTPUT_MIB};
use super::program::TIME_FOR_A_BOARD;
use super::reply::Reply;
use super::trials::is_legal;
use crate::error::Error;
use crate::format::Form;
use crate::puzzle::Block;
use crate::text::{Language, cut_short, grouped, named, t};

const MOST_GIST_CHARACTERS: usize = 120;

#[derive(Clone, Debug)]
pub struct Report {
    pub(super) boards_tried: usize,
    pub(super) leaves_state: bool,
    pub(super) advice: Vec<Advice>,
    /// The right answer, as the judge gives it, if only one board was run.
    pub only_answer: Option<i64>,
    pub failure: Option<Failure>,
}

impl Report {
    fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(failure) => failure.verdict(),
            None => Verdict::Pass,
        }
    }

    /// About state left between calls, where that is not the failure itself.
    pub fn warning(&self) -> Option<String> {
        if !self.leaves_state {
            return None;
        }
        match &self.failure {
            Some(failure) if failure.needs_history => None,
            _ => Some(t!("check-leaves-state")),
        }
    }

    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Headline(self.headline())];
        if let Some(failure) = &self.failure {
            blocks.extend(failure_blocks(failure));
        } else if let Some(answer) = self.only_answer {
            blocks.push(Block::Sentence(t!(
                "check-passed-one",
                answer = grouped(answer)
            )));
        } else {
            let sentence = t!("check-passed", count = self.boards_tried);
            blocks.push(Block::Sentence(sentence));
        }
        if !self.advice.is_empty() {
            blocks.push(Block::Heading(t!("advice-title")));
            blocks.extend(
                self.advice
                    .iter()
                    .map(|advice| Block::Warning(advice.sentence())),
            );
        }
        blocks
    }

    fn headline(&self) -> String {
        named("verdict", self.verdict().id())
    }

    /// For a table: the likely mistake, or else the first thing that went wrong.
    fn gist(&self) -> String {
        let Some(failure) = &self.failure else {
            return String::new();
        };
        if let Some(mistake) = failure.resembles.first() {
            return mistake.name();
        }
        if let Reply::Crash(message) = &failure.reply
            && let Some(line) = message.lines().find(|line| names_an_exception(line))
        {
            return cut_short(line, MOST_GIST_CHARACTERS);
        }
        what_happened(failure)
    }

    pub fn json(&self) -> Value {
        let advice: Vec<String> =
            Language::in_english(|| self.advice.iter().map(Advice::sentence).collect());
        let mut json = json!({
            "verdict": self.verdict().id(),
            "boards_tried": self.boards_tried,
            "leaves_state": self.leaves_state,
            "advice": advice,
        });
        if let Some(failure) = &self.failure {
            add_failure(&mut json, failure);
        }
        json
    }
}

/// As in `IndexError: …` or `java.lang.NullPointerException`.
fn names_an_exception(line: &str) -> bool {
    let name = line.split([':', ' ']).next().unwrap_or_default();
    name.ends_with("Error") || name.ends_with("Exception") || name == "panic"
}

fn failure_blocks(failure: &Failure) -> Vec<Block> {
    let mut blocks = vec![Block::Sentence(what_happened(failure))];
    if let Some(cause) = cause_of_crash(&failure.reply) {
        blocks.push(cause);
    }
    if !is_legal(&failure.board) {
        blocks.push(Block::Warning(t!("check-outside-limits")));
    }
    if failure.needs_history {
        blocks.push(Block::Warning(t!("check-needs-reset")));
    }
    if let Some(mistake) = failure.resembles.first() {
        let heading = t!("check-resembles", name = mistake.name(), id = mistake.id);
        blocks.push(Block::Heading(heading));
        blocks.push(Block::Note(mistake.about()));
    }
    blocks.push(Block::Folded {
        title: t!("check-board"),
        text: Form::Json.write(&failure.puzzle()).trim_end().to_owned(),
    });
    let printed = printed_before_crash(failure);
    if !printed.is_empty() {
        blocks.push(Block::Folded {
            title: t!("check-printed"),
            text: printed.to_owned(),
        });
    }
    blocks
}

fn what_happened(failure: &Failure) -> String {
    let size = failure.board.kind().size().to_string();
    let expected = grouped(failure.expected);
    match &failure.reply {
        Reply::Number(number) => {
            let got = grouped(number);
            t!("check-wrong", got = got, size = size, expected = expected)
        }
        Reply::Other(text) => {
            let got = format!("“{text}”");
            t!("check-wrong", got = got, size = size, expected = expected)
        }
        Reply::Crash(_) | Reply::TooMuchOutput | Reply::TooMuchMemory => {
            t!("check-crashed", size = size, expected = expected)
        }
        Reply::Timeout => {
            let seconds = TIME_FOR_A_BOARD.as_secs();
            t!(
                "check-too-slow",
                size = size,
                seconds = seconds,
                clock = seconds * u64::from(CLOCK_FACTOR)
            )
        }
    }
}

fn cause_of_crash(reply: &Reply) -> Option<Block> {
    match reply {
        Reply::Crash(message) => Some(Block::Verbatim(message.clone())),
        Reply::TooMuchOutput => {
            let sentence = t!("check-too-much-output", mebibytes = MOST_OUTPUT_MIB);
            Some(Block::Sentence(sentence))
        }
        Reply::TooMuchMemory => {
            let sentence = t!("check-too-much-memory", mebibytes = MOST_MEMORY_MIB);
            Some(Block::Sentence(sentence))
        }
        Reply::Number(_) | Reply::Other(_) | Reply::Timeout => None,
    }
}

/// What the submission printed, short of any crash's message, which is not to be shown twice.
fn printed_before_crash(failure: &Failure) -> &str {
    let Reply::Crash(message) = &failure.reply else {
        return &failure.printed;
    };
    if let Some(first_line) = message.lines().next()
        && let Some((before, _)) = failure.printed.split_once(first_line)
    {
        return before.trim();
    }
    failure.printed.trim()
}

fn add_failure(json: &mut Value, failure: &Failure) {
    let kind = failure.board.kind();
    json["board"] = (0..kind.size().rows)
        .map(|row| kind.matrix_row(row))
        .collect();
    json["expected"] = json!(failure.expected);
    json["resembles"] = failure.resembles.iter().map(|mistake| mistake.id).collect();
    json["printed"] = json!(failure.printed);
    json["got"] = match &failure.reply {
        Reply::Number(number) => json!(number),
        Reply::Other(text) => json!(text),
        _ => Value::Null,
    };
    match &failure.reply {
        Reply::Crash(message) => json["message"] = json!(message),
        Reply::TooMuchOutput => json["limit"] = json!("output"),
        Reply::TooMuchMemory => json["limit"] = json!("memory"),
        _ => {}
    }
}

/// The verdict and its gist, for a table of many submissions. An error is why one could not be run.
pub fn table_row(outcome: &Result<Report, Error>) -> [String; 2] {
    match outcome {
        Ok(report) => [report.headline(), report.gist()],
        Err(error) => {
            let text = error.to_string();
            // After our own sentence, a compiler's first line says the most.
            let line = text
                .lines()
                .skip(1)
                .find(|line| line.to_lowercase().contains("error"))
                .or(text.lines().next());
            [
                t!("verdict-not-run"),
                cut_short(line.unwrap_or_default().trim(), MOST_GIST_CHARACTERS),
            ]
        }
    }
}
