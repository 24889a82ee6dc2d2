/// The cell for two places in the lower triangle of a symmetric table.
#[inline(always)]
pub(super) const fn triangle_cell(from: u32, goal: u32) -> u32 {
    let (row, column) = if from < goal { (goal, from) } else { (from, goal) };
    (row.wrapping_mul(row.wrapping_add(1)) >> 1_u32).wrapping_add(column)
}
