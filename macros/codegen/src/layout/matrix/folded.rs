use crate::layout::cells::Cells;
use crate::layout::fold::Fold;

/// A table that is folded with a row for each goal, and its places in a line.
pub(crate) struct Folded {
    /// Where each place stands in the line, unless that is its index.
    pub order: Option<Cells>,
    /// If so, the rows are in that order too.
    pub is_all_pairs: bool,
    /// If so, only the lower half is kept.
    pub is_symmetric: bool,
    pub fold: Fold,
}

impl Folded {
    #[inline(always)]
    pub const fn get(&self, from: u32, goal: u32) -> u32 {
        let (row, x) = match &self.order {
            Some(order) if self.is_all_pairs => (order.get(goal), order.get(from)),
            Some(order) => (goal, order.get(from)),
            None => (goal, from),
        };
        let at = if self.is_symmetric && row < x { [x, 0, row] } else { [row, 0, x] };
        self.fold.value(self.fold.cell(at))
    }
}
