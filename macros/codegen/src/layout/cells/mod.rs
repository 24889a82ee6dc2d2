//! Numbers in cells of equal width, end to end. Every other encoding is made of these.

mod immediate;
mod packed;
mod whole;

use super::Field;
use crate::solution::bits_for;

pub(crate) const IMMEDIATE_READER: &str = include_str!("immediate.rs");
pub(crate) const PACKED_READER: &str = include_str!("packed.rs");
pub(crate) const WHOLE_READER: &str = include_str!("whole.rs");

/// A named byte array. The least significant bit comes first, so it is right on any target.
#[derive(Clone)]
pub(crate) struct Cells {
    pub name: String,
    pub bytes: Vec<u8>,
    /// With 0, there are no bytes.
    pub bits: u32,
    /// What `get` adds to a cell, wrapping.
    pub bias: u32,
}

/// The narrowest of 8, 16 and 32 bits that holds `largest`.
pub(crate) fn whole_bits(largest: u32) -> u32 {
    bits_for(largest.into()).next_power_of_two().max(8)
}

/// The fewest bits that hold `largest`.
pub(crate) fn packed_bits(largest: u32) -> u32 {
    // Past 24 bits, a cell could straddle more than the reader's four bytes.
    Some(bits_for(largest.into())).filter(|&bits| bits <= 24).unwrap_or(32)
}

pub(super) fn largest(mut values: &[u32]) -> u32 {
    let mut largest = 0;
    while let [value, ref rest @ ..] = *values {
        (values, largest) = (rest, if value > largest { value } else { largest });
    }
    largest
}

impl Cells {
    /// In whole bytes, which take one load.
    pub fn whole(name: &str, values: &[u32]) -> Self {
        Self::encode(name, values, whole_bits(largest(values)))
    }

    /// In the fewest bits, which is none if all the values are equal.
    pub fn packed(name: &str, values: &[u32]) -> Self {
        let bias = values.iter().copied().min().unwrap_or(0);
        let values: Vec<_> = values.iter().map(|value| value - bias).collect();
        Self { bias, ..Self::encode(name, &values, packed_bits(largest(&values))) }
    }

    /// Long enough for the reader to take a whole span at the last cell.
    pub fn size(count: usize, bits: u32) -> usize {
        count.saturating_sub(1) * bits as usize / 8 + span(bits)
    }

    /// Keeps the low `bits` bits of each value.
    pub fn encode(name: &str, values: &[u32], bits: u32) -> Self {
        let mut bytes = vec![0; Self::size(values.len(), bits)];
        let (mut output, mut values, mask) = (bytes.as_mut_slice(), values, (1 << bits) - 1);
        let (mut pending, mut pending_bits) = (0_u64, 0);
        while let [value, ref rest @ ..] = *values {
            values = rest;
            pending |= (value as u64 & mask) << pending_bits;
            pending_bits += bits;
            if pending_bits >= 32 {
                let [a, b, c, d, rest @ ..] = output else { unreachable!("`size` made room") };
                [*a, *b, *c, *d] = (pending as u32).to_le_bytes();
                (output, pending, pending_bits) = (rest, pending >> 32, pending_bits - 32);
            }
        }
        output.iter_mut().zip(pending.to_le_bytes()).for_each(|(byte, value)| *byte = value);
        Self { name: name.to_owned(), bytes, bits, bias: 0 }
    }

    pub fn get(&self, cell: u32) -> u32 {
        let (table, bits) = (self.bytes.as_slice(), self.bits);
        // Not through `window`, which may compare the whole table.
        let stored = match (self.is_whole(), self.span()) {
            (_, 0) => immediate::immediate(0, bits, cell),
            (true, 1) => whole::whole::<1>(table, cell),
            (true, 2) => whole::whole::<2>(table, cell),
            (true, _) => whole::whole::<4>(table, cell),
            (false, 1) => packed::packed::<1>(table, bits, cell),
            (false, 2) => packed::packed::<2>(table, bits, cell),
            (false, 3) => packed::packed::<3>(table, bits, cell),
            (false, _) => packed::packed::<4>(table, bits, cell),
        };
        stored.wrapping_add(self.bias)
    }

    /// Whether a cell is one load.
    pub fn is_whole(&self) -> bool {
        matches!(self.bits, 8 | 16 | 32)
    }

    /// The bytes that every read would find, if they are always the same. They are then a number in
    /// the code and no table, unless the constant `DISTANCES` may point to them.
    pub fn window(&self) -> Option<u32> {
        let bytes = self.bytes.as_slice();
        let is_fixed = || bytes.len() == self.span() || bytes[1..] == bytes[..bytes.len() - 1];
        let byte = |at| bytes.iter().cycle().nth(at).copied().unwrap_or(0);
        (self.name != Field::Distances.name() && is_fixed())
            .then(|| u32::from_le_bytes([0, 1, 2, 3].map(byte)))
    }

    /// Whether one static can serve both.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.name == other.name
            || (self.alignment_bits() == other.alignment_bits() && self.bytes == other.bytes)
    }

    /// A whole cell is aligned, so that it is one load on any target.
    pub fn alignment_bits(&self) -> u32 {
        if self.is_whole() { self.bits } else { 8 }
    }

    /// The most bytes that one cell touches.
    pub fn span(&self) -> usize {
        span(self.bits)
    }

    /// The value of a cell whose bits are all set.
    pub fn all_ones(&self) -> u32 {
        ((1_u64 << self.bits) - 1) as u32
    }
}

fn span(bits: u32) -> usize {
    let latest_start = (0..8).map(|cell| cell * bits % 8).max().unwrap_or(0);
    (latest_start + bits).div_ceil(8) as usize
}

#[test]
fn every_width_round_trips() {
    let mut random = fastrand::Rng::with_seed(1);
    for bits in 0..=32 {
        for count in [1, 2, 7, 8, 9, 100] {
            let (least, spread) = (random.u32(..1000), ((1_u64 << bits) - 1) as u32);
            let values: Vec<_> =
                (0..count).map(|_| least.saturating_add(random.u32(..=spread))).collect();
            let (whole, packed) = (Cells::whole("", &values), Cells::packed("", &values));
            assert!(packed.bits <= packed_bits(spread) && whole.is_whole());
            for cells in [whole, packed] {
                assert_eq!((0..count).map(|cell| cells.get(cell)).collect::<Vec<_>>(), values);
                assert_eq!(cells.bytes.len(), Cells::size(values.len(), cells.bits));
                let Some(window) = cells.window() else { continue };
                let read =
                    |cell| immediate::immediate(window, cells.bits, cell).wrapping_add(cells.bias);
                assert_eq!((0..count).map(read).collect::<Vec<_>>(), values);
            }
        }
    }
}
