use crate::layout::cells::Cells;

/// The number of one of a node's edges. They count on from its first, in the order listed.
#[inline(always)]
pub(crate) const fn edge(first_edges: &Cells, from: u32, choice: u32) -> u32 {
    first_edges.get(from).wrapping_add(choice)
}
