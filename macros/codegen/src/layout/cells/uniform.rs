/// Any cell of a table whose cells all hold `value`, and so take no bytes.
#[inline(always)]
pub(super) const fn uniform(value: u32, _cell: u32) -> u32 {
    value
}
