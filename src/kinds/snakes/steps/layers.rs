//! The layers that a search's steps add up to.

/// Layer k is the squares that take k rolls to reach. Each vector is indexed by square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BfsLayers {
    /// The roll after which the token first rests there.
    pub rests: Vec<Option<u32>>,
    /// The roll on which it first lands there and is carried off by a jump.
    pub touched: Vec<Option<u32>>,
    /// Whether the square has left the queue.
    pub is_done: Vec<bool>,
    pub deepest: u32,
}

impl BfsLayers {
    pub fn new(last: u32) -> Self {
        let squares = last as usize + 1;
        Self {
            rests: vec![None; squares],
            touched: vec![None; squares],
            is_done: vec![false; squares],
            deepest: 0,
        }
    }

    /// Only the first time counts.
    pub fn rest_on(&mut self, square: u32, rolls: u32) {
        if self.rests[square as usize].is_none() {
            self.rests[square as usize] = Some(rolls);
            self.deepest = self.deepest.max(rolls);
        }
    }

    /// Only the first time counts.
    pub fn touch(&mut self, square: u32, rolls: u32) {
        if self.touched[square as usize].is_none() {
            self.touched[square as usize] = Some(rolls);
        }
    }

    /// The squares of each layer, sorted.
    pub fn listed(&self) -> Vec<Vec<u32>> {
        let mut layers = vec![Vec::new(); self.deepest as usize + 1];
        for (square, rolls) in self.rests.iter().enumerate() {
            if let Some(rolls) = rolls {
                layers[*rolls as usize].push(square as u32);
            }
        }
        layers
    }
}
