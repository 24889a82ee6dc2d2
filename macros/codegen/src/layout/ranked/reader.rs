use crate::layout::cells::Cells;

/// A set of numbers, in runs of 32.
pub(crate) struct Ranked {
    /// For each run, a bit for each number.
    pub members: Cells,
    /// For each run, how many members come before it.
    pub earlier: Cells,
}

impl Ranked {
    /// How many members come before `number`, if it is one.
    #[inline(always)]
    pub const fn rank(&self, number: u32) -> Option<u32> {
        let run = number >> 5_u32;
        let up_to_here = self.members.get(run) << (!number & 31);
        if up_to_here >> 31_u32 == 0 {
            return None;
        }
        Some(self.earlier.get(run).wrapping_add((up_to_here << 1_u32).count_ones()))
    }
}
