/// The cell of the top level, which has `columns` cells a row, each 2^`below` rows and columns.
#[inline(always)]
pub(super) const fn top_cell(at: (u32, u32), below: (u32, u32), columns: u32) -> u32 {
    (at.0 >> below.0).wrapping_mul(columns).wrapping_add(at.1 >> below.1)
}

/// The cell within a block of 2^`shape` cells, each of which spans 2^`below` rows and columns.
#[inline(always)]
pub(super) const fn inner_cell(
    at: (u32, u32),
    below: (u32, u32),
    shape: (u32, u32),
    block: u32,
) -> u32 {
    let row = (at.0 >> below.0) & !(u32::MAX << shape.0);
    let column = (at.1 >> below.1) & !(u32::MAX << shape.1);
    (((block << shape.0) | row) << shape.1) | column
}

/// The row and column for a place and a goal. A symmetric table keeps only its lower triangle.
#[inline(always)]
pub(super) const fn row_and_column(from: u32, goal: u32, is_triangle: bool) -> (u32, u32) {
    if is_triangle && goal < from { (from, goal) } else { (goal, from) }
}
