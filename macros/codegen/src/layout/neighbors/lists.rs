use super::{Exit, Exits};
use crate::layout::cells::Cells;
use crate::layout::grid::{Board, Landings};

/// Lists of moves and their costs, end to end.
pub(crate) struct Lists {
    /// Where each list starts, and then where the last ends.
    pub starts: Cells,
    pub choices: Cells,
    pub costs: Cells,
}

impl Lists {
    #[inline(always)]
    pub const fn exits(&self, from: u32, list: u32) -> Exits {
        let start = self.starts.get(list);
        let count = self.starts.get(list.wrapping_add(1)).wrapping_sub(start);
        Exits { from, count, start }
    }

    #[inline(always)]
    pub const fn exit(
        &self,
        board: &Board,
        landings: &Landings,
        exits: Exits,
        nth: u32,
    ) -> Option<Exit> {
        let entry = exits.start.wrapping_add(nth);
        let choice = self.choices.get(entry);
        let Some(to) = landings.get(board, exits.from, choice, true) else { return None };
        Some((choice, to, self.costs.get(entry)))
    }
}
