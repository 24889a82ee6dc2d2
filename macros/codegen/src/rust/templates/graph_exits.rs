//in lookups
#[inline]
pub(super) fn neighbors(from: u32) -> impl Iterator<Item = (u32, u32)> + Clone {
    /// For each edge; `u32::MAX` if it leads nowhere new.
    const COST: Cells = $costs;
    let edges = edge(&FIRST_EDGE, from, 0)..edge(&FIRST_EDGE, from.wrapping_add(1), 0);
    edges.map(|one| (TARGET.get(one), COST.get(one))).filter(|exit| exit.1 != u32::MAX)
}

