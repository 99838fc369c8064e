//! The real window and the real brush with no display, for `cargo bench`. No part of the library's interface.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, vec2};

use super::App;
use super::picker::Picker;
use crate::editor::{Origin, Places, Pointer, Settings, Tab};
use crate::format::Puzzle;
use crate::grid::Cell;
use crate::kinds::Board;
use crate::scene::centre;

/// A window of 1280 x 720 with one board in it.
pub struct Window {
    app: App,
    context: Context,
}

impl Window {
    /// It keeps its own files in `folder`.
    pub fn new(board: Board, folder: &Path) -> Self {
        let (context, places) = (
            Context::default(),
            Places {
                state: folder.into(),
                puzzles: folder.into(),
            },
        );
        let mut app = App::new(
            &context,
            places,
            Settings::default(),
            &[],
            Picker::new(false),
        );
        app.editor.add(Puzzle::new(board), Origin::New);
        let mut window = Self { app, context };
        window.settle();
        window
    }

    fn tab(&mut self) -> &mut Tab {
        self.app.editor.tab_mut().expect("its tab is never closed")
    }

    /// Everything that the processor does for a frame: input, layout, drawing and tessellation.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let began = Instant::now();
        let mut output = self.context.run_ui(
            RawInput {
                screen_rect,
                events,
                ..Default::default()
            },
            |ui| self.app.show(ui),
        );
        std::hint::black_box(
            self.context
                .tessellate(output.shapes, output.pixels_per_point),
        );
        output.textures_delta.clear();
        began.elapsed()
    }

    /// Runs frames until no work is left in the background.
    pub fn settle(&mut self) {
        for _ in 0..20 {
            self.frame(Vec::new());
            while self.app.editor.workers.busy > 0 {
                std::thread::sleep(Duration::from_millis(5));
                self.frame(Vec::new());
            }
        }
    }

    /// Presses Solve, which turns Live on, and shows every overlay.
    pub fn solve(&mut self) {
        self.app.editor.solve();
        let tab = self.tab();
        tab.puzzle()
            .board
            .id()
            .overlays()
            .iter()
            .for_each(|overlay| tab.overlays.set(overlay, true));
    }

    /// Zooms in on the middle, to so many pixels a cell.
    pub fn zoom_to(&mut self, pixels: f64) {
        let camera = &mut self.tab().camera;
        camera.zoom_about(Default::default(), pixels / camera.zoom);
        self.settle();
    }

    /// The time of each of so many frames, in which the pointer goes to and fro over the board, painting or not.
    pub fn frames(&mut self, count: u16, paints: bool) -> Vec<Duration> {
        let at = |frame: u16| {
            Pos2::new(590.0, 400.0)
                + vec2(
                    (f32::from(frame) / 25.0).sin(),
                    (f32::from(frame) / 34.0).cos(),
                ) * 200.0
        };
        let button = |pos, pressed| {
            let event = Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            paints.then_some(event).into_iter().collect()
        };
        self.frame(button(at(0), true));
        let times = (0..count)
            .map(|frame| self.frame(vec![Event::PointerMoved(at(frame))]))
            .collect();
        self.frame(button(at(count), false));
        times
    }

    /// One stroke of the brush along 20 cells of a row, which makes one step of history.
    pub fn stroke(&mut self, row: usize) {
        let (hand, tab) = (self.app.editor.hand, self.tab());
        let at = |col: usize| centre(Cell::new(row, col));
        let drags = (3..22).map(|col| Pointer::Drag(at(col)));
        for pointer in [Pointer::Press {
            at: at(2),
            erases: false,
        }]
        .into_iter()
        .chain(drags)
        .chain([Pointer::Release])
        {
            tab.point(pointer, hand).expect("the brush refuses nothing");
        }
    }

    /// Takes the last step back. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        let history = &mut self.tab().history;
        let had_step = history.can_undo();
        history.undo();
        had_step
    }
}
