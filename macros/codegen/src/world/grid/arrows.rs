//! One-way tiles.

use super::spots;
use super::surface::Surface;
use crate::description::Spot;
use crate::description::moves::Direction;
use crate::description::spot::SpotPart;
use crate::error::{Culprit, Result, fail};
use crate::limits;

pub(super) struct Arrows {
    directions: usize,
    /// A bit for each position and direction: whether a place there covers an arrow against it.
    is_opposed: Box<[u8]>,
}

impl Arrows {
    /// `None` if no arrow is listed.
    pub fn new(
        surface: &Surface<'_>,
        directions: &[Direction],
        listed: &[(Spot, (i32, i32))],
    ) -> Result<Option<Self>> {
        if listed.is_empty() {
            return Ok(None);
        }
        limits::check_arrows(surface.costs.len(), directions.len())?;
        let tiles = tiles_of_each(surface, listed)?;
        let bits = surface.costs.len() * directions.len();
        let mut is_opposed = vec![0; bits.div_ceil(8)].into_boxed_slice();
        for (number, direction) in directions.iter().enumerate() {
            let mut opposing = Vec::new();
            for (arrow, &(_, (dx, dy))) in listed.iter().enumerate() {
                // The dot product is negative. Its two terms fit an `i64`, but their sum may not.
                if direction.dx * i64::from(dx) < -(direction.dy * i64::from(dy)) {
                    opposing.extend_from_slice(&tiles[arrow]);
                }
            }
            for corner in surface.footprint.corners_over(opposing) {
                let bit = corner as usize * directions.len() + number;
                is_opposed[bit / 8] |= 1 << (bit % 8);
            }
        }
        Ok(Some(Self { directions: directions.len(), is_opposed }))
    }

    /// Whether a step in a direction may neither leave the place at a position nor land on it.
    pub fn oppose(&self, position: usize, direction: usize) -> bool {
        let bit = position * self.directions + direction;
        self.is_opposed[bit / 8] & 1 << (bit % 8) != 0
    }
}

/// The positions that take each arrow, which is the first to name them.
fn tiles_of_each(surface: &Surface<'_>, listed: &[(Spot, (i32, i32))]) -> Result<Vec<Vec<u32>>> {
    const SUBJECT: &str = "an arrow is on";
    let mut is_taken = vec![false; surface.costs.len()].into_boxed_slice();
    let mut tiles_of_each = Vec::new();
    for (arrow, (spot, offset)) in listed.iter().enumerate() {
        if *offset == (0, 0) {
            fail!(
                Culprit::Arrow(arrow),
                "an arrow cannot be (0, 0), which points nowhere; give the way that traffic goes, \
                 such as (1, 0)"
            );
        }
        let mut tiles = Vec::new();
        for (part, culprit) in spots::parts(spot, SUBJECT)? {
            let open = spots::open_tiles(surface, part, *culprit, SUBJECT)?;
            check_flips(surface, part, *culprit, &is_taken)?;
            for position in open {
                if !is_taken[position as usize] {
                    is_taken[position as usize] = true;
                    tiles.push(position);
                }
            }
        }
        tiles_of_each.push(tiles);
    }
    Ok(tiles_of_each)
}

/// An editor shows a flipped tile's arrow pointing some other way than its key says.
fn check_flips(
    surface: &Surface<'_>,
    part: &SpotPart,
    culprit: Culprit,
    is_taken: &[bool],
) -> Result<()> {
    let SpotPart::Keys(keys) = part else { return Ok(()) };
    for position in surface.board.flipped_positions_of(keys, culprit)? {
        if !is_taken[position] && surface.tile_cost(position) >= 0 {
            fail!(
                culprit,
                "an arrow is on the tile {part}, which is flipped or rotated at {}, so it may \
                 point another way there; use a tile of its own for each way, or give that square \
                 an arrow before this one",
                surface.point(position)
            );
        }
    }
    Ok(())
}
