//! The steps that the race track's algorithms report, and the table of costs that they add up to.

use crate::grid::{Axis, Cell, Heading, Size};
use crate::puzzle;

/// What an algorithm remembers about a car besides its cell. Each cell has one cost for each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Nothing: the car at the start, or an algorithm that forgets.
    Any,
    Along(Axis),
    Facing(Heading),
}

impl Lane {
    pub const ONE: &[Self] = &[Self::Any];
    pub const AXES: &[Self] = &[Self::Along(Axis::Horizontal), Self::Along(Axis::Vertical)];
    pub const HEADINGS: &[Self] = &[
        Self::Facing(Heading::Up),
        Self::Facing(Heading::Right),
        Self::Facing(Heading::Down),
        Self::Facing(Heading::Left),
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Along(Axis::Horizontal) => "horizontal",
            Self::Along(Axis::Vertical) => "vertical",
            Self::Facing(heading) => heading.id(),
        }
    }

    fn index(self) -> usize {
        match self {
            Self::Any => 0,
            Self::Along(axis) => axis as usize,
            Self::Facing(heading) => heading as usize,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Car {
    pub cell: Cell,
    pub lane: Lane,
    pub cost: u64,
}

/// A move that an algorithm weighed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub from: Car,
    pub to: Car,
    pub corners: u8,
    /// What the table held for `to`, if the algorithm looked.
    pub known: Option<u64>,
    pub is_kept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start(Car),
    Take(Car),
    /// Taken from the queue, but a cheaper car has been there.
    Skip(Car),
    Drive(Offer),
    /// The first move into a state, where that is also the cheapest. With no heading it is a turn on the spot.
    Settle {
        car: Car,
        drove: Option<Heading>,
    },
    Arrive(Car),
    RunDry,
}

/// A queue as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    /// Names it in the text: `queue-ID`.
    pub id: &'static str,
    pub length: usize,
    /// The first few, in the order in which they will leave.
    pub front: Vec<Car>,
}

impl Queue {
    pub const SHOWN: usize = 8;

    pub fn new(id: &'static str, length: usize, cars: impl Iterator<Item = Car>) -> Self {
        Self {
            id,
            length,
            front: cars.take(Self::SHOWN).collect(),
        }
    }
}

impl puzzle::Step for Step {
    type State = Vec<Queue>;
    type Trace = Costs;

    #[inline(always)]
    fn record(&self, costs: &mut Costs) {
        match *self {
            Self::Start(car) => costs.lower(car),
            Self::Settle { car, .. } => {
                costs.lower(car);
                costs.settle(car);
            }
            Self::Drive(offer) if offer.is_kept => costs.lower(offer.to),
            Self::Take(car) | Self::Arrive(car) => costs.settle(car),
            _ => {}
        }
    }

    fn tag(&self) -> &'static str {
        match self {
            Self::Start(_) => "start",
            Self::Take(_) => "take",
            Self::Skip(_) => "skip",
            Self::Drive(offer) if offer.is_kept => "keep",
            Self::Drive(_) => "drop",
            Self::Settle { drove: Some(_), .. } => "step",
            Self::Settle { .. } => "turn",
            Self::Arrive(_) => "arrive",
            Self::RunDry => "dry",
        }
    }

    fn subject(&self) -> Option<Cell> {
        match self {
            Self::Take(car) | Self::Settle { car, .. } | Self::Arrive(car) => Some(car.cell),
            _ => None,
        }
    }

    fn stage(&self) -> Option<u64> {
        if let Self::Take(car) | Self::Settle { car, .. } = self {
            Some(car.cost)
        } else {
            None
        }
    }

    fn is_notable(&self) -> bool {
        matches!(
            self,
            Self::Arrive(_)
                | Self::RunDry
                | Self::Drive(Offer {
                    known: Some(_),
                    is_kept: true,
                    ..
                })
        )
    }
}

/// The best cost so far for one cell and lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub lane: Lane,
    pub cost: u64,
    /// Whether the car has left the queue.
    pub is_settled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs {
    pub size: Size,
    pub lanes: &'static [Lane],
    pub highest: u64,
    start: Cell,
    /// `2 * (cost + 1) + is_settled`. Zero is "not reached", so memory that is never touched is never taken.
    slots: Vec<u64>,
}

impl Costs {
    pub fn new(size: Size, start: Cell, lanes: &'static [Lane]) -> Self {
        Self {
            size,
            lanes,
            highest: 0,
            start,
            slots: vec![0; size.count() * lanes.len()],
        }
    }

    fn slot(&mut self, car: Car) -> &mut u64 {
        let lane = if self.lanes.len() == 1 {
            0
        } else {
            car.lane.index()
        };
        &mut self.slots[self.size.index(car.cell) * self.lanes.len() + lane]
    }

    fn lower(&mut self, car: Car) {
        let (slot, waiting) = (self.slot(car), 2 * (car.cost + 1));
        if *slot == 0 || waiting + 1 < *slot {
            *slot = waiting;
        }
    }

    fn settle(&mut self, car: Car) {
        let slot = self.slot(car);
        *slot |= u64::from(*slot / 2 == car.cost + 1);
        self.highest = self.highest.max(car.cost);
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = Known> + '_ {
        let slots = self.slots[self.size.index(cell) * self.lanes.len()..].iter();
        self.lanes
            .iter()
            .zip(slots)
            .filter(|&(_, &slot)| slot > 0)
            .map(move |(&lane, &slot)| Known {
                lane: if cell == self.start { Lane::Any } else { lane },
                cost: slot / 2 - 1,
                is_settled: slot % 2 == 1,
            })
    }

    pub fn lowest_settled(&self, cell: Cell) -> Option<u64> {
        self.at(cell)
            .filter(|known| known.is_settled)
            .map(|known| known.cost)
            .min()
    }
}
