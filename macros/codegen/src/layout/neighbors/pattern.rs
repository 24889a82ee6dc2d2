use super::{Exit, Exits};
use crate::layout::cells::Cells;
use crate::layout::grid::{Board, Landings};
use crate::layout::matrix::Matrix as ByPlace;

/// Each place tries the first `count` moves, at their weight x the tile that they land on.
pub(crate) struct Pattern {
    pub count: u32,
    /// For each place and group of moves, a bit for each that is legal. Absent if all
    /// are that land on a place.
    pub legal: Option<ByPlace>,
    /// A group has two to this power of moves.
    pub group_bits: u32,
    pub weights: Cells,
    /// For each place, its cost, or else its number in `palette`.
    pub tiles: ByPlace,
    pub palette: Option<Cells>,
}

impl Pattern {
    #[inline(always)]
    pub const fn exits(&self, from: u32) -> Exits {
        let start = if let Some(legal) = &self.legal { legal.get(from, 0) } else { 0 };
        Exits { from, count: self.count, start }
    }

    #[inline(always)]
    pub const fn exit(
        &self,
        board: &Board,
        landings: &Landings,
        exits: Exits,
        nth: u32,
    ) -> Option<Exit> {
        if let Some(legal) = &self.legal {
            let group = nth >> self.group_bits;
            let is_read = group == 0 || self.count <= 1 << self.group_bits;
            let bits = if is_read { exits.start } else { legal.get(exits.from, group) };
            if bits.wrapping_shr(nth & !(u32::MAX << self.group_bits)) & 1 == 0 {
                return None;
            }
        }
        let Some(to) = landings.get(board, exits.from, nth, self.legal.is_some()) else {
            return None;
        };
        let tile = self.tiles.get(to, 0);
        let cost = if let Some(palette) = &self.palette { palette.get(tile) } else { tile };
        Some((nth, to, self.weights.get(nth).wrapping_mul(cost)))
    }
}
