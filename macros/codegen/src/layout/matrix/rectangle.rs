use crate::layout::cells::Cells;

/// A cell for each place and goal.
pub(crate) struct Rectangle {
    pub cells: Cells,
    /// The cells from one place to the next, and from one goal to the next.
    pub strides: (u32, u32),
}

impl Rectangle {
    #[inline(always)]
    pub const fn get(&self, from: u32, goal: u32) -> u32 {
        let start = goal.wrapping_mul(self.strides.1);
        self.cells.get(start.wrapping_add(from.wrapping_mul(self.strides.0)))
    }
}
