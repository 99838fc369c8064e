//! The commands: their menus, labels, keys and icons, and when each is enabled.

use Command as C;
use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use crate::editor::{Direction, LineEdit, Mode, Workspace};
use crate::file::{LinkScope, TextFormat};
use crate::grid::{RowsOrColumns, Turn};
use crate::kind::Tool;
use crate::text::t;
use crate::tiles::{Endpoint, Symmetry, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    SaveAll,
    Export,
    CopyLink(LinkScope),
    ChooseSite,
    ChooseFolder,
    CloseTab,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    CopyAs(TextFormat),
    Solve,
    HideAnswer,
    Generate,
    ClassSet,
    Resize,
    Turn(Turn),
    Lines(RowsOrColumns, LineEdit),
    Symmetry(Symmetry),
    Invert,
    Clear,
    Place(Endpoint),
    Tool(Tool),
    Tile(Tile),
    Mode(Mode),
    Present,
    ZoomIn,
    ZoomOut,
    Fit,
    ToggleGallery,
    TogglePanel,
    NextTab,
    PreviousTab,
    Shortcuts,
    About,
    Add(BoardSource),
    DuplicateBoard,
    RenameBoard,
    RemoveBoard,
    MoveBoard(Direction),
    TurnTo(Direction),
    MistakeTable,
    AddPage,
}

/// Where a board that joins a workbook comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardSource {
    New,
    Pasted,
    Generated,
    Files,
    OpenTabs,
}

/// The menus, each a list of groups with a line between them.
pub const FILE: &[&[Command]] = &[
    &[C::New, C::Open],
    &[C::Save, C::SaveAs, C::SaveAll],
    &[
        C::Export,
        C::CopyLink(LinkScope::Board),
        C::CopyLink(LinkScope::Workbook),
    ],
    &[C::Mode(Mode::Marks)],
    &[C::ChooseFolder, C::ChooseSite],
    &[C::CloseTab, C::Quit],
];
pub const EDIT: &[&[Command]] = &[
    &[C::Undo, C::Redo],
    &[C::Cut, C::Copy, C::Paste, C::Delete, C::SelectAll],
];
pub const BOARD: &[&[Command]] = &[
    &[C::Solve, C::HideAnswer],
    &[C::Generate, C::ClassSet, C::Resize],
    &[C::Place(Endpoint::Start), C::Place(Endpoint::Goal)],
    &[C::Invert, C::Clear],
];
pub const TURNS: &[Command] = &[
    C::Turn(Turn::FlipLeftRight),
    C::Turn(Turn::FlipUpDown),
    C::Turn(Turn::Clockwise),
    C::Turn(Turn::Anticlockwise),
];
pub const ROWS: &[Command] = &[
    C::Lines(RowsOrColumns::Rows, LineEdit::InsertBefore),
    C::Lines(RowsOrColumns::Rows, LineEdit::InsertAfter),
    C::Lines(RowsOrColumns::Rows, LineEdit::Delete),
];
pub const COLUMNS: &[Command] = &[
    C::Lines(RowsOrColumns::Columns, LineEdit::InsertBefore),
    C::Lines(RowsOrColumns::Columns, LineEdit::InsertAfter),
    C::Lines(RowsOrColumns::Columns, LineEdit::Delete),
];
pub const ADD: &[Command] = &[
    C::Add(BoardSource::New),
    C::Add(BoardSource::Pasted),
    C::Add(BoardSource::Generated),
    C::Add(BoardSource::Files),
    C::Add(BoardSource::OpenTabs),
];
pub const ARRANGE: &[&[Command]] = &[
    &[C::DuplicateBoard, C::RenameBoard, C::RemoveBoard],
    &[
        C::MoveBoard(Direction::Backwards),
        C::MoveBoard(Direction::Forwards),
    ],
];
pub const WORKBOOK: &[&[Command]] = &[
    &[
        C::TurnTo(Direction::Backwards),
        C::TurnTo(Direction::Forwards),
    ],
    &[C::MistakeTable],
];
pub const VIEW: &[&[Command]] = &[
    &[C::Present],
    &[C::ZoomIn, C::ZoomOut, C::Fit],
    &[C::ToggleGallery, C::TogglePanel],
    &[C::NextTab, C::PreviousTab],
];
pub const HELP: &[&[Command]] = &[&[C::Shortcuts, C::About]];

impl Command {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        let submenus: &[&[Self]] = &[TURNS, ROWS, COLUMNS, ADD, &[C::AddPage]];
        for menu in [FILE, EDIT, BOARD, submenus, ARRANGE, WORKBOOK, VIEW, HELP] {
            all.extend(menu.concat());
        }
        all.extend(Mode::ALL.map(C::Mode));
        all.extend(Tool::ALL.map(C::Tool));
        all.extend(Symmetry::ALL.map(C::Symmetry));
        all.extend(Tile::ALL.map(C::Tile));
        all.extend(TextFormat::ALL.map(C::CopyAs));
        all
    }

    pub fn label(self) -> String {
        match self {
            C::New => t!("action-new"),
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
            C::ToggleGallery => t!("action-toggle-gallery"),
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

    /// The first is the one that is shown.
    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let shift = |key| KeyboardShortcut::new(Modifiers::SHIFT, key);
        let control = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let both = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        let alt = |key| KeyboardShortcut::new(Modifiers::ALT, key);
        let alt_and = |other, key| KeyboardShortcut::new(Modifiers::ALT | other, key);
        // A browser keeps some shortcuts for its own windows and tabs.
        let for_tabs = |key| {
            if cfg!(target_arch = "wasm32") {
                alt(key)
            } else {
                control(key)
            }
        };
        match self {
            C::New => vec![for_tabs(Key::N)],
            C::Open => vec![control(Key::O)],
            C::Save => vec![control(Key::S)],
            C::SaveAs => vec![both(Key::S)],
            C::SaveAll => vec![alt_and(Modifiers::COMMAND, Key::S)],
            C::Lines(RowsOrColumns::Rows, LineEdit::InsertBefore) => vec![plain(Key::I)],
            C::Lines(RowsOrColumns::Rows, LineEdit::Delete) => vec![shift(Key::I)],
            C::Lines(RowsOrColumns::Columns, LineEdit::InsertBefore) => vec![plain(Key::J)],
            C::Lines(RowsOrColumns::Columns, LineEdit::Delete) => vec![shift(Key::J)],
            C::CloseTab => vec![for_tabs(Key::W)],
            C::Quit => vec![control(Key::Q)],
            C::Undo => vec![control(Key::Z)],
            C::Redo => vec![both(Key::Z), control(Key::Y)],
            C::Cut => vec![control(Key::X)],
            C::Copy => vec![control(Key::C)],
            C::Paste => vec![control(Key::V)],
            C::Delete => vec![plain(Key::Delete), plain(Key::Backspace)],
            C::SelectAll => vec![control(Key::A)],
            C::Solve => vec![plain(Key::F5)],
            C::HideAnswer => vec![plain(Key::F6)],
            C::Export => vec![control(Key::E)],
            C::Generate => vec![control(Key::G)],
            C::Resize => vec![control(Key::R)],
            C::Turn(Turn::FlipLeftRight) => vec![plain(Key::X)],
            C::Turn(Turn::FlipUpDown) => vec![plain(Key::Y)],
            C::Turn(Turn::Clockwise) => vec![plain(Key::Z)],
            C::Turn(Turn::Anticlockwise) => vec![shift(Key::Z)],
            C::Invert => vec![control(Key::I)],
            C::Place(Endpoint::Start) => vec![plain(Key::S)],
            C::Place(Endpoint::Goal) => vec![plain(Key::G)],
            C::Tool(Tool::Brush) => vec![plain(Key::B)],
            C::Tool(Tool::Line) => vec![plain(Key::L)],
            C::Tool(Tool::Rectangle) => vec![plain(Key::R)],
            C::Tool(Tool::Fill) => vec![plain(Key::F)],
            C::Tool(Tool::Select) => vec![plain(Key::M)],
            C::Tile(Tile::Open) => vec![plain(Key::Num0)],
            C::Tile(Tile::Wall) => vec![plain(Key::Num1)],
            C::Tile(Tile::StraightOnly) => vec![plain(Key::Num2)],
            C::Mode(Mode::Design) => vec![control(Key::Num1)],
            C::Mode(Mode::Learn) => vec![control(Key::Num2)],
            C::Mode(Mode::Play) => vec![control(Key::Num3)],
            C::Mode(Mode::Check) => vec![control(Key::Num4)],
            C::Mode(Mode::Marks) => vec![control(Key::Num5)],
            C::Present => vec![plain(Key::F11), shift(Key::F5)],
            C::ZoomIn => vec![
                control(Key::Equals),
                control(Key::Plus),
                both(Key::Plus),
                both(Key::Equals),
            ],
            C::ZoomOut => vec![control(Key::Minus)],
            C::Fit => vec![control(Key::Num0)],
            C::ToggleGallery => vec![plain(Key::F9)],
            C::TogglePanel => vec![shift(Key::F9)],
            // With Ctrl on every system, since Cmd+Tab is macOS's own.
            C::NextTab => vec![
                KeyboardShortcut::new(Modifiers::CTRL, Key::Tab),
                for_tabs(Key::PageDown),
            ],
            C::PreviousTab => vec![
                KeyboardShortcut::new(Modifiers::CTRL | Modifiers::SHIFT, Key::Tab),
                for_tabs(Key::PageUp),
            ],
            C::Shortcuts => vec![plain(Key::F1)],
            C::DuplicateBoard => vec![control(Key::D)],
            C::RenameBoard => vec![plain(Key::F2)],
            C::AddPage => vec![control(Key::L)],
            C::TurnTo(direction) => vec![alt(arrow(direction))],
            C::MoveBoard(direction) => vec![alt_and(Modifiers::SHIFT, arrow(direction))],
            C::Lines(_, LineEdit::InsertAfter)
            | C::Add(_)
            | C::ClassSet
            | C::RemoveBoard
            | C::MistakeTable
            | C::Symmetry(_)
            | C::ChooseFolder
            | C::ChooseSite
            | C::CopyLink(_)
            | C::CopyAs(_)
            | C::Clear
            | C::About => Vec::new(),
        }
    }

    /// Whether its shortcut works while a text field has the focus. Those that could edit the board
    /// do not.
    pub fn works_while_typing(self) -> bool {
        matches!(
            self,
            C::New | C::Open | C::Save | C::SaveAs | C::SaveAll | C::Export | C::Quit | C::Solve
        )
    }

    pub fn icon(self) -> Icon {
        match self {
            C::New => Icon::Plus,
            C::Open | C::ChooseFolder => Icon::FolderOpen,
            C::Save => Icon::Save,
            C::SaveAs => Icon::FilePen,
            C::Generate => Icon::WandSparkles,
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
            C::ToggleGallery => Icon::PanelLeft,
            C::TogglePanel => Icon::PanelRight,
            C::HideAnswer => Icon::EyeOff,
            C::AddPage => Icon::BookmarkPlus,
            _ => Icon::Circle,
        }
    }

    /// Whether menus list it. A browser has no folder to choose and nothing to quit. The site can be
    /// changed only once Copy link has asked for one.
    pub fn is_offered(self, workspace: &Workspace) -> bool {
        match self {
            C::ChooseFolder | C::Quit => workspace.host.is_desktop(),
            C::ChooseSite => workspace.settings.site.is_some(),
            C::CopyLink(LinkScope::Workbook) => workspace
                .tabs
                .active()
                .is_some_and(|tab| !tab.document().workbook().is_plain()),
            _ => true,
        }
    }

    pub fn is_enabled(self, workspace: &Workspace) -> bool {
        if !self.is_offered(workspace) {
            return false;
        }
        let Some(tab) = workspace.tabs.active() else {
            return matches!(
                self,
                C::New
                    | C::Open
                    | C::ChooseFolder
                    | C::ChooseSite
                    | C::Quit
                    | C::Paste
                    | C::ToggleGallery
                    | C::Shortcuts
                    | C::About
            );
        };
        let can_edit = tab.can_edit();
        let board = tab.board().kind();
        let count = tab.document().workbook().count();
        let current = tab.document().history.current();
        let has_neighbour = |direction: Direction| direction.next(current, count).is_some();
        let tabs = workspace.tabs.all();
        match self {
            C::Add(BoardSource::OpenTabs) => tab.can_arrange() && tabs.len() > 1,
            C::Add(BoardSource::Generated) => tab.can_arrange() && board.generator().is_some(),
            C::Add(_) | C::DuplicateBoard | C::RenameBoard | C::MistakeTable => tab.can_arrange(),
            C::RemoveBoard => tab.can_arrange() && count > 1,
            C::MoveBoard(direction) => tab.can_arrange() && has_neighbour(direction),
            C::TurnTo(direction) => has_neighbour(direction),
            C::AddPage => !matches!(tab.mode(), Mode::Play | Mode::Marks),
            C::Undo => tab.can_arrange() && tab.document().history.can_undo(),
            C::Redo => tab.can_arrange() && tab.document().history.can_redo(),
            C::Cut | C::Copy => can_edit && tab.design.drawing.selection(&tab.shared).is_some(),
            C::Delete | C::Resize | C::Turn(_) | C::Lines(..) | C::Clear => can_edit,
            C::SaveAll => tabs.iter().any(|tab| tab.document().is_modified()),
            C::SelectAll | C::Invert | C::Place(_) | C::Tool(_) | C::Symmetry(_) => {
                can_edit && board.cells().is_some()
            }
            C::Tile(tile) => can_edit && board.info().tiles.contains(&tile),
            C::Generate | C::ClassSet => can_edit && board.generator().is_some(),
            C::Mode(mode) => tab.offers(mode),
            C::Solve => tab.mode() == Mode::Design,
            C::HideAnswer => {
                tab.shared.answer.latest().is_some() || tab.design.analysis.chosen().is_some()
            }
            C::NextTab | C::PreviousTab => tabs.len() > 1,
            _ => true,
        }
    }
}

fn arrow(direction: Direction) -> Key {
    match direction {
        Direction::Backwards => Key::ArrowUp,
        Direction::Forwards => Key::ArrowDown,
    }
}
