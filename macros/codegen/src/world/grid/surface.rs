//! A board as a traveller finds it: its edges joined, and each tile standing for the block that a
//! place there would cover. A *position* on it is `y * width + x`.

use super::footprint::Footprint;
use crate::description::map::{Board, GAP};
use crate::description::moves::{AROUND, Direction, Gait};
use crate::description::{GridDescription, Hex, Point, Wrap};
use crate::error::{Culprit, Result, fail};

/// The position of what lies off the board.
pub(super) const OUTSIDE: usize = usize::MAX;

pub(super) struct Surface<'a> {
    pub board: &'a Board,
    pub width: i64,
    pub height: i64,
    /// Along x and along y.
    pub wraps: [bool; 2],
    pub hex: Option<Hex>,
    pub footprint: Footprint,
    /// The cost of landing on each position, which is negative unless a place fits there.
    pub costs: Box<[i64]>,
}

impl<'a> Surface<'a> {
    pub fn new(
        board: &'a Board,
        grid: &GridDescription<'_>,
        directions: &[Direction],
    ) -> Result<Self> {
        let wraps = [
            matches!(grid.wrap, Some(Wrap::X | Wrap::Both)),
            matches!(grid.wrap, Some(Wrap::Y | Wrap::Both)),
        ];
        let hex = hex_layout(board, wraps, directions)?;
        let footprint = Footprint::new(grid.footprint, board, wraps)?;
        let mut costs = tile_costs(&board.kinds, &board.costs);
        footprint.spread_costs(&mut costs);
        let width = board.width as i64;
        let height = board.height as i64;
        Ok(Self { board, width, height, wraps, hex, footprint, costs })
    }

    /// Whether a place fits at a position, which may be `OUTSIDE`.
    #[inline(always)]
    pub fn has_room(&self, position: usize) -> bool {
        position != OUTSIDE && self.costs[position] >= 0
    }

    /// The cost of the one tile at a position, whatever the footprint.
    pub fn tile_cost(&self, position: usize) -> i64 {
        self.board.costs[self.board.kinds[position] as usize]
    }

    #[inline(always)]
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

    pub fn positions_with_room(&self) -> Vec<u32> {
        let mut positions = Vec::new();
        for position in 0..self.costs.len() {
            if self.costs[position] >= 0 {
                positions.push(position as u32);
            }
        }
        positions
    }

    /// Whether a direction applies at a point, whatever it would land on.
    #[inline(always)]
    pub fn can_set_out(&self, Point { x, y }: Point, direction: &Direction) -> bool {
        match direction.gait {
            Gait::Squeeze => {
                self.has_room(self.position(x + direction.dx, y))
                    && self.has_room(self.position(x, y + direction.dy))
            }
            Gait::Hex(layout) => layout.touches((x, y), (direction.dx, direction.dy)),
            Gait::Jump | Gait::Leap | Gait::Slide => true,
        }
    }

    /// Visits the positions of the tiles that share a side with one.
    pub fn for_each_side(&self, position: usize, visit: &mut dyn FnMut(usize)) {
        let Point { x, y } = self.point(position);
        for &(dx, dy) in &AROUND {
            let shares_a_side = match self.hex {
                Some(layout) => layout.touches((x, y), (dx, dy)),
                None => dx == 0 || dy == 0,
            };
            let other = self.position(x + dx, y + dy);
            if shares_a_side && other != OUTSIDE {
                visit(other);
            }
        }
    }

    /// Refuses a move to a position whose cost is `GAP`, if only the map's ragged edge stops it.
    pub fn check_gap(&self, from: usize, to: usize) -> Result<()> {
        let corner = self.point(to);
        let last_x = corner.x + self.footprint.width() as i64 - 1;
        let last_y = corner.y + self.footprint.height() as i64 - 1;
        if self.position(last_x, last_y) == OUTSIDE {
            return self.board.check_entry(from, last_x, last_y);
        }
        for y in corner.y..=last_y {
            for x in corner.x..=last_x {
                let position = self.position(x, y);
                if self.tile_cost(position) == GAP {
                    let gap = self.point(position);
                    return self.board.check_entry(from, gap.x, gap.y);
                }
            }
        }
        Ok(())
    }
}

fn tile_costs(kinds: &[u32], cost_of_kind: &[i64]) -> Box<[i64]> {
    let mut costs = vec![0; kinds.len()].into_boxed_slice();
    for position in 0..kinds.len() {
        costs[position] = cost_of_kind[kinds[position] as usize];
    }
    costs
}

/// The layout of the first `hex` move, once all of them fit the wrapping.
fn hex_layout(board: &Board, wraps: [bool; 2], directions: &[Direction]) -> Result<Option<Hex>> {
    let mut first = None;
    for direction in directions {
        let Gait::Hex(layout) = direction.gait else { continue };
        let (wraps, count, lines) = match layout.staggers_rows() {
            true => (wraps[1], board.height, "rows"),
            false => (wraps[0], board.width, "columns"),
        };
        if wraps && count % 2 == 1 {
            fail!(
                Culprit::Move(direction.listed),
                "`hex({layout})` cannot wrap over {count} {lines}, since the stagger would not \
                 match where the edges join; use an even number of {lines}"
            );
        }
        first = first.or(Some(layout));
    }
    Ok(first)
}
