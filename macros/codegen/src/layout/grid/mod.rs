//! A grid's own tables: coordinates, and the offset of each move.

mod board;
mod counted;
mod drive;
mod headings;
mod landings;
mod listed;
mod strided;
mod tiles;

pub(crate) use self::board::Board;
pub(crate) use self::counted::Counted;
pub(crate) use self::headings::Headings;
pub(crate) use self::landings::Landings;
pub(crate) use self::listed::Listed;
pub(crate) use self::strided::Strided;
pub(crate) use self::tiles::Tiles;
use super::cells::{self, Cells, Writer};
use super::neighbors::Neighbors;
use super::plane::{Numbering, Surface};
use crate::description::Options;
use crate::world::{Geometry, World};

pub(crate) const BOARD_READER: &str = include_str!("board.rs");
pub(crate) const COUNTED_READER: &str = include_str!("counted.rs");
pub(crate) const DRIVE_READER: &str = include_str!("drive.rs");
pub(crate) const HEADINGS_READER: &str = include_str!("headings.rs");
pub(crate) const LANDINGS_READER: &str = include_str!("landings.rs");
pub(crate) const LISTED_READER: &str = include_str!("listed.rs");
pub(crate) const STRIDED_READER: &str = include_str!("strided.rs");

pub(crate) struct GridTables {
    pub board: Board,
    /// Each move's dx and dy, as the bits of an `i32`. With `turn`, each heading's.
    pub offsets: Option<(Cells, Cells)>,
    /// Absent if no query asks where a numbered move leads.
    pub landings: Option<Landings>,
    pub headings: Option<Headings>,
    pub neighbors: Option<Neighbors>,
    /// Present if the tables are folded in the plane.
    pub numbering: Option<Numbering>,
}

impl GridTables {
    pub(super) fn encode(
        world: &World,
        grid: &Geometry,
        options: &Options,
        surface: Option<&Surface>,
        has_choices: bool,
    ) -> Self {
        let tiles = match surface {
            Some(surface) => Tiles::Strided(Strided::new(1 << surface.x_bits, grid.height)),
            None => Tiles::encode(grid, options.compact || world.goals.is_some()),
        };
        let heading_bits = grid.headings().ilog2();
        let board = Board { width: grid.width, height: grid.height, heading_bits, tiles };
        let headings = grid.turn.map(|_| Headings { bits: heading_bits });
        let landings = (has_choices || options.neighbors).then(|| Landings::encode(grid, &board));
        let has_offsets = landings.is_some() || headings.is_some();
        Self {
            board,
            offsets: has_offsets.then(|| (along(grid, 0, false), along(grid, 1, false))),
            landings,
            headings,
            neighbors: options.neighbors.then(|| Neighbors::encode(&world.network, grid, surface)),
            numbering: surface.map(Numbering::encode),
        }
    }

    /// Where a route's move leads.
    pub(super) fn step(&self, from: u32, choice: u32) -> Option<u32> {
        let landings = self.landings.as_ref()?;
        match &self.headings {
            Some(headings) => drive::drive((&self.board, landings, headings), from, choice),
            None => landings.get(&self.board, from, choice, true),
        }
    }

    pub(super) fn offset_tables(&self) -> Vec<&Cells> {
        self.offsets.as_ref().map_or(Vec::new(), |(dx, dy)| vec![dx, dy])
    }

    /// Those that `Landings::get` reads.
    pub(super) fn landing_tables(&self) -> Vec<&Cells> {
        let mut tables = self.board.tiles.tables();
        if let Some(Landings { along, .. }) = &self.landings {
            tables.extend([&along.0, &along.1]);
        }
        tables
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        let mut tables = self.offset_tables();
        tables.extend(self.landing_tables());
        if let Some(neighbors) = &self.neighbors {
            tables.extend(neighbors.tables());
        }
        if let Some(numbering) = &self.numbering {
            tables.extend(numbering.tiles.tables());
        }
        tables
    }
}

impl Landings {
    pub(super) fn encode(grid: &Geometry, board: &Board) -> Self {
        let [wraps_x, wraps_y] = grid.wraps;
        let stride = match &board.tiles {
            Tiles::Strided(strided) if !wraps_x && !wraps_y => Some(strided.stride),
            _ => None,
        };
        Self {
            along: (along(grid, 0, wraps_x), along(grid, 1, wraps_y)),
            wraps: (wraps_x, wraps_y),
            stride,
        }
    }
}

/// Each offset's part along one axis, and if `is_wrapped`, modulo that side. The cells are packed
/// if that makes them a number in the code.
fn along(grid: &Geometry, axis: usize, is_wrapped: bool) -> Cells {
    let side = [grid.width, grid.height][axis] as i32;
    let mut deltas = Vec::new();
    for &(dx, dy) in &grid.offsets {
        let delta = [dx, dy][axis];
        deltas.push(if is_wrapped { delta.rem_euclid(side) } else { delta });
    }
    let least = deltas.iter().copied().min().unwrap_or(0);
    let spread = deltas.iter().copied().max().unwrap_or(0).abs_diff(least);
    let mut bits = cells::packed_bits(spread);
    if Cells::size(deltas.len(), bits) > 4 {
        bits = cells::whole_bits(spread);
    }
    let mut writer = Writer::new(deltas.len(), bits, least.cast_unsigned());
    for delta in deltas {
        writer.write(&[delta.cast_unsigned()]);
    }
    writer.finish(&format!("{}{}", if is_wrapped { "WRAPPED_" } else { "" }, ["DX", "DY"][axis]))
}
