/// Where `count` exits lead, and their costs. An exit is a choice, an index and a cost; it is left
/// out if the index is no place's, or if the cost is `u32::MAX`, which marks a repeat.
#[inline]
pub(super) fn neighbors<P>(
    count: u32,
    exit: impl ::core::ops::Fn(u32) -> (u32, u32, u32) + ::core::clone::Clone,
    place: impl ::core::ops::Fn(usize) -> ::core::option::Option<P> + ::core::clone::Clone,
) -> impl ::core::iter::Iterator<Item = (P, u32)> + ::core::clone::Clone {
    ::core::iter::Iterator::filter_map(0..count, move |nth| {
        let (_, index, cost) = exit(nth);
        place(index as usize).zip((cost != u32::MAX).then_some(cost))
    })
}
