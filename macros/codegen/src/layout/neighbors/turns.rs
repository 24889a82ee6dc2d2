use crate::layout::cells::Cells;
use crate::layout::matrix::Matrix as ByPlace;

/// The costs of a place's three moves, on a grid with headings.
pub(crate) struct Turns {
    /// For each place, the cost of going forward, or else its number in `palette`. It is
    /// stored one higher, so that 0 can mean that the way is barred.
    pub forward: ByPlace,
    pub palette: Option<Cells>,
    pub turn: u32,
}

impl Turns {
    #[inline(always)]
    pub const fn cost(&self, from: u32, choice: u32) -> Option<u32> {
        if choice > 0 {
            return Some(self.turn);
        }
        let cell = self.forward.get(from, 0);
        match &self.palette {
            Some(palette) => palette.get(cell).checked_sub(1),
            None => cell.checked_sub(1),
        }
    }
}
