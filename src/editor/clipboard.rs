//! Copying and pasting: cells, whole boards as text, and source code.

use super::tab::{Mode, Origin, Tab};
use super::{Editor, Request};
use crate::error::Result;
use crate::format::{self, Form, Reading};
use crate::grid::Revision;
use crate::puzzle::Tool;
use crate::text::t;

pub enum Clipboard {
    Pasted(Result<Vec<Reading>>),
    Written(String),
}

impl Editor {
    pub fn copy(&mut self) {
        self.clip = self
            .tab_mut()
            .and_then(Tab::copy)
            .map(|clip| (clip.clone(), clip.text()))
            .or(self.clip.take());
        self.requests.extend(
            self.clip
                .as_ref()
                .map(|(_, text)| Request::Copy(text.clone())),
        );
    }

    pub fn copy_as(&mut self, form: Form) {
        let Some(puzzle) = self.tab().map(|tab| tab.puzzle().clone()) else {
            return;
        };
        self.tell(
            [Some(t!("copied")), form.loss(&puzzle)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        );
        self.clipboard_job.want(Revision::fresh(), move |_| {
            Ok(Clipboard::Written(form.write(&puzzle)))
        });
    }

    /// Cells that were copied here land on the board. Any other text is imported into a new tab, unless
    /// it is a solution for Check mode.
    pub fn paste(&mut self, text: String) {
        if self.is_checking()
            && crate::judge::kind_of(&text).is_some()
            && crate::judge::Language::of_source(&text).is_some()
        {
            return self.paste_source(&text);
        }
        let clip = self
            .clip
            .as_ref()
            .filter(|(_, own)| own.lines().eq(text.lines()))
            .map(|(clip, _)| clip.clone());
        match (
            clip,
            self.tab_mut()
                .filter(|tab| tab.mode == Mode::Design && !tab.is_reworking()),
        ) {
            (Some(clip), Some(tab)) => {
                let losses = tab.paste(&clip);
                self.hand.tool = Tool::Select;
                self.tell(losses);
            }
            _ => self.clipboard_job.want(Revision::fresh(), move |_| {
                Ok(Clipboard::Pasted(format::readings(text.as_bytes())))
            }),
        }
    }

    pub(super) fn update_clipboard(&mut self) {
        self.clipboard_job.poll(&mut self.workers);
        match self.clipboard_job.take() {
            Some((_, Clipboard::Pasted(readings))) => self.import(readings, Origin::New),
            Some((_, Clipboard::Written(text))) => self.requests.push(Request::Copy(text)),
            None => {}
        }
    }
}
