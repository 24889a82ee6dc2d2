//in lookups
/// The (dx, dy) of the move or heading with this number.
#[inline(always)]
pub(super) const fn offset(choice: u32) -> (i32, i32) {
    const X_OFFSET: Cells = $dx;
    const Y_OFFSET: Cells = $dy;
    (X_OFFSET.get(choice).cast_signed(), Y_OFFSET.get(choice).cast_signed())
}

