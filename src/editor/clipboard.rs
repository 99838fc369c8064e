//! Copying and pasting: cells, whole boards as text, and source code.

use super::files::import;
use super::jobs::{Job, Workers};
use super::session::Check;
use super::tab::Mode;
use super::workspace::Workspace;
use crate::document::Origin;
use crate::format::{self, Form, Reading};
use crate::grid::Revision;
use crate::host::Copied;
use crate::puzzle::{Clip, Tool};
use crate::text::t;

#[derive(Default)]
pub struct Clipboard {
    /// The cells that were last copied, with the text that stands for them on the system's
    /// clipboard.
    cells: Option<(Clip, String)>,
    /// A large board takes a while to read or to write.
    conversion: Job<Revision, Converted>,
}

enum Converted {
    Pasted(Vec<Reading>),
    Written(String),
}

impl Clipboard {
    pub fn copy(&mut self, workspace: &mut Workspace) {
        if let Some(tab) = workspace.tabs.active_mut()
            && let Some(clip) = tab.design.drawing.copy(&mut tab.shared)
        {
            let text = clip.text();
            workspace.host.copy(Copied::Text(text.clone()));
            self.cells = Some((clip, text));
        }
    }

    pub fn copy_as(&mut self, workspace: &mut Workspace, form: Form) {
        let Some(tab) = workspace.tabs.active() else {
            return;
        };
        let puzzle = tab.document().puzzle().clone();
        workspace.notices.tell(match form.loss(&puzzle) {
            Some(loss) => format!("{} {loss}", t!("copied")),
            None => t!("copied"),
        });
        self.conversion.want(Revision::fresh(), move |_| {
            Ok(Converted::Written(form.write(&puzzle)))
        });
    }

    /// Cells that were copied here land on the board. Any other text is imported into a new tab,
    /// unless it is a solution for Check mode.
    pub fn paste(&mut self, workspace: &mut Workspace, text: String) {
        if workspace.is_in(Mode::Check) && Check::detect(&text).is_some() {
            if let Err(error) = workspace.check.paste(&text) {
                workspace.show_open_error(&error);
            }
            return;
        }
        if let Some((clip, own_text)) = &self.cells
            && own_text.lines().eq(text.lines())
            && let Some(tab) = workspace.tabs.active_mut()
            && tab.can_edit()
        {
            match tab.design.drawing.paste(&mut tab.shared, clip.clone()) {
                Ok(remark) => workspace.notices.tell(remark.unwrap_or_default()),
                Err(error) => workspace.notices.tell(error.to_string()),
            }
            workspace.toolbar.tool = Tool::Select;
            return;
        }
        self.conversion.want(Revision::fresh(), move |_| {
            Ok(Converted::Pasted(format::readings(text.as_bytes())?))
        });
    }

    pub fn update(&mut self, workspace: &mut Workspace, workers: &mut Workers) {
        self.conversion.poll(workers);
        let Some((_, outcome)) = self.conversion.take() else {
            return;
        };
        match outcome {
            Ok(Converted::Pasted(readings)) => import(workspace, readings, Origin::New),
            Ok(Converted::Written(text)) => workspace.host.copy(Copied::Text(text)),
            Err(error) => workspace.show_open_error(&error),
        }
    }
}
