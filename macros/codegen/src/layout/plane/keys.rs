use super::TileNumbers;

/// Converts between a place's index and its key. Both end in the bits of its heading.
pub(crate) struct Numbering {
    pub heading_bits: u32,
    pub tiles: TileNumbers,
}

impl Numbering {
    #[inline(always)]
    pub const fn index(&self, key: u32) -> u32 {
        self.turned_as(key, self.tiles.index(key >> self.heading_bits))
    }

    #[inline(always)]
    pub const fn key(&self, index: u32) -> u32 {
        self.turned_as(index, self.tiles.position(index >> self.heading_bits))
    }

    #[inline(always)]
    const fn turned_as(&self, place: u32, tile: u32) -> u32 {
        (tile << self.heading_bits) | (place & !(u32::MAX << self.heading_bits))
    }
}
