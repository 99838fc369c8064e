//! The label and the icon of each command.

use lucide_icons::Icon;

use super::list::{BoardSource, Command, Command as C};
use crate::built_in::MANUAL;
use crate::editor::{Direction, LineEdit, Mode};
use crate::export::ExportFormat;
use crate::file::LinkScope;
use crate::grid::{RowsOrColumns, Turn};
use crate::host::ThemeSetting;
use crate::kind::Tool;
use crate::model::DesignView;
use crate::text::{named, t};
use crate::tiles::{Endpoint, Tile};

impl Command {
    pub fn label(self) -> String {
        match self {
            C::New => t!("action-new"),
            C::NewOfSize => t!("action-new-of-size"),
            C::NewBoard(kind) => t!("action-new-board", kind = kind.info().name()),
            C::OpenExample(id) => named("example-title", id),
            C::OpenLesson(id) => named("lesson", id),
            C::ShowBoard(..) => t!("find-open-board"),
            C::Share(ExportFormat::Png | ExportFormat::Svg) => t!("share-picture"),
            C::Share(ExportFormat::Gif) => t!("share-animation"),
            C::Share(ExportFormat::Pdf) => t!("share-print"),
            C::Share(ExportFormat::Slides) => t!("share-slides"),
            C::Share(ExportFormat::Html) => t!("share-homework"),
            C::ToggleLive => t!("live"),
            C::View(kind, index) => DesignView::all(kind)[index].name(),
            C::GoToCell => t!("action-go-to"),
            C::Theme(ThemeSetting::System) => t!("theme-system"),
            C::Theme(ThemeSetting::Light) => t!("theme-light"),
            C::Theme(ThemeSetting::Dark) => t!("theme-dark"),
            C::TextSize(percent) => t!("text-size", percent = percent),
            C::Language(language) => language.name(),
            C::Find => t!("action-find"),
            C::Manual(0) => t!("action-manual"),
            C::Manual(page) => MANUAL[page].title(),
            C::Open => t!("action-open"),
            C::Save => t!("action-save"),
            C::SaveAs => t!("action-save-as"),
            C::SaveAll => t!("action-save-all"),
            C::Lines(RowsOrColumns::Rows, LineEdit::InsertBefore) => t!("action-row-above"),
            C::Lines(RowsOrColumns::Rows, LineEdit::InsertAfter) => t!("action-row-below"),
            C::Lines(RowsOrColumns::Rows, LineEdit::Delete) => t!("action-delete-row"),
            C::Lines(RowsOrColumns::Columns, LineEdit::InsertBefore) => t!("action-column-left"),
            C::Lines(RowsOrColumns::Columns, LineEdit::InsertAfter) => t!("action-column-right"),
            C::Lines(RowsOrColumns::Columns, LineEdit::Delete) => t!("action-delete-column"),
            C::Symmetry(symmetry) => symmetry.name(),
            C::ChooseFolder => t!("action-choose-folder"),
            C::CopyLink(LinkScope::Board) => t!("action-copy-link"),
            C::CopyLink(LinkScope::Workbook) => t!("action-copy-workbook-link"),
            C::ChooseSite => t!("action-choose-site"),
            C::CloseTab => t!("action-close-tab"),
            C::Quit => t!("action-quit"),
            C::Undo => t!("action-undo"),
            C::Redo => t!("action-redo"),
            C::Cut => t!("action-cut"),
            C::Copy => t!("action-copy"),
            C::Paste => t!("action-paste"),
            C::Delete => t!("action-delete"),
            C::SelectAll => t!("action-select-all"),
            C::CopyAs(form) => form.name(),
            C::Solve => t!("action-solve"),
            C::HideAnswer => t!("action-hide-answer"),
            C::Export => t!("action-export"),
            C::Generate => t!("action-generate"),
            C::ClassSet => t!("action-class-set"),
            C::Resize => t!("action-resize"),
            C::Turn(Turn::FlipLeftRight) => t!("action-flip-left-right"),
            C::Turn(Turn::FlipUpDown) => t!("action-flip-up-down"),
            C::Turn(Turn::Clockwise) => t!("action-clockwise"),
            C::Turn(Turn::Anticlockwise) => t!("action-anticlockwise"),
            C::Invert => t!("action-invert"),
            C::Clear => t!("action-clear"),
            C::Place(Endpoint::Start) => t!("action-place-start"),
            C::Place(Endpoint::Goal) => t!("action-place-goal"),
            C::Tool(tool) => tool.name(),
            C::Tile(Tile::Open) => t!("action-tile-open"),
            C::Tile(Tile::Wall) => t!("action-tile-wall"),
            C::Tile(Tile::StraightOnly) => t!("action-tile-straight-only"),
            C::Mode(Mode::Marks) => t!("action-marks"),
            C::Mode(mode) => mode.name(),
            C::Present => t!("action-present"),
            C::ZoomIn => t!("action-zoom-in"),
            C::ZoomOut => t!("action-zoom-out"),
            C::Fit => t!("action-fit"),
            C::ToggleFilePanel => t!("action-toggle-file-panel"),
            C::TogglePanel => t!("action-toggle-panel"),
            C::NextTab => t!("action-next-tab"),
            C::PreviousTab => t!("action-previous-tab"),
            C::Shortcuts => t!("action-shortcuts"),
            C::About => t!("action-about"),
            C::Add(BoardSource::New) => t!("action-add-new"),
            C::Add(BoardSource::Pasted) => t!("action-add-pasted"),
            C::Add(BoardSource::Generated) => t!("action-add-generated"),
            C::Add(BoardSource::Files) => t!("action-add-files"),
            C::Add(BoardSource::OpenTabs) => t!("action-add-tabs"),
            C::DuplicateBoard => t!("action-duplicate-board"),
            C::RenameBoard => t!("action-rename-board"),
            C::RemoveBoard => t!("action-remove-board"),
            C::MoveBoard(Direction::Backwards) => t!("action-board-up"),
            C::MoveBoard(Direction::Forwards) => t!("action-board-down"),
            C::TurnTo(Direction::Backwards) => t!("action-previous-board"),
            C::TurnTo(Direction::Forwards) => t!("action-next-board"),
            C::MistakeTable => t!("action-mistakes"),
            C::AddPage => t!("action-add-page"),
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            C::New => Icon::Plus,
            C::TurnTo(Direction::Forwards) => Icon::ChevronRight,
            C::TurnTo(Direction::Backwards) => Icon::ChevronLeft,
            C::Cut => Icon::Scissors,
            C::Copy => Icon::Copy,
            C::Delete => Icon::Trash2,
            C::Turn(Turn::FlipLeftRight) => Icon::FlipVertical2,
            C::Turn(Turn::FlipUpDown) => Icon::FlipHorizontal2,
            C::Turn(Turn::Clockwise) => Icon::RotateCw,
            C::GoToCell => Icon::Crosshair,
            C::Find => Icon::Search,
            C::Undo => Icon::Undo2,
            C::Redo => Icon::Redo2,
            C::Tool(Tool::Brush) => Icon::Brush,
            C::Tool(Tool::Line) => Icon::Slash,
            C::Tool(Tool::Rectangle) => Icon::Square,
            C::Tool(Tool::Fill) => Icon::PaintBucket,
            C::Tool(Tool::Select) => Icon::SquareDashed,
            C::Present => Icon::Presentation,
            C::ZoomIn => Icon::ZoomIn,
            C::ZoomOut => Icon::ZoomOut,
            C::Fit => Icon::Maximize,
            C::ToggleFilePanel => Icon::PanelLeft,
            C::TogglePanel => Icon::PanelRight,

            _ => Icon::Circle,
        }
    }
}
