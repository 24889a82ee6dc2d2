use crate::layout::cells::Cells;

/// Open tiles, with a list that says which one lies at each `y * width + x`.
pub(crate) struct Listed {
    pub columns: Cells,
    pub rows: Cells,
    pub width: u32,
    pub numbers: Cells,
    /// What the list has for a wall.
    pub count: u32,
}

impl Listed {
    #[inline(always)]
    pub const fn point(&self, tile: u32) -> (u32, u32) {
        (self.columns.get(tile), self.rows.get(tile))
    }

    #[inline(always)]
    pub const fn at(&self, x: u32, y: u32) -> Option<u32> {
        let tile = self.numbers.get(y.wrapping_mul(self.width).wrapping_add(x));
        if tile < self.count { Some(tile) } else { None }
    }
}
