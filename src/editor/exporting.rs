//! The export dialog without its window: what is chosen, its preview, and getting it to a file or the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::{Job, Workers};
use super::prompt::Prompt;
use super::store::Task;
use super::tab::{Mode, Tab};
use super::{Editor, Generating, Request};
use crate::error::{Error, Result};
use crate::export::{self, Document, Format, Layout, Paper, Pixels};
use crate::format::Puzzle;
use crate::grid::Revision;
use crate::puzzle::{Overlaid, Progress, Recipe, Stop};
use crate::scene::Theme;
use crate::text::t;

const PREVIEW_PIXELS: f32 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    Bare,
    Solution,
    AsShown,
}

/// Which boards go on a worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    ThisTab,
    AllTabs,
    /// So many from the generator.
    ClassSet(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub format: Format,
    pub shows: Shows,
    pub is_dark: bool,
    pub boards: Boards,
    pub layout: Layout,
}

enum Delivery {
    File(PathBuf, Vec<u8>),
    Clipboard(Pixels),
}

pub struct Exporting {
    pub choices: Choices,
    pub page: usize,
    /// The tab's own puzzle, or the template of a class set.
    puzzle: Puzzle,
    order: Option<Recipe>,
    all_tabs: Vec<Puzzle>,
    shown: Overlaid,
    puzzles: Job<Boards, Result<Vec<Puzzle>>>,
    document: Job<Choices, Result<Arc<Document>>>,
    preview: Job<(Choices, usize), Result<(Revision, Pixels)>>,
    delivery: Job<Revision, Result<Delivery>>,
}

impl Exporting {
    fn new(puzzle: Puzzle, all_tabs: Vec<Puzzle>, shown: Overlaid) -> Self {
        let layout = Layout {
            paper: Paper::A4,
            per_page: 1,
            has_sheets: true,
            has_key: false,
            is_game: false,
        };
        let shows = if shown.view.is_some() {
            Shows::AsShown
        } else {
            Shows::Bare
        };
        let choices = Choices {
            format: Format::Png,
            shows,
            is_dark: false,
            boards: Boards::ThisTab,
            layout,
        };
        let (puzzles, document, preview, delivery) = Default::default();
        Self {
            choices,
            page: 0,
            puzzle,
            order: None,
            all_tabs,
            shown,
            puzzles,
            document,
            preview,
            delivery,
        }
    }

    pub fn tab_count(&self) -> usize {
        self.all_tabs.len()
    }

    pub fn has_overlay(&self) -> bool {
        self.shown.view.is_some()
    }

    pub fn can_be_played(&self) -> bool {
        self.puzzle.board.kind().table_rules().is_some()
    }

    pub fn is_scaled(&self) -> bool {
        self.choices.format != Format::Pdf && export::is_scaled(&self.puzzle)
    }

    /// What the choices give, once it is ready.
    pub fn document(&self) -> Option<Result<&Arc<Document>, &Error>> {
        let document = self
            .document
            .latest()
            .filter(|(choices, _)| **choices == self.choices);
        document.map(|(_, document)| document.as_ref())
    }

    /// The last page that was drawn, with a revision that tells it from any other.
    pub fn preview(&self) -> Option<&(Revision, Pixels)> {
        self.preview.latest()?.1.as_ref().ok()
    }

    pub fn progress(&self) -> Option<f32> {
        self.puzzles
            .progress()
            .or(self.document.progress())
            .or(self.delivery.progress())
    }

    pub fn copy(&mut self) {
        self.deliver(|document| document.pixels(0, None).map(Delivery::Clipboard));
    }

    fn deliver(&mut self, make: impl FnOnce(&Document) -> Result<Delivery> + Send + 'static) {
        if let Some(Ok(document)) = self.document() {
            let document = document.clone();
            self.delivery
                .want(Revision::fresh(), move |_| Ok(make(&document)));
        }
    }

    fn want_puzzles(&mut self) {
        let (boards, puzzle, all_tabs, order) = (
            self.choices.boards,
            self.puzzle.clone(),
            self.all_tabs.clone(),
            self.order,
        );
        self.puzzles
            .want(boards, move |progress| match (boards, order) {
                (Boards::ClassSet(count), Some(order)) => {
                    super::jobs::split(puzzle.class_set(&order, count, progress))
                }
                (Boards::AllTabs, _) => Ok(Ok(all_tabs)),
                _ => Ok(Ok(vec![puzzle])),
            });
    }

    fn update(&mut self, workers: &mut Workers) {
        let choices = self.choices;
        self.want_puzzles();
        self.puzzles.poll(workers);
        if let Some(puzzles) = self.puzzles.current().cloned() {
            let (puzzle, shown) = (self.puzzle.clone(), self.shown.clone());
            self.document.want(choices, move |progress| {
                Ok(match (choices.format, puzzles) {
                    (Format::Pdf, Ok(puzzles)) => {
                        super::jobs::split(choices.layout.worksheets(&puzzles, progress))?
                            .map(Arc::new)
                    }
                    (Format::Pdf, Err(error)) => Err(error),
                    _ => Ok(Arc::new(picture(&puzzle, shown, choices, progress)?)),
                })
            });
        }
        self.document.poll(workers);
        if let Some(Ok(document)) = self.document() {
            let (page, document) = (self.page.min(document.pages.len() - 1), document.clone());
            self.page = page;
            self.preview.want((choices, page), move |_| {
                Ok(document
                    .pixels(page, Some(PREVIEW_PIXELS))
                    .map(|pixels| (Revision::fresh(), pixels)))
            });
        }
        self.preview.poll(workers);
        self.delivery.poll(workers);
    }
}

fn picture(
    puzzle: &Puzzle,
    shown: Overlaid,
    choices: Choices,
    progress: &Progress,
) -> Result<Document, Stop> {
    let (overlaid, caption) = match choices.shows {
        Shows::Bare => (Overlaid::default(), None),
        Shows::Solution => {
            export::solved(puzzle, progress).map(|(overlaid, caption)| (overlaid, Some(caption)))?
        }
        Shows::AsShown => (shown, None),
    };
    Ok(Document::picture(
        puzzle,
        &overlaid,
        caption,
        if choices.is_dark {
            Theme::Dark
        } else {
            Theme::Light
        },
    ))
}

impl Editor {
    pub fn begin_export(&mut self) {
        // A file with no title goes by its name, as it does on its tab.
        let titled = |tab: &Tab| Puzzle {
            title: if tab.path().is_some() {
                tab.name()
            } else {
                tab.puzzle().title.clone()
            },
            ..tab.puzzle().clone()
        };
        let all_tabs = self.tabs.iter().map(titled).collect();
        let shown = |tab: &Tab| {
            Some(tab.overlaid())
                .filter(|overlaid| !overlaid.is_stale)
                .unwrap_or_default()
        };
        self.exporting = self
            .tab()
            .map(|tab| Exporting::new(titled(tab), all_tabs, shown(tab)));
    }

    /// Goes from the export dialog to the generator, where a class set begins.
    pub fn generate_for_class(&mut self) {
        self.tab_mut()
            .into_iter()
            .for_each(|tab| tab.set_mode(Mode::Design));
        (self.exporting, self.generating) = (None, self.tab().map(Generating::new));
    }

    /// Goes from the generator to worksheets with a board for each student.
    pub fn begin_class_set(&mut self) {
        let Some(generating) = &self.generating else {
            return;
        };
        let mut exporting =
            Exporting::new(generating.template()(), Vec::new(), Overlaid::default());
        let choices = &mut exporting.choices;
        (choices.format, choices.boards, choices.layout.has_key) =
            (Format::Pdf, Boards::ClassSet(20), true);
        exporting.order = Some(generating.order);
        self.exporting = Some(exporting);
    }

    pub fn ask_export_path(&mut self) {
        if let Some((tab, exporting)) = self.tab().zip(self.exporting.as_ref()) {
            let path = tab
                .path()
                .cloned()
                .unwrap_or_else(|| self.suggested_path(tab));
            self.requests.push(Request::ExportPath(
                path.with_extension(exporting.choices.format.extension()),
            ));
        }
    }

    /// Takes the front end's answer to `Request::ExportPath`. With `force`, it replaces a file unasked.
    pub fn export_to(&mut self, mut path: PathBuf, force: bool) {
        let Some(exporting) = &mut self.exporting else {
            return;
        };
        let chosen = exporting.choices.format;
        // One picture can be saved in the other format by typing its ending.
        let typed = Format::of_path(&path)
            .ok()
            .filter(|&typed| (typed == Format::Pdf) == (chosen == Format::Pdf));
        if typed.is_none() && !path.is_dir() {
            path.add_extension(chosen.extension());
        }
        if path.is_file() && !force {
            return self.prompts.push_back(Prompt::replace_export(path));
        }
        exporting.deliver(move |document| {
            Ok(Delivery::File(
                path,
                document.bytes(typed.unwrap_or(chosen))?,
            ))
        });
    }

    pub(super) fn exported(&mut self, outcome: Result<PathBuf>) {
        match outcome {
            Ok(path) => {
                self.tell(t!("export-done", file = path.display().to_string()));
                self.exporting = None;
            }
            Err(error) => self
                .prompts
                .push_back(Prompt::error(t!("export-failed-title"), &error)),
        }
    }

    pub(super) fn update_exporting(&mut self) {
        let Some(exporting) = &mut self.exporting else {
            return;
        };
        exporting.update(&mut self.workers);
        match exporting.delivery.take().map(|(_, delivery)| delivery) {
            Some(Ok(Delivery::File(path, bytes))) => self.store.send(Task::Export { path, bytes }),
            Some(Ok(Delivery::Clipboard(pixels))) => {
                self.requests.push(Request::CopyPicture(pixels));
                self.tell(t!("copied"));
                self.exporting = None;
            }
            Some(Err(error)) => self.exported(Err(error)),
            None => {}
        }
    }
}
