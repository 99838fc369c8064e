//! `pathboard generate`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::export::Pages;
use super::{args, remark, with_progress, write_out};
use crate::error::{Error, Result};
use crate::export::{Format, MOST_IN_A_SET};
use crate::format::Puzzle;
use crate::grid::Size;
use crate::kinds::KindId;
use crate::puzzle::fresh_seed;
use crate::puzzle::{Recipe, Wish};
use crate::text::{excerpt, t};

#[derive(clap::Args)]
pub struct Options {
    #[arg(id = "kind_of_puzzle", value_name = "KIND")]
    kind: KindId,
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Size,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "S")]
    style: Option<String>,
    #[arg(long, value_name = "PERCENT", value_parser = args::within(0..=100))]
    density: Option<u32>,
    #[arg(long, value_name = "N")]
    answer: Option<u64>,
    #[arg(long)]
    unique: bool,
    #[arg(long, value_name = "ID")]
    defeats: Option<String>,
    #[arg(long, value_name = "N", value_parser = positive)]
    mean_rolls: Option<f64>,
    #[arg(long, value_name = "FIELD=VALUE", value_parser = args::setting)]
    set: Vec<(String, String)>,
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "out", value_parser = args::within(1..=MOST_IN_A_SET as u32))]
    count: Option<u32>,
    #[command(flatten)]
    pages: Pages,
}

fn size(text: &str) -> Result<Size, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.trim().parse().ok().zip(cols.trim().parse().ok()));
    sides
        .map(|(rows, cols)| Size::new(rows, cols))
        .ok_or_else(|| t!("error-not-a-size"))
}

fn positive(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number > 0.0)
        .ok_or_else(|| t!("error-not-positive"))
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let kind = options.kind.info();
    kind.check_size(options.size)?;
    let mut template = Puzzle::new(options.kind.blank(options.size));
    template.apply(&options.set)?;
    let style = options
        .kind
        .styles()
        .into_iter()
        .find(|style| options.style.as_ref().is_none_or(|id| id == style.id))
        .ok_or_else(|| {
            let known = options
                .kind
                .styles()
                .iter()
                .map(|style| style.id)
                .collect::<Vec<_>>()
                .join(", ");
            Error::new(t!(
                "error-not-a-choice",
                field = "--style",
                value = excerpt(options.style.as_deref().unwrap_or_default()),
                known = known
            ))
        })?;
    let defeats = options
        .defeats
        .as_deref()
        .map(|id| options.kind.algorithm(id))
        .transpose()?;
    if let Some(right) = defeats.filter(|algorithm| !algorithm.is_mistake()) {
        return Err(Error::new(t!("error-not-a-mistake", id = right.id)));
    }
    if options.mean_rolls.is_some() && !kind.has_dice {
        return Err(Error::new(t!("error-no-dice")));
    }
    let wish = Wish {
        answer: options.answer,
        unique: options.unique,
        defeats,
        mean_rolls: options.mean_rolls,
    };
    let order = Recipe {
        style,
        density: options.density.unwrap_or(style.usual_density),
        seed: options.seed.unwrap_or_else(fresh_seed),
        wish,
    };
    let pdf = options
        .out
        .as_deref()
        .filter(|out| Format::of_path(out) == Ok(Format::Pdf));
    if pdf.is_none()
        && options
            .out
            .as_deref()
            .is_some_and(|out| Format::of_path(out).is_ok())
    {
        return Err(Error::new(t!("error-generates-no-picture")));
    }
    if pdf.is_none() && (options.count.is_some() || options.pages.are_asked_for()) {
        return Err(Error::new(t!("error-needs-pdf")));
    }
    match (
        with_progress(|progress| {
            template.class_set(&order, options.count.unwrap_or(1) as usize, progress)
        }),
        pdf,
    ) {
        (Ok(puzzles), Some(pdf)) => options.pages.write(&puzzles, false, pdf)?,
        (Ok(puzzles), None) => write_out(options.out.as_deref(), &puzzles[0].to_ron())?,
        (Err(reason), _) => {
            remark(reason);
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
