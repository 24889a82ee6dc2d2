//in lookups
const LANDINGS: Landings = $landings;

/// The (dx, dy) of the move with this number.
#[inline(always)]
pub(super) const fn offset(choice: u32) -> (i32, i32) {
    const X_OFFSET: Cells = $dx;
    const Y_OFFSET: Cells = $dy;
    (X_OFFSET.get(choice).cast_signed(), Y_OFFSET.get(choice).cast_signed())
}

//if has_choices
#[inline(always)]
pub(super) const fn step(from: u32, goal: u32) -> Option<u32> {
    let Some(choice) = choice(from, goal) else { return None };
    LANDINGS.get(&BOARD, from, choice, true)
}

//in step
place_of(tables::step($from_and_goal))
//in first_move
//binds choice
let Some(choice) = tables::choice($from_and_goal) else { return None };
Some(tables::offset(choice))
//end
