/// Tiles whose number is `y * stride + x`.
pub(crate) struct Strided {
    pub stride: u32,
    /// Times this, and shifted, a number gives its y. A Cortex-M0 divides in a loop.
    pub reciprocal: u32,
    pub shift: u32,
    /// Whether that product needs 64 bits.
    pub is_large: bool,
}

impl Strided {
    #[inline(always)]
    pub const fn point(&self, tile: u32) -> (u32, u32) {
        let y = if self.is_large {
            ((tile as u64).wrapping_mul(self.reciprocal as u64) >> self.shift) as u32
        } else {
            tile.wrapping_mul(self.reciprocal) >> self.shift
        };
        (tile.wrapping_sub(y.wrapping_mul(self.stride)), y)
    }

    #[inline(always)]
    pub const fn at(&self, x: u32, y: u32) -> Option<u32> {
        Some(y.wrapping_mul(self.stride).wrapping_add(x))
    }
}
