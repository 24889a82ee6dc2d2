//in lookups
type TileNumbers = $TileNumbers;

const NUMBERING: Numbering = $numbering;

#[inline]
pub(super) const fn index(key: u32) -> u32 { NUMBERING.index(key) }

#[inline]
pub(super) const fn key(index: u32) -> u32 { NUMBERING.key(index) }

#[inline]
//if routes
const fn is_wall(place: u32) -> bool { CHOICE_MATRIX.is_wall(place) }
//else
const fn is_wall(place: u32) -> bool { DISTANCE_MATRIX.is_wall(place) }
//end

//if tests_choices
#[inline]
pub(super) const fn has_route(from: u32, goal: u32) -> bool {
    CHOICE_MATRIX.get(from, goal) != $no_choice
}

//end
