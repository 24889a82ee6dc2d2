//! Finishes a grid's exits: where each leads, what it costs, and which offset it is.

use std::collections::HashMap;

use crate::description::moves::Direction;
use crate::description::{GridDescription, Point};
use crate::error::{Culprit, Result, fail};
use crate::world::{Exit, Geometry, Network};

/// Takes the exits as `explore` leaves them, and fills in `geometry`'s offsets.
pub(super) fn price(
    network: &mut Network,
    geometry: &mut Geometry,
    directions: &[Direction],
    grid: &mut GridDescription<'_>,
) -> Result<()> {
    let mut offsets = Offsets::default();
    let by_leaps = offsets.number_moves(network, directions, grid)?;
    let by_leaps: Vec<&[u32]> = by_leaps.iter().map(Vec::as_slice).collect();
    geometry.move_choices = offsets.distinct.len();

    let (positions, place_at) = (geometry.positions.as_slice(), geometry.place_at.as_slice());
    let (exits, starts, by_leaps) = (&mut network.exits[..], &network.starts[..], &by_leaps[..]);
    let width = geometry.width;
    let point =
        |position: u32| Point { x: (position % width).into(), y: (position / width).into() };
    let (mut place, mut at) = (0, 0);
    while place < positions.len() {
        let (mut last_choice, mut leaps) = (usize::MAX, 0);
        while at < starts[place + 1] as usize {
            let Exit { to, choice, cost: tile } = exits[at];
            let (exit, choice) = (&mut exits[at], choice as usize);
            at += 1;
            exit.to = place_at[to as usize];
            if choice >= directions.len() {
                let (from, to) = (point(positions[place]), point(to));
                exit.cost = grid.links[choice - directions.len()].1 as u64;
                exit.choice = offsets.number(((to.x - from.x) as i32, (to.y - from.y) as i32));
                continue;
            }
            leaps = if choice == last_choice { leaps + 1 } else { 0 };
            last_choice = choice;
            exit.choice = by_leaps[choice][leaps];
            let direction = &directions[choice];
            let weight = direction.weight as u64;
            exit.cost = match grid.rule {
                // Nothing can go wrong here, and most moves of a large map come this way.
                None if (weight | tile) < 1 << 31 => weight * tile,
                _ => checked_cost(grid, direction, tile, point(positions[place]), point(to))?,
            };
        }
        place += 1;
    }
    geometry.offsets = offsets.distinct;
    Ok(())
}

fn checked_cost(
    grid: &mut GridDescription<'_>,
    direction: &Direction,
    tile: u64,
    from: Point,
    to: Point,
) -> Result<u64> {
    let (named, weight) = (&grid.moves[direction.listed], direction.weight);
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
        Some(cost @ ..=0x7fff_ffff_ffff_ffff) => Ok(cost as u64),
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
        network: &Network,
        directions: &[Direction],
        grid: &GridDescription<'_>,
    ) -> Result<Vec<Vec<u32>>> {
        let mut by_leaps = Vec::new();
        for (direction, longest) in directions.iter().zip(longest_slides(network, directions.len()))
        {
            let choice = |leaps: i64| {
                let scaled = |delta: i64| i32::try_from(delta * leaps).ok();
                Some(self.number(scaled(direction.dx).zip(scaled(direction.dy))?))
            };
            let Some(choices) = (1..=longest).map(choice).collect() else {
                fail!(
                    Culprit::Move(direction.listed),
                    "overflow: an offset of `{}` does not fit an `i32`; use a shorter leap",
                    grid.moves[direction.listed]
                );
            };
            by_leaps.push(choices);
        }
        Ok(by_leaps)
    }
}

/// The most leaps that any move makes in each direction.
fn longest_slides(network: &Network, directions: usize) -> Vec<i64> {
    let mut longest = vec![0; directions];
    let (slots, exits, mut ends) = (&mut longest[..], &network.exits[..], &network.starts[1..]);
    let mut at = 0;
    while let [end, ref rest @ ..] = *ends {
        ends = rest;
        let (mut last_choice, mut leaps) = (usize::MAX, 0);
        while at < end as usize {
            let choice = exits[at].choice as usize;
            leaps = if choice == last_choice { leaps + 1 } else { 1 };
            if choice < directions && leaps > slots[choice] {
                slots[choice] = leaps;
            }
            (last_choice, at) = (choice, at + 1);
        }
    }
    longest
}
