//! The system's file dialog.

use std::path::Path;
use std::pin::Pin;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use super::event_sender::EventSender;
use crate::host::interface::{PathRequest, WantedPath};
use crate::host::messages::HostEvent;

/// With no dialog to show, `rfd` answers as Cancel does, only faster than any person could.
const TOO_FAST_FOR_A_PERSON: Duration = Duration::from_millis(400);

type DialogAnswer = Pin<Box<dyn Future<Output = Option<Vec<FileHandle>>> + Send>>;

/// It starts here, because macOS wants that on the main thread, and is awaited on another.
pub fn open(request: PathRequest, outbox: EventSender) {
    // A start folder that is missing makes the dialog fail.
    let folder = request.start.ancestors().find(|folder| folder.is_dir());
    let dialog = AsyncFileDialog::new()
        .set_title(request.title)
        .set_directory(folder.unwrap_or(Path::new(".")));
    let choice: DialogAnswer = match request.wanted {
        WantedPath::Files => Box::pin(dialog.pick_files()),
        WantedPath::Folder => Box::pin(as_list(dialog.pick_folder())),
        WantedPath::NewFile => {
            let name = request.start.file_name().unwrap_or_default();
            let dialog = dialog.set_file_name(name.to_string_lossy());
            Box::pin(as_list(dialog.save_file()))
        }
    };

    let request = request.id;
    let began = Instant::now();
    std::thread::spawn(move || {
        // A `zenity` that fails gives an empty list, where one that is missing gives none.
        let files = pollster::block_on(choice).unwrap_or_default();
        if files.is_empty() && began.elapsed() <= TOO_FAST_FOR_A_PERSON {
            outbox.send(HostEvent::NoDialog { request });
            return;
        }
        let paths = files.iter().map(|file| file.path().to_owned()).collect();
        outbox.send(HostEvent::Picked { request, paths });
    });
}

async fn as_list(one: impl Future<Output = Option<FileHandle>>) -> Option<Vec<FileHandle>> {
    Some(vec![one.await?])
}
