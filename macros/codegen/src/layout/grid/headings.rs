/// A place's low `bits` bits are its heading, which counts from east, clockwise.
pub(crate) struct Headings {
    pub bits: u32,
}

impl Headings {
    #[inline(always)]
    pub const fn of(&self, place: u32) -> u32 {
        place & !(u32::MAX << self.bits)
    }

    /// The place on the same tile whose heading is this offset, if that is a heading.
    #[inline(always)]
    pub const fn facing(&self, place: u32, (dx, dy): (i32, i32)) -> Option<u32> {
        // From the right, a digit for each offset from (-1, -1) to (1, 1), row by row.
        const EIGHTHS: u32 = 0o123_004_765;
        let x = dx.wrapping_add(1).cast_unsigned();
        let y = dy.wrapping_add(1).cast_unsigned();
        let is_diagonal = dx != 0_i32 && dy != 0_i32;
        if x > 2 || y > 2 || (x == 1 && y == 1) || (is_diagonal && self.bits < 3) {
            return None;
        }
        let digit = y.wrapping_mul(3).wrapping_add(x);
        let eighths = EIGHTHS.wrapping_shr(digit.wrapping_mul(3)) & 7;
        Some((place ^ self.of(place)) | ((eighths << self.bits) >> 3_u32))
    }
}
