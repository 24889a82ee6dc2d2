use super::Tiles;

/// Converts between places and coordinates.
pub(crate) struct Board {
    pub width: u32,
    pub height: u32,
    /// A place is its tile, and then this many bits of its heading.
    pub heading_bits: u32,
    pub tiles: Tiles,
}

impl Board {
    #[inline(always)]
    pub const fn point(&self, place: u32) -> (u32, u32) {
        self.tiles.point(place >> self.heading_bits)
    }

    #[inline(always)]
    pub const fn at(&self, x: u32, y: u32) -> Option<u32> {
        if x >= self.width || y >= self.height {
            return None;
        }
        let Some(tile) = self.tiles.at(x, y) else { return None };
        Some(tile << self.heading_bits)
    }
}
