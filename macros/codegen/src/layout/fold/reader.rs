use crate::layout::cells::Cells;

/// A table cut into blocks, with equal ones stored once, and the same done to the rest.
pub(crate) struct Fold {
    /// Whether a value is the sum of the offsets. If not, it is the last id.
    pub has_offsets: bool,
    /// From the top down.
    pub levels: [Option<Level>; 5],
}

/// Blocks of cells. A cell has the id of a block below, and an offset to add to all of it.
pub(crate) struct Level {
    /// A block's cells along the rows, y and x. The top level is one block.
    pub sides: [u32; 3],
    /// Along the same axes, one cell covers two to this power of the table.
    pub spans: [u32; 3],
    pub id_bits: u32,
    /// Each an id, below its offset.
    pub cells: Cells,
    /// The offsets, if they are too wide for that.
    pub offsets: Option<Cells>,
}

/// A row, y and x within the block with some id, and the sum of the offsets so far.
type Descent = ([u32; 3], u32, u32);

impl Fold {
    /// The last id and the sum of the offsets, at a row, y and x.
    #[inline(always)]
    pub const fn cell(&self, at: [u32; 3]) -> (u32, u32) {
        // Written out, so that a query has no loop.
        let [first, second, third, fourth, fifth] = &self.levels;
        let halfway = descend(third, descend(second, descend(first, (at, 0, 0))));
        let (_, id, offset) = descend(fifth, descend(fourth, halfway));
        (id, offset)
    }

    /// Among offsets, an id other than 0 means no value, and gives `u32::MAX`.
    #[inline(always)]
    pub const fn value(&self, (id, offset): (u32, u32)) -> u32 {
        match (self.has_offsets, id) {
            (false, _) => id,
            (true, 0) => offset,
            (true, _) => u32::MAX,
        }
    }
}

#[inline(always)]
const fn descend(level: &Option<Level>, descent: Descent) -> Descent {
    let Some(level) = level else { return descent };
    let ([row, y, x], block, sum) = descent;
    let [rows, height, width] = level.sides;
    let [row_span, y_span, x_span] = level.spans;
    let sheet = block.wrapping_mul(rows).wrapping_add(row >> row_span);
    let line = sheet.wrapping_mul(height).wrapping_add(y >> y_span);
    let number = line.wrapping_mul(width).wrapping_add(x >> x_span);
    let cell = level.cells.get(number);
    let (id, offset) = match &level.offsets {
        Some(offsets) => (cell, offsets.get(number)),
        None => (low_bits(cell, level.id_bits), cell >> level.id_bits),
    };
    let within = [low_bits(row, row_span), low_bits(y, y_span), low_bits(x, x_span)];
    (within, id, sum.wrapping_add(offset))
}

#[inline(always)]
const fn low_bits(number: u32, count: u32) -> u32 {
    number & !(u32::MAX << count)
}
