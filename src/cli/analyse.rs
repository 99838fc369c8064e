//! `pathboard analyse`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::input::Input;
use super::{print_blocks, print_line, remark};
use crate::error::Result;
use crate::puzzle::{Block, Overlays, Progress};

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
    let kind = board.kind().info();
    let mut all = json!({ "kind": kind.id, "answer": board.answer() });
    if !options.json {
        print_line(board.answer().map_or(-1, i128::from))?;
    }
    for lens in board
        .id()
        .analyses()
        .into_iter()
        .filter(|lens| !lens.keys.is_empty())
    {
        let insight = Progress::unattended(|progress| board.analyse(lens, 0, progress));
        let (json, blocks) = (insight.json(), insight.view.panel(&Overlays::default()));
        if !options.json {
            print_line(format_args!("\n{}", lens.name()))?;
            print_blocks(&blocks)?;
            print_what_if(&json["what_if"])?;
            continue;
        }
        if json["too_large"] == true {
            blocks.iter().filter_map(Block::plain).for_each(remark);
        }
        for (key, value) in json.as_object().into_iter().flatten() {
            all[key] = value.clone();
        }
    }
    if options.json {
        print_line(all)
    } else {
        Ok(())
    }
}

/// A matrix in columns, or a jump a line. No route is -1, as on the first line.
fn print_what_if(answers: &Value) -> Result<()> {
    let number = |answer: &Value| answer.as_i64().unwrap_or(-1).to_string();
    for row in answers
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_array)
    {
        print_line(row.iter().map(number).collect::<Vec<_>>().join("\t"))?;
    }
    let mut jumps: Vec<_> = answers.as_object().into_iter().flatten().collect();
    jumps.sort_by_key(|(square, _)| square.len());
    jumps
        .into_iter()
        .try_for_each(|(square, answer)| print_line(format_args!("{square}\t{}", number(answer))))
}
