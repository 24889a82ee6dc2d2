/// Where going `forward` from `start` leads on a circle. Both are less than its `length`.
#[inline(always)]
pub(crate) const fn wrapped(start: u32, forward: u32, length: u32) -> u32 {
    let past = start.wrapping_add(forward);
    if past < length { past } else { past.wrapping_sub(length) }
}
