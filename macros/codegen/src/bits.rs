//! The width of a number, which both the solver's keys and the stored cells are cut to.

pub(crate) fn bits_for(largest: impl Into<u64>) -> u32 {
    u64::BITS - largest.into().leading_zeros()
}
