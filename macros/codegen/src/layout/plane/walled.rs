use crate::layout::fold::Fold;

/// Converts between the indexes and the positions of a board with walls. Both folds hold a
/// tile's position less its index, which stays the same along each run of open tiles.
pub(crate) struct Walled {
    pub by_position: Fold,
    pub by_index: Fold,
}

impl Walled {
    #[inline(always)]
    pub const fn index(&self, position: u32) -> u32 {
        position.wrapping_sub(self.by_position.cell([0, 0, position]).1)
    }

    #[inline(always)]
    pub const fn position(&self, index: u32) -> u32 {
        index.wrapping_add(self.by_index.cell([0, 0, index]).1)
    }
}
