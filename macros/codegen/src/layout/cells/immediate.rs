/// Cell number `cell` of a table in which every read would find the bytes of `window`.
#[inline(always)]
pub(super) const fn immediate(window: u32, bits: u32, cell: u32) -> u32 {
    (window >> (cell.wrapping_mul(bits) & 7)) & !u32::MAX.unbounded_shl(bits)
}
