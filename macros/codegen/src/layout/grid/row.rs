/// The row of a position. A Cortex-M0 would divide by the width in a library loop.
#[inline(always)]
pub(super) const fn row_of(position: u32, reciprocal: u32, shift: u32, is_large: bool) -> u32 {
    if is_large {
        return ((position as u64).wrapping_mul(reciprocal as u64) >> shift) as u32;
    }
    position.wrapping_mul(reciprocal) >> shift
}
