//! The shape of a text map as it was written, and the moves that it leaves in doubt.

use super::origin::Origin;
use crate::error::Result;

pub(super) struct Outline {
    /// Of row 0.
    pub origin: Origin,
    /// The tiles in each row, top first.
    pub lengths: Vec<usize>,
    pub is_flipped: bool,
    pub strays: Option<Strays>,
}

/// Spaces outside the board that `_` would have made open tiles.
pub(super) struct Strays {
    /// Of the file's first line.
    pub origin: Origin,
    /// The characters in each line of the file, spaces included.
    pub line_lengths: Vec<usize>,
    /// The line that holds row 0.
    pub top: usize,
}

impl Outline {
    fn row(&self, y: i64) -> i64 {
        if self.is_flipped { (self.lengths.len() as i64 - 1).saturating_sub(y) } else { y }
    }

    /// Refuses a move to a point off the board if a stray space is there.
    pub fn check_outside(&self, from: (i64, i64), (x, y): (i64, i64)) -> Result<()> {
        let Some(strays) = &self.strays else { return Ok(()) };
        let line = usize::try_from(self.row(y).saturating_add(strays.top as i64));
        let Ok(line) = line else { return Ok(()) };
        let Ok(column) = usize::try_from(x) else { return Ok(()) };
        if strays.line_lengths.get(line).is_none_or(|&length| column >= length) {
            return Ok(());
        }
        let message = format!(
            "a move from {from:?} enters this stray space, which lies beyond every other \
             character of the map; remove the space, or name `' '` in `tiles` to keep it as a tile"
        );
        Err(strays.origin.error(line, Some(column), &message))
    }

    /// Refuses a move to a point on the board if its row ends before it.
    pub fn check_inside(&self, from: (i64, i64), to: (i64, i64)) -> Result<()> {
        let suspects = [self.row(to.1) as usize, self.row(from.1) as usize];
        if (to.0 as usize) < self.lengths[suspects[0]] {
            return Ok(());
        }
        let usual = usual_length(&self.lengths);
        // Of several odd rows, one that the move touches is the likeliest mistake.
        let row = (suspects.into_iter().chain(0..self.lengths.len()))
            .find(|&row| self.lengths[row] != usual)
            .unwrap_or(suspects[0]);
        let message = format!(
            "this row has {} tiles where most have {usual}, and a move from {from:?} enters the \
             gap at {to:?}; make the rows the same length",
            self.lengths[row]
        );
        Err(self.origin.error(row, None, &message).advising(
            "if the rest of a short row is wall, say so with `' ': wall` in `tiles`",
            "if the rest of a short row is wall, say so with `.wall(' ')`",
        ))
    }
}

/// The commonest length other than 0, and of those the longest.
pub(super) fn usual_length(lengths: &[usize]) -> usize {
    let mut rows_of_length = vec![0; lengths.iter().max().map_or(0, |longest| longest + 1)];
    for &length in lengths {
        rows_of_length[length] += 1;
    }
    (1..rows_of_length.len()).max_by_key(|&length| rows_of_length[length]).unwrap_or(0)
}
