//! Finds the tiles that a grid keeps, and the legal moves from each.

use super::map::{Board, GAP, WALL};
use super::moves::{Direction, Gait};
use super::{Point, Wrap};
use crate::error::Result;
use crate::limits::{self, Counted};

/// Past a limit, counting goes on to this many moves so that the error can give the true figure.
const MOVES_WORTH_COUNTING: usize = 1 << 21;

/// A legal move.
pub(super) struct Hop {
    /// The position that it lands on, and that tile's cost.
    pub to: usize,
    pub tile_cost: i64,
    /// An index into the directions, and how many times that is repeated.
    pub direction: usize,
    pub leaps: usize,
}

pub(super) struct Kept {
    /// In ascending order, which makes an index into this a place's index.
    pub positions: Vec<usize>,
    /// The moves from each, in the order that breaks ties.
    pub hops: Vec<Vec<Hop>>,
}

/// Floods the board from `seeds`, which must be open and distinct.
pub(super) fn explore(
    board: &Board,
    wrap: Option<Wrap>,
    directions: &[Direction],
    seeds: Vec<usize>,
) -> Result<Kept> {
    const UNSEEN: u32 = u32::MAX;
    let mut found = seeds;
    let mut order_found = vec![UNSEEN; board.kinds.len()];
    for (order, &position) in found.iter().enumerate() {
        order_found[position] = order as u32;
    }
    let mut hops_found = Vec::new();
    let (mut visited, mut edges) = (0, 0);
    while let Some(&position) = found.get(visited) {
        visited += 1;
        let mut hops = Vec::new();
        for (index, direction) in directions.iter().enumerate() {
            let known = hops.len();
            follow(board, wrap, position, index, direction, &mut hops)?;
            for hop in &hops[known..] {
                if order_found[hop.to] == UNSEEN {
                    order_found[hop.to] = found.len() as u32;
                    found.push(hop.to);
                }
            }
            if edges + hops.len() > MOVES_WORTH_COUNTING {
                limits::check_solvable(found.len(), edges + hops.len(), Counted::InPart)?;
            }
        }
        edges += hops.len();
        if limits::is_solvable(found.len(), edges) {
            hops_found.push(hops);
        } else if visited * directions.len() > MOVES_WORTH_COUNTING {
            limits::check_solvable(found.len(), edges, Counted::InPart)?;
        }
    }
    limits::check_solvable(found.len(), edges, Counted::Fully)?;

    let mut kept = Kept { positions: Vec::new(), hops: Vec::new() };
    for (position, &order) in order_found.iter().enumerate() {
        if order != UNSEEN {
            kept.positions.push(position);
            kept.hops.push(std::mem::take(&mut hops_found[order as usize]));
        }
    }
    Ok(kept)
}

/// Adds the moves from `from` in one direction, shortest first.
fn follow(
    board: &Board,
    wrap: Option<Wrap>,
    from: usize,
    index: usize,
    direction: &Direction,
    hops: &mut Vec<Hop>,
) -> Result<()> {
    let &Direction { dx, dy, gait, .. } = direction;
    let Point { mut x, mut y } = board.point(from);
    let side = |x, y| board.position(x, y, wrap).map(|position| board.cost(position));
    let sides =
        if let Gait::Squeeze = gait { [side(x + dx, y), side(x, y + dy)] } else { [None; 2] };
    if let [Some(WALL), _] | [_, Some(WALL)] = sides {
        return Ok(());
    }
    let mut leaps = 0;
    loop {
        (x, y, leaps) = (x + dx, y + dy, leaps + 1);
        if board.position(x, y, None).is_none() {
            board.check_entry(from, x, y)?;
        }
        let Some(to) = board.position(x, y, wrap) else { return Ok(()) };
        match (board.cost(to), sides) {
            (GAP, _) => return board.check_entry(from, board.point(to).x, board.point(to).y),
            (WALL, _) | (_, [Some(GAP), _] | [_, Some(GAP)]) => return Ok(()),
            _ if to == from => return Ok(()),
            (tile_cost, _) => hops.push(Hop { to, tile_cost, direction: index, leaps }),
        }
        if !matches!(gait, Gait::Slide) {
            return Ok(());
        }
    }
}
