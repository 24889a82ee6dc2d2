//! Packs numbers into little-endian cells, so the bytes are right on any target.

use crate::options::Options;
use crate::parallel;
use crate::solve::Matrices;

/// Cells of `bits` bits each, end to end, least significant bit first.
pub(crate) struct Cells {
    pub bytes: Vec<u8>,
    pub bits: u32,
}

impl Cells {
    /// A short list, in the narrowest whole cells.
    pub fn list(values: impl Iterator<Item = u32>) -> Self {
        let values: Vec<_> = values.collect();
        let bits = cell_bits(values.iter().copied().max().unwrap_or(0), false);
        let mut bytes = vec![0; byte_count(values.len(), bits)];
        write_cells(&[&values], bits, &mut bytes);
        Self { bytes, bits }
    }

    fn matrix(rows: &[&[u32]], bits: u32) -> Self {
        // Sixteen rows of a square or a triangle hold a multiple of eight cells, so each band
        // starts on a byte.
        const BAND: usize = 16;
        let cells_in = |rows: &[&[u32]]| rows.iter().map(|row| row.len()).sum::<usize>();
        let cells = cells_in(rows);
        let mut bytes = vec![0; byte_count(cells, bits)];
        let mut rest = bytes.as_mut_slice();
        let mut bands = Vec::new();
        for band in rows.chunks(BAND) {
            let (output, after) = rest.split_at_mut((cells_in(band) * bits as usize).div_ceil(8));
            bands.push((band, output));
            rest = after;
        }
        parallel::share(bands, parallel::threads_for(cells), |bands| {
            for (band, output) in bands {
                write_cells(band, bits, output);
            }
        });
        Self { bytes, bits }
    }

    /// The value of a cell whose bits are all set.
    pub fn all_ones(&self) -> u32 {
        u32::MAX >> (32 - self.bits)
    }

    /// The most bytes that one cell touches.
    pub fn span(&self) -> usize {
        span(self.bits)
    }
}

pub(crate) struct Packed {
    pub count: usize,
    pub max_distance: u32,
    /// All ones marks a pair with no route.
    pub distances: Cells,
    /// Whether `distances` holds only the cells with `goal <= from`.
    pub is_triangle: bool,
    pub choices: Option<Cells>,
}

pub(crate) fn pack(matrices: Matrices, options: &Options) -> Packed {
    let Matrices { count, distances, choices, max_choice, max_distance } = matrices;
    let is_triangle = options.compact && is_symmetric(&distances, count);
    let rows: Vec<_> = (distances.chunks(count).enumerate())
        .map(|(from, row)| if is_triangle { &row[..=from] } else { row })
        .collect();
    let distance_bits = cell_bits(max_distance + u32::from(options.partial), options.compact);
    let choice_bits = cell_bits(max_choice, options.compact);
    Packed {
        count,
        max_distance,
        distances: Cells::matrix(&rows, distance_bits),
        is_triangle,
        choices: choices
            .map(|all| Cells::matrix(&all.chunks(count).collect::<Vec<_>>(), choice_bits)),
    }
}

fn cell_bits(largest: u32, compact: bool) -> u32 {
    let needed = largest.max(1).ilog2() + 1;
    // Past 24 bits, a cell could straddle more than the reader's four bytes.
    if compact && needed <= 24 { needed } else { needed.next_power_of_two().max(8) }
}

fn span(bits: u32) -> usize {
    let latest_start = (0..8).map(|cell| cell * bits % 8).max().unwrap_or(0);
    (latest_start + bits).div_ceil(8) as usize
}

/// Long enough for the reader to take a whole span at the last cell.
fn byte_count(cells: usize, bits: u32) -> usize {
    cells.saturating_sub(1) * bits as usize / 8 + span(bits)
}

// The loops below are written plainly for opt-level 0.

fn is_symmetric(matrix: &[u32], count: usize) -> bool {
    matrix.chunks(count).enumerate().all(|(from, row)| {
        let (mut goal, mut mirrored) = (0, from);
        while goal < from && row[goal] == matrix[mirrored] {
            goal += 1;
            mirrored += count;
        }
        goal == from
    })
}

/// Keeps each value's low `bits` bits, which turns `NO_ROUTE` into all ones.
fn write_cells(rows: &[&[u32]], bits: u32, mut output: &mut [u8]) {
    let mask = u32::MAX >> (32 - bits);
    let (mut pending, mut pending_bits) = (0_u64, 0);
    for &(mut cells) in rows {
        while let [cell, rest @ ..] = cells {
            cells = rest;
            pending |= ((*cell & mask) as u64) << pending_bits;
            pending_bits += bits;
            if pending_bits >= 32 {
                let [a, b, c, d, rest @ ..] = output else { return };
                *a = pending as u8;
                *b = (pending >> 8) as u8;
                *c = (pending >> 16) as u8;
                *d = (pending >> 24) as u8;
                output = rest;
                pending >>= 32;
                pending_bits -= 32;
            }
        }
    }
    for (byte, value) in output.iter_mut().zip(pending.to_le_bytes()) {
        *byte = value;
    }
}
