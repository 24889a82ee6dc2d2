//! Stores values in whole cells, each one load away.

use super::Rectangle;
use crate::layout::cells::{self, Cells};
use crate::layout::values::Values;
use crate::parallel;

/// A thread takes this many rows at a time.
const BAND: usize = 64;

impl Rectangle {
    /// A row for each goal, so that following a route stays within one row.
    pub(in crate::layout) fn by_goal(values: Values<'_>) -> Self {
        let bits = cells::whole_bits(values.largest_cell());
        let cells = Cells::of_bytes(values.name, rows_of_goals(values, bits), bits);
        Self { cells, strides: (1, values.places as u32) }
    }

    /// A row for each place, as the constant `DISTANCES` shows it.
    pub(in crate::layout) fn by_place(values: Values<'_>) -> Self {
        let bits = cells::whole_bits(values.largest_cell());
        let mut bytes = rows_of_goals(values, bits);
        if !values.is_symmetric && values.goals > 1 {
            bytes = transposed(&bytes, values.goals, bits as usize / 8);
        }
        Self { cells: Cells::stored(values.name, bytes, bits), strides: (values.goals as u32, 1) }
    }
}

fn rows_of_goals(values: Values<'_>, bits: u32) -> Vec<u8> {
    let row_bytes = values.places * bits as usize / 8;
    let mut bytes = vec![0; values.goals * row_bytes];
    let band = BAND.min(values.goals.div_ceil(8));
    in_bands(&mut bytes, row_bytes, band, &|first_goal, rows| {
        let mut row = vec![0; values.places];
        for (nth, bytes) in rows.chunks_mut(row_bytes).enumerate() {
            (values.read)(first_goal + nth, &mut row);
            write_little_endian(&row, bytes);
        }
    });
    bytes
}

/// Keeps as many of each value's low bytes as there is room for.
fn write_little_endian(mut values: &[u32], mut bytes: &mut [u8]) {
    let cell_bytes = bytes.len() / values.len();
    // Nearly all cells take one of these two loops, which spend far less on each.
    while cell_bytes == 1
        && let [a, b, c, d, ref rest @ ..] = *values
    {
        let [first, second, third, fourth, later @ ..] = bytes else { return };
        [*first, *second, *third, *fourth] = [a as u8, b as u8, c as u8, d as u8];
        values = rest;
        bytes = later;
    }
    while cell_bytes == 2
        && let [a, b, ref rest @ ..] = *values
    {
        let [first, second, third, fourth, later @ ..] = bytes else { return };
        [*first, *second, *third, *fourth] = [a as u8, (a >> 8) as u8, b as u8, (b >> 8) as u8];
        values = rest;
        bytes = later;
    }
    let mut nth = 0;
    while nth < bytes.len() {
        bytes[nth] = (values[nth / cell_bytes] >> (nth % cell_bytes * 8)) as u8;
        nth += 1;
    }
}

/// Turns a row for each of `goals` into a row for each place.
fn transposed(input: &[u8], goals: usize, cell_bytes: usize) -> Vec<u8> {
    let input_row = input.len() / goals;
    let output_row = goals * cell_bytes;
    let mut output = vec![0; input.len()];
    in_bands(&mut output, output_row, BAND.max((1 << 16) / output_row), &|first_place, rows| {
        // One byte of one goal's cells at a time, down the band.
        for column in 0..output_row {
            let mut from =
                column / cell_bytes * input_row + first_place * cell_bytes + column % cell_bytes;
            let mut to = column;
            while to < rows.len() {
                rows[to] = input[from];
                from += cell_bytes;
                to += output_row;
            }
        }
    });
    output
}

/// Calls `fill` with each `band` rows, and the number of the first.
fn in_bands(
    bytes: &mut [u8],
    row_bytes: usize,
    band: usize,
    fill: &(dyn Fn(usize, &mut [u8]) + Sync),
) {
    let steps = bytes.len();
    let bands = bytes.chunks_mut(band * row_bytes).enumerate();
    parallel::map(bands, steps, |(nth, rows)| fill(nth * band, rows));
}
