//! Turns the hops from each kept tile into exits: the tile that each leads to, what it costs, and
//! which offset it is.

use std::collections::HashMap;

use super::explore::Extent;
use super::hops::{By, Hop, Rules};
use crate::description::moves::Direction;
use crate::description::{GridDescription, Point};
use crate::error::{Culprit, Result, fail};
use crate::world::{Exit, Network};

/// The moves between tiles.
pub(super) struct Priced {
    pub network: Network,
    /// The (dx, dy) of each choice.
    pub offsets: Vec<(i32, i32)>,
    /// How many of those come from `moves`. Only links have the rest.
    pub move_choices: usize,
}

pub(super) fn price(
    rules: &mut Rules<'_, '_>,
    extent: &Extent,
    place_at: &[u32],
    grid: &mut GridDescription<'_>,
) -> Result<Priced> {
    let surface = rules.surface;
    let directions = rules.directions;
    let tiles = extent.positions.len();
    let mut offsets = Offsets::default();
    let choices = offsets.number_moves(directions, &extent.most_leaps, grid)?;
    let move_choices = offsets.distinct.len();

    let mut exits = Vec::with_capacity(tiles * directions.len().min(8));
    let mut starts = Vec::with_capacity(tiles + 1);
    starts.push(0);
    let mut hops = Vec::new();
    for &from in &extent.positions {
        let from = from as usize;
        rules.list_hops(from, &mut hops)?;
        let mut unpriced = hops.as_slice();
        while let [Hop { to, by }, ref rest @ ..] = *unpriced {
            unpriced = rest;
            let is_foreseen = place_at[to] < tiles as u32
                && !matches!(by, By::Move { direction, leaps } if leaps > choices[direction].len());
            if !is_foreseen {
                return Err(fickle_rule(surface.point(from), surface.point(to)));
            }
            exits.push(match by {
                By::Move { direction, leaps } => {
                    let choice = choices[direction][leaps - 1];
                    let direction = &directions[direction];
                    let tile = surface.costs[to];
                    let cost = match grid.rule {
                        // Nothing can go wrong here, and most moves of a large map come this way.
                        None if (direction.weight | tile) < 1 << 31 => direction.weight * tile,
                        _ => {
                            let ends = (surface.point(from), surface.point(to));
                            checked_cost(grid, direction, tile, ends)?
                        }
                    };
                    Exit { to: place_at[to], choice, cost: cost as u64 }
                }
                By::Link(link) => {
                    let start = surface.point(from);
                    let end = surface.point(to);
                    let offset = ((end.x - start.x) as i32, (end.y - start.y) as i32);
                    let cost = grid.links[link].1 as u64;
                    Exit { to: place_at[to], choice: offsets.number(offset), cost }
                }
            });
        }
        starts.push(exits.len() as u32);
    }
    Ok(Priced { network: Network { exits, starts }, offsets: offsets.distinct, move_choices })
}

/// For a hop that exploring did not find.
fn fickle_rule(from: Point, to: Point) -> crate::Error {
    let message = format!(
        "`allow` first forbade the move from {from} to {to}, and then allowed it; make it give \
         the same answer each time that it is asked"
    );
    crate::Error::new(Culprit::Table, message)
}

fn checked_cost(
    grid: &mut GridDescription<'_>,
    direction: &Direction,
    tile: i64,
    (from, to): (Point, Point),
) -> Result<i64> {
    let named = &grid.moves[direction.listed];
    let weight = direction.weight;
    let factor = match &mut grid.rule {
        Some(rule) => rule(from, to)?,
        None => 1,
    };
    if factor < 0 {
        fail!(
            Culprit::Rule,
            "the cost rule gives a negative cost, {factor}, for `{named}` from {from} to {to}; keep \
             it at 0 or more, as with `.abs()` or `.max(0)`"
        );
    }
    match (weight as i128 * tile as i128).checked_mul(factor as i128) {
        Some(cost) if cost <= i64::MAX as i128 => Ok(cost as i64),
        _ => fail!(
            Culprit::Move(direction.listed),
            "overflow in the cost of `{named}` from {from} to {to}, which is {weight} (weight) x \
             {tile} (tile) x {factor} (rule); scale the costs down"
        ),
    }
}

/// Numbers the distinct offsets in use, so that a route needs the fewest bits.
#[derive(Default)]
struct Offsets {
    distinct: Vec<(i32, i32)>,
    numbers: HashMap<(i32, i32), u32>,
}

impl Offsets {
    fn number(&mut self, offset: (i32, i32)) -> u32 {
        *self.numbers.entry(offset).or_insert_with(|| {
            self.distinct.push(offset);
            self.distinct.len() as u32 - 1
        })
    }

    /// The choice of each `[direction][leaps - 1]`. They ascend in listed order, so that the
    /// solver can break ties by the choice itself.
    fn number_moves(
        &mut self,
        directions: &[Direction],
        most_leaps: &[usize],
        grid: &GridDescription<'_>,
    ) -> Result<Box<[Box<[u32]>]>> {
        let mut by_direction = Vec::new();
        for (number, direction) in directions.iter().enumerate() {
            let mut choices = Vec::new();
            for leaps in 1..=most_leaps[number] as i64 {
                let dx = i32::try_from(direction.dx * leaps);
                let dy = i32::try_from(direction.dy * leaps);
                match (dx, dy) {
                    (Ok(dx), Ok(dy)) => choices.push(self.number((dx, dy))),
                    _ => fail!(
                        Culprit::Move(direction.listed),
                        "overflow: an offset of `{}` does not fit an `i32`; use a shorter leap",
                        grid.moves[direction.listed]
                    ),
                }
            }
            by_direction.push(choices.into_boxed_slice());
        }
        Ok(by_direction.into_boxed_slice())
    }
}
