use super::Board;
use crate::layout::cells::Cells;
use crate::layout::wrapped::wrapped;

/// Where each of a grid's moves leads.
pub(crate) struct Landings {
    /// What each move adds to x and to y. Along an axis that wraps, it is less than the side.
    pub along: (Cells, Cells),
    pub wraps: (bool, bool),
    /// What a step along y adds to a tile, if that is the same everywhere.
    pub stride: Option<u32>,
}

impl Landings {
    /// The place at a move's offset. For a move that `is_legal`, that may need no coordinates.
    #[inline(always)]
    pub const fn get(&self, board: &Board, from: u32, choice: u32, is_legal: bool) -> Option<u32> {
        let dx = self.along.0.get(choice);
        let dy = self.along.1.get(choice);
        if let (true, Some(stride)) = (is_legal, self.stride) {
            let tiles = dy.wrapping_mul(stride).wrapping_add(dx);
            return Some(from.wrapping_add(tiles << board.heading_bits));
        }
        let (x, y) = board.point(from);
        let to_x = if self.wraps.0 { wrapped(x, dx, board.width) } else { x.wrapping_add(dx) };
        let to_y = if self.wraps.1 { wrapped(y, dy, board.height) } else { y.wrapping_add(dy) };
        board.at(to_x, to_y)
    }
}
