//! `pathboard analyse` prints what a designer wants to know about a board.

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::input::Input;
use super::output::{print_blocks, print_line, remark};
use crate::error::Result;
use crate::kinds::Board;
use crate::puzzle::{AnalysisInfo, Block, Progress};

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

pub fn run(options: &Options) -> Result<()> {
    let board = options.input.read(&options.file)?.board;
    if options.json {
        print_json(&board)
    } else {
        print_text(&board)
    }
}

/// An analysis with no keys for the JSON is only for the window.
fn printable_analyses(board: &Board) -> Vec<&'static AnalysisInfo> {
    let mut analyses = board.id().analyses();
    analyses.retain(|analysis| !analysis.keys.is_empty());
    analyses
}

/// One object, with the keys of every analysis.
fn print_json(board: &Board) -> Result<()> {
    let mut all = json!({ "kind": board.kind().info().id, "answer": board.answer() });
    for analysis in printable_analyses(board) {
        let findings = Progress::unattended(|progress| board.analyse(analysis, 0, progress));
        let json = findings.json();
        if json["too_large"] == true {
            let panel = findings.view.panel();
            for sentence in panel.iter().filter_map(Block::plain) {
                remark(sentence);
            }
        }
        if let Value::Object(entries) = json {
            for (key, value) in entries {
                all[key] = value;
            }
        }
    }
    print_line(all)
}

fn print_text(board: &Board) -> Result<()> {
    match board.answer() {
        Some(answer) => print_line(answer)?,
        None => print_line(-1)?,
    }
    for analysis in printable_analyses(board) {
        let findings = Progress::unattended(|progress| board.analyse(analysis, 0, progress));
        print_line(format!("\n{}", analysis.name()))?;
        print_blocks(&findings.view.panel())?;
        match &findings.json()["what_if"] {
            Value::Array(rows) => print_answers_by_cell(rows)?,
            Value::Object(jumps) => print_answers_by_jump(jumps)?,
            _ => {}
        }
    }
    Ok(())
}

/// A matrix, with tabs between its columns.
fn print_answers_by_cell(rows: &[Value]) -> Result<()> {
    for row in rows.iter().filter_map(Value::as_array) {
        let answers: Vec<String> = row.iter().map(answer_text).collect();
        print_line(answers.join("\t"))?;
    }
    Ok(())
}

/// A jump a line, by the square that it starts from.
fn print_answers_by_jump(jumps: &Map<String, Value>) -> Result<()> {
    let mut squares: Vec<&String> = jumps.keys().collect();
    // The keys are text, in which 10 comes before 9. Those of one length are in order already.
    squares.sort_by_key(|square| square.len());
    for square in squares {
        print_line(format!("{square}\t{}", answer_text(&jumps[square])))?;
    }
    Ok(())
}

/// No route is -1, as on the first line.
fn answer_text(answer: &Value) -> String {
    answer.as_i64().unwrap_or(-1).to_string()
}
