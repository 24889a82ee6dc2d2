//! A rectangle of tiles.

use super::WALL;
use super::key::{Key, KeyOrName};
use super::outline::Outline;
#[cfg(feature = "tiled")]
use super::tmx::{Reach, Squares};
use crate::error::{Culprit, Result, fail};
use crate::limits;

pub(crate) struct Board {
    pub width: usize,
    pub height: usize,
    /// For each position, `y * width + x`, an index into `costs`.
    pub kinds: Vec<u32>,
    /// For each kind, the cost of landing on it, `WALL` or `GAP`. Several may cost the same.
    pub costs: Vec<i64>,
    /// For each kind, its character or id. A closure's kinds have none.
    keys: Vec<Key>,
    /// Only a text map can be ragged or have stray spaces.
    pub(super) outline: Option<Outline>,
    /// A Tiled map's keys, in place of `keys`.
    #[cfg(feature = "tiled")]
    pub(super) squares: Option<Squares>,
}

impl Board {
    /// A board with no kinds yet, where every tile is of the kind that will be added first.
    pub(super) fn new(width: usize, height: usize) -> Result<Self> {
        limits::check_area(width, height)?;
        let kinds = vec![0; width * height];
        Ok(Self {
            width,
            height,
            kinds,
            costs: Vec::new(),
            keys: Vec::new(),
            outline: None,
            #[cfg(feature = "tiled")]
            squares: None,
        })
    }

    pub(super) fn add_kind(&mut self, key: Key, cost: i64) -> u32 {
        self.costs.push(cost);
        self.keys.push(key);
        self.costs.len() as u32 - 1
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
        let mut board = Self::new(width as usize, height as usize)?;
        // Each run of equal costs is a kind, since no key needs to find them again.
        let mut run = None;
        for (position, kind) in board.kinds.iter_mut().enumerate() {
            let x = position as i32 % width;
            let y = position as i32 / width;
            let cost = match tile(x, y) {
                Some(cost @ ..0) => fail!(
                    Culprit::Board,
                    "the tile at ({x}, {y}) has a negative cost, {cost}; use 0 or more"
                ),
                Some(cost) => cost,
                None => WALL,
            };
            *kind = match run {
                Some((run_cost, run_kind)) if run_cost == cost => run_kind,
                _ => {
                    board.costs.push(cost);
                    board.costs.len() as u32 - 1
                }
            };
            run = Some((cost, *kind));
        }
        Ok(board)
    }

    /// Every tile, open or wall, that one of a spot's `keys` matches, in ascending order.
    pub fn positions_of(&self, keys: &[KeyOrName], culprit: Culprit) -> Result<Vec<usize>> {
        check_spot_keys(keys, culprit)?;
        #[cfg(feature = "tiled")]
        if let Some(squares) = &self.squares {
            return squares.positions(keys, culprit, Reach::Everything);
        }
        let keys = unnamed(keys, culprit)?;
        Ok(self.positions_where(&|tile| keys.iter().any(|key| key.matches(tile))))
    }

    /// Those of [`Self::positions_of`] where Tiled flipped or rotated the tile, and `keys` name
    /// only its unflipped self.
    pub fn flipped_positions_of(&self, keys: &[KeyOrName], culprit: Culprit) -> Result<Vec<usize>> {
        #[cfg(feature = "tiled")]
        if let Some(squares) = &self.squares {
            return squares.positions(keys, culprit, Reach::FlippedTiles);
        }
        let keys = unnamed(keys, culprit)?;
        Ok(self.positions_where(&|tile| {
            keys.iter().any(|key| key.matches(tile)) && !keys.iter().any(|key| key.holds(tile))
        }))
    }

    fn positions_where(&self, is_wanted: &dyn Fn(Key) -> bool) -> Vec<usize> {
        let mut is_kind_wanted = vec![false; self.costs.len()];
        for (kind, &key) in self.keys.iter().enumerate() {
            is_kind_wanted[kind] = is_wanted(key);
        }
        positions_of_kinds(&self.kinds, &is_kind_wanted)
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

/// Each spot scans up to a million tiles, where an iterator would take several times as long.
fn positions_of_kinds(kinds: &[u32], is_wanted: &[bool]) -> Vec<usize> {
    let mut positions = Vec::new();
    let mut position = 0;
    while position < kinds.len() {
        if is_wanted[kinds[position] as usize] {
            positions.push(position);
        }
        position += 1;
    }
    positions
}

/// Beside a key that does occur, one that can match nothing would pass unseen.
fn check_spot_keys(keys: &[KeyOrName], culprit: Culprit) -> Result<()> {
    for key in keys {
        match key {
            KeyOrName::Key(Key::Other) => {
                fail!(culprit, "`_` cannot be part of a spot; name the keys that you mean")
            }
            KeyOrName::Key(key) => key.check_range(culprit)?,
            KeyOrName::Name(_) => {}
        }
    }
    Ok(())
}

fn unnamed(keys: &[KeyOrName], culprit: Culprit) -> Result<Vec<Key>> {
    let mut unnamed = Vec::new();
    for key in keys {
        unnamed.push(key.unnamed(culprit)?);
    }
    Ok(unnamed)
}
