use crate::layout::cells::Cells;
use crate::layout::ranked::Ranked;

/// Open tiles, each numbered by how many have a lower `y * width + x`.
pub(crate) struct Counted {
    pub columns: Cells,
    pub rows: Cells,
    pub width: u32,
    pub open: Ranked,
}

impl Counted {
    #[inline(always)]
    pub const fn point(&self, tile: u32) -> (u32, u32) {
        (self.columns.get(tile), self.rows.get(tile))
    }

    #[inline(always)]
    pub const fn at(&self, x: u32, y: u32) -> Option<u32> {
        self.open.rank(y.wrapping_mul(self.width).wrapping_add(x))
    }
}
