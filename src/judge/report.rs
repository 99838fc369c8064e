//! The verdict on a submission, for people and as JSON.

use serde_json::{Value, json};

use super::process::{MOST_MEMORY_MIB, MOST_OUTPUT_MIB};
use super::program::{PATIENCE, Reply};
use crate::format::{Form, Puzzle};
use crate::kinds::Board;
use crate::puzzle::{AlgorithmInfo, Block};
use crate::text::{grouped, named, t};

#[derive(Clone, Debug)]
pub struct Failure {
    pub board: Board,
    pub(super) expected: i64,
    pub(super) reply: Reply,
    pub(super) printed: String,
    /// It fails only after other boards in the same process.
    pub(super) needs_history: bool,
    /// The likeliest first.
    pub resembles: Vec<&'static AlgorithmInfo>,
}

impl Failure {
    pub(super) fn is_wrong_answer(&self) -> bool {
        matches!(self.reply, Reply::Number(_) | Reply::Other(_))
    }

    pub(super) fn can_shrink(&self) -> bool {
        !self.needs_history
            && !matches!(
                self.reply,
                Reply::Timeout | Reply::TooMuchOutput | Reply::TooMuchMemory
            )
    }

    pub(super) fn verdict(&self) -> &'static str {
        match self.reply {
            Reply::Number(_) | Reply::Other(_) => "wrong-answer",
            Reply::Crash(_) | Reply::TooMuchOutput | Reply::TooMuchMemory => "crash",
            Reply::Timeout => "timeout",
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle {
            title: "Counterexample".to_owned(),
            ..Puzzle::new(self.board.clone())
        }
    }

    fn blocks(&self) -> Vec<Block> {
        let (size, expected) = (self.board.kind().size().to_string(), grouped(self.expected));
        let wrong = |got: String| {
            t!(
                "check-wrong",
                got = got,
                size = size.as_str(),
                expected = expected.as_str()
            )
        };
        let mut blocks = vec![Block::Sentence(match &self.reply {
            Reply::Number(number) => wrong(grouped(number)),
            Reply::Other(text) => wrong(format!("“{text}”")),
            Reply::Crash(_) | Reply::TooMuchOutput | Reply::TooMuchMemory => {
                t!(
                    "check-crashed",
                    size = size.as_str(),
                    expected = expected.as_str()
                )
            }
            Reply::Timeout => t!(
                "check-too-slow",
                size = size.as_str(),
                seconds = PATIENCE.as_secs()
            ),
        })];
        let mut printed = self.printed.as_str();
        match &self.reply {
            Reply::Crash(message) => {
                blocks.push(Block::Verbatim(message.clone()));
                // The message is not shown twice.
                printed = message
                    .lines()
                    .next()
                    .and_then(|first| printed.split(first).next())
                    .unwrap_or(printed)
                    .trim();
            }
            Reply::TooMuchOutput => blocks.push(Block::Sentence(t!(
                "check-too-much-output",
                mebibytes = MOST_OUTPUT_MIB
            ))),
            Reply::TooMuchMemory => blocks.push(Block::Sentence(t!(
                "check-too-much-memory",
                mebibytes = MOST_MEMORY_MIB
            ))),
            _ => {}
        }
        blocks.extend(
            self.needs_history
                .then(|| Block::Warning(t!("check-needs-reset"))),
        );
        if let Some(mistake) = self.resembles.first() {
            blocks.extend([
                Block::Heading(t!(
                    "check-resembles",
                    name = mistake.name(),
                    id = mistake.id
                )),
                Block::Note(mistake.about()),
            ]);
        }
        blocks.push(Block::Folded {
            title: t!("check-board"),
            text: Form::Json.write(&self.puzzle()).trim_end().to_owned(),
        });
        blocks.extend((!printed.is_empty()).then(|| Block::Folded {
            title: t!("check-printed"),
            text: printed.to_owned(),
        }));
        blocks
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub(super) boards_tried: usize,
    pub(super) leaves_state: bool,
    pub is_one_board: bool,
    pub failure: Option<Failure>,
}

impl Report {
    fn verdict(&self) -> &'static str {
        self.failure.as_ref().map_or("pass", Failure::verdict)
    }

    /// About state left between calls, where that is not the failure itself.
    pub fn warning(&self) -> Option<String> {
        (self.leaves_state
            && self
                .failure
                .as_ref()
                .is_none_or(|failure| !failure.needs_history))
        .then(|| t!("check-leaves-state"))
    }

    pub fn blocks(&self) -> Vec<Block> {
        let passed = || {
            vec![Block::Sentence(if self.is_one_board {
                t!("check-passed-one")
            } else {
                t!("check-passed", count = self.boards_tried)
            })]
        };
        [
            vec![Block::Headline(named("verdict", self.verdict()))],
            self.failure.as_ref().map_or_else(passed, Failure::blocks),
        ]
        .concat()
    }

    pub fn json(&self) -> Value {
        let mut json = json!({ "verdict": self.verdict(), "boards_tried": self.boards_tried, "leaves_state": self.leaves_state });
        if let Some(failure) = &self.failure {
            let kind = failure.board.kind();
            json["board"] = (0..kind.size().rows)
                .map(|row| kind.matrix_row(row))
                .collect();
            json["expected"] = failure.expected.into();
            json["resembles"] = failure.resembles.iter().map(|mistake| mistake.id).collect();
            json["printed"] = failure.printed.clone().into();
            json["got"] = match &failure.reply {
                Reply::Number(number) => (*number).into(),
                Reply::Other(text) => text.clone().into(),
                _ => Value::Null,
            };
            match &failure.reply {
                Reply::Crash(message) => json["message"] = message.clone().into(),
                Reply::TooMuchOutput => json["limit"] = "output".into(),
                Reply::TooMuchMemory => json["limit"] = "memory".into(),
                _ => {}
            }
        }
        json
    }
}
