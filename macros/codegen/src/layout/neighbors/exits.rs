/// A place's moves, ready to be read one by one.
#[derive(Clone, Copy)]
pub(crate) struct Exits {
    pub from: u32,
    /// Some of them may turn out not to exist.
    pub count: u32,
    /// Where the place's own list starts, or else the bits of its first legal moves.
    pub start: u32,
}

/// A move's number, the place that it leads to, and its cost, which is `u32::MAX` if
/// it leads nowhere new.
pub(crate) type Exit = (u32, u32, u32);
