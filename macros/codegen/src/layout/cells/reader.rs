use super::{Array, contents};

/// Numbers of `bits` bits each, end to end, least significant bit first.
pub(crate) struct Cells {
    pub array: Array,
    pub bits: u32,
    /// The most bytes that one cell touches.
    pub span: usize,
    /// What `get` adds to a cell, wrapping.
    pub bias: u32,
}

impl Cells {
    #[inline(always)]
    pub const fn get(&self, cell: u32) -> u32 {
        let first_bit = cell.wrapping_mul(self.bits);
        let start = if matches!(self.bits, 8 | 16 | 32) {
            (cell as usize).wrapping_mul(self.span)
        } else {
            (first_bit >> 3_u32) as usize
        };
        let window = match contents(&self.array) {
            // Four bytes repeat for ever, and become a number in the code.
            &[a, b, c, d] => u32::from_le_bytes([a, b, c, d]).rotate_right(first_bit),
            bytes => window(bytes, start, self.span) >> (first_bit & 7),
        };
        (window & !u32::MAX.unbounded_shl(self.bits)).wrapping_add(self.bias)
    }
}

/// The `span` bytes from `start` on. No query is out of range, and nothing here can panic.
#[inline(always)]
const fn window(bytes: &[u8], start: usize, span: usize) -> u32 {
    // The optimiser keeps this test at most, and drops the others.
    if start > bytes.len().wrapping_sub(span) {
        return 0;
    }
    let Some((_, rest)) = bytes.split_at_checked(start) else { return 0 };
    match (span, rest) {
        (1, &[only, ..]) => only as u32,
        (2, _) => match rest.first_chunk() {
            Some(&pair) => u16::from_le_bytes(pair) as u32,
            None => 0,
        },
        (3, &[a, b, c, ..]) => u32::from_le_bytes([a, b, c, 0]),
        _ => match rest.first_chunk() {
            Some(&four) => u32::from_le_bytes(four),
            None => 0,
        },
    }
}
