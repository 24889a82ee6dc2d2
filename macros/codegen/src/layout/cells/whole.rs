/// Cell number `cell` of a table whose cells are `BYTES` bytes each, little-endian.
#[inline(always)]
pub(super) const fn whole<const BYTES: usize>(table: &[u8], cell: u32) -> u32 {
    // No query is out of range. This takes the place of a panic, and is mostly optimised away.
    let cells = table.as_chunks::<BYTES>().0;
    if cell as usize >= cells.len() {
        return 0;
    }
    match *cells[cell as usize].as_slice() {
        [only] => only as u32,
        [low, high] => u16::from_le_bytes([low, high]) as u32,
        [first, second, third, fourth] => u32::from_le_bytes([first, second, third, fourth]),
        _ => 0,
    }
}
