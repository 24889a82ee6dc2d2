//in methods
//binds step
/// Where this move leads, if this place has it.
#[inline] #[must_use]
$pub const fn after(self, step: $Move) -> Option<Self> {
    let Some((key, _)) = tables::exit(key_of(self), step as u32) else { return None };
    place_of(Some(key))
}

//in lookups
type ByPlace = $ByPlace;

const TURNS: Turns = $turns;

/// Where a move leads, and its cost.
#[inline]
pub(super) const fn exit(from: u32, choice: u32) -> Option<(u32, u32)> {
    let Some(cost) = TURNS.cost(from, choice) else { return None };
    let Some(to) = drive((&BOARD, &LANDINGS, &HEADINGS), from, choice) else { return None };
    Some((to, cost))
}

#[inline]
pub(super) fn neighbors(from: u32) -> impl Iterator<Item = (u32, u32)> + Clone {
    (0..3).filter_map(move |choice| exit(from, choice))
}

