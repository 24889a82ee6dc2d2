//! Turns a solution's columns of keys into rows of whole cells, 8 x 8 bytes at a time.
//!
//! Cell by cell, this would take longer than solving.

use crate::layout::Field;
use crate::parallel;
use crate::solution::Solution;

/// A thread takes this many rows at a time.
const BAND: usize = 256;

/// Where one byte of every row comes from. `WORDS` words hold eight places.
#[derive(Clone, Copy)]
struct Source<'a, const WORDS: usize> {
    column: &'a [[u64; WORDS]],
    shift: u32,
    /// The bits to keep in the low byte of each lane.
    mask: u64,
}

/// A row for each place, with a little-endian cell for each goal. No route gives all ones.
pub(super) fn rows(solution: &Solution, field: Field, cell_bytes: usize) -> Vec<u8> {
    let rows = match (solution.format.lane_bits, solution.is_complete) {
        (16, true) => Tiles::<2, false>::rows,
        (16, false) => Tiles::<2, true>::rows,
        (32, true) => Tiles::<4, false>::rows,
        (32, false) => Tiles::<4, true>::rows,
        (_, true) => Tiles::<8, false>::rows,
        (_, false) => Tiles::<8, true>::rows,
    };
    rows(solution, field, cell_bytes)
}

/// A row's whole groups of eight bytes, and the rest.
type Row<'a> = (&'a mut [[u8; 8]], &'a mut [u8]);

struct Tiles<const WORDS: usize, const HAS_GAPS: bool>;

impl<const WORDS: usize, const HAS_GAPS: bool> Tiles<WORDS, HAS_GAPS> {
    const ONES: u64 = u64::MAX / (u64::MAX >> (64 - 8 * WORDS));
    const NO_ROUTE_BIT: usize = 8 * WORDS - 3;
    /// Which of eight places each byte of `gather` belongs to.
    const PLACES: [usize; 8] = match WORDS {
        2 => [0, 4, 1, 5, 2, 6, 3, 7],
        4 => [0, 2, 4, 6, 1, 3, 5, 7],
        _ => [0, 1, 2, 3, 4, 5, 6, 7],
    };

    fn rows(solution: &Solution, field: Field, cell_bytes: usize) -> Vec<u8> {
        let (low_bit, bits) = field.bits_in(solution.format);
        let mut sources = Vec::new();
        for column in solution.columns() {
            for byte in 0..cell_bytes as u32 {
                let kept = ((1_u64 << bits) - 1) >> (8 * byte) & 0xff;
                let shift = if kept == 0 { 0 } else { low_bit + 8 * byte };
                sources.push(Source {
                    column: column.as_chunks().0,
                    shift,
                    mask: Self::ONES * kept,
                });
            }
        }
        let row_bytes = sources.len();
        sources.resize(row_bytes.next_multiple_of(8), sources[0]);
        // Whole tiles overhang the last row.
        let mut bytes = vec![0; solution.places.next_multiple_of(8) * row_bytes];
        let steps = bytes.len();
        parallel::map(bytes.chunks_mut(BAND * row_bytes).enumerate(), steps, |(band, bytes)| {
            let mut rows: Vec<Row<'_>> =
                bytes.chunks_mut(row_bytes).map(<[u8]>::as_chunks_mut).collect();
            for (group, sources) in sources.as_chunks().0.iter().enumerate() {
                Self::fill(sources, group, band * BAND / 8, rows.as_chunks_mut().0);
            }
        });
        bytes.truncate(solution.places * row_bytes);
        bytes
    }

    /// Writes one group of bytes in each row. `tile` counts eights of places.
    fn fill(
        sources: &[Source<'_, WORDS>; 8],
        group: usize,
        mut tile: usize,
        mut rows: &mut [[Row<'_>; 8]],
    ) {
        let is_whole = group < rows[0][0].0.len();
        while let [eight, rest @ ..] = rows {
            let words = Self::tile(sources, tile);
            macro_rules! store {
                ($($byte:literal)*) => {$(
                    let row = &mut eight[const { Self::PLACES[$byte] }];
                    if is_whole {
                        row.0[group] = words[$byte].to_le_bytes();
                    } else {
                        store_rest(row.1, words[$byte]);
                    }
                )*};
            }
            store!(0 1 2 3 4 5 6 7);
            (rows, tile) = (rest, tile + 1);
        }
    }

    /// Eight sources' bytes for each of eight places.
    #[inline(always)]
    fn tile(sources: &[Source<'_, WORDS>; 8], tile: usize) -> [u64; 8] {
        /// Swaps the high parts of each first word with the low parts of the second.
        macro_rules! swap {
            ($shift:literal, $mask:literal: $($low:ident $high:ident),*) => {$(
                let change = ($low >> $shift ^ $high) & $mask;
                let ($low, $high) = ($low ^ change << $shift, $high ^ change);
            )*};
        }
        let [a, b, c, d, e, f, g, h] = sources;
        let (a, b, c, d) = (
            Self::gather(a, tile),
            Self::gather(b, tile),
            Self::gather(c, tile),
            Self::gather(d, tile),
        );
        let (e, f, g, h) = (
            Self::gather(e, tile),
            Self::gather(f, tile),
            Self::gather(g, tile),
            Self::gather(h, tile),
        );
        swap!(8, 0x00ff_00ff_00ff_00ff: a b, c d, e f, g h);
        swap!(16, 0x0000_ffff_0000_ffff: a c, b d, e g, f h);
        swap!(32, 0x0000_0000_ffff_ffff: a e, b f, c g, d h);
        [a, b, c, d, e, f, g, h]
    }

    /// One source's byte for each of eight places.
    #[inline(always)]
    fn gather(source: &Source<'_, WORDS>, tile: usize) -> u64 {
        let words = &source.column[tile];
        macro_rules! bytes {
            ($($word:literal)*) => {$({
                let keys = words[const { $word % WORDS }];
                let bytes = keys >> source.shift & source.mask;
                let gaps = if HAS_GAPS { (keys >> Self::NO_ROUTE_BIT & Self::ONES).wrapping_mul(0xff) } else { 0 };
                (if HAS_GAPS { bytes | gaps } else { bytes }) << const { 8 * $word }
            })|*};
        }
        match WORDS {
            2 => bytes!(0 1),
            4 => bytes!(0 1 2 3),
            _ => bytes!(0 1 2 3 4 5 6 7),
        }
    }
}

fn store_rest(mut rest: &mut [u8], mut bytes: u64) {
    while let [byte, later @ ..] = rest {
        (*byte, bytes, rest) = (bytes as u8, bytes >> 8, later);
    }
}
