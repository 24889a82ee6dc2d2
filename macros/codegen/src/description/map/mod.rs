//! Turns a closure, inline rows or a map file into a [`Board`].

mod board;
mod csv;
mod file;
mod key;
mod legend;
mod lines;
mod lookalikes;
mod moving_ai;
mod origin;
mod outline;
mod path;
mod text;
#[cfg(feature = "tiled")]
mod tmx;

pub(crate) use self::board::Board;
pub use self::key::{Key, KeyOrName};
pub(crate) use self::path::Watched;

use super::{GridDescription, Source};
use crate::error::{Culprit, Result, fail};

/// In place of a landing cost: no move lands here.
pub(crate) const WALL: i64 = -1;
/// In place of a landing cost: past the end of a short row.
pub(crate) const GAP: i64 = -2;

/// The grid's tiles. Each file is added to `watched` before it is read, so after an error too.
pub(crate) fn board(grid: &mut GridDescription<'_>, watched: &mut Watched) -> Result<Board> {
    let board = match grid.source.take() {
        None => fail!(
            Culprit::Board,
            "the grid has no board; give one of `size = (8, 8)`, `map = [...]` and `map_file = \
             \"...\"`"
        ),
        Some(Source::Closure(..)) if !grid.tiles.is_empty() => fail!(
            Culprit::Tiles,
            "`tiles` explains a map, and this grid has only a size";
            "remove it, or give a map",
            "remove each `.tile` and `.wall`, or start from a map"
        ),
        Some(Source::Closure(width, height, mut tile)) => Board::from_fn(width, height, &mut tile)?,
        Some(Source::Rows(rows)) => text::inline(&rows, &grid.tiles, grid.algebraic)?,
        Some(Source::File(given)) => file::read(&given, grid, watched)?,
    };
    if grid.algebraic && board.width > 26 {
        fail!(
            Culprit::Algebraic,
            "the grid has {} files, and `algebraic` names at most 26, a to z; remove it, and use \
             `at(x, y)`",
            board.width
        );
    }
    Ok(board)
}
