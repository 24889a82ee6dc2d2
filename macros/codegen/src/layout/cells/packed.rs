/// Cell number `cell` of a table whose cells are `bits` bits each and touch at most `SPAN` bytes.
#[inline(always)]
pub(super) const fn packed<const SPAN: usize>(table: &[u8], bits: u32, cell: u32) -> u32 {
    let first_bit = cell.wrapping_mul(bits);
    let at = (first_bit >> 3_u32) as usize;
    // No query is out of range. This takes the place of a panic.
    if at > table.len().wrapping_sub(SPAN) {
        return 0;
    }
    let window = u32::from_le_bytes([
        table[at],
        if SPAN > 1 { table[at.wrapping_add(1)] } else { 0 },
        if SPAN > 2 { table[at.wrapping_add(2)] } else { 0 },
        if SPAN > 3 { table[at.wrapping_add(3)] } else { 0 },
    ]);
    (window >> (first_bit & 7)) & !(u32::MAX << bits)
}
