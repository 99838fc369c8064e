//! What can be done with a board of any kind. Each method hands over to the board's own kind.

use std::sync::Arc;

use super::Board;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, AlgorithmInfo, Analysis, AnalysisInfo, Comparison, Detail, Fault, Field, Findings,
    Frame, Generate, Halt, Judged, Kind, Progress, Random, Recipe, Seek, Solution, Solve, Solved,
    Stop, Timeline, Variant, View, Why, generate,
};
use crate::scene::{Picture, area_rect};

pub const MOST_CELLS_TESTED: usize = 1 << 20;

impl Board {
    /// The lowest cost, the number of routes modulo the modulus, or the fewest rolls. It is `None`
    /// where a race track or a snakes board has no route.
    pub fn answer(&self) -> Option<u64> {
        self.kind().answer()
    }

    pub(crate) fn kind(&self) -> &dyn Kind {
        with_board!(self, board => board)
    }

    pub(crate) fn kind_mut(&mut self) -> &mut dyn Kind {
        with_board!(self, board => board)
    }

    /// The rules that differ from the defaults.
    pub(crate) fn changed_fields(&self) -> Vec<Field> {
        let defaults = self.id().blank(self.kind().size()).kind().fields();
        let mut fields = self.kind().fields();
        fields.retain(|field| !defaults.contains(field));
        fields
    }

    /// The bare board, for a thumbnail.
    pub(crate) fn picture(&self) -> Picture {
        let board = self.clone();
        let bounds = area_rect(&self.kind().size().area());
        Picture::new(bounds, move |scene| board.kind().draw(scene))
    }

    pub(crate) fn solve(
        &self,
        algorithm: &'static AlgorithmInfo,
        detail: Detail,
        progress: &Progress,
    ) -> Result<Solved, Stop> {
        let solution = self.solution(algorithm, detail, progress)?;
        let mut right = None;
        if algorithm.is_mistake() {
            right = Some(self.solution(self.id().default_algorithm(), Detail::Answer, progress)?);
        }
        Ok(Solved {
            kind: self.kind().info(),
            size: self.kind().size(),
            algorithm,
            solution,
            right,
        })
    }

    fn solution(
        &self,
        algorithm: &AlgorithmInfo,
        detail: Detail,
        progress: &Progress,
    ) -> Result<Arc<dyn Solution>, Stop> {
        with_board!(self, board => {
            let algorithm = Algorithm::of(algorithm);
            Ok(Arc::new((algorithm.solve)(board, algorithm, detail, progress)?))
        })
    }

    pub(crate) fn compare(
        &self,
        algorithms: [&'static AlgorithmInfo; 2],
        progress: &Progress,
    ) -> Result<Comparison, Stop> {
        let left = self.solve(algorithms[0], Detail::Picture, progress)?;
        let right = self.solve(algorithms[1], Detail::Picture, progress)?;
        let faults = [self.fault(&left, progress)?, self.fault(&right, progress)?];
        Ok(Comparison {
            sides: [left, right],
            faults,
        })
    }

    fn fault(&self, solved: &Solved, progress: &Progress) -> Result<Option<Fault>, Stop> {
        if !solved.is_wrong() {
            return Ok(None);
        }
        with_board!(self, board => board.fault(Algorithm::of(solved.algorithm), progress))
    }

    /// The mistakes that give a wrong answer on it. `None` if it is too large to run them all on.
    pub(crate) fn defeats(
        &self,
        progress: &Progress,
    ) -> Result<Option<Vec<&'static AlgorithmInfo>>, Stop> {
        if self.kind().size().count() > MOST_CELLS_TESTED {
            return Ok(None);
        }
        let right = self.answer().map(|answer| answer as i64);
        let mut defeated = Vec::new();
        for mistake in self.id().mistakes() {
            if self.solution(mistake, Detail::Answer, progress)?.answer() != right {
                defeated.push(mistake);
            }
        }
        Ok(Some(defeated))
    }

    /// Says so if other solutions are as good as the one that is shown.
    pub(crate) fn ties(&self, progress: &Progress) -> Result<Option<String>, Stop> {
        with_board!(self, board => board.ties(progress))
    }

    /// `None` if there are too many steps to play.
    pub(crate) fn timeline(
        &self,
        algorithm: &AlgorithmInfo,
        progress: &Progress,
    ) -> Result<Option<Timeline>, Stop> {
        with_board!(self, board => Algorithm::of(algorithm).timeline(board, progress))
    }

    /// `None` if the algorithm ends before it gets there. `top` is the timeline's.
    pub(crate) fn frame(
        &self,
        algorithm: &AlgorithmInfo,
        seek: Seek,
        top: u64,
        progress: &Progress,
    ) -> Result<Option<Frame>, Stop> {
        with_board!(self, board => Algorithm::of(algorithm).frame(board, seek, top, progress))
    }

    pub(crate) fn why(&self, cell: Cell, choice: u64, progress: &Progress) -> Result<Why, Stop> {
        with_board!(self, board => board.why(cell, choice, progress))
    }

    pub(crate) fn analyse(
        &self,
        analysis: &AnalysisInfo,
        seed: u64,
        progress: &Progress,
    ) -> Result<Findings, Stop> {
        if self.kind().size().count() > analysis.most_cells {
            return Ok(analysis.refusal());
        }
        with_board!(self, board => (Analysis::of(analysis).run)(board, seed, progress))
    }

    /// What an analysis draws while the pointer is on this cell, if anything.
    pub(crate) fn preview(
        &self,
        analysis: &AnalysisInfo,
        cell: Cell,
        progress: &Progress,
    ) -> Result<Option<Arc<dyn View>>, Stop> {
        if self.kind().size().count() > analysis.most_cells {
            return Ok(None);
        }
        with_board!(self, board => match Analysis::of(analysis).preview {
            Some(preview) => preview(board, cell, progress),
            None => Ok(None),
        })
    }

    /// A new board of this size and these rules. An error says why there is none.
    pub(crate) fn generated(&self, recipe: &Recipe, progress: &Progress) -> Result<Self, Halt> {
        with_board!(self, board => Ok(generate(board, recipe, progress)?.into()))
    }

    pub(crate) fn mean_rolls(&self) -> Option<f64> {
        with_board!(self, board => board.mean_rolls())
    }

    /// A random board of this size that the judge would accept, if it takes boards of this size.
    pub(crate) fn trial(&self, random: &mut Random) -> Self {
        with_board!(self, board => board.trial(random).into())
    }

    pub(crate) fn simplifications(&self) -> Vec<Self> {
        with_board!(self, board => board.simplifications().into_iter().map(Self::from).collect())
    }

    /// What a mistake answers, written in this way. `None` is no route, or a loop.
    pub(crate) fn answer_of(&self, variant: Variant) -> Option<i64> {
        let Variant { mistake, form } = variant;
        with_board!(self, board => Algorithm::of(mistake).answer_of_form(board, form))
    }
}
