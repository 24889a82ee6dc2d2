//! The names of generated items, which users' own names must not hide.

/// The constants of every table's type.
pub(crate) const CONSTANTS: [&str; 8] = [
    "COUNT",
    "ALL",
    "DISTANCES",
    "MAX_DISTANCE",
    "DISTANCE_BYTES",
    "ROUTE_BYTES",
    "MOVE_BYTES",
    "TOTAL_BYTES",
];
/// The methods that take a goal.
pub(crate) const QUERIES: [&str; 6] =
    ["distance_to", "step_to", "route_to", "first_move_to", "moves_to", "steps_to"];
const OF_A_GRID: [&str; 9] =
    ["WIDTH", "HEIGHT", "at", "x", "y", "index", "from_index", "neighbors", "after"];
const WITH_TURN: [&str; 2] = ["heading", "facing"];
const OF_A_GOAL_TYPE: [&str; 4] = ["COUNT", "ALL", "index", "from_index"];

/// A variant hides an item that is named by its path, but not a method.
pub(crate) fn for_node(name: &str) -> bool {
    name == "from_index" || CONSTANTS.contains(&name)
}

pub(crate) fn for_goal(name: &str) -> bool {
    OF_A_GOAL_TYPE.contains(&name)
}

/// The squares of an `algebraic` grid are reserved too.
pub(crate) fn for_mark(name: &str, has_turn: bool) -> bool {
    CONSTANTS.contains(&name)
        || QUERIES.contains(&name)
        || OF_A_GRID.contains(&name)
        || has_turn && WITH_TURN.contains(&name)
}
