/// The place that a step's cell names. One that names `from` itself means no step.
#[inline(always)]
pub(super) const fn next_place(from: u32, cell: u32, is_relative: bool) -> Option<u32> {
    let next = if is_relative { from.wrapping_add(cell) } else { cell };
    if next == from { None } else { Some(next) }
}
