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
    pub arrivals: &'a [&'a [Arrival]],
    pub has_short_move: &'a [bool],
    pub least_key: u64,
    pub blank_column: &'a [u64],
    /// The key of a goal's own places.
    pub arrived: u64,
    /// For each place, where its column will be. Empty unless every place is a goal.
    pub solved: &'a [OnceLock<&'columns [u64]>],
    /// Past this many merges, searching on is cheaper.
    pub most_merges: usize,
}

/// Fills in the key of every place for the goal that `places` make up. It stops at the first cost that the
/// format cannot hold, and leaves that key in the column.
pub(super) fn search(plan: &Plan<'_, '_>, queue: &mut Queue, places: &[u32], column: &mut [u64]) {
    let Plan { format, arrivals, has_short_move, least_key, solved, .. } = *plan;
    let (lane_mask, tie_mask, no_route) =
        (format.lane_mask(), format.tie_mask(), format.no_route());
    let too_far = format.cost_limit() << format.cost_shift;
    column.copy_from_slice(plan.blank_column);
    queue.restart();
    for &place in places {
        format.set(column, place as usize, plan.arrived);
        queue.push(0, place, false);
    }
    let mut merged = Vec::new();
    let (mut unreached, mut deepest) = (arrivals.len() - places.len(), 0);

    while let Some((key, place)) = queue.pop() {
        let place = place as usize;
        if format.get(column, place) & !tie_mask != key {
            continue; // A better route has replaced this one.
        }
        if key >= too_far {
            break;
        }
        if unreached == 0 && key + least_key > deepest {
            continue; // This spares a dense network most of its moves.
        }
        if place < solved.len()
            && let Some(other) = solved[place].get()
            && merge(plan, column, &mut merged, (place, other, key))
        {
            continue;
        }
        let mut moves = arrivals[place];
        while let [arrival, rest @ ..] = moves {
            moves = rest;
            let (word, shift) = (&mut column[(arrival.bit >> 6) as usize], arrival.bit & 63);
            let (known, offered) = (*word >> shift & lane_mask, key.wrapping_add(arrival.key));
            if offered >= known {
                continue;
            }
            *word ^= (known ^ offered) << shift;
            // If only the tie fell, the queued entry still holds.
            if known ^ offered > tie_mask {
                queue.push(
                    offered & !tie_mask,
                    arrival.from,
                    has_short_move[arrival.from as usize],
                );
            }
            if known == no_route {
                unreached -= 1;
                deepest = if offered > deepest { offered } else { deepest };
            }
        }
    }
}

/// A place, its own column, and its key without the tie.
type Solved<'a> = (usize, &'a [u64], u64);

/// Whether every route through a solved place is now in the column.
fn merge<'a>(
    plan: &Plan<'_, '_>,
    column: &mut [u64],
    merged: &mut Vec<Solved<'a>>,
    (place, other, key): Solved<'a>,
) -> bool {
    if merged.len() >= plan.most_merges {
        return false;
    }
    let (format, tie_mask, mut earlier) = (plan.format, plan.format.tie_mask(), merged.as_slice());
    while let [(_, through, onward), ref rest @ ..] = *earlier {
        earlier = rest;
        if (format.get(through, place) & !tie_mask) + onward == key {
            return true;
        }
    }
    // A place's own column does not know its first move towards this goal.
    let own = format.get(column, place);
    format.merge(column, other, key);
    format.set(column, place, own);
    merged.push((place, other, key));
    true
}
