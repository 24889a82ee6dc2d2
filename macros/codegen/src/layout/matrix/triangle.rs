use crate::layout::cells::Cells;

/// The lower half of a symmetric table.
pub(crate) struct Triangle {
    pub cells: Cells,
}

impl Triangle {
    #[inline(always)]
    pub const fn get(&self, from: u32, goal: u32) -> u32 {
        let (row, column) = if from < goal { (goal, from) } else { (from, goal) };
        let start = row.wrapping_mul(row.wrapping_add(1)) >> 1_u32;
        self.cells.get(start.wrapping_add(column))
    }
}
