//! Dijkstra's search, backwards from one goal.
//!
//! On meeting a place whose own column is already solved, the search takes every route through
//! that place in one pass over the two columns, and does not go behind it. Once a few goals are
//! solved most searches end within a few moves, which makes all pairs several times as fast.

use std::sync::OnceLock;

use super::arrivals::Arrival;
use super::key::Format;
use super::queue::Queue;

/// What all searches of one network share.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a, 'columns> {
    pub format: Format,
    /// The moves into each place.
    pub arrivals: &'a [&'a [Arrival]],
    /// The least that a move adds to a key.
    pub least_key: u64,
    pub blank_column: &'a [u64],
    /// The key of a goal's own places.
    pub arrived: u64,
    /// For each place, where its column will be. Empty unless every place is a goal.
    pub solved: &'a [OnceLock<&'columns [u64]>],
    /// Past this many merges, searching on is cheaper.
    pub most_merges: usize,
}

impl Plan<'_, '_> {
    pub fn new_queue(&self) -> Queue {
        Queue::new(self.arrivals.len(), self.least_key)
    }
}

/// Fills in the key of every place for the goal that `places` make up. It stops at the first cost
/// that the format cannot hold, and leaves that key in the column.
pub(super) fn search(plan: &Plan<'_, '_>, queue: &mut Queue, places: &[u32], column: &mut [u64]) {
    let Plan { format, arrivals, least_key, solved, .. } = *plan;
    let lane_mask = format.lane_mask();
    let tie_mask = format.tie_mask();
    let too_far = format.cost_limit() << format.cost_shift;

    column.copy_from_slice(plan.blank_column);
    queue.restart();
    for &place in places {
        format.set(column, place as usize, plan.arrived);
        queue.push(0, place);
    }
    let mut merged = Vec::new();
    // No key in the column is above this. Finding it again each time that the number of moves
    // tried has doubled costs little, and spares a dense network most of its moves.
    let mut deepest = u64::MAX;
    let mut moves_tried = 0;
    let mut next_survey = 4 * column.len();

    while let Some((key, place)) = queue.pop() {
        let place = place as usize;
        if place < solved.len() && format.get(column, place) & !tie_mask != key {
            continue; // A merge has brought a better route.
        }
        if key >= too_far {
            break;
        }
        if moves_tried >= next_survey {
            next_survey = 2 * moves_tried;
            let survey = format.survey(column, key);
            if survey.is_complete {
                deepest = survey.largest_key;
            }
        }
        if key + least_key > deepest {
            continue;
        }
        if place < solved.len()
            && let Some(own_column) = solved[place].get()
            && merge(plan, column, &mut merged, Solved { place, own_column, key })
        {
            continue;
        }
        let mut moves = arrivals[place];
        moves_tried += moves.len();
        while let [arrival, rest @ ..] = moves {
            moves = rest;
            let word = &mut column[(arrival.bit >> 6) as usize];
            let shift = arrival.bit & 63;
            let known = *word >> shift & lane_mask;
            let offered = key.wrapping_add(arrival.key);
            if offered >= known {
                continue;
            }
            *word ^= (known ^ offered) << shift;
            // If only the tie fell, the queued key still holds.
            if known ^ offered > tie_mask {
                queue.push(offered & !tie_mask, arrival.from);
            }
        }
    }
}

/// A place that the search has reached, and that is itself a solved goal.
struct Solved<'a> {
    place: usize,
    own_column: &'a [u64],
    /// Its key in the column being filled, without the tie.
    key: u64,
}

/// Whether every route through a solved place is now in the column.
fn merge<'a>(
    plan: &Plan<'_, '_>,
    column: &mut [u64],
    merged: &mut Vec<Solved<'a>>,
    solved: Solved<'a>,
) -> bool {
    if merged.len() >= plan.most_merges {
        return false;
    }
    let format = plan.format;
    let tie_mask = format.tie_mask();
    let mut earlier = merged.as_slice();
    while let [through, rest @ ..] = earlier {
        earlier = rest;
        let to_there = format.get(through.own_column, solved.place) & !tie_mask;
        if to_there + through.key == solved.key {
            return true;
        }
    }
    // A place's own column does not know its first move towards this goal.
    let key_with_tie = format.get(column, solved.place);
    format.merge(column, solved.own_column, solved.key);
    format.set(column, solved.place, key_with_tie);
    merged.push(solved);
    true
}
