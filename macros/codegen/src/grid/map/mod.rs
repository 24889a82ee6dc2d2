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

pub(crate) use self::board::Board;
pub use self::key::Key;

/// In place of a landing cost: no move lands here.
pub(crate) const WALL: i64 = -1;
/// In place of a landing cost: past the end of a short row.
pub(crate) const GAP: i64 = -2;
