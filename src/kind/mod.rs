//! What a kind of puzzle supplies. It knows no kind.
//!
//! Start at `parts.rs` and `board.rs`. A kind implements their two traits, and `Solve` for its algorithms.
//! Playing, homework, generating, analysing, importing, judging and tracing are optional.

mod algorithm;
mod analysis;
mod attempt;
mod board;
mod by_id;
mod downcast;
mod exercise;
mod game;
mod generator;
mod info;
mod judge;
mod number_list;
mod parts;
mod raw_board;
mod raw_tiles;
mod solution;
mod solve_result;
mod solver;
mod table_meaning;
mod tool;

pub use self::algorithm::{Algorithm, MistakeVariant, PseudocodeLine};
pub use self::analysis::{Analysis, AnalysisResult};
pub use self::attempt::{Attempt, AttemptAsGame, AttemptEnding, Homework, ReplayedAttempt};
pub use self::board::{Explanation, Kind};
pub use self::downcast::{downcast, downcast_mut};
pub use self::exercise::{
    AttemptFormat, Exercise, MoveTable, TableControl, TableMove, TablePlace, TableState,
};
pub use self::game::{
    Game, GameButton, GameControl, GameMove, GameRemark, MAX_CELLS_PLAYED, Play, at_rest,
    steps_towards,
};
pub use self::generator::{Constraints, Generate, GeneratorOptions, GeneratorStyle, Statistic};
pub(crate) use self::info::example;
pub use self::info::{Example, KindInfo, ResizeRule};
pub use self::judge::{CodingSlip, JudgeProblem, JudgeSite, Signature};
pub use self::number_list::{ListEdit, ListRow, NumberList};
pub use self::parts::KindParts;
pub use self::raw_board::{BoardImporter, RawBoard, RawRow, RawShape, RawValue};
pub use self::solution::{Fault, Solution, SolutionDetail};
pub use self::solve_result::{Comparison, SolveResult};
pub use self::solver::{Snapshot, Solve, Solver, Variations};
pub use self::table_meaning::{MeaningKind, TableMeaning, Traced};
pub use self::tool::{
    DrawingTool, PointerEvent, Tool, ToolInput, ToolReply, Toolbar, draw_pointed_cell,
};
