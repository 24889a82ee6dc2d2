use super::Board;
use crate::layout::cells::Cells;
use crate::layout::wrapped::wrapped;

/// Where each of a grid's moves leads.
pub(crate) struct Landings {
    /// What each move adds to x and to y. If that wraps, it is less than the side.
    pub along: (Cells, Cells),
    pub wraps: (bool, bool),
    /// What a step along y adds to a tile, if that is the same everywhere.
    pub stride: Option<u32>,
}

impl Landings {
    /// The place at a move's offset. A move known to be `legal` may need no coordinates.
    #[inline(always)]
    pub const fn get(&self, board: &Board, from: u32, choice: u32, legal: bool) -> Option<u32> {
        let dx = self.along.0.get(choice);
        let dy = self.along.1.get(choice);
        if let (true, Some(stride)) = (legal, self.stride) {
            let tiles = dy.wrapping_mul(stride).wrapping_add(dx);
            return Some(from.wrapping_add(tiles << board.heading_bits));
        }
        let (x, y) = board.point(from);
        let to_x = moved(x, dx, self.wraps.0, board.width);
        board.at(to_x, moved(y, dy, self.wraps.1, board.height))
    }
}

#[inline(always)]
const fn moved(start: u32, by: u32, wraps: bool, side: u32) -> u32 {
    if wraps { wrapped(start, by, side) } else { start.wrapping_add(by) }
}
