//! Turns a solution's columns of keys into rows of whole cells, 8 x 8 bytes at a time.
//!
//! Cell by cell, this would take longer than solving.

use crate::layout::Field;
use crate::parallel;
use crate::solution::Solution;

/// A thread takes this many rows, and fills them a cache line at a time.
const BAND: usize = 128;
const GROUPS_PER_LINE: usize = 8;

/// Where one byte of every row comes from.
#[derive(Clone, Copy)]
struct Source<'a> {
    column: &'a [u64],
    shift: u32,
    /// The bits to keep in the low byte of each lane.
    mask: u64,
}

/// A row for each place, with a little-endian cell for each goal. No route gives all ones.
pub(super) fn rows(solution: &Solution, field: Field, cell_bytes: usize) -> Vec<u8> {
    let (format, (low_bit, bits)) = (solution.format, field.bits_in(solution.format));
    let mut sources = Vec::new();
    for column in &solution.columns {
        for byte in 0..cell_bytes as u32 {
            let kept = ((1_u64 << bits) - 1) >> (8 * byte) & 0xff;
            let shift = if kept == 0 { 0 } else { low_bit + 8 * byte };
            sources.push(Source { column, shift, mask: u64::MAX / format.lane_mask() * kept });
        }
    }
    let row_bytes = sources.len();
    sources.resize(row_bytes.next_multiple_of(8), sources[0]);
    let fill = match (format.lane_bits, solution.is_complete) {
        (16, true) => Tiles::<16, false>::fill,
        (16, false) => Tiles::<16, true>::fill,
        (32, true) => Tiles::<32, false>::fill,
        (32, false) => Tiles::<32, true>::fill,
        (_, true) => Tiles::<64, false>::fill,
        (_, false) => Tiles::<64, true>::fill,
    };
    let mut bytes = vec![0; solution.places * row_bytes];
    let steps = bytes.len();
    parallel::map(bytes.chunks_mut(BAND * row_bytes).enumerate(), steps, |(band, rows)| {
        fill(sources.as_chunks().0, band * BAND, rows, row_bytes);
    });
    bytes
}

struct Tiles<const LANE: u32, const HAS_GAPS: bool>;

impl<const LANE: u32, const HAS_GAPS: bool> Tiles<LANE, HAS_GAPS> {
    /// How many words hold eight places.
    const WORDS: usize = LANE as usize / 8;
    const ONES: u64 = u64::MAX / (u64::MAX >> (64 - LANE));
    const NO_ROUTE_BIT: u32 = LANE - 3;
    /// Which of eight places each byte of `gather` belongs to.
    const PLACES: [usize; 8] = match LANE {
        16 => [0, 4, 1, 5, 2, 6, 3, 7],
        32 => [0, 2, 4, 6, 1, 3, 5, 7],
        _ => [0, 1, 2, 3, 4, 5, 6, 7],
    };

    fn fill(groups: &[[Source<'_>; 8]], first_place: usize, rows: &mut [u8], row_bytes: usize) {
        let (places, whole_groups) = (rows.len() / row_bytes, row_bytes / 8);
        for line in (0..groups.len()).step_by(GROUPS_PER_LINE) {
            let end = groups.len().min(line + GROUPS_PER_LINE);
            let mut place = 0;
            while place < places {
                let (word, mut group) = ((first_place + place) / 8 * Self::WORDS, line);
                while group < end {
                    let tile = Self::tile(&groups[group], word);
                    let corner = place * row_bytes + group * 8;
                    if group < whole_groups && place + 8 <= places {
                        Self::store(&tile, rows, corner, row_bytes);
                    } else {
                        Self::store_part(&tile, rows, corner, row_bytes, row_bytes - group * 8);
                    }
                    group += 1;
                }
                place += 8;
            }
        }
    }

    #[inline(always)]
    fn store(tile: &[u64; 8], rows: &mut [u8], corner: usize, row_bytes: usize) {
        macro_rules! store {
            ($($byte:literal)*) => {$(
                let at = corner.wrapping_add(const { Self::PLACES[$byte] }.wrapping_mul(row_bytes));
                if let Some(cells) = rows.split_at_mut(at).1.first_chunk_mut() {
                    *cells = tile[$byte].to_le_bytes();
                }
            )*};
        }
        store!(0 1 2 3 4 5 6 7);
    }

    /// For a tile that overhangs the rows' ends or the last row.
    fn store_part(tile: &[u64; 8], rows: &mut [u8], corner: usize, row_bytes: usize, left: usize) {
        let (width, mut byte) = (left.min(8), 0);
        while byte < 8 {
            let (mut at, mut cells) = (corner + Self::PLACES[byte] * row_bytes, tile[byte]);
            let end = if at < rows.len() { at + width } else { at };
            while at < end {
                (rows[at], cells, at) = (cells as u8, cells >> 8, at + 1);
            }
            byte += 1;
        }
    }

    /// Eight sources' bytes for each of eight places.
    #[inline(always)]
    fn tile(sources: &[Source<'_>; 8], word: usize) -> [u64; 8] {
        /// Swaps the high parts of each first word with the low parts of the second.
        macro_rules! swap {
            ($shift:literal, $mask:literal: $($low:ident $high:ident),*) => {$(
                let change = ($low >> $shift ^ $high) & $mask;
                let ($low, $high) = ($low ^ change << $shift, $high ^ change);
            )*};
        }
        macro_rules! gather {
            ($($name:ident $source:literal)*) => {$(
                let $name = Self::gather(&sources[$source], word);
            )*};
        }
        gather!(a 0 b 1 c 2 d 3 e 4 f 5 g 6 h 7);
        macro_rules! transposed {
            ($a:ident $b:ident $c:ident $d:ident $e:ident $f:ident $g:ident $h:ident) => {{
                swap!(8, 0x00ff_00ff_00ff_00ff: $a $b, $c $d, $e $f, $g $h);
                swap!(16, 0x0000_ffff_0000_ffff: $a $c, $b $d, $e $g, $f $h);
                swap!(32, 0x0000_0000_ffff_ffff: $a $e, $b $f, $c $g, $d $h);
                [$a, $b, $c, $d, $e, $f, $g, $h]
            }};
        }
        transposed!(a b c d e f g h)
    }

    /// One source's byte for each of eight places.
    #[inline(always)]
    fn gather(source: &Source<'_>, word: usize) -> u64 {
        macro_rules! bytes {
            ($($next:literal)*) => {$({
                let keys = source.column[word.wrapping_add($next)];
                let bytes = keys >> source.shift & source.mask;
                let gaps = if HAS_GAPS { keys >> Self::NO_ROUTE_BIT & Self::ONES } else { 0 };
                (if HAS_GAPS { bytes | gaps.wrapping_mul(0xff) } else { bytes }) << const { 8 * $next }
            })|*};
        }
        match LANE {
            16 => bytes!(0 1),
            32 => bytes!(0 1 2 3),
            _ => bytes!(0 1 2 3 4 5 6 7),
        }
    }
}
