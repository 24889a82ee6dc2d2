//! What `turn` makes of a grid's moves, worked out from the manual's words.

use std::fmt;

use super::Numbered;
use super::terrain::Square;
use crate::oracle::Edge;

/// From east, clockwise as a map is written.
pub const EIGHT: [Square; 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
pub const FOUR: [Square; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A grid's move, which prints as the generated type's does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    By(Square),
    Forward,
    Left,
    Right,
}

impl fmt::Debug for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::By(offset) => offset.fmt(formatter),
            Self::Forward => formatter.write_str("Forward"),
            Self::Left => formatter.write_str("Left"),
            Self::Right => formatter.write_str("Right"),
        }
    }
}

impl Numbered for Step {
    fn number(&self) -> i64 {
        match self {
            Self::By((dx, dy)) => dx * 100_000 + dy,
            Self::Forward => 0,
            Self::Left => 1,
            Self::Right => 2,
        }
    }

    fn numbering(&self) -> &'static str {
        match self {
            Self::By(_) => "one.0 as i64 * 100_000 + one.1 as i64",
            _ => "match one { TMove::Forward => 0, TMove::Left => 1, TMove::Right => 2 }",
        }
    }
}

/// The moves between poses, which are numbered `tile * headings + heading`.
pub fn with_turns(
    tiles: usize,
    between_tiles: &[Edge<Step>],
    headings: &[Square],
    cost: u64,
) -> Vec<Edge<Step>> {
    let pose = |tile: usize, heading: usize| tile * headings.len() + heading % headings.len();
    let mut edges = Vec::new();
    for edge in between_tiles {
        let heading = headings.iter().position(|&offset| Step::By(offset) == edge.via).unwrap();
        let from = pose(edge.from, heading);
        edges.push(Edge { from, to: pose(edge.to, heading), cost: edge.cost, via: Step::Forward });
    }
    for tile in 0..tiles {
        for heading in 0..headings.len() {
            let from = pose(tile, heading);
            let left = pose(tile, heading + headings.len() - 1);
            edges.push(Edge { from, to: left, cost, via: Step::Left });
            edges.push(Edge { from, to: pose(tile, heading + 1), cost, via: Step::Right });
        }
    }
    edges
}
