//! One fold: a table of cells becomes its distinct blocks, and a smaller table that names them.

use super::blocks::Blocks;
use super::source::Source;
use super::space::{Grouping, Point, Span, WALL};

/// A cell is an id above an offset.
pub(super) const ID_SHIFT: u32 = 32;
/// The offset of a cell whose offset is never used, which therefore suits any block.
pub(super) const ANY_OFFSET: u32 = u32::MAX;
/// A cell that no query reads.
const BLANK: u64 = cell(0, ANY_OFFSET);

pub(super) const fn cell(id: u32, offset: u32) -> u64 {
    (id as u64) << ID_SHIFT | offset as u64
}

/// What is left after a fold.
pub(super) struct Sheet {
    /// How much of the source one cell covers.
    pub span: Span,
    pub rows: usize,
    /// Of each column. If the source has walls, one more column stands for solid wall.
    points: Vec<Point>,
    /// Row by row.
    pub cells: Vec<u64>,
    /// The cells of the blocks that the ids name.
    pub blocks: Vec<u64>,
    pub block_count: usize,
}

/// Writes the cells of one row for some picked columns.
type ReadRow<'a> = dyn FnMut(usize, &[u32], &mut [u64]) + 'a;

/// The table that a fold reads.
struct Input<'a> {
    span: Span,
    rows: usize,
    points: &'a [Point],
    read_row: &'a mut ReadRow<'a>,
}

impl Sheet {
    /// The source's first fold. With `may_give_up`, it is `None` if nearly no block recurs.
    pub fn first(source: &Source<'_>, span: Span, may_give_up: bool) -> Option<Self> {
        let read_row = &mut source.row_reader();
        let input =
            Input { span: Span::CELL, rows: source.rows(), points: source.points, read_row };
        fold(source, input, span, may_give_up)
    }

    /// This sheet folded into blocks that cover `span`, with `may_give_up` as in `first`.
    pub fn fold(&self, source: &Source<'_>, span: Span, may_give_up: bool) -> Option<Self> {
        let read_row = &mut |row, picks: &[u32], cells: &mut [u64]| self.read(row, picks, cells);
        let input = Input { span: self.span, rows: self.rows, points: &self.points, read_row };
        fold(source, input, span, may_give_up)
    }

    fn read(&self, row: usize, mut picks: &[u32], mut cells: &mut [u64]) {
        let columns = self.cells.len() / self.rows;
        let line = &self.cells[row * columns..][..columns];
        while let ([cell, other_cells @ ..], &[pick, ref other_picks @ ..]) = (cells, picks) {
            *cell = line[if pick == WALL { columns - 1 } else { pick as usize }];
            cells = other_cells;
            picks = other_picks;
        }
    }

    /// The sheet as a top level stores it, with a cell for every part of the space.
    pub fn spread(&self, source: &Source<'_>) -> Vec<u64> {
        let space = source.space.in_blocks(self.span);
        let mut picks = vec![WALL; space.area()];
        for (column, &(x, y)) in self.points.iter().enumerate() {
            picks[(y * space.width + x) as usize] = column as u32;
        }
        let mut cells = vec![0; self.rows * picks.len()];
        for (row, line) in cells.chunks_mut(picks.len()).enumerate() {
            self.read(row, &picks, line);
        }
        cells
    }

    /// The blocks of `upper`, which is this first fold folded again, as if the source had been
    /// folded straight into them. That saves reading the source twice.
    pub fn expand_blocks(&self, source: &Source<'_>, upper: &Self) -> Vec<u64> {
        let [rows, y_bits, x_bits] = source.space.powers(upper.span);
        let inner = source.space.powers(self.span);
        let outer = source.space.shape(self.span, upper.span);
        // For each cell of an expanded block, its slot in the outer block and in the inner one.
        let mut slots = Vec::new();
        for cell in 0..1_usize << (rows + y_bits + x_bits) {
            let at =
                [cell >> (y_bits + x_bits), (cell >> x_bits) % (1 << y_bits), cell % (1 << x_bits)];
            let mut outer_slot = 0;
            let mut inner_slot = 0;
            for axis in 0..3 {
                outer_slot = (outer_slot << outer[axis]) | (at[axis] >> inner[axis]);
                inner_slot = (inner_slot << inner[axis]) | (at[axis] % (1 << inner[axis]));
            }
            slots.push((outer_slot, inner_slot));
        }
        let mut cells = Vec::with_capacity(upper.block_count * slots.len());
        for block in upper.blocks.chunks(upper.blocks.len() / upper.block_count) {
            for &(outer_slot, inner_slot) in &slots {
                let outer = block[outer_slot];
                let start = ((outer >> ID_SHIFT) as usize) << self.span.bits();
                cells.push(self.blocks[start + inner_slot] + outer as u32 as u64);
            }
        }
        cells
    }
}

/// The last row repeats to fill its blocks.
fn fold(source: &Source<'_>, input: Input<'_>, span: Span, may_give_up: bool) -> Option<Sheet> {
    let has_walls = source.wall.is_some();
    let has_offsets = source.has_offsets();
    let Grouping { points, mut picks } =
        source.space.group(input.points, input.span, span, has_walls);
    let height = 1 << (span.rows - input.span.rows);
    let width = 1 << (span.depth - input.span.depth);
    let columns = points.len() + usize::from(has_walls);
    picks.resize(columns * width, WALL);
    let rows = input.rows.div_ceil(height);

    let mut slots = Vec::new();
    for slot in 0..height * width {
        slots.push(slot / width * picks.len() + slot % width);
    }
    let mut band = vec![0; height * picks.len()];
    let mut block = vec![0; height * width];
    let mut cells = [BLANK].repeat(rows * columns);
    let mut known = Blocks::new(height * width);
    let mut trial = Trial::new(cells.len(), may_give_up);

    for (row, folded) in cells.chunks_mut(columns).enumerate() {
        // Of a symmetric table, only the lower triangle is read.
        let diagonal = (((row + 1) << span.rows) - 1) >> span.depth;
        let wanted = if source.values.is_symmetric { columns.min(diagonal + 1) } else { columns };
        for (nth, line) in band.chunks_mut(picks.len()).enumerate() {
            let input_row = (row * height + nth).min(input.rows - 1);
            (input.read_row)(input_row, &picks[..wanted * width], line);
        }
        let mut cutter = Cutter { band: &band, slots: &slots, block: &mut block, has_offsets };
        let mut column = 0;
        while column < wanted {
            let (hash, offset) = cutter.cut(column * width);
            folded[column] = (known.id(cutter.block, hash) as u64) << ID_SHIFT | offset as u64;
            column += 1;
        }
        if trial.has_failed(wanted, known.count()) {
            return None;
        }
    }
    Some(Sheet {
        span,
        rows,
        points,
        cells,
        block_count: known.count(),
        blocks: known.into_cells(),
    })
}

/// Judges a large fold by its first sixteenth, so that a table with no patterns costs little.
struct Trial {
    blocks_seen: usize,
    /// `None` once there is nothing to judge.
    length: Option<usize>,
}

impl Trial {
    fn new(blocks: usize, may_give_up: bool) -> Self {
        const LEAST_LENGTH: usize = 1 << 14;
        let length = (may_give_up && blocks / 16 >= LEAST_LENGTH).then_some(blocks / 16);
        Self { blocks_seen: 0, length }
    }

    fn has_failed(&mut self, more_blocks: usize, distinct: usize) -> bool {
        self.blocks_seen += more_blocks;
        let has_ended = self.length.take_if(|length| self.blocks_seen >= *length).is_some();
        has_ended && distinct * 10 >= self.blocks_seen * 9
    }
}

/// Copies blocks out of a band of rows.
struct Cutter<'a> {
    band: &'a [u64],
    /// Where each cell of a block lies in the band, from the block's corner.
    slots: &'a [usize],
    block: &'a mut [u64],
    has_offsets: bool,
}

impl Cutter<'_> {
    /// Copies a block, less its least offset. Gives the copy's hash, and that offset.
    #[inline(always)]
    fn cut(&mut self, corner: usize) -> (u64, u32) {
        let mut least = 0;
        if self.has_offsets {
            least = ANY_OFFSET;
            let mut unread = self.slots;
            while let [slot, ref rest @ ..] = *unread {
                unread = rest;
                let offset = self.band[corner.wrapping_add(slot)] as u32;
                least = if offset < least { offset } else { least };
            }
        }
        let mut hash = 0;
        let mut nth = 0;
        while nth < self.slots.len() {
            let cell = self.band[corner.wrapping_add(self.slots[nth])];
            let cell = if cell as u32 == ANY_OFFSET {
                cell ^ BLANK
            } else {
                cell.wrapping_sub(least as u64)
            };
            hash = Blocks::hash(hash, cell);
            self.block[nth] = cell;
            nth = nth.wrapping_add(1);
        }
        (hash, least)
    }
}
