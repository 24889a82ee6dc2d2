use crate::layout::grid::Strided;

/// Converts between the indexes and the positions of a board with no walls.
pub(crate) struct Open {
    pub indexes: Strided,
    pub positions: Strided,
}

impl Open {
    #[inline(always)]
    pub const fn index(&self, position: u32) -> u32 {
        let (x, y) = self.positions.point(position);
        y.wrapping_mul(self.indexes.stride).wrapping_add(x)
    }

    #[inline(always)]
    pub const fn position(&self, index: u32) -> u32 {
        let (x, y) = self.indexes.point(index);
        y.wrapping_mul(self.positions.stride).wrapping_add(x)
    }
}
