//! What differs between the two problems.

use hoptable::{CostlyKnight, Knight};

/// In the order in which `Knight` breaks ties.
const LEAPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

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
            // `step_to` would link in a fourth table, and pass 32 KiB with GNU ld's padding.
            // So would unrolling this search, which `black_box` prevents.
            Self::KnightHop => core::hint::black_box(LEAPS.as_slice())
                .iter()
                .filter_map(|&(dx, dy)| Knight::at(from.x() + dx, from.y() + dy))
                .find(|next| next.distance_to(goal) < from.distance_to(goal)),
        }
    }
}
