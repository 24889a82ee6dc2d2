//in constants
//if !compact
/// The stored distances, `[from][goal]`, in little-endian cells.
//if partial
/// All ones means no route.
//end
//if distances_are_rows
$pub const DISTANCES: &'static [[u8; $goal_count]; $count] = &tables::DISTANCES;
//else
$pub const DISTANCES: &'static [[$cell; $goal_count]; $count] = tables::distance_rows();
//end
//end
/// The largest distance of any route.
$pub const MAX_DISTANCE: u32 = $max_distance;
/// The table bytes that distance queries link in.
$pub const DISTANCE_BYTES: usize = $distance_bytes;
/// The table bytes that route and move queries link in.
$pub const ROUTE_BYTES: usize = $route_bytes;
/// The bytes of all this type's tables.
$pub const TOTAL_BYTES: usize = $total_bytes;
//in distance
//if distances_are_rows
tables::DISTANCES[self.index()][goal.index()] as u32
//else
tables::distance($from_and_goal)
//end

//in methods
//binds goal
//if partial
/// The least total cost of reaching `goal`, if there is a route.
#[inline] #[must_use]
$pub const fn distance_to(self, goal: $Goal) -> Option<u32> {
    //if is_complete
    Some($distance)
    //else
    //binds distance
    let distance = $distance;
    if distance == $no_route { None } else { Some(distance) }
    //end
}
//else
/// The least total cost of reaching `goal`.
#[inline] #[must_use]
$pub const fn distance_to(self, goal: $Goal) -> u32 {
    $distance
}
//end

//in lookups
//if distances_are_rows
/// `[from][goal]`: the least total cost.
$section
pub(super) static DISTANCES: [[u8; $goal_count]; $count] = [
    $distance_rows
];
//else
/// The least total cost from a place to a goal.
const DISTANCE_MATRIX: $Matrix = $matrix;

$inline
pub(super) const fn distance(from: u32, goal: u32) -> u32 {
    DISTANCE_MATRIX.get(from, goal)
}
//if !compact

/// No query calls this, since rustc would check each wide cell, which takes a second
/// at 4,096 places.
pub(super) const fn distance_rows() -> &'static [[$cell; $goal_count]; $count] {
    &$distance_cells.as_chunks().0.as_chunks().0[0]
}
//end
//end

