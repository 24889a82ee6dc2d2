//! SRC, the run-length first-move database of Strasser, Botea and Harabor.
//!
//! A place's row holds its first move to each goal, with the goals in depth-first order. Where moves
//! tie, it takes whichever makes the run longest.

use crate::board::{Board, Point};

const CHOICE_BITS: u32 = 3;
const CHOICE_MASK: u32 = (1 << CHOICE_BITS) - 1;

/// A place's position in depth-first order. Queries take these, so they pay for no renumbering.
pub type Rank = u16;

pub struct RunLength {
    ranks: Vec<Rank>,
    /// Where each row starts in `runs`, and where the last ends.
    rows: Vec<u32>,
    /// The rank of a run's first goal, above its choice of move.
    runs: Vec<u32>,
    offsets: [Point; 1 << CHOICE_BITS],
}

impl RunLength {
    /// The board must be connected.
    pub fn new(board: &Board) -> Self {
        let order = board.depth_first(0);
        let mut ranks = vec![0; order.len()];
        let mut rows = vec![0];
        let mut runs = Vec::new();
        let run = |start: usize, moves: u8| (start as u32) << CHOICE_BITS | moves.trailing_zeros();
        for (rank, &from) in order.iter().enumerate() {
            ranks[from] = rank.try_into().unwrap();
            let ways = board.ways_from(from);
            let mut start = 0;
            let mut shared = u8::MAX;
            for (goal, moves) in order.iter().map(|&goal| ways[goal].first_moves).enumerate() {
                if shared & moves == 0 {
                    runs.push(run(start, shared));
                    start = goal;
                    shared = u8::MAX;
                }
                shared &= moves;
            }
            runs.push(run(start, shared));
            rows.push(runs.len() as u32);
        }
        let steps = board.moves.steps();
        Self { ranks, rows, runs, offsets: std::array::from_fn(|n| steps[n % steps.len()].0) }
    }

    /// Four bytes a run and a row. The renumbering and the coordinates are not charged for.
    pub fn bytes(&self) -> usize {
        4 * (self.runs.len() + self.ranks.len())
    }

    pub fn rank(&self, place: usize) -> Rank {
        self.ranks[place]
    }

    #[inline]
    pub fn first_move(&self, from: Rank, goal: Rank) -> Option<Point> {
        let bounds = &self.rows[usize::from(from)..][..2];
        let row = &self.runs[bounds[0] as usize..bounds[1] as usize];
        let key = u32::from(goal) << CHOICE_BITS | CHOICE_MASK;
        // The first run starts at rank 0, so only the rest need searching.
        let run = row[row[1..].partition_point(|&run| run <= key)];
        (from != goal).then_some(self.offsets[(run & CHOICE_MASK) as usize])
    }
}
