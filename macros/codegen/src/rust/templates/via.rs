//in declarations
$generated
$allow_on_via
impl $Name {
    const __HOPTABLE_VIA: &'static [$Via; $via_count] = &[$via_values];
}

//if routes
//in captures
type __Via = $ViaInBlock;
//in aliases
type Via = __Via;
//in first_move
//binds first index
let Some(index) = tables::via($from_and_goal) else { return None };
//if has_section
match <[_]>::split_at_checked(&VIA, index as usize) {
//else
match <[_]>::split_at_checked(Self::__HOPTABLE_VIA, index as usize) {
//end
    Some((_, &[first, ..])) => Some(first),
    _ => None,
}
//in items
//if has_section
// Only a static can have a section, but only a constant can hold a type that is not `Sync`.
$section
static VIA: [Via; $via_count] = *Place::__HOPTABLE_VIA;

//end
//in lookups
//if !has_vias
/// The number of the `via` value that a route starts with.
#[inline(always)]
pub(super) const fn via(from: u32, goal: u32) -> Option<u32> {
    //if has_via_numbers
    const VIA_NUMBER: Cells = $via_numbers;
    //end
    let Some(choice) = choice(from, goal) else { return None };
    //if has_via_numbers
    Some(VIA_NUMBER.get(edge(&FIRST_EDGE, from, choice)))
    //else
    Some(edge(&FIRST_EDGE, from, choice))
    //end
}
//end

//else
//in items
// With no routes, the values are here only so that their type is checked.
#[used]
static VIA: () = _ = Place::__HOPTABLE_VIA;

//end
