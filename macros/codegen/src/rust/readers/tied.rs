/// `first`, and then each other neighbour whose cost and distance add up to `own`.
#[inline]
pub(super) fn tied_steps<P: ::core::marker::Copy>(
    first: ::core::option::Option<P>,
    own: u32,
    neighbors: impl ::core::iter::Iterator<Item = (P, u32)> + ::core::clone::Clone,
    index: impl ::core::ops::Fn(P) -> usize + ::core::clone::Clone,
    distance: impl ::core::ops::Fn(usize) -> u32 + ::core::clone::Clone,
) -> impl ::core::iter::Iterator<Item = P> + ::core::clone::Clone {
    let others = neighbors.filter_map(move |(place, cost)| {
        let is_other = index(place) != index(first?);
        (is_other && distance(index(place)).saturating_add(cost) == own).then_some(place)
    });
    ::core::iter::Iterator::chain(::core::iter::IntoIterator::into_iter(first), others)
}
