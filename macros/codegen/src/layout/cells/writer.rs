//! Packs values into cells, a row at a time.

use super::Cells;

pub(in crate::layout) struct Writer {
    bytes: Vec<u8>,
    bits: u32,
    bias: u32,
    bits_written: usize,
}

impl Writer {
    /// For `count` values, each stored less `bias`.
    pub fn new(count: usize, bits: u32, bias: u32) -> Self {
        Self { bytes: vec![0; Cells::size(count, bits)], bits, bias, bits_written: 0 }
    }

    /// Keeps the low bits of each value.
    pub fn write(&mut self, mut values: &[u32]) {
        let Self { bits, bias, .. } = *self;
        if bits == 0 || values.is_empty() {
            return;
        }
        let mask = (1_u64 << bits) - 1;
        let mut output = &mut self.bytes[self.bits_written / 8..];
        let mut pending = u64::from(output[0]);
        let mut pending_bits = (self.bits_written % 8) as u32;
        self.bits_written += values.len() * bits as usize;
        while let [value, ref rest @ ..] = *values {
            values = rest;
            pending |= (value.wrapping_sub(bias) as u64 & mask) << pending_bits;
            pending_bits += bits;
            if pending_bits >= 32 {
                let [a, b, c, d, rest @ ..] = output else { unreachable!("`size` made room") };
                [*a, *b, *c, *d] = (pending as u32).to_le_bytes();
                output = rest;
                pending >>= 32;
                pending_bits -= 32;
            }
        }
        let last = output.len().min(4);
        output[..last].copy_from_slice(&pending.to_le_bytes()[..last]);
    }

    pub fn finish(self, name: &str) -> Cells {
        Cells { bias: self.bias, ..Cells::of_bytes(name, self.bytes, self.bits) }
    }
}
