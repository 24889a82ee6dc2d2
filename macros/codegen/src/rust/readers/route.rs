/// The places after `start`, for as long as `step` gives one.
#[inline]
pub(super) fn route<P: ::core::marker::Copy>(
    start: P,
    step: impl ::core::ops::Fn(P) -> ::core::option::Option<P> + ::core::clone::Clone,
) -> impl ::core::iter::Iterator<Item = P> + ::core::clone::Clone {
    ::core::iter::successors(step(start), move |&place| step(place))
}
