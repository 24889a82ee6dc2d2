//! One map as two tables, and checks of their answers that need no search.
//!
//! Distances are the shortest exactly if the goal's is 0 and every other is one more than its best
//! neighbour's. The chip tests that, with neighbours that it works out from coordinates.

use core::hint::black_box;

/// From any tile to any other. Without `compact` this would not fit in the chip.
#[hoptable::grid(
    map_file = "maps/castle.txt",
    tiles = { '#': wall, _: 1 },
    moves = [orthogonal],
    marks = { WELL: 'W', EXITS: ['E'] },
    compact,
    section = ".tables",
)]
pub struct Castle;

/// From any tile to the nearest exit or to the well, in one load.
#[hoptable::grid(
    map_file = "maps/castle.txt",
    tiles = { '#': wall, _: 1 },
    moves = [orthogonal],
    goals = { Exit: 'E', Well: 'W' },
)]
pub struct Escape;

const MOVES: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn beside(place: Castle) -> impl Iterator<Item = Castle> {
    MOVES.iter().filter_map(move |(dx, dy)| Castle::at(place.x() + dx, place.y() + dy))
}

fn pair_is_right(from: Castle, goal: Castle) -> bool {
    let distance = from.distance_to(goal);
    let Some(next) = from.step_to(goal) else { return from == goal && distance == 0 };
    beside(from).any(|other| other == next)
        && next.distance_to(goal) + 1 == distance
        && beside(from).all(|other| other.distance_to(goal) + 1 >= distance)
}

/// Whether `moves` are single steps over open tiles, `distance` in number, that end on a goal.
fn leads_to(
    goals: &[Castle],
    from: Castle,
    mut moves: impl Iterator<Item = (i32, i32)>,
    distance: u32,
) -> bool {
    let end = moves.try_fold((from, 0), |(here, steps), (dx, dy)| {
        let next = Castle::at(here.x() + dx, here.y() + dy)?;
        (MOVES.contains(&(dx, dy)) && steps < distance).then_some((next, steps + 1))
    });
    end.is_some_and(|(end, steps)| goals.contains(&end) && steps == distance)
}

pub fn pairs_are_right() -> bool {
    let well = black_box(Castle::WELL);
    Castle::ALL.iter().all(|&from| {
        Castle::ALL.iter().all(|&goal| pair_is_right(from, goal))
            && leads_to(&[well], from, from.moves_to(well), from.distance_to(well))
    })
}

/// The table to goals must agree with the table of all pairs.
pub fn goals_are_right() -> bool {
    let agrees = |goal: EscapeGoal, ends: &[Castle]| {
        Castle::ALL.iter().all(|&from| {
            Escape::at(from.x(), from.y()).is_some_and(|here| {
                let distance = here.distance_to(black_box(goal));
                ends.iter().map(|&end| from.distance_to(end)).min() == Some(distance)
                    && leads_to(ends, from, here.moves_to(goal), distance)
            })
        })
    };
    agrees(EscapeGoal::Exit, Castle::EXITS) && agrees(EscapeGoal::Well, &[Castle::WELL])
}
