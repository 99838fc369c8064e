//! The export dialog: what is chosen, its preview, and making the file or the picture to copy.

use std::path::PathBuf;
use std::sync::Arc;

use crate::editor::jobs::{Job, Workers};
use crate::error::Result;
use crate::export::{self, Format, Layout, Pages, Paper, Pixels};
use crate::format::Puzzle;
use crate::grid::Revision;
use crate::puzzle::{Overlaid, Progress, Recipe, Stop};
use crate::scene::Theme;

const PREVIEW_PIXELS: f32 = 900.0;
const USUAL_CLASS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportAnswer {
    Save,
    Copy,
    /// Go to the generator, where a class set begins.
    MakeClassSet,
    Cancel,
}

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
pub struct Options {
    pub format: Format,
    pub shows: Shows,
    pub is_dark: bool,
    pub boards: Boards,
    pub layout: Layout,
}

/// A finished export, for the host to take.
pub enum Delivery {
    File(PathBuf, Vec<u8>),
    Clipboard(Pixels),
}

pub struct Export {
    pub options: Options,
    /// The page that is previewed.
    pub page: usize,
    /// The tab's own puzzle, or the template of a class set.
    puzzle: Puzzle,
    recipe: Option<Recipe>,
    all_tabs: Vec<Puzzle>,
    on_screen: Overlaid,

    // Each of these works on what the one before it gives.
    puzzles: Job<Boards, Vec<Puzzle>>,
    pages: Job<Options, Arc<Pages>>,
    preview: Job<(Options, usize), (Revision, Pixels)>,
    delivery: Job<Revision, Delivery>,
}

impl Export {
    pub fn new(puzzle: Puzzle, all_tabs: Vec<Puzzle>, on_screen: Overlaid) -> Self {
        let options = Options {
            format: Format::Png,
            shows: if on_screen.view.is_some() {
                Shows::AsShown
            } else {
                Shows::Bare
            },
            is_dark: false,
            boards: Boards::ThisTab,
            layout: Layout {
                paper: Paper::A4,
                per_page: 1,
                has_sheets: true,
                has_key: false,
                is_game: false,
            },
        };
        Self {
            options,
            page: 0,
            puzzle,
            recipe: None,
            all_tabs,
            on_screen,
            puzzles: Job::default(),
            pages: Job::default(),
            preview: Job::default(),
            delivery: Job::default(),
        }
    }

    /// Worksheets with a board for each student, and their key.
    pub fn class_set(template: Puzzle, recipe: Recipe) -> Self {
        let mut export = Self::new(template, Vec::new(), Overlaid::default());
        export.recipe = Some(recipe);
        export.options.format = Format::Pdf;
        export.options.boards = Boards::ClassSet(USUAL_CLASS);
        export.options.layout.has_key = true;
        export
    }

    pub fn tab_count(&self) -> usize {
        self.all_tabs.len()
    }

    pub fn has_overlay(&self) -> bool {
        self.on_screen.view.is_some()
    }

    pub fn can_be_played(&self) -> bool {
        self.puzzle.board.kind().table_rules().is_some()
    }

    pub fn is_scaled(&self) -> bool {
        self.options.format != Format::Pdf && export::is_scaled(&self.puzzle)
    }

    /// What the options give, once it is ready.
    pub fn pages(&self) -> Option<&Result<Arc<Pages>>> {
        self.pages.outcome_for(&self.options)
    }

    /// The last page that was drawn, with a revision that tells it from any other.
    pub fn preview(&self) -> Option<&(Revision, Pixels)> {
        let (_, preview) = self.preview.latest()?;
        Some(preview)
    }

    pub fn progress(&self) -> Option<f32> {
        self.puzzles
            .progress()
            .or(self.pages.progress())
            .or(self.delivery.progress())
    }

    pub fn copy(&mut self) {
        self.deliver(|pages| Ok(Delivery::Clipboard(pages.pixels(0, None)?)));
    }

    pub fn write(&mut self, path: PathBuf, format: Format) {
        self.deliver(move |pages| Ok(Delivery::File(path, pages.bytes(format)?)));
    }

    /// Returns a delivery once it has been made, or why it could not be.
    pub fn update(&mut self, workers: &mut Workers) -> Option<Result<Delivery>> {
        self.want_puzzles();
        self.puzzles.poll(workers);
        self.want_pages();
        self.pages.poll(workers);
        self.want_preview();
        self.preview.poll(workers);
        self.delivery.poll(workers);
        let (_, delivery) = self.delivery.take()?;
        Some(delivery)
    }

    fn deliver(&mut self, make: impl FnOnce(&Pages) -> Result<Delivery> + Send + 'static) {
        if let Some(Ok(pages)) = self.pages() {
            let pages = pages.clone();
            self.delivery
                .want(Revision::fresh(), move |_| Ok(make(&pages)?));
        }
    }

    fn want_puzzles(&mut self) {
        let boards = self.options.boards;
        let puzzle = self.puzzle.clone();
        let all_tabs = self.all_tabs.clone();
        let recipe = self.recipe;
        self.puzzles
            .want(boards, move |progress| match (boards, recipe) {
                (Boards::ClassSet(count), Some(recipe)) => {
                    puzzle.class_set(&recipe, count, progress)
                }
                (Boards::AllTabs, _) => Ok(all_tabs),
                _ => Ok(vec![puzzle]),
            });
    }

    fn want_pages(&mut self) {
        let Some(puzzles) = self.puzzles.outcome().cloned() else {
            return;
        };
        let options = self.options;
        let puzzle = self.puzzle.clone();
        let on_screen = self.on_screen.clone();
        self.pages.want(options, move |progress| {
            let pages = match options.format {
                Format::Pdf => options.layout.worksheets(&puzzles?, progress)?,
                Format::Png | Format::Svg => picture(&puzzle, on_screen, options, progress)?,
            };
            Ok(Arc::new(pages))
        });
    }

    fn want_preview(&mut self) {
        let Some(Ok(pages)) = self.pages() else {
            return;
        };
        let pages = pages.clone();
        let page = self.page.min(pages.svgs.len() - 1);
        self.page = page;
        self.preview.want((self.options, page), move |_| {
            Ok((Revision::fresh(), pages.pixels(page, Some(PREVIEW_PIXELS))?))
        });
    }
}

fn picture(
    puzzle: &Puzzle,
    on_screen: Overlaid,
    options: Options,
    progress: &Progress,
) -> Result<Pages, Stop> {
    let theme = if options.is_dark {
        Theme::Dark
    } else {
        Theme::Light
    };
    let (overlaid, caption) = match options.shows {
        Shows::Bare => (Overlaid::default(), None),
        Shows::Solution => {
            export::solved(puzzle, progress).map(|(overlaid, caption)| (overlaid, Some(caption)))?
        }
        Shows::AsShown => (on_screen, None),
    };
    Ok(Pages::picture(puzzle, &overlaid, caption, theme))
}
