//! The editor, driven as the window drives it, in a folder of its own.

mod drawing;
mod learning;
mod storing;

use std::sync::Arc;

use tempfile::TempDir;

use super::store::Event;
use super::*;

pub fn places(home: &TempDir) -> Places {
    Places {
        state: home.path().join("state"),
        puzzles: home.path().join("puzzles"),
    }
}

fn start(home: &TempDir, files: &[PathBuf]) -> Editor {
    let mut editor = Editor::new(
        places(home),
        Settings::load(&places(home).state),
        files,
        Arc::new(|| {}),
    );
    editor.settle();
    editor
}

impl Editor {
    /// Waits until the store and every job have nothing left to do.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            self.store.send(Task::Look);
            while let Ok(event) = self.store.events.recv().map_err(drop).and_then(|event| {
                if matches!(event, Event::Idle) {
                    Err(())
                } else {
                    Ok(event)
                }
            }) {
                self.handle(event);
            }
            self.update(self.now);
            while self.workers.busy > 0 {
                std::thread::sleep(Duration::from_millis(1));
                self.update(self.now);
            }
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.update(self.now);
        self.update(self.now + Duration::from_secs(seconds));
        self.settle();
    }

    fn shown(&mut self) -> &mut Tab {
        self.tab_mut().unwrap()
    }

    /// Presses a button of the first prompt, which must have this in its title.
    fn press(&mut self, title: &str, label: &str) {
        let prompt = self
            .prompts
            .front()
            .unwrap_or_else(|| panic!("no prompt for {title}"));
        assert!(prompt.title.contains(title), "{prompt:?}");
        self.answer(
            prompt
                .answers
                .iter()
                .find(|answer| answer.0 == label)
                .unwrap()
                .1
                .clone(),
        );
        self.settle();
    }
}
