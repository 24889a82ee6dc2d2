//! A board with its edges joined. A *position* on it is `y * width + x`.

use crate::description::map::Board;
use crate::description::{Point, Wrap};

/// The position of what lies off the board.
pub(super) const OUTSIDE: usize = usize::MAX;

pub(super) struct Surface<'a> {
    pub board: &'a Board,
    pub width: i64,
    pub height: i64,
    /// Along x and along y.
    pub wraps: [bool; 2],
    kinds: &'a [u32],
    costs: &'a [i64],
}

impl<'a> Surface<'a> {
    pub fn new(board: &'a Board, wrap: Option<Wrap>) -> Self {
        let wraps = [Wrap::X, Wrap::Y].map(|axis| wrap == Some(axis) || wrap == Some(Wrap::Both));
        let (width, height) = (board.width as i64, board.height as i64);
        Self { board, width, height, wraps, kinds: &board.kinds, costs: &board.costs }
    }

    /// The cost of landing on a tile, which is negative unless the tile is open.
    #[inline(always)]
    pub fn cost(&self, position: usize) -> i64 {
        self.costs[self.kinds[position] as usize]
    }

    pub fn point(&self, position: usize) -> Point {
        Point { x: position as i64 % self.width, y: position as i64 / self.width }
    }

    #[inline(always)]
    pub fn contains(&self, x: i64, y: i64) -> bool {
        (x as u64) < self.width as u64 && (y as u64) < self.height as u64
    }

    /// The position of (x, y), across any edges that join.
    #[inline(always)]
    pub fn position(&self, x: i64, y: i64) -> usize {
        if self.contains(x, y) { (y * self.width + x) as usize } else { self.wrapped(x, y) }
    }

    fn wrapped(&self, x: i64, y: i64) -> usize {
        let x = if self.wraps[0] { x.rem_euclid(self.width) } else { x };
        let y = if self.wraps[1] { y.rem_euclid(self.height) } else { y };
        if self.contains(x, y) { (y * self.width + x) as usize } else { OUTSIDE }
    }

    pub fn open_positions(&self) -> Vec<u32> {
        let (mut positions, mut kinds, costs) = (Vec::new(), self.kinds, self.costs);
        while let [kind, ref rest @ ..] = *kinds {
            if costs[kind as usize] >= 0 {
                positions.push((self.kinds.len() - kinds.len()) as u32);
            }
            kinds = rest;
        }
        positions
    }
}
