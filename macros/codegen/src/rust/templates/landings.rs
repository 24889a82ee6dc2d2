//in lookups
const LANDINGS: Landings = $landings;

//if has_choices
#[inline(always)]
pub(super) const fn step(from: u32, goal: u32) -> Option<u32> {
    let Some(choice) = choice(from, goal) else { return None };
    //if has_turn
    drive((&BOARD, &LANDINGS, &HEADINGS), from, choice)
    //else
    LANDINGS.get(&BOARD, from, choice, true)
    //end
}

//in step
place_of(tables::step($from_and_goal))
//in first_move
//if has_turn
match tables::choice($from_and_goal) {
    None => None,
    Some(0) => Some($Move::Forward),
    Some(1) => Some($Move::Left),
    Some(_) => Some($Move::Right),
}
//else
//binds choice
let Some(choice) = tables::choice($from_and_goal) else { return None };
Some(tables::offset(choice))
//end
//end
