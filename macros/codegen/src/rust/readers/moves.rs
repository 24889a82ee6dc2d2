/// The first move of each place from `place` on.
#[inline]
pub(super) fn moves<P: ::core::marker::Copy, M>(
    mut place: P,
    step: impl ::core::ops::Fn(P) -> ::core::option::Option<P> + ::core::clone::Clone,
    first_move: impl ::core::ops::Fn(P) -> ::core::option::Option<M> + ::core::clone::Clone,
) -> impl ::core::iter::Iterator<Item = M> + ::core::clone::Clone {
    ::core::iter::from_fn(move || {
        let first = first_move(place);
        place = step(place).unwrap_or(place);
        first
    })
}
