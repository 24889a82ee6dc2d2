//! One fold: a matrix of cells becomes its distinct blocks, and a smaller matrix that names them.
//!
//! A cell is `id << 32 | offset`.

use super::blocks::Blocks;
use super::{Order, Shape, reader};
use crate::layout::Field;
use crate::solution::Solution;

/// The offset of a cell whose offset is never used, which therefore suits any block.
pub(super) const ANY_OFFSET: u32 = u32::MAX;
/// A cell that no query reads.
const BLANK: u64 = ANY_OFFSET as u64;
const NO_ROUTE: u64 = 1 << 32 | BLANK;

/// A solution's distances or choices, with the places in some order.
pub(super) struct Keys<'a> {
    pub solution: &'a Solution,
    pub field: Field,
    /// The goal of each row.
    pub goals: Vec<u32>,
    /// For each column, where its place's key starts in a goal's words.
    pub bits: Vec<u32>,
    pub is_triangle: bool,
}

impl<'a> Keys<'a> {
    pub fn new(solution: &'a Solution, field: Field, order: &Order, is_triangle: bool) -> Self {
        let goals = match solution.arrived {
            None => order.places.clone(),
            Some(_) => (0..solution.goals as u32).collect(),
        };
        let bits = order.places.iter().map(|place| place * solution.format.lane_bits).collect();
        Self { solution, field, goals, bits, is_triangle }
    }

    pub fn columns(&self) -> usize {
        self.bits.len()
    }

    pub fn fold(&self, shape: Shape) -> Sheet {
        let format = self.solution.format;
        let (shift, kept) = self.field.bits_in(format);
        let (lane_mask, no_route, mask) = (format.lane_mask(), format.no_route(), (1 << kept) - 1);
        let (unit, gap) = match self.field {
            Field::Distances => (1, NO_ROUTE),
            Field::Choices => (1 << 32, 0),
        };
        let read_row = |row: usize, mut cells: &mut [u64]| {
            let words = self.solution.column(self.goals[row] as usize);
            let mut bits = self.bits.as_slice();
            while let ([cell, rest @ ..], &[bit, ref later @ ..]) = (cells, bits) {
                (cells, bits) = (rest, later);
                let key = words[(bit >> 6) as usize] >> (bit & 63) & lane_mask;
                *cell =
                    if key == no_route { gap } else { (key >> shift & mask).wrapping_mul(unit) };
            }
        };
        let size = (self.goals.len(), self.columns());
        fold(size, &read_row, (0, 0), shape, self.is_triangle, self.field == Field::Distances)
    }
}

/// What is left after a fold.
pub(super) struct Sheet {
    /// Row by row.
    pub cells: Vec<u64>,
    pub columns: usize,
    /// How much of the first matrix one cell spans.
    pub span: Shape,
    /// The cells of the blocks that the ids name.
    pub blocks: Vec<u64>,
    pub block_count: usize,
    pub has_offsets: bool,
    is_triangle: bool,
}

impl Sheet {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// As if the first matrix had been folded in larger blocks. This must be its first fold.
    pub fn enlarged(self, span: Shape) -> Self {
        if span == self.span {
            return self;
        }
        let (small, shape) = (self.span, (span.0 - self.span.0, span.1 - self.span.1));
        let folded = self.fold(shape);
        let cell = |at: usize| {
            let (block, row, column) = (at >> (span.0 + span.1), at >> span.1, at);
            let at = (row as u32, column as u32);
            let outer = folded.blocks[reader::inner_cell(at, small, shape, block as u32) as usize];
            let inner = reader::inner_cell(at, (0, 0), small, (outer >> 32) as u32);
            self.blocks[inner as usize] + u64::from(outer as u32)
        };
        let blocks = (0..folded.block_count << (span.0 + span.1)).map(cell).collect();
        Self { blocks, ..folded }
    }

    pub fn fold(&self, shape: Shape) -> Self {
        let read_row = |row: usize, cells: &mut [u64]| {
            cells.copy_from_slice(&self.cells[row * self.columns..][..cells.len()]);
        };
        let size = (self.rows(), self.columns);
        fold(size, &read_row, self.span, shape, self.is_triangle, self.has_offsets)
    }
}

/// `read_row` gives the first cells of a row. The last row and column repeat to fill their blocks.
fn fold(
    (rows, columns): (usize, usize),
    read_row: &dyn Fn(usize, &mut [u64]),
    below: Shape,
    shape: Shape,
    is_triangle: bool,
    has_offsets: bool,
) -> Sheet {
    let (height, width) = (1_usize << shape.0, 1_usize << shape.1);
    let span = (below.0 + shape.0, below.1 + shape.1);
    let (bands, across) = (rows.div_ceil(height), columns.div_ceil(width));
    let stride = across * width;
    let places_in_block: Vec<_> =
        (0..height * width).map(|at| at / width * stride + at % width).collect();
    let (mut band_cells, mut block) = (vec![0; height * stride], vec![0; height * width]);
    let (mut cells, mut known) = ([BLANK].repeat(bands * across), Blocks::new(height * width));

    for (band, folded) in cells.chunks_mut(across).enumerate() {
        let last_row = ((band + 1) << span.0) - 1;
        let wanted = if is_triangle { across.min((last_row >> span.1) + 1) } else { across };
        for (row, line) in (band * height..).zip(band_cells.chunks_mut(stride)) {
            let (real, padding) = line[..wanted * width].split_at_mut(columns.min(wanted * width));
            read_row(row.min(rows - 1), real);
            padding.fill(real[real.len() - 1]);
        }
        let (band_cells, block, places) = (&band_cells[..], &mut block[..], &places_in_block[..]);
        let mut column = 0;
        while column < wanted {
            let (hash, offset) = cut_block(band_cells, column * width, places, block, has_offsets);
            folded[column] = (known.id(block, hash) as u64) << 32 | offset as u64;
            column += 1;
        }
    }
    let (block_count, blocks) = (known.count(), known.into_cells());
    Sheet { cells, columns: across, span, blocks, block_count, is_triangle, has_offsets }
}

/// Copies a block out of a band, less its least offset. Gives the copy's hash, and that offset.
#[inline(always)]
fn cut_block(
    band: &[u64],
    corner: usize,
    places: &[usize],
    block: &mut [u64],
    has_offsets: bool,
) -> (u64, u32) {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut least = if has_offsets { ANY_OFFSET } else { 0 };
    let mut unread = places;
    while has_offsets && let [place, ref rest @ ..] = *unread {
        let offset = band[corner.wrapping_add(place)] as u32;
        (unread, least) = (rest, if offset < least { offset } else { least });
    }
    let (mut hash, mut at) = (0, 0);
    while at < places.len() {
        let cell = band[corner.wrapping_add(places[at])];
        let cell =
            if cell as u32 == ANY_OFFSET { cell ^ BLANK } else { cell.wrapping_sub(least as u64) };
        hash = (hash ^ hash >> 32 ^ cell).wrapping_mul(MIXER);
        (block[at], at) = (cell, at.wrapping_add(1));
    }
    (hash, least)
}
