//! What each command does, and which keys and dropped files give rise to them.

use egui::{Context, Event, Key, Modifiers, ViewportCommand};

use super::command::Command;
use super::dialogs::Dialog;
use super::picker::Purpose;
use super::{App, canvas, play};
use crate::editor::{Generating, Mode, Stride, Study, Tool};
use crate::grid::Heading;
use crate::kinds::Board;
use crate::puzzle::CellBoard;
use crate::scene::Vec2;

const ZOOM_STEP: f64 = 1.4;

impl App {
    pub(super) fn run(&mut self, context: &Context, command: Command) {
        let editor = &mut self.editor;
        if !command.is_enabled(editor) {
            return;
        }
        match command {
            Command::New => self.dialog = Some(Dialog::new_board(editor)),
            Command::Open => self.picker.ask(context, Purpose::Open, editor.folder()),
            Command::ChooseFolder => self.picker.ask(context, Purpose::Folder, editor.folder()),
            Command::Quit => editor.quit(),
            Command::Copy => editor.copy(),
            Command::Cut => {
                editor.copy();
                self.run(context, Command::Delete);
            }
            Command::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::CopyAs(form) => editor.copy_as(form),
            Command::Solve => editor.solve(),
            Command::Export => editor.begin_export(),
            Command::Generate => editor.generating = editor.tab().map(Generating::new),
            Command::Tool(tool) => editor.hand.tool = tool,
            Command::Tile(tile) => {
                editor.hand.tile = tile;
                editor.hand.tool = Some(editor.hand.tool)
                    .filter(|&tool| tool != Tool::Select)
                    .unwrap_or(Tool::Brush);
            }
            Command::Present => editor.present(),
            Command::ToggleGallery => editor.settings.hides_gallery ^= true,
            Command::TogglePanel => editor.settings.hides_panel ^= true,
            Command::NextTab | Command::PreviousTab => editor.cycle(command == Command::NextTab),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::About => self.dialog = Some(Dialog::About),
            _ => self.run_on_tab(command),
        }
    }

    fn run_on_tab(&mut self, command: Command) {
        let Some(tab) = self.editor.tab_mut() else {
            return;
        };
        let (id, cells) = (tab.id, tab.size().count());
        match command {
            Command::Save => self.editor.save(id),
            Command::SaveAs => self.editor.save_as(id),
            Command::CloseTab => self.editor.close(id),
            Command::Undo => tab.history.undo(),
            Command::Redo => tab.history.redo(),
            Command::Delete => tab.delete(),
            Command::SelectAll => {
                tab.select_all();
                self.editor.hand.tool = Tool::Select;
            }
            Command::HideAnswer => {
                tab.solving.clear();
                tab.analysing.choose(None);
            }
            Command::Resize => self.dialog = Some(Dialog::resize(tab)),
            Command::Turn(turn) => tab.rework(cells, move |board| board.kind_mut().turn(turn)),
            Command::Invert => tab.rework(cells, |board: &mut Board| {
                board.kind_mut().cells_mut().map_or((), CellBoard::invert)
            }),
            Command::Clear => tab.rework(0, |board| board.kind_mut().clear()),
            Command::Place(end) => tab.place_end(end),
            Command::Mode(mode) => tab.set_mode(mode),
            Command::ZoomIn => tab.camera.zoom_about(Vec2::ZERO, ZOOM_STEP),
            Command::ZoomOut => tab.camera.zoom_about(Vec2::ZERO, ZOOM_STEP.recip()),
            Command::Fit => tab.camera.is_fitted = true,
            _ => {}
        }
    }

    /// Takes the keys that are meant for the editor, and leaves the rest to the widgets.
    pub(super) fn take_input(&mut self, context: &Context) {
        for file in context.input(|input| input.raw.dropped_files.clone()) {
            match self.editor.is_checking()
                && crate::judge::Language::of_path(file.path()).is_some()
            {
                true => self.editor.checking.open(file.path().to_owned()),
                false => self.editor.open(file.path()),
            }
        }
        if self.is_modal() {
            return;
        }
        let is_typing = context.text_edit_focused();
        let focus = context.memory(|memory| memory.focused());
        let is_on_board = focus.is_none_or(|id| id == canvas::id()) && !self.had_popup;
        let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| match *event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if self.editor.slide.is_some() => !self.present_key(key, modifiers),
            _ if self.editor.slide.is_some() => true,
            Event::Key {
                key,
                pressed,
                modifiers,
                repeat,
                ..
            } => {
                let is_match = |command: &Command| {
                    let has_keys = command.shortcuts().iter().any(|keys| {
                        keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
                    });
                    pressed
                        && has_keys
                        && (!is_typing || command.works_while_typing())
                        && command.is_enabled(&self.editor)
                };
                let command = Command::all()
                    .find(is_match)
                    .inspect(|&command| self.run(context, command));
                command.is_none()
                    && !(is_on_board && self.board_key(key, pressed, repeat, modifiers))
            }
            Event::Copy | Event::Cut if !is_typing => {
                self.run(
                    context,
                    if *event == Event::Copy {
                        Command::Copy
                    } else {
                        Command::Cut
                    },
                );
                true
            }
            Event::Paste(ref text) if !is_typing => {
                self.editor.paste(text.clone());
                false
            }
            Event::Text(ref text) if is_on_board && text.parse::<u8>().is_ok() => {
                let playing = self.editor.tab_mut().filter(|tab| tab.mode == Mode::Play);
                playing
                    .into_iter()
                    .for_each(|tab| play::digit(context, tab, text));
                true
            }
            Event::PointerButton { pressed: true, .. } => {
                self.is_space_a_tap = false;
                true
            }
            _ => true,
        });
        context.input_mut(|input| input.events = events);
        let hand = self.editor.hand;
        if let Some(tab) = self
            .editor
            .tab_mut()
            .filter(|_| !context.input(|input| input.modifiers.shift))
        {
            let outcome = tab.release_shift(hand);
            self.editor.report(outcome);
        }
    }

    /// Arrow keys, Enter, Space and Esc belong to the mode. Says whether the key was used.
    fn board_key(
        &mut self,
        key: Key,
        is_pressed: bool,
        is_repeat: bool,
        modifiers: Modifiers,
    ) -> bool {
        // Space also pans while it is held, so it acts when it is let go with no drag between.
        if key == Key::Space && is_pressed {
            self.is_space_a_tap |= !is_repeat;
            return true;
        }
        let is_tap = key == Key::Space && std::mem::take(&mut self.is_space_a_tap);
        let hand = self.editor.hand;
        let Some(tab) = self.editor.tab_mut().filter(|_| is_pressed || is_tap) else {
            return false;
        };
        let arrows = [
            Key::ArrowUp,
            Key::ArrowRight,
            Key::ArrowDown,
            Key::ArrowLeft,
        ];
        let heading = arrows
            .iter()
            .position(|&arrow| arrow == key)
            .map(|index| Heading::ALL[index]);
        let is_forwards = matches!(key, Key::ArrowRight | Key::ArrowDown | Key::PageDown);
        let mut outcome = Ok(());
        match (tab.mode, tab.study, key, heading) {
            (Mode::Design, _, _, Some(heading)) => {
                outcome = tab.move_cursor(heading, modifiers.shift, hand)
            }
            (Mode::Design, _, Key::Enter | Key::Space, _) => outcome = tab.press_cursor(hand),
            (Mode::Design, _, Key::Escape, _) => tab.sketching.escape(&mut tab.history),
            (Mode::Learn, Study::Watch, _, Some(heading)) if modifiers.shift => {
                tab.nudge_cursor(heading)
            }
            (Mode::Learn, Study::Watch, Key::Enter, _) => {
                let remark = tab.ask_why(tab.sketching.cursor);
                self.editor.tell(remark.unwrap_or_default());
            }
            (Mode::Learn, Study::Watch, ..) => {
                match key {
                    Key::ArrowLeft | Key::ArrowRight => tab.playback.step(is_forwards),
                    Key::ArrowUp | Key::ArrowDown | Key::PageUp | Key::PageDown => {
                        tab.playback.go_to_key_moment(is_forwards)
                    }
                    Key::Home | Key::End => {
                        tab.playback
                            .go_to(if key == Key::Home { 0 } else { u64::MAX })
                    }
                    Key::Space => tab.playback.play_or_pause(),
                    Key::Escape => {}
                    _ => return false,
                }
                tab.question.ask(None);
            }
            (Mode::Learn, Study::Lessons, Key::Space, _) => _ = tab.turn_page(true),
            (Mode::Learn, Study::Lessons, Key::PageUp | Key::PageDown, _)
            | (Mode::Learn, Study::Lessons, _, Some(_)) => _ = tab.turn_page(is_forwards),
            (Mode::Play, ..) => return play::key(tab, key, heading),
            _ => return false,
        }
        self.editor.report(outcome);
        true
    }

    /// Every other key does nothing while presenting. Remotes send F5, and it must not give the answer away.
    fn present_key(&mut self, key: Key, modifiers: Modifiers) -> bool {
        match key {
            Key::ArrowRight | Key::Space | Key::Enter => self.editor.advance(true, Stride::Step),
            Key::ArrowLeft | Key::Backspace => self.editor.advance(false, Stride::Step),
            Key::ArrowDown | Key::PageDown => self.editor.advance(true, Stride::KeyMoment),
            Key::ArrowUp | Key::PageUp => self.editor.advance(false, Stride::KeyMoment),
            Key::Tab => self.editor.present_neighbour(!modifiers.shift),
            Key::Escape | Key::F11 => self.editor.slide = None,
            _ => {}
        }
        true
    }
}
