//in methods
//binds step
/// Where the move with this offset leads, if this place has it.
#[inline] #[must_use]
$pub const fn after(self, step: (i32, i32)) -> Option<Self> {
    place_of(tables::after(key_of(self), step))
}

//in lookups
//if has_pattern
type ByPlace = $ByPlace;

const PATTERN: Pattern = $pattern;

//end
//if has_lists
const LISTS: Lists = $lists;

//end
/// A place's moves, and whether it has a list of its own.
#[inline(always)]
const fn exits(from: u32) -> (Exits, bool) {
    //if has_both
    //if is_plane
    const LIST_NUMBER: Plane = $listed;
    match LIST_NUMBER.get(from, 0) {
        u32::MAX => (PATTERN.exits(from), false),
        list => (LISTS.exits(from, list), true),
    }
    //else
    const HAS_LIST: Ranked = $listed;
    match HAS_LIST.rank(from) {
        None => (PATTERN.exits(from), false),
        Some(list) => (LISTS.exits(from, list), true),
    }
    //end
    //else
    //if has_lists
    (LISTS.exits(from, from), true)
    //else
    (PATTERN.exits(from), false)
    //end
    //end
}

#[inline(always)]
const fn exit(all: (Exits, bool), nth: u32) -> Option<Exit> {
    //if has_both
    if all.1 { return LISTS.exit(&BOARD, &LANDINGS, all.0, nth); }
    //end
    //if has_pattern
    PATTERN.exit(&BOARD, &LANDINGS, all.0, nth)
    //else
    LISTS.exit(&BOARD, &LANDINGS, all.0, nth)
    //end
}

#[inline]
pub(super) fn neighbors(from: u32) -> impl Iterator<Item = (u32, u32)> + Clone {
    let all = exits(from);
    (0..all.0.count).filter_map(move |nth| {
        let (_, to, cost) = exit(all, nth)?;
        (cost != u32::MAX).then_some((to, cost))
    })
}

#[inline]
pub(super) const fn after(from: u32, step: (i32, i32)) -> Option<u32> {
    let all = exits(from);
    let mut nth = 0;
    while nth < all.0.count {
        if let Some((choice, to, _)) = exit(all, nth) {
            let (dx, dy) = offset(choice);
            if dx == step.0 && dy == step.1 { return Some(to); }
        }
        nth = nth.wrapping_add(1);
    }
    None
}

