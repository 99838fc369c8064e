//! Asking for a path: through the system's dialog where there is one, and else by typing it in the window.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use egui::{Context, Key};
use rfd::{AsyncFileDialog, FileHandle};

use super::dialogs::{buttons, modal};
use super::widgets::note;
use crate::editor::TabId;
use crate::text::t;

/// With no dialog to show, `rfd` answers as Cancel does, only faster than any person could.
const TOO_FAST_FOR_A_PERSON: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Folder,
    Save(TabId),
    Export,
    Source,
}

impl Purpose {
    fn title(self) -> String {
        match self {
            Self::Open => t!("pick-open"),
            Self::Folder => t!("pick-folder"),
            Self::Save(_) => t!("pick-save"),
            Self::Export => t!("pick-export"),
            Self::Source => t!("pick-source"),
        }
    }
}

enum Asking {
    /// Answers with the paths, or with `None` if there was no dialog.
    System(Receiver<Option<Vec<PathBuf>>>, PathBuf),
    Typing {
        text: String,
        is_new: bool,
    },
}

pub struct Picker {
    has_system_dialogs: bool,
    asking: Option<(Purpose, Asking)>,
}

impl Picker {
    pub fn new(has_system_dialogs: bool) -> Self {
        Self {
            has_system_dialogs,
            asking: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.asking.is_some()
    }

    /// `start` is a folder, or for saving the suggested file.
    pub fn ask(&mut self, context: &Context, purpose: Purpose, start: PathBuf) {
        if !self.has_system_dialogs {
            return self.asking = Some((purpose, typing(purpose, &start)));
        }
        // A start folder that is missing makes the dialog fail.
        let folder = start
            .ancestors()
            .find(|folder| folder.is_dir())
            .unwrap_or(Path::new("."));
        let dialog = AsyncFileDialog::new()
            .set_title(purpose.title())
            .set_directory(folder);
        let name = start.file_name().unwrap_or_default().to_string_lossy();
        // Started here, because macOS wants that on the main thread, and awaited on another.
        let chosen: Pin<Box<dyn Future<Output = Option<Vec<FileHandle>>> + Send>> = match purpose {
            Purpose::Open => Box::pin(dialog.pick_files()),
            Purpose::Folder => Box::pin(as_list(dialog.pick_folder())),
            Purpose::Source => Box::pin(as_list(dialog.pick_file())),
            Purpose::Save(_) | Purpose::Export => {
                Box::pin(as_list(dialog.set_file_name(name).save_file()))
            }
        };
        let ((sender, receiver), context, began) = (channel(), context.clone(), Instant::now());
        std::thread::spawn(move || {
            let paths = pollster::block_on(chosen)
                .map(|files| files.iter().map(|file| file.path().to_owned()).collect());
            sender
                .send(paths.or_else(|| (began.elapsed() > TOO_FAST_FOR_A_PERSON).then(Vec::new)))
                .ok();
            context.request_repaint();
        });
        self.asking = Some((purpose, Asking::System(receiver, start)));
    }

    /// Returns the answer once there is one. No paths means Cancel.
    pub fn show(&mut self, context: &Context) -> Option<(Purpose, Vec<PathBuf>)> {
        let (purpose, asking) = self.asking.as_mut()?;
        let purpose = *purpose;
        let paths = match asking {
            Asking::System(receiver, start) => match receiver.try_recv() {
                Ok(Some(paths)) => Some(paths),
                Ok(None) | Err(TryRecvError::Disconnected) => {
                    *asking = typing(purpose, start);
                    context.request_repaint();
                    None
                }
                Err(TryRecvError::Empty) => {
                    modal(context, "picker", &purpose.title(), 380.0, |ui| {
                        note(ui, t!("pick-waiting"));
                        buttons(ui, &[t!("pick-type-instead"), t!("cancel")])
                    })
                    .map(|clicked| (clicked, start.clone()))
                    .and_then(|(clicked, start)| {
                        *asking = typing(purpose, &start);
                        (clicked != 0).then(Vec::new)
                    })
                }
            },
            Asking::Typing { text, is_new } => {
                modal(context, "picker", &purpose.title(), 520.0, |ui| {
                    note(ui, t!("pick-type"));
                    let field = ui
                        .add(
                            egui::TextEdit::singleline(text)
                                .desired_width(f32::INFINITY)
                                .margin(6),
                        )
                        .accessible_name(t!("pick-path"));
                    if std::mem::take(is_new) || ui.is_sizing_pass() {
                        field.request_focus();
                    }
                    let is_entered =
                        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                    buttons(ui, &[t!("ok"), t!("cancel")]).or(is_entered.then_some(0))
                })
                .map(|clicked| {
                    typed_path(text)
                        .filter(|_| clicked == 0)
                        .into_iter()
                        .collect()
                })
            }
        }?;
        self.asking = None;
        Some((purpose, paths))
    }
}

async fn as_list(one: impl Future<Output = Option<FileHandle>>) -> Option<Vec<FileHandle>> {
    one.await.map(|file| vec![file])
}

fn typing(purpose: Purpose, start: &Path) -> Asking {
    let start = if matches!(purpose, Purpose::Open | Purpose::Source) {
        start.join("")
    } else {
        start.to_owned()
    };
    Asking::Typing {
        text: start.display().to_string(),
        is_new: true,
    }
}

/// Takes a path as people copy it: with spaces around it, in quotes, or starting with `~`.
fn typed_path(text: &str) -> Option<PathBuf> {
    let path = Path::new(Some(text.trim().trim_matches('"')).filter(|text| !text.is_empty())?);
    let in_home = path
        .strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map(|(rest, home)| home.join(rest));
    in_home.or_else(|| std::path::absolute(path).ok())
}
