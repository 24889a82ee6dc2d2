//! A grid's own tables: coordinates, and the offset of each move.

mod board;
mod counted;
mod landings;
mod listed;
mod strided;
mod tiles;

pub(crate) use self::board::Board;
pub(crate) use self::counted::Counted;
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
pub(crate) const LANDINGS_READER: &str = include_str!("landings.rs");
pub(crate) const LISTED_READER: &str = include_str!("listed.rs");
pub(crate) const STRIDED_READER: &str = include_str!("strided.rs");

pub(crate) struct GridTables {
    pub board: Board,
    /// Absent if no query goes by the number of a move.
    pub moves: Option<Moves>,
    pub neighbors: Option<Neighbors>,
    /// Present if the tables are folded in the plane.
    pub numbering: Option<Numbering>,
}

pub(crate) struct Moves {
    /// Each move's dx and dy, as the bits of an `i32`.
    pub offsets: (Cells, Cells),
    pub landings: Landings,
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
        let board = Board { width: grid.width, height: grid.height, tiles };
        let moves = (has_choices || options.neighbors).then(|| Moves::encode(grid, &board));
        let neighbors = options.neighbors.then(|| Neighbors::encode(&world.network, grid, surface));
        Self { board, moves, neighbors, numbering: surface.map(Numbering::encode) }
    }

    /// Where a route's move leads.
    pub(super) fn step(&self, from: u32, choice: u32) -> Option<u32> {
        self.moves.as_ref()?.landings.get(&self.board, from, choice, true)
    }

    pub(super) fn offset_tables(&self) -> Vec<&Cells> {
        self.moves.as_ref().map_or(Vec::new(), |moves| vec![&moves.offsets.0, &moves.offsets.1])
    }

    /// Those that `Landings::get` reads.
    pub(super) fn landing_tables(&self) -> Vec<&Cells> {
        let mut tables = self.board.tiles.tables();
        if let Some(Moves { landings, .. }) = &self.moves {
            tables.extend([&landings.along.0, &landings.along.1]);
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
            tables.extend(numbering.tables());
        }
        tables
    }
}

impl Moves {
    pub(super) fn encode(grid: &Geometry, board: &Board) -> Self {
        let mut dx = Vec::new();
        let mut dy = Vec::new();
        for offset in &grid.offsets {
            dx.push(offset.0);
            dy.push(offset.1);
        }
        let [wraps_x, wraps_y] = grid.wraps;
        let along = |name: &str, deltas: &[i32], wraps: bool, side: u32| {
            if !wraps {
                return signed(name, deltas);
            }
            let forward: Vec<_> =
                deltas.iter().map(|delta| delta.rem_euclid(side as i32)).collect();
            signed(&format!("WRAPPED_{name}"), &forward)
        };
        let stride = match &board.tiles {
            Tiles::Strided(strided) if !wraps_x && !wraps_y => Some(strided.stride),
            _ => None,
        };
        let along = (along("DX", &dx, wraps_x, grid.width), along("DY", &dy, wraps_y, grid.height));
        let landings = Landings { along, wraps: (wraps_x, wraps_y), stride };
        Self { offsets: (signed("DX", &dx), signed("DY", &dy)), landings }
    }
}

/// Packed if that makes it a number in the code, and otherwise in whole bytes.
fn signed(name: &str, deltas: &[i32]) -> Cells {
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
    writer.finish(name)
}
