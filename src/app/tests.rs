//! The real app, with no display. Widgets are found by their accessible names.

mod designing;
mod korean;
mod playing;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rand::{Rng, SeedableRng};
use tempfile::TempDir;

use super::*;

use crate::editor::{LESSONS, Tab};
use crate::format::Puzzle;
use crate::scene::centre;

pub struct Window {
    pub harness: Harness<'static, App>,
    pub home: TempDir,
}

impl Window {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let places = crate::editor::tests::places(&home);
        let create = |creation: &mut eframe::CreationContext| {
            App::new(
                &creation.egui_ctx,
                places,
                Settings::default(),
                &[],
                Picker::new(false),
            )
        };
        let mut window = Self {
            harness: Harness::builder()
                .with_size(vec2(1280.0, 720.0))
                .build_eframe(create),
            home,
        };
        window.settle();
        window
    }

    pub fn settle(&mut self) {
        self.harness.run_steps(2);
        self.editor().settle();
        self.harness.run_steps(3);
    }

    pub fn editor(&mut self) -> &mut Editor {
        &mut self.harness.state_mut().editor
    }

    pub fn tab(&mut self) -> &mut Tab {
        self.editor().tab_mut().unwrap()
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Of several with this name, the one drawn last: a dialog's or a menu's.
    pub fn click(&mut self, label: &str) {
        self.harness
            .get_all_by_label(label)
            .last()
            .unwrap()
            .click_accesskit();
        self.settle();
    }

    pub fn keys(&mut self, modifiers: Modifiers, keys: &[Key]) {
        for &key in keys {
            self.harness.key_press_modifiers(modifiers, key);
            self.settle();
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.keys(Modifiers::COMMAND, &[Key::A]);
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    fn drag_between(&mut self, button: PointerButton, points: &[Pos2]) {
        let change = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.event(Event::PointerMoved(points[0]));
        self.harness.event(change(points[0], true));
        points[1..]
            .iter()
            .for_each(|&point| self.harness.event(Event::PointerMoved(point)));
        self.harness.event(change(points[points.len() - 1], false));
    }

    pub fn drag(&mut self, cells: &[(usize, usize)]) {
        let placement = self.harness.state().canvases[0].placement.unwrap();
        let points: Vec<Pos2> = cells
            .iter()
            .map(|&cell| placement.screen_from_board(centre(cell.into())))
            .collect();
        self.drag_between(PointerButton::Primary, &points);
        self.settle();
    }
}

#[test]
fn each_kind_is_made_edited_solved_saved_and_reopened() {
    let mut window = Window::new();
    for (kind, stroke, answer) in [
        ("Race track", [(0, 1), (6, 1)], "1,900 won"),
        ("City map", [(0, 1), (3, 1)], "6 routes"),
        ("Snakes and ladders", [(9, 1), (0, 1)], "2 rolls"),
    ] {
        window.click(kind);
        window.drag(&stroke);
        assert!(window.shows("Make a guess"));
        window.keys(Modifiers::NONE, &[Key::F5]);
        assert!(window.shows(answer), "{answer}");

        let (path, drawn) = (
            window.home.path().join(format!("{kind}.ron")),
            window.tab().puzzle().clone(),
        );
        window.keys(Modifiers::COMMAND, &[Key::W]);
        window.click("Save");
        window.type_text(path.with_extension("").to_str().unwrap());
        window.click("OK");
        assert_eq!(window.editor().tabs.len(), 1);
        window.keys(Modifiers::COMMAND, &[Key::O]);
        window.type_text(path.to_str().unwrap());
        window.keys(Modifiers::NONE, &[Key::Enter]);
        assert_eq!(window.tab().puzzle(), &drawn);
        window.keys(Modifiers::COMMAND, &[Key::W]);
    }
}

#[test]
fn a_first_save_lands_among_my_puzzles() {
    let mut window = Window::new();
    window.keys(Modifiers::COMMAND, &[Key::S]);
    window.click("OK");
    assert!(matches!(window.editor().shelf(), Some(Ok(files)) if files.len() == 1));
}

#[test]
fn the_keyboard_alone_can_draw() {
    let mut window = Window::new();
    window.paste("(board: CityMap(cells: [\"....\", \"....\", \"....\"]))");
    use Key::*;
    window.keys(
        Modifiers::NONE,
        &[
            ArrowRight, Num2, Enter, ArrowDown, Num1, L, Enter, ArrowRight, ArrowRight, Enter,
            ArrowDown, ArrowLeft, G,
        ],
    );
    let expected = "(board: CityMap(cells: [\".+..\", \".###\", \"....\"], goal: (2, 2)))";
    assert_eq!(window.tab().puzzle(), &Puzzle::from_ron(expected).unwrap());
}

#[test]
fn shortcuts_are_quiet_in_a_text_field_and_one_stay_in_it_is_one_step() {
    let mut window = Window::new();
    let before = window.tab().puzzle().clone();
    window.harness.get_by_label("Title").focus();
    window.settle();
    window.type_text("길");
    window.keys(Modifiers::NONE, &[Key::X, Key::Z, Key::ArrowRight]);
    window
        .harness
        .event(Event::Ime(egui::ImeEvent::Commit(" 찾기".into())));
    window.keys(Modifiers::NONE, &[Key::Enter]);
    assert_eq!(
        (window.tab().name(), &window.tab().puzzle().board),
        ("길 찾기".into(), &before.board)
    );
    window.keys(Modifiers::COMMAND, &[Key::Z]);
    assert!(!window.tab().is_modified());
}

#[test]
fn a_resize_says_what_it_cuts_and_waits_for_confirmation() {
    let mut window = Window::new();
    window.keys(Modifiers::COMMAND, &[Key::R]);
    window
        .harness
        .get_by_role_and_label(egui::accesskit::Role::SpinButton, "Rows")
        .focus();
    window.settle();
    window.type_text("3");
    assert!(window.shows("This cuts off 5 cells") && window.tab().size().rows == 5);
    window.click("Resize");
    assert_eq!(window.tab().size().to_string(), "3 × 6");
}

#[test]
fn a_pasted_board_asks_for_its_kind_and_copied_cells_land_on_the_board() {
    let mut window = Window::new();
    window.paste("Input: board = [[0,1,0],[0,0,0]]");
    window.click("City map");
    assert_eq!(
        (window.editor().tabs.len(), window.tab().board().info().id),
        (2, "city-map")
    );
    window.keys(Modifiers::COMMAND, &[Key::A]);
    window.harness.event(Event::Copy);
    window.keys(Modifiers::COMMAND, &[Key::Tab]);
    window.paste(".#.\r\n...\r\n");
    assert_eq!(
        (
            window.editor().tabs.len(),
            window.tab().board().cells().unwrap().row_symbols(1)
        ),
        (2, "...##.".into())
    );
}

#[test]
fn learn_mode_steps_explains_and_never_edits() {
    let mut window = Window::new();
    window.click("Learn");
    window.keys(Modifiers::NONE, &[Key::ArrowRight, Key::ArrowRight, Key::X]);
    assert!(window.shows("Drive right into (2, 1): 0 + 100 = 100."));
    window.drag(&[(0, 1)]);
    assert!(
        window.shows("The cheapest way into (0, 1) facing right") && !window.tab().is_modified()
    );
    window.click("Compare");
    window.click("Show a board that defeats it");
    assert!(
        window.shows("The answers differ")
            && window.shows("3,300 won")
            && window.shows("3,000 won")
    );
}

#[test]
fn every_lesson_can_be_presented_and_f5_reveals_nothing() {
    let mut window = Window::new();
    window.keys(Modifiers::NONE, &[Key::F11, Key::F5]);
    assert!(!window.shows("2,100 won"));
    window.keys(Modifiers::NONE, &[Key::PageDown]);
    assert!(window.shows("2,100 won"));
    for lesson in LESSONS.iter() {
        window.editor().open_lesson(lesson);
        window.editor().present();
        window.settle();
        for index in 0..lesson.pages.len() {
            assert!(window.shows(&lesson.page(index).unwrap().text));
            window.keys(Modifiers::NONE, &[Key::PageDown]);
        }
    }
}

#[test]
fn no_two_commands_share_a_shortcut() {
    let all: Vec<_> = Command::all().flat_map(Command::shortcuts).collect();
    assert!(
        all.iter()
            .all(|keys| all.iter().filter(|&other| other == keys).count() == 1)
    );
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut window = Window::new();
    window.keys(Modifiers::NONE, &[Key::F5]);
    window.editor().update(std::time::Duration::from_secs(600));
    assert_eq!(
        window.editor().update(std::time::Duration::from_secs(601)),
        None
    );
    window.harness.run();
}

#[test]
fn a_long_run_of_random_input_never_panics_and_always_saves_equal() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(11);
    let mut window = Window::new();
    crate::built_in::examples()
        .map(|example| example.id)
        .step_by(3)
        .for_each(|id| window.editor().open_example(id));
    let commands: Vec<Command> = Command::all()
        .filter(|&command| command != Command::Quit)
        .collect();
    let keys = [
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::Enter,
        Key::Space,
        Key::Escape,
        Key::Escape,
        Key::Tab,
        Key::Backspace,
        Key::End,
    ];
    for _ in 0..2500 {
        let mut point = || {
            egui::pos2(
                random.random_range(0.0..1280.0),
                random.random_range(0.0..720.0),
            )
        };
        let points = [point(), point()];
        match random.random_range(0..12) {
            // A path that is typed at random could name any file.
            _ if window.harness.state().picker.is_open() => {
                window.harness.state_mut().picker = Picker::new(false)
            }
            0..=3 => window.drag_between(PointerButton::Primary, &points[..1]),
            4 => window.drag_between(
                [
                    PointerButton::Primary,
                    PointerButton::Secondary,
                    PointerButton::Middle,
                ][random.random_range(0..3)],
                &points,
            ),
            5..=7 => window
                .harness
                .key_press(keys[random.random_range(0..keys.len())]),
            8 => window.harness.event(
                [
                    Event::Text("7".into()),
                    Event::Zoom(1.7),
                    Event::Paste("..+\n#..".into()),
                ][random.random_range(0..3)]
                .clone(),
            ),
            _ => window
                .harness
                .state_mut()
                .queued
                .push(commands[random.random_range(0..commands.len())]),
        }
        window.harness.step();
        assert!(
            window
                .editor()
                .notices
                .iter()
                .all(|notice| !notice.text.contains("bug in Pathboard"))
        );
        if let Some(tab) = window
            .editor()
            .tab()
            .filter(|tab| tab.size().count() < 10_000)
        {
            assert_eq!(
                &Puzzle::from_ron(&tab.puzzle().to_ron()).unwrap(),
                tab.puzzle()
            );
        }
    }
}
