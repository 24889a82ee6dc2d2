//! No table at all: the `pathfinding` crate's Dijkstra for each query.

use crate::board::Board;

pub fn distance(board: &Board, from: usize, goal: usize) -> u32 {
    let successors = |&place: &usize| board.exits(place).map(|exit| (exit.to, exit.cost));
    pathfinding::prelude::dijkstra(&from, successors, |&place| place == goal).unwrap().1
}
