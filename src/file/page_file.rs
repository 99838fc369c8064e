//! A lesson's page as the file has it: with IDs in place of algorithms, and counting from 1.

use serde::Deserialize;

use super::puzzle_file::parser;
use super::ron_error::explain;
use crate::error::{Error, Result, within};
use crate::grid::Cell;
use crate::kinds::KindId;
use crate::model::{
    MAX_ANNOTATIONS, MAX_CAPTION_LENGTH, MAX_NOTES_LENGTH, Page, PageParts, ViewSpec, Workbook,
    check_length,
};
use crate::playback::SeekTarget;
use crate::scene::{Point, Rect};
use crate::text::{excerpt, quoted, t};
use crate::views::{Annotation, MAX_LABEL_LENGTH, OverlaySelection};

/// No point of an annotation or a zoom may lie further than this from the board's corner, in cells.
const MAX_COORDINATE: f64 = 100_000.0;

#[derive(Deserialize)]
#[serde(rename = "Page", deny_unknown_fields)]
pub struct PageFile {
    puzzle: usize,
    #[serde(default)]
    show: ViewSpecFile,
    #[serde(default)]
    caption: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    hide: Vec<PartFile>,
    zoom: Option<(PointFile, PointFile)>,
    #[serde(default)]
    marks: Vec<MarkFile>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename = "Part")]
enum PartFile {
    Board,
    Answer,
    Explanation,
}

/// A row and a column, which may have fractions. The top left of cell (2, 3) is (2, 3).
type PointFile = (f64, f64);

#[derive(Default, Deserialize)]
#[serde(rename = "Show", deny_unknown_fields)]
pub enum ViewSpecFile {
    #[default]
    Question,
    Answer {
        algorithm: String,
        overlays: Option<Vec<String>>,
    },
    Step {
        algorithm: String,
        step: u64,
    },
    /// The step at which the algorithm works out the cell.
    StepAt {
        algorithm: String,
        cell: (usize, usize),
    },
    Why {
        cell: (usize, usize),
        route: Option<u64>,
    },
    Compare {
        left: String,
        right: String,
        overlays: Option<Vec<String>>,
        step: Option<u64>,
    },
    Analysis {
        analysis: String,
        #[serde(default)]
        seed: u64,
    },
}

#[derive(Deserialize)]
#[serde(rename = "Mark", deny_unknown_fields)]
enum MarkFile {
    Pen { points: Vec<PointFile> },
    Spotlight { from: PointFile, to: PointFile },
    Label { at: PointFile, text: String },
    Ring { cell: (usize, usize) },
}

impl Page {
    /// For a page that is kept apart from its workbook, in a link or a recovery copy.
    pub fn to_line(&self, workbook: &Workbook) -> String {
        let kind = workbook.puzzle(self.puzzle).board.id();
        format!("({})", lines(self, kind).concat())
    }

    pub fn from_line(line: &str, workbook: &Workbook) -> Result<Self> {
        let file = parser().from_str::<PageFile>(line);
        file.map_err(|error| explain(line, error))?.build(workbook)
    }
}

impl PageFile {
    pub fn build(self, workbook: &Workbook) -> Result<Page> {
        let puzzle =
            within("puzzle", self.puzzle as u64, 1..=workbook.count() as u32)? as usize - 1;
        let mut page = Page::new(puzzle, self.show.build(workbook.puzzle(puzzle).board.id())?);
        check_length("caption", &self.caption, MAX_CAPTION_LENGTH)?;
        page.caption = self.caption;
        check_length("notes", &self.notes, MAX_NOTES_LENGTH)?;
        page.notes = self.notes;
        page.parts = PageParts {
            board: !self.hide.contains(&PartFile::Board),
            answer: !self.hide.contains(&PartFile::Answer),
            explanation: !self.hide.contains(&PartFile::Explanation),
        };
        if let Some((from, to)) = self.zoom {
            page.zoom = Some(rect("zoom", from, to)?);
        }
        if self.marks.len() > MAX_ANNOTATIONS {
            return Err(
                Error::new(t!("error-too-many-marks", most = MAX_ANNOTATIONS)).in_field("marks"),
            );
        }
        for annotation in self.marks {
            page.annotations.push(annotation.build()?);
        }
        Ok(page)
    }
}

impl ViewSpecFile {
    /// A step or a cell that the board lacks is no fault of the file: the page says that it is gone.
    pub fn build(&self, kind: KindId) -> Result<ViewSpec> {
        let algorithm_in =
            |field, id: &str| kind.algorithm(id).map_err(|error| error.in_field(field));
        Ok(match self {
            Self::Question => ViewSpec::Question,
            Self::Answer {
                algorithm,
                overlays,
            } => ViewSpec::Answer {
                algorithm: algorithm_in("algorithm", algorithm)?,
                overlays: overlays_of(kind, overlays.as_deref())?,
            },
            Self::Step { algorithm, step } => ViewSpec::Step {
                algorithm: algorithm_in("algorithm", algorithm)?,
                seek: SeekTarget::Step(from_one("step", *step)?),
            },
            Self::StepAt { algorithm, cell } => ViewSpec::Step {
                algorithm: algorithm_in("algorithm", algorithm)?,
                seek: SeekTarget::Cell(Cell::from(*cell)),
            },
            Self::Why { cell, route } => ViewSpec::Why {
                cell: Cell::from(*cell),
                choice: from_one("route", route.unwrap_or(1))?,
            },
            Self::Compare {
                left,
                right,
                overlays,
                step,
            } => ViewSpec::Comparison {
                algorithms: [algorithm_in("left", left)?, algorithm_in("right", right)?],
                overlays: overlays_of(kind, overlays.as_deref())?,
                step: step.map(|step| from_one("step", step)).transpose()?,
            },
            Self::Analysis { analysis, seed } => {
                let known = kind.analyses();
                let ids: Vec<&str> = known.iter().map(|known| known.id).collect();
                ViewSpec::Analysis {
                    analysis: &known[position_of("analysis", analysis, &ids)?],
                    seed: *seed,
                }
            }
        })
    }
}

impl MarkFile {
    fn build(self) -> Result<Annotation> {
        Ok(match self {
            Self::Pen { points } if points.is_empty() => {
                return Err(Error::new(t!("error-empty-pen")).in_field("points"));
            }
            Self::Pen { points } => {
                let points = points.into_iter().map(|spot| point("points", spot));
                Annotation::Pen(points.collect::<Result<_>>()?)
            }
            Self::Spotlight { from, to } => Annotation::Spotlight(rect("from", from, to)?),
            Self::Label { at, text } => {
                check_length("text", &text, MAX_LABEL_LENGTH)?;
                Annotation::Label(point("at", at)?, text)
            }
            Self::Ring { cell } => Annotation::Ring(cell.into()),
        })
    }
}

fn from_one(field: &'static str, number: u64) -> Result<u64> {
    number
        .checked_sub(1)
        .ok_or_else(|| Error::new(t!("error-counts-from-one", field = field)).in_field(field))
}

fn position_of(field: &'static str, id: &str, known: &[&str]) -> Result<usize> {
    known.iter().position(|&other| other == id).ok_or_else(|| {
        Error::new(t!(
            "error-not-a-choice",
            field = field,
            value = excerpt(id),
            known = known.join(", ")
        ))
        .in_field(field)
    })
}

/// Those that are listed are on, and the others off. With no list, they are as they are at first.
fn overlays_of(kind: KindId, shown: Option<&[String]>) -> Result<OverlaySelection> {
    let Some(shown) = shown else {
        return Ok(OverlaySelection::default());
    };
    let ids: Vec<&str> = kind.overlays().iter().map(|overlay| overlay.id).collect();
    for id in shown {
        position_of("overlays", id, &ids)?;
    }
    let mut overlays = OverlaySelection::default();
    for overlay in kind.overlays() {
        overlays.set(overlay, shown.iter().any(|id| id == overlay.id));
    }
    Ok(overlays)
}

fn point(field: &'static str, (row, col): PointFile) -> Result<Point> {
    if row.abs() <= MAX_COORDINATE && col.abs() <= MAX_COORDINATE {
        return Ok(Point::new(col, row));
    }
    Err(Error::new(t!("error-far-point", field = field, most = MAX_COORDINATE)).in_field(field))
}

fn rect(field: &'static str, from: PointFile, to: PointFile) -> Result<Rect> {
    let rect = Rect::from_points(point(field, from)?, point(field, to)?);
    if rect.size().min_side() < 0.01 {
        return Err(Error::new(t!("error-flat-rectangle", field = field)).in_field(field));
    }
    Ok(rect)
}

/// The lines between a page's brackets, without indentation.
pub fn lines(page: &Page, kind: KindId) -> Vec<String> {
    let mut lines = vec![
        format!("puzzle: {},", page.puzzle + 1),
        format!("show: {},", spec_text(&page.spec, kind)),
    ];
    if !page.caption.is_empty() {
        lines.push(format!("caption: {},", quoted(&page.caption)));
    }
    if !page.notes.is_empty() {
        lines.push(format!("notes: {},", quoted(&page.notes)));
    }
    if page.parts != PageParts::ALL {
        let PageParts {
            board,
            answer,
            explanation,
        } = page.parts;
        let mut hidden = Vec::new();
        for (name, is_shown) in [
            ("Board", board),
            ("Answer", answer),
            ("Explanation", explanation),
        ] {
            if !is_shown {
                hidden.push(name);
            }
        }
        lines.push(format!("hide: [{}],", hidden.join(", ")));
    }
    if let Some(Rect { x0, y0, x1, y1 }) = page.zoom {
        lines.push(format!("zoom: (({y0:?}, {x0:?}), ({y1:?}, {x1:?})),"));
    }
    if !page.annotations.is_empty() {
        lines.push("marks: [".to_owned());
        for annotation in &page.annotations {
            lines.push(format!("    {},", annotation_text(annotation)));
        }
        lines.push("],".to_owned());
    }
    lines
}

fn spec_text(spec: &ViewSpec, kind: KindId) -> String {
    match spec {
        ViewSpec::Question => "Question".to_owned(),
        ViewSpec::Answer {
            algorithm,
            overlays,
        } => format!(
            "Answer(algorithm: {:?}, overlays: {:?})",
            algorithm.id,
            overlay_ids(overlays, kind)
        ),
        ViewSpec::Step { algorithm, seek } => match seek {
            SeekTarget::Step(step) => {
                format!("Step(algorithm: {:?}, step: {})", algorithm.id, step + 1)
            }
            SeekTarget::Cell(cell) => {
                format!("StepAt(algorithm: {:?}, cell: {cell})", algorithm.id)
            }
        },
        ViewSpec::Why { cell, choice } => format!("Why(cell: {cell}, route: {})", choice + 1),
        ViewSpec::Comparison {
            algorithms: [left, right],
            overlays,
            step,
        } => {
            let mut text = format!("Compare(left: {:?}, right: {:?}", left.id, right.id);
            text += &format!(", overlays: {:?}", overlay_ids(overlays, kind));
            if let Some(step) = step {
                text += &format!(", step: {}", step + 1);
            }
            text + ")"
        }
        ViewSpec::Analysis { analysis, seed } => {
            format!("Analysis(analysis: {:?}, seed: {seed})", analysis.id)
        }
    }
}

fn overlay_ids(overlays: &OverlaySelection, kind: KindId) -> Vec<&'static str> {
    let mut shown = Vec::from_iter(kind.overlays());
    shown.retain(|overlay| overlays.shows(overlay));
    shown.iter().map(|overlay| overlay.id).collect()
}

fn annotation_text(annotation: &Annotation) -> String {
    match annotation {
        Annotation::Pen(points) => {
            let spots: Vec<PointFile> = points.iter().map(|point| (point.y, point.x)).collect();
            format!("Pen(points: {spots:?})")
        }
        Annotation::Spotlight(Rect { x0, y0, x1, y1 }) => {
            format!("Spotlight(from: ({y0:?}, {x0:?}), to: ({y1:?}, {x1:?}))")
        }
        Annotation::Label(at, text) => {
            format!("Label(at: {:?}, text: {})", (at.y, at.x), quoted(text))
        }
        Annotation::Ring(cell) => format!("Ring(cell: {cell})"),
    }
}
