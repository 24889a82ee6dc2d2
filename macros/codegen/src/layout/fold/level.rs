//! Packs the cells of one level.

use super::sheet::{ANY_OFFSET, ID_SHIFT};
use super::{Level, Source, Span};
use crate::bits::bits_for;
use crate::layout::cells::{self, Cells, MOST_PACKED_BITS};

pub(super) struct Encoder<'a> {
    pub source: &'a Source<'a>,
    /// What a level may spend on cells whose width is a power of two, which are quicker to read.
    pub spare_bytes: usize,
}

impl Encoder<'_> {
    /// `height` counts the levels below, and `span` is what one of `cells` covers.
    pub fn level(&self, height: usize, cells: &[u64], sides: [u32; 3], span: Span) -> Level {
        let name = format!("{}_LEVEL_{height}", self.source.values.name);
        let spans = self.source.space.powers(span);
        let (mut ids, offsets) = split(cells);
        let id_bits = bits_for(cells::range(&ids).1);
        let bits = self.cell_bits(cells.len(), id_bits + bits_for(cells::range(&offsets).1));
        if bits > MOST_PACKED_BITS && bits != u32::BITS {
            let offsets = Some(Cells::packed(&format!("{name}_OFFSETS"), &offsets));
            return Level { sides, spans, id_bits, cells: Cells::packed(&name, &ids), offsets };
        }
        // Together they take one load.
        for (id, offset) in ids.iter_mut().zip(&offsets) {
            *id |= *offset << id_bits;
        }
        let cells = Cells::encode(&name, &ids, bits);
        Level { sides, spans, id_bits, cells, offsets: None }
    }

    /// The bits to give each of `count` cells that need `bits`.
    fn cell_bits(&self, count: usize, bits: u32) -> u32 {
        for aligned in [bits.next_power_of_two().max(8), bits.next_power_of_two()] {
            let extra_bytes = (count * (aligned - bits) as usize).div_ceil(8);
            if (1..=u32::BITS).contains(&bits) && extra_bytes <= self.spare_bytes {
                return aligned;
            }
        }
        bits
    }
}

/// The cells' ids and their offsets.
fn split(cells: &[u64]) -> (Vec<u32>, Vec<u32>) {
    let mut all_ids = vec![0; cells.len()];
    let mut all_offsets = vec![0; cells.len()];
    let ids = all_ids.as_mut_slice();
    let offsets = all_offsets.as_mut_slice();
    let mut nth = 0;
    while nth < cells.len() {
        ids[nth] = (cells[nth] >> ID_SHIFT) as u32;
        if cells[nth] as u32 != ANY_OFFSET {
            offsets[nth] = cells[nth] as u32;
        }
        nth += 1;
    }
    (all_ids, all_offsets)
}
