//! For each place and goal, a number that says how the route starts.

mod reader;

use super::matrix::Matrix;

pub(crate) const READER: &str = include_str!("reader.rs");

/// In a table of all pairs, a cell with no route holds anything, and only the distance tells.
pub(crate) struct Choices {
    pub matrix: Matrix,
    /// In a table to goals, the least cell that is no move.
    pub end: Option<u32>,
}

impl Choices {
    pub(super) fn get(&self, from: u32, goal: u32) -> Option<u32> {
        reader::unless_ended(self.matrix.get(from, goal), self.end, from, goal)
    }
}
