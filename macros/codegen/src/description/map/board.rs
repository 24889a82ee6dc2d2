//! A rectangle of tiles.

use super::WALL;
use super::key::{Key, KeyOrName};
use super::kinds::{Kinds, UNSEEN};
use super::outline::Outline;
use crate::error::{Culprit, Result, fail};
use crate::limits;

pub(crate) struct Board {
    pub width: usize,
    pub height: usize,
    /// For each position, `y * width + x`, an index into `costs`.
    pub kinds: Vec<u32>,
    /// For each kind, the cost of landing on it, `WALL` or `GAP`. Every kind is on the board, and
    /// several may cost the same.
    pub costs: Vec<i64>,
    /// For each kind, its character or id, or else `Key::Other`.
    keys: Vec<Key>,
    /// Only a text map can be ragged or have stray spaces.
    pub(super) outline: Option<Outline>,
}

impl Board {
    pub(super) fn new(width: usize, kinds: Vec<u32>, Kinds { costs, keys, .. }: Kinds) -> Self {
        Self { width, height: kinds.len() / width, kinds, costs, keys, outline: None }
    }

    /// `tile(x, y)` is the cost of landing there, or `None` for a wall.
    pub fn from_fn(
        width: i32,
        height: i32,
        tile: &mut dyn FnMut(i32, i32) -> Option<i64>,
    ) -> Result<Self> {
        if width < 1 || height < 1 {
            fail!(
                Culprit::Board,
                "the size is {width} x {height}, which has no tiles; make both at least 1"
            );
        }
        limits::check_area(width as usize, height as usize)?;
        let (mut kinds, mut known) = (vec![0; width as usize * height as usize], Kinds::new());
        let (mut unfilled, mut x, mut y) = (kinds.as_mut_slice(), 0, 0);
        let (mut last_cost, mut kind) = (i64::MIN, UNSEEN);
        while let [slot, rest @ ..] = unfilled {
            let cost = match tile(x, y) {
                Some(cost @ ..0) => fail!(
                    Culprit::Board,
                    "the tile at ({x}, {y}) has a negative cost, {cost}; use 0 or more"
                ),
                Some(cost) => cost,
                None => WALL,
            };
            if cost != last_cost {
                last_cost = cost;
                kind = match known.find(cost) {
                    UNSEEN => known.add(cost, Key::Other, cost),
                    kind => kind,
                };
            }
            *slot = kind;
            unfilled = rest;
            x += 1;
            if x == width {
                (x, y) = (0, y + 1);
            }
        }
        Ok(Self::new(width as usize, kinds, known))
    }

    /// Every tile, open or wall, that one of a spot's `keys` matches, in ascending order.
    pub fn positions_of(&self, keys: &[KeyOrName], culprit: Culprit) -> Result<Vec<usize>> {
        let keys = spot_keys(keys, culprit)?;
        Ok(self.positions_where(&|tile| keys.iter().any(|key| key.matches(tile))))
    }

    /// Those of [`Self::positions_of`] where Tiled flipped or rotated the tile, and `keys` name
    /// only its unflipped self.
    pub fn flipped_positions_of(&self, keys: &[KeyOrName], culprit: Culprit) -> Result<Vec<usize>> {
        let keys = spot_keys(keys, culprit)?;
        Ok(self.positions_where(&|tile| {
            keys.iter().any(|key| key.matches(tile)) && !keys.iter().any(|key| key.holds(tile))
        }))
    }

    fn positions_where(&self, is_wanted: &dyn Fn(Key) -> bool) -> Vec<usize> {
        let is_wanted: Vec<_> = self.keys.iter().map(|&tile| is_wanted(tile)).collect();
        let (is_wanted, kinds) = (is_wanted.as_slice(), self.kinds.as_slice());
        let (mut positions, mut position) = (Vec::new(), 0);
        while position < kinds.len() {
            if is_wanted[kinds[position] as usize] {
                positions.push(position);
            }
            position += 1;
        }
        positions
    }

    /// Refuses a move from the position `from` to (x, y) if the map leaves that tile in doubt:
    /// a gap on the board, or a stray space off it.
    pub fn check_entry(&self, from: usize, x: i64, y: i64) -> Result<()> {
        let Some(outline) = &self.outline else { return Ok(()) };
        let from = ((from % self.width) as i64, (from / self.width) as i64);
        if 0 <= x && x < self.width as i64 && 0 <= y && y < self.height as i64 {
            outline.check_inside(from, (x, y))
        } else {
            outline.check_outside(from, (x, y))
        }
    }
}

/// Beside a key that does occur, one that can match nothing would pass unseen.
fn spot_keys(keys: &[KeyOrName], culprit: Culprit) -> Result<Vec<Key>> {
    let mut checked = Vec::new();
    for key in keys {
        let key = key.unnamed(culprit)?;
        if key == Key::Other {
            fail!(culprit, "`_` cannot be part of a spot; name the keys that you mean");
        }
        key.check_range(culprit)?;
        checked.push(key);
    }
    Ok(checked)
}
