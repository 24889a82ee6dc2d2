use super::Tiles;

/// Converts between places and coordinates.
pub(crate) struct Board {
    pub width: u32,
    pub height: u32,
    pub tiles: Tiles,
}

impl Board {
    #[inline(always)]
    pub const fn point(&self, place: u32) -> (u32, u32) {
        self.tiles.point(place)
    }

    #[inline(always)]
    pub const fn at(&self, x: u32, y: u32) -> Option<u32> {
        if x >= self.width || y >= self.height {
            return None;
        }
        self.tiles.at(x, y)
    }
}
