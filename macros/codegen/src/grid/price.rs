//! Turns a grid's legal moves into a network: what each costs, and which offset it is.

use std::collections::BTreeMap;

use super::Point;
use super::explore::{Hop, Kept};
use super::map::Board;
use super::moves::{Direction, Move};
use crate::error::{Culprit, Result, fail};
use crate::network::{Link, Network};

pub(super) type CostRule<'a> = Box<dyn FnMut(Point, Point) -> Result<i64> + 'a>;

/// The network, and the (dx, dy) that each `choice` in it stands for.
pub(super) fn price(
    board: &Board,
    kept: &Kept,
    place_at: &[u32],
    (moves, directions): (&[Move], &[Direction]),
    mut rule: Option<CostRule<'_>>,
) -> Result<(Network, Vec<(i32, i32)>)> {
    let mut offsets =
        Offsets { by_direction: vec![Vec::new(); directions.len()], ..Offsets::default() };
    let mut exits = Vec::with_capacity(kept.hops.len());
    for (&position, hops) in kept.positions.iter().zip(&kept.hops) {
        let from = board.point(position);
        let mut links = Vec::with_capacity(hops.len());
        for hop in hops {
            let (direction, to) = (&directions[hop.direction], board.point(hop.to));
            let (culprit, named) = (Culprit::Move(direction.listed), &moves[direction.listed]);
            let factor = match &mut rule {
                Some(rule) => rule(from, to)?,
                None => 1,
            };
            if factor < 0 {
                fail!(
                    Culprit::Rule,
                    "the cost rule gives a negative cost, {factor}, for `{named}` from {from} to \
                     {to}; keep it at 0 or more, as with `.abs()` or `.max(0)`"
                );
            }
            let (weight, tile_cost) = (direction.weight, hop.tile_cost);
            let product = (weight as i128 * tile_cost as i128).checked_mul(factor as i128);
            let Some(cost @ ..=0x7fff_ffff_ffff_ffff) = product else {
                fail!(
                    culprit,
                    "overflow in the cost of `{named}` from {from} to {to}, which is {weight} \
                     (weight) x {tile_cost} (tile) x {factor} (rule); scale the costs down"
                );
            };
            let Some(choice) = offsets.choice(hop, direction) else {
                fail!(
                    culprit,
                    "overflow: the offset of `{named}` from {from} to {to} does not fit an `i32`; \
                     use a shorter leap"
                );
            };
            links.push(Link { to: place_at[hop.to] as usize, cost: cost as u64, choice });
        }
        exits.push(links);
    }
    Ok((Network::new(exits), offsets.distinct))
}

/// Numbers the distinct offsets in use, so that a route needs the fewest bits.
#[derive(Default)]
struct Offsets {
    distinct: Vec<(i32, i32)>,
    choices: BTreeMap<(i32, i32), u32>,
    /// `[direction][leaps - 1]`: spares a map look-up for each edge.
    by_direction: Vec<Vec<u32>>,
}

impl Offsets {
    /// The slides of a direction must arrive shortest first.
    fn choice(&mut self, hop: &Hop, direction: &Direction) -> Option<u32> {
        let known = &mut self.by_direction[hop.direction];
        if known.len() < hop.leaps {
            let scaled = |delta: i64| i32::try_from(delta * hop.leaps as i64).ok();
            let offset = (scaled(direction.dx)?, scaled(direction.dy)?);
            known.push(*self.choices.entry(offset).or_insert_with(|| {
                self.distinct.push(offset);
                self.distinct.len() as u32 - 1
            }));
        }
        Some(known[hop.leaps - 1])
    }
}
