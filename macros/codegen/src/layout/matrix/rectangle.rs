/// The cell for a place and a goal in a table with a row of `goals` cells for each place.
#[inline(always)]
pub(super) const fn rectangle_cell(from: u32, goal: u32, goals: u32) -> u32 {
    from.wrapping_mul(goals).wrapping_add(goal)
}
