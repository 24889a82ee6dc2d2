//! Turns a closure, inline rows or a map file into a [`Board`].

mod board;
mod csv;
mod file;
mod key;
mod kinds;
mod legend;
mod moving_ai;
mod origin;
mod outline;
mod scan;
mod text;

use std::path::Path;

pub(crate) use self::board::Board;
pub use self::key::Key;

use self::legend::Tiles;
use crate::error::Result;

/// In place of a landing cost: no move lands here.
pub(crate) const WALL: i64 = -1;
/// In place of a landing cost: past the end of a short row.
pub(crate) const GAP: i64 = -2;

impl Board {
    /// An inline map. If `is_flipped`, its last row is y = 0.
    pub fn from_rows(rows: &[String], tiles: &Tiles, is_flipped: bool) -> Result<Self> {
        text::inline(rows, tiles, is_flipped)
    }

    /// The map file at `path`, which the user called `given`.
    pub fn read(path: &Path, given: &Path, tiles: &Tiles, is_flipped: bool) -> Result<Self> {
        file::read(path, given, tiles, is_flipped)
    }
}
