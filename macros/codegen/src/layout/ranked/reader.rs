/// How many members come before `number`, or `absent` if it is not one. `members` has a bit for each
/// number in its run of 32, and `earlier` counts the members before that run.
#[inline(always)]
pub(super) const fn rank(members: u32, earlier: u32, number: u32, absent: u32) -> u32 {
    let up_to_here = members << (!number & 31);
    if up_to_here >> 31_u32 == 0 {
        return absent;
    }
    earlier.wrapping_add((up_to_here << 1_u32).count_ones())
}
