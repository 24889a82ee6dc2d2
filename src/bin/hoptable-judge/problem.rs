//! What differs between the two problems.

use hoptable::{CostlyKnight, Knight};

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Cchess,
    KnightHop,
}

impl Problem {
    /// The coordinate of the first file and rank.
    pub fn origin(self) -> u8 {
        match self {
            Self::Cchess => 0,
            Self::KnightHop => 1,
        }
    }

    pub fn distances(self) -> &'static [[u8; 64]; 64] {
        match self {
            Self::Cchess => CostlyKnight::DISTANCES,
            Self::KnightHop => Knight::DISTANCES,
        }
    }

    pub fn step(self, from: Knight, goal: Knight) -> Option<Knight> {
        match self {
            Self::Cchess => CostlyKnight::from(from).step_to(goal.into()).map(Knight::from),
            Self::KnightHop => from.step_to(goal),
        }
    }
}
