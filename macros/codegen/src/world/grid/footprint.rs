//! The block of tiles that a place covers. Its *corner* is the tile with the least x and y.

use super::window;
use crate::description::map::{Board, GAP, WALL};
use crate::error::{Culprit, Result, fail};

/// Ranks above every cost, so that a block's highest rank says what the block is.
const WALL_RANK: u64 = u64::MAX;
const GAP_RANK: u64 = u64::MAX - 1;

pub(super) struct Footprint {
    /// Along x and along y.
    axes: [Axis; 2],
}

struct Axis {
    /// The block's tiles along it.
    side: usize,
    /// The board's tiles along it.
    length: usize,
    /// From one position to the next along it.
    stride: usize,
    wraps: bool,
}

impl Footprint {
    pub fn new(size: Option<(i32, i32)>, board: &Board, wraps: [bool; 2]) -> Result<Self> {
        let (width, height) = size.unwrap_or((1, 1));
        if width < 1 || height < 1 || width as usize > board.width || height as usize > board.height
        {
            fail!(
                Culprit::Footprint,
                "the `footprint` is {width} x {height}, on a {} x {} board; make each side at \
                 least 1, and at most the board's",
                board.width,
                board.height
            );
        }
        let x = Axis { side: width as usize, length: board.width, stride: 1, wraps: wraps[0] };
        let y = Axis {
            side: height as usize,
            length: board.height,
            stride: board.width,
            wraps: wraps[1],
        };
        Ok(Self { axes: [x, y] })
    }

    pub fn width(&self) -> usize {
        self.axes[0].side
    }

    pub fn height(&self) -> usize {
        self.axes[1].side
    }

    pub fn is_one_tile(&self) -> bool {
        self.width() == 1 && self.height() == 1
    }

    fn long_axes(&self) -> impl Iterator<Item = &Axis> {
        self.axes.iter().filter(|axis| axis.side > 1)
    }

    /// Replaces each tile's cost by that of the block whose corner it is: `WALL` if the block has
    /// a wall, or else `GAP` if it has a gap or hangs off the board, or else its highest cost.
    pub fn spread_costs(&self, costs: &mut [i64]) {
        for axis in self.long_axes() {
            let lines_apart = if axis.stride == 1 { axis.length } else { 1 };
            for line in 0..costs.len() / axis.length {
                axis.spread_along(&mut costs[line * lines_apart..]);
            }
        }
    }

    /// The corners of the blocks that cover any of `tiles`, with room or not. Neither list repeats.
    pub fn corners_over(&self, mut tiles: Vec<u32>) -> Vec<u32> {
        for axis in self.long_axes() {
            let mut is_listed = vec![false; self.axes[0].length * self.axes[1].length];
            for &tile in &tiles {
                is_listed[tile as usize] = true;
            }
            for number in 0..tiles.len() {
                let mut position = tiles[number] as usize;
                for _ in 1..axis.side {
                    match axis.before(position) {
                        // A listed tile reaches further back, so no position is met twice.
                        Some(before) if !is_listed[before] => position = before,
                        _ => break,
                    }
                    tiles.push(position as u32);
                }
            }
        }
        tiles
    }
}

impl Axis {
    fn before(&self, position: usize) -> Option<usize> {
        match position / self.stride % self.length {
            0 => self.wraps.then_some(position + (self.length - 1) * self.stride),
            _ => Some(position - self.stride),
        }
    }

    /// Spreads the costs of the row or column that `costs` starts with.
    fn spread_along(&self, costs: &mut [i64]) {
        let mut ranks = Vec::with_capacity(self.length + self.side);
        for along in 0..self.length {
            ranks.push(match costs[along * self.stride] {
                WALL => WALL_RANK,
                GAP => GAP_RANK,
                cost => cost as u64,
            });
        }
        match self.wraps {
            true => ranks.extend_from_within(..self.side - 1),
            false => ranks.resize(self.length + self.side - 1, GAP_RANK),
        }
        let mut position = 0;
        for rank in window::maxima(&ranks, self.side) {
            costs[position] = match rank {
                WALL_RANK => WALL,
                GAP_RANK => GAP,
                cost => cost as i64,
            };
            position += self.stride;
        }
    }
}
