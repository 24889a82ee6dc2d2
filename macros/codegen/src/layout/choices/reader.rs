/// A route table's cell, unless the route has ended. In a table to goals, a cell of `end`
/// or more says so. In a table of all pairs, which has no `end`, the place is the goal.
#[inline(always)]
pub(crate) const fn unless_ended(cell: u32, end: Option<u32>, from: u32, goal: u32) -> Option<u32> {
    let has_ended = match end {
        Some(end) => cell >= end,
        None => from == goal,
    };
    if has_ended { None } else { Some(cell) }
}
