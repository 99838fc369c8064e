//! What each command does.

use egui::{Context, ViewportCommand};

use super::list::Command;
use crate::editor::dialogs::{NewBoard, Purpose, Resize, SimpleDialog};
use crate::editor::{Direction, Editor, Workspace, exporting, saving};
use crate::kinds::KindId;
use crate::puzzle::Tool;
use crate::scene::Vec2;

const ZOOM_STEP: f64 = 1.4;

impl Command {
    /// Does nothing unless it is enabled.
    pub fn run(self, editor: &mut Editor, context: &Context) {
        let workspace = &mut editor.workspace;
        if !self.is_enabled(workspace) {
            return;
        }
        match self {
            Self::New => {
                let kind = match workspace.tabs.active() {
                    Some(tab) => tab.board().id(),
                    None => KindId::ALL[0],
                };
                workspace.dialogs.simple = Some(SimpleDialog::NewBoard(NewBoard::new(kind)));
            }
            Self::Open => workspace.ask_path(Purpose::Open, workspace.folder()),
            Self::ChooseFolder => workspace.ask_path(Purpose::Folder, workspace.folder()),
            Self::CloseTab => {
                if let Some(id) = workspace.tabs.active_id() {
                    editor.close(id);
                }
            }
            Self::SaveAll => editor.save_all(),
            Self::Symmetry(symmetry) => workspace.toolbar.symmetry = symmetry,
            Self::Quit => editor.quit(),
            Self::Copy => editor.copy(),
            Self::Cut => {
                editor.copy();
                Self::Delete.run(editor, context);
            }
            Self::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Self::CopyAs(form) => editor.copy_as(form),
            Self::Solve => workspace.solve(),
            Self::Export => exporting::open_export(workspace),
            Self::Generate => exporting::open_generate(workspace),
            Self::Tool(tool) => workspace.toolbar.tool = tool,
            Self::Tile(tile) => {
                workspace.toolbar.tile = tile;
                // Select lays no tiles.
                if workspace.toolbar.tool == Tool::Select {
                    workspace.toolbar.tool = Tool::Brush;
                }
            }
            Self::Present => workspace.start_presenting(),
            Self::ToggleGallery => workspace
                .gallery_panel
                .toggle(&mut workspace.settings.hides_gallery),
            Self::TogglePanel => workspace
                .mode_panel
                .toggle(&mut workspace.settings.hides_panel),
            Self::NextTab => workspace.tabs.cycle(Direction::Forwards),
            Self::PreviousTab => workspace.tabs.cycle(Direction::Backwards),
            Self::Shortcuts => workspace.dialogs.simple = Some(SimpleDialog::Shortcuts),
            Self::About => workspace.dialogs.simple = Some(SimpleDialog::About),
            _ => self.run_on_tab(workspace),
        }
    }

    fn run_on_tab(self, workspace: &mut Workspace) {
        let Some(tab) = workspace.tabs.active_mut() else {
            return;
        };
        let id = tab.id;
        let size = tab.document().size();
        match self {
            Self::Save => saving::save(workspace, id),
            Self::SaveAs => saving::save_as(workspace, id),
            Self::Undo => tab.document_mut().history.undo(),
            Self::Redo => tab.document_mut().history.redo(),
            Self::Delete => workspace
                .notices
                .report(tab.design.drawing.delete(&mut tab.shared)),
            Self::SelectAll => {
                workspace
                    .notices
                    .report(tab.design.drawing.select_all(&mut tab.shared));
                workspace.toolbar.tool = Tool::Select;
            }
            Self::HideAnswer => {
                tab.shared.answer.clear();
                tab.design.analysis.choose(None);
            }
            Self::Resize => {
                workspace.dialogs.simple = Some(SimpleDialog::Resize(Box::new(Resize::new(
                    tab.board().clone(),
                ))))
            }
            Self::Turn(turn) => workspace
                .notices
                .report(tab.design.drawing.turn(&mut tab.shared, turn)),
            Self::Lines(lines, edit) => workspace.notices.report(tab.design.drawing.edit_lines(
                &mut tab.shared,
                lines,
                edit,
            )),
            Self::Invert => tab.change_board(size.count(), |board| {
                if let Some(cells) = board.kind_mut().cells_mut() {
                    cells.invert();
                }
            }),
            // An empty board shares one blank chunk, so clearing is quick at any size.
            Self::Clear => tab.change_board(0, |board| board.kind_mut().clear()),
            Self::Place(end) => tab.design.drawing.place_end(&mut tab.shared, end),
            Self::Mode(mode) => tab.set_mode(mode),
            Self::ZoomIn => tab.shared.viewport.camera.zoom_about(Vec2::ZERO, ZOOM_STEP),
            Self::ZoomOut => tab
                .shared
                .viewport
                .camera
                .zoom_about(Vec2::ZERO, ZOOM_STEP.recip()),
            Self::Fit => tab.shared.viewport.camera.is_fitted = true,
            _ => {}
        }
    }
}
