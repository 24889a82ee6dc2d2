//! The data of hand-written peers, which the generated programs read.

use std::collections::VecDeque;

use crate::board::Board;
use crate::cases::Problem;

/// The bytes of a place's number in [`next_places`].
pub fn index_bytes(board: &Board) -> usize {
    if board.places.len() <= 256 { 1 } else { 2 }
}

/// For each goal and then each place, the next place, or the goal itself on arrival.
pub fn next_places(board: &Board) -> Vec<u8> {
    let mut bytes = Vec::new();
    for goal in 0..board.places.len() {
        for exit in board.first_exits_to(goal) {
            let next = exit.map_or(goal, |exit| exit.to);
            bytes.extend(&next.to_le_bytes()[..index_bytes(board)]);
        }
    }
    bytes
}

/// For each goal and then each tile, the number of the first move, in two or three bits. A spare
/// byte lets a reader always take two.
pub fn flow_field(problem: &Problem) -> Vec<u8> {
    let board = &problem.board;
    let bits = board.moves.steps().len().ilog2() as usize;
    let tiles = board.width * board.height();
    let mut bytes = vec![0; (problem.goals.len() * tiles * bits).div_ceil(8) + 1];
    for (number, &goal) in problem.goals.iter().enumerate() {
        let exits = board.first_exits_to(board.at(goal).unwrap());
        for (&point, exit) in board.places.iter().zip(exits) {
            let bit = (number * tiles + board.position(point)) * bits;
            let [low, high] =
                (exit.map_or(0, |exit| exit.choice as u16) << (bit % 8)).to_le_bytes();
            bytes[bit / 8] |= low;
            bytes[bit / 8 + 1] |= high;
        }
    }
    bytes
}

/// A bit for each tile, set for a wall. A column of walls is added on the right and a row above
/// and below, so that a search needs no test for the edge.
pub fn wall_bits(board: &Board) -> Vec<u8> {
    let stride = board.width + 1;
    let mut bytes = vec![u8::MAX; (stride * (board.height() + 2)).div_ceil(8)];
    for &(x, y) in &board.places {
        let tile = (y as usize + 1) * stride + x as usize;
        bytes[tile / 8] &= !(1 << (tile % 8));
    }
    bytes
}

/// A power of two that is above the most tiles that a breadth-first search from any goal queues.
pub fn queue_length(problem: &Problem) -> usize {
    let board = &problem.board;
    let goals = if problem.goals.is_empty() { &board.places } else { &problem.goals };
    let mut longest = 0;
    for &goal in goals {
        let start = board.at(goal).unwrap();
        let mut is_seen = vec![false; board.places.len()];
        is_seen[start] = true;
        let mut queue = VecDeque::from([start]);
        while let Some(place) = queue.pop_front() {
            for exit in board.exits(place) {
                if !std::mem::replace(&mut is_seen[exit.to], true) {
                    queue.push_back(exit.to);
                }
            }
            longest = queue.len().max(longest);
        }
    }
    (longest + 1).next_power_of_two()
}
