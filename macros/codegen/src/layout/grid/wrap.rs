/// Where going `forward`, which is less than `side`, leads along an axis whose ends join.
#[inline(always)]
pub(super) const fn wrapped(start: u32, forward: u32, side: u32) -> u32 {
    let past = start.wrapping_add(forward);
    if past < side { past } else { past.wrapping_sub(side) }
}
