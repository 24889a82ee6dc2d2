//! `turn`: makes a place of each heading on each tile.

use super::price::Priced;
use crate::description::Move;
use crate::error::{Culprit, Result, fail};
use crate::world::{Exit, Network};

const FOUR: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const EIGHT: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

// The choices, in the order that breaks ties.
const FORWARD: u32 = 0;
const LEFT: u32 = 1;
const RIGHT: u32 = 2;

pub(super) struct Headings {
    /// From east, clockwise.
    offsets: &'static [(i32, i32)],
    pub turn_cost: u64,
}

impl Headings {
    pub fn new(turn_cost: i64, moves: &[Move]) -> Result<Self> {
        if turn_cost < 0 {
            fail!(Culprit::Turn, "`turn` has a negative cost, {turn_cost}; use 0 or more");
        }
        let mut goes_straight = false;
        let mut goes_diagonally = false;
        for (listed, one) in moves.iter().enumerate() {
            let kind = one.weight(1);
            if ![Move::ORTHOGONAL, Move::DIAGONAL, Move::KING].contains(&kind) {
                fail!(
                    Culprit::Move(listed),
                    "`turn` does not go with `{one}` in `moves`, since a heading points at the \
                     next tile";
                    "use `[orthogonal]`, `[king]` or `[orthogonal, diagonal]`",
                    "use `Move::ORTHOGONAL`, `Move::KING`, or `Move::ORTHOGONAL` and \
                     `Move::DIAGONAL`"
                );
            }
            goes_straight |= kind != Move::DIAGONAL;
            goes_diagonally |= kind != Move::ORTHOGONAL;
        }
        if !goes_straight {
            fail!(
                Culprit::Moves,
                "`turn` does not go with `moves` that are only `diagonal`, since headings start \
                 from east";
                "add `orthogonal`",
                "add `Move::ORTHOGONAL`"
            );
        }
        let offsets: &[_] = if goes_diagonally { &EIGHT } else { &FOUR };
        Ok(Self { offsets, turn_cost: turn_cost as u64 })
    }

    pub fn count(&self) -> usize {
        self.offsets.len()
    }

    /// The moves between places, from those between tiles. A place is `tile * count + heading`.
    pub fn expand(&self, tiles: Priced) -> Priced {
        let count = self.count() as u32;
        let places = tiles.network.count() * self.count();
        let mut exits = Vec::with_capacity(3 * places);
        let mut starts = Vec::with_capacity(places + 1);
        starts.push(0);
        let heading_of_choice = self.numbers_of(&tiles.offsets);
        for tile in 0..tiles.network.count() {
            let mut forward = [None::<Exit>; EIGHT.len()];
            for exit in tiles.network.exits_of(tile) {
                let heading = heading_of_choice[exit.choice as usize];
                if !matches!(forward[heading], Some(known) if known.cost <= exit.cost) {
                    let to = exit.to * count + heading as u32;
                    forward[heading] = Some(Exit { to, choice: FORWARD, cost: exit.cost });
                }
            }
            let east = tile as u32 * count;
            for heading in 0..count {
                if let Some(exit) = forward[heading as usize] {
                    exits.push(exit);
                }
                let left = east + (heading + count - 1) % count;
                let right = east + (heading + 1) % count;
                exits.push(Exit { to: left, choice: LEFT, cost: self.turn_cost });
                exits.push(Exit { to: right, choice: RIGHT, cost: self.turn_cost });
                starts.push(exits.len() as u32);
            }
        }
        let network = Network { exits, starts };
        Priced { network, offsets: self.offsets.to_vec(), move_choices: self.count() }
    }

    fn numbers_of(&self, offsets: &[(i32, i32)]) -> Box<[usize]> {
        let mut numbers = Vec::new();
        for offset in offsets {
            let number = self.offsets.iter().position(|heading| heading == offset);
            numbers.push(number.expect("`new` admits only moves along a heading"));
        }
        numbers.into_boxed_slice()
    }
}
