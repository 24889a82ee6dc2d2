//! Numbers in cells of equal width. Every other encoding is made of these.

mod reader;
mod writer;

pub(crate) use self::reader::Cells;
pub(super) use self::writer::Writer;

pub(crate) const READER: &str = include_str!("reader.rs");
use crate::bits::bits_for;

/// The bytes of some cells. On the user's target, this is a `&[u8]`.
pub(crate) struct Array {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Whether it takes room as a static. If not, it is four bytes that stand in the code.
    pub is_stored: bool,
}

const fn contents(array: &Array) -> &[u8] {
    array.bytes.as_slice()
}

/// The narrowest of 8, 16 and 32 bits that holds `largest`.
pub(crate) fn whole_bits(largest: u32) -> u32 {
    bits_for(largest).next_power_of_two().max(8)
}

/// Past this, a cell could straddle more than the reader's four bytes.
pub(super) const MOST_PACKED_BITS: u32 = 24;

/// The fewest bits that hold `largest`.
pub(super) fn packed_bits(largest: u32) -> u32 {
    if bits_for(largest) <= MOST_PACKED_BITS { bits_for(largest) } else { u32::BITS }
}

/// The least and the largest, or zeros if there are none.
pub(super) fn range(mut values: &[u32]) -> (u32, u32) {
    let mut least = values.first().copied().unwrap_or(0);
    let mut largest = least;
    while let [value, ref rest @ ..] = *values {
        values = rest;
        if value < least {
            least = value;
        } else if value > largest {
            largest = value;
        }
    }
    (least, largest)
}

impl Cells {
    /// Keeps the bytes as they are, whatever they hold.
    pub(super) fn stored(name: &str, bytes: Vec<u8>, bits: u32) -> Self {
        let array = Array { name: name.to_owned(), bytes, is_stored: true };
        Self { array, bits, span: span(bits), bias: 0 }
    }

    /// Bytes that repeat every four need no static.
    pub(super) fn of_bytes(name: &str, bytes: Vec<u8>, bits: u32) -> Self {
        let mut cells = Self::stored(name, bytes, bits);
        let Array { bytes, is_stored, .. } = &mut cells.array;
        if bytes.len() <= 4 || bytes[4..] == bytes[..bytes.len() - 4] {
            bytes.resize(4, 0);
            *is_stored = false;
        }
        cells
    }

    /// Keeps the low `bits` bits of each value.
    pub(super) fn encode(name: &str, values: &[u32], bits: u32) -> Self {
        let mut writer = Writer::new(values.len(), bits, 0);
        writer.write(values);
        writer.finish(name)
    }

    /// In whole bytes, which take one load.
    pub(super) fn whole(name: &str, values: &[u32]) -> Self {
        Self::encode(name, values, whole_bits(range(values).1))
    }

    /// In the fewest bits, which is none if all the values are equal.
    pub(super) fn packed(name: &str, values: &[u32]) -> Self {
        let (least, largest) = range(values);
        let mut writer = Writer::new(values.len(), packed_bits(largest - least), least);
        writer.write(values);
        writer.finish(name)
    }

    /// Long enough for the reader to take a whole span at the last cell.
    pub(super) fn size(count: usize, bits: u32) -> usize {
        count.saturating_sub(1) * bits as usize / 8 + span(bits)
    }

    /// A whole cell is aligned, so that it is one load on any target.
    pub fn alignment_bits(&self) -> u32 {
        if matches!(self.bits, 16 | 32) { self.bits } else { 8 }
    }

    /// Whether one static can serve both.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || self.alignment_bits() == other.alignment_bits()
                && self.array.bytes == other.array.bytes
    }

    /// The value of a cell whose bits are all set.
    pub(super) fn all_ones(&self) -> u32 {
        !u32::MAX.unbounded_shl(self.bits)
    }
}

fn span(bits: u32) -> usize {
    let latest_start = 8 - (1 << bits.trailing_zeros().min(3));
    (latest_start + bits).div_ceil(8) as usize
}

#[test]
fn every_width_round_trips() {
    let mut random = fastrand::Rng::with_seed(1);
    for bits in 0..=32 {
        for count in [1, 2, 7, 8, 9, 100] {
            let least = random.u32(..1000);
            let spread = !u32::MAX.unbounded_shl(bits);
            let values: Vec<_> =
                (0..count).map(|_| least.saturating_add(random.u32(..=spread))).collect();
            let packed = Cells::packed("", &values);
            assert!(packed.bits <= packed_bits(spread));
            for cells in [Cells::whole("", &values), packed] {
                assert_eq!((0..count).map(|cell| cells.get(cell)).collect::<Vec<_>>(), values);
                let size = Cells::size(values.len(), cells.bits);
                assert_eq!(cells.array.bytes.len(), if cells.array.is_stored { size } else { 4 });
            }
        }
    }
}

#[test]
fn a_short_pattern_needs_no_static() {
    let values = [3, 1, 2, 0].repeat(99);
    let cells = Cells::packed("", &values);
    assert!(
        !cells.array.is_stored && (0..396).all(|cell| cells.get(cell) == values[cell as usize])
    );
}
