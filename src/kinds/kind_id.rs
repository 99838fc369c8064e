//! What can be asked of a kind with no board at hand: its lists, and a new board.

use super::{Board, KindId};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::puzzle::{
    Algorithm, AlgorithmInfo, Analyse, AnalysisInfo, Generate, Import, Kind, OverlayInfo, Setting,
    Sketch, Solve, StyleInfo, Variant,
};
use crate::text::{excerpt, t};

impl KindId {
    /// An empty board with the default rules.
    pub fn blank(self, size: Size) -> Board {
        with_type!(self, K => K::blank(size).into())
    }

    pub fn likeness(self, sketch: &Sketch) -> usize {
        with_type!(self, K => K::likeness(sketch))
    }

    pub fn import(
        self,
        sketch: &Sketch,
        settings: Option<&[Setting]>,
        remarks: &mut Vec<String>,
    ) -> Result<Board> {
        with_type!(self, K => Ok(K::import(sketch, settings, remarks)?.into()))
    }

    /// The default, the other right ones, then the mistakes.
    pub fn algorithms(self) -> Vec<&'static AlgorithmInfo> {
        with_type!(self, K => K::ALGORITHMS.iter().map(|algorithm| &algorithm.info).collect())
    }

    pub fn mistakes(self) -> Vec<&'static AlgorithmInfo> {
        let mut algorithms = self.algorithms();
        algorithms.retain(|algorithm| algorithm.is_mistake());
        algorithms
    }

    pub fn default_algorithm(self) -> &'static AlgorithmInfo {
        with_type!(self, K => &K::ALGORITHMS[0].info)
    }

    /// The one that playback starts on.
    pub fn textbook(self) -> &'static AlgorithmInfo {
        with_type!(self, K => K::TEXTBOOK)
    }

    /// The one with an ID that someone typed.
    pub fn algorithm(self, id: &str) -> Result<&'static AlgorithmInfo> {
        let mut known = Vec::new();
        for algorithm in self.algorithms() {
            if algorithm.id == id {
                return Ok(algorithm);
            }
            known.push(algorithm.id);
        }
        Err(Error::new(t!(
            "error-no-such-algorithm",
            id = excerpt(id),
            kind = self.info().id,
            known = known.join(", ")
        )))
    }

    /// Every form of every mistake.
    pub fn variants(self) -> Vec<Variant> {
        let mut variants = Vec::new();
        for mistake in self.mistakes() {
            let form_count = with_type!(self, K => Algorithm::<K>::of(mistake).form_count());
            for form in 0..form_count {
                variants.push(Variant { mistake, form });
            }
        }
        variants
    }

    pub fn overlays(self) -> Vec<&'static OverlayInfo> {
        with_type!(self, K => K::OVERLAYS.iter().map(|overlay| &overlay.info).collect())
    }

    pub fn analyses(self) -> Vec<&'static AnalysisInfo> {
        with_type!(self, K => K::ANALYSES.iter().map(|analysis| &analysis.info).collect())
    }

    /// The first is the default.
    pub fn styles(self) -> Vec<&'static StyleInfo> {
        with_type!(self, K => K::STYLES.iter().map(|style| &style.info).collect())
    }
}
