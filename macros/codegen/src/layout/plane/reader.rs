use crate::layout::fold::Fold;

/// A table that is folded in the map's own plane, with a row for each goal and heading.
pub(crate) struct Plane {
    /// A place is y, then this many bits of x, then those of its heading.
    pub x_bits: u32,
    pub heading_bits: u32,
    /// The id that a wall has, if this table knows walls.
    pub wall: Option<u32>,
    pub fold: Fold,
}

impl Plane {
    #[inline(always)]
    pub const fn get(&self, from: u32, goal: u32) -> u32 {
        self.fold.value(self.cell(from, goal))
    }

    #[inline(always)]
    pub const fn is_wall(&self, place: u32) -> bool {
        let Some(wall) = self.wall else { return false };
        self.cell(place, 0).0 == wall
    }

    #[inline(always)]
    const fn cell(&self, place: u32, goal: u32) -> (u32, u32) {
        let heading = place & !(u32::MAX << self.heading_bits);
        let tile = place >> self.heading_bits;
        let x = tile & !(u32::MAX << self.x_bits);
        self.fold.cell([(goal << self.heading_bits) | heading, tile >> self.x_bits, x])
    }
}
