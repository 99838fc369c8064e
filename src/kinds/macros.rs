//! Makes the types and the dispatch from the list of kinds.

/// For each `folder::Type "summary"`, this declares the folder and gives the kind a variant in
/// `Board`, `KindId` and `BoardFile` and a field in `Tools`. It also makes the three macros with
/// which `board.rs`, `kind_id.rs` and `tools.rs` run one piece of code for any kind.
macro_rules! kinds {
    ($($(#[$condition:meta])? $folder:ident::$Kind:ident $summary:literal,)+) => {
        $(
            $(#[$condition])?
            pub mod $folder;
        )+

        /// A board of any kind, with its rules.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Board {
            $(
                $(#[$condition])?
                #[doc = $summary]
                $Kind($folder::$Kind),
            )+
        }

        $(
            $(#[$condition])?
            impl From<$folder::$Kind> for Board {
                fn from(board: $folder::$Kind) -> Self {
                    Self::$Kind(board)
                }
            }
        )+

        impl Board {
            pub(crate) fn id(&self) -> KindId {
                match self {
                    $($(#[$condition])? Self::$Kind(_) => KindId::$Kind,)+
                }
            }
        }

        /// A kind, with no board.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KindId {
            $($(#[$condition])? $Kind,)+
        }

        impl KindId {
            pub const ALL: &[Self] = &[$($(#[$condition])? Self::$Kind,)+];

            pub fn info(self) -> &'static crate::kind::KindInfo {
                match self {
                    $($(#[$condition])? Self::$Kind => <$folder::$Kind as crate::kind::KindParts>::INFO,)+
                }
            }

            /// What a puzzle file calls it.
            pub fn name_in_file(self) -> &'static str {
                match self {
                    $($(#[$condition])? Self::$Kind => stringify!($Kind),)+
                }
            }
        }

        /// A board as the file has it, not yet checked.
        #[derive(serde::Deserialize)]
        #[serde(rename = "Board")]
        pub enum BoardFile {
            $($(#[$condition])? $Kind(<$folder::$Kind as crate::kind::KindParts>::File),)+
        }

        impl BoardFile {
            pub fn build(self) -> crate::error::Result<Board> {
                match self {
                    $(
                        $(#[$condition])?
                        Self::$Kind(file) => {
                            crate::kind::KindParts::from_file(file).map(Board::$Kind)
                        }
                    )+
                }
            }
        }

        /// The drawing tool of each kind. The board on which they are used picks one.
        #[derive(Default)]
        pub struct Tools {
            $($(#[$condition])? $folder: <$folder::$Kind as crate::kind::KindParts>::Tool,)+
        }

        /// `with_board!(board, own => ..)`: `own` is the board as its kind's own type.
        macro_rules! with_board {
            ($board:expr, $own:ident => $body:expr) => {
                match $board {
                    $($(#[$condition])? Board::$Kind($own) => $body,)+
                }
            };
        }

        /// `with_type!(kind, K => ..)`: `K` is the type of the kind's boards.
        macro_rules! with_type {
            ($kind:expr, $K:ident => $body:expr) => {
                match $kind {
                    $($(#[$condition])? KindId::$Kind => {
                        type $K = crate::kinds::$folder::$Kind;
                        $body
                    })+
                }
            };
        }

        /// `with_tool!(board, tools, own, tool => ..)`: as `with_board!`, with the kind's tool too.
        macro_rules! with_tool {
            ($board:expr, $tools:expr, $own:ident, $tool:ident => $body:expr) => {
                match $board {
                    $($(#[$condition])? Board::$Kind($own) => {
                        let Tools { $folder: $tool, .. } = $tools;
                        $body
                    })+
                }
            };
        }
    };
}
