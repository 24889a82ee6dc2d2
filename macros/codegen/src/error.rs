//! The one error type, and which part of a description it blames.

use std::fmt;

/// Why a table could not be made or written: the place, the cause and the fix.
///
/// `Debug` prints the same text as `Display`, so a build script can return it from `main`.
///
/// ```
/// use hoptable_codegen::{Grid, Move};
///
/// let error = Grid::new(3, 3).moves([Move::KNIGHT]).solve("Tiny").unwrap_err();
/// assert!(error.to_string().starts_with("no route from (0, 0) to (1, 1)"));
/// ```
#[derive(Clone)]
pub struct Error {
    culprit: Culprit,
    message: String,
}

/// The part of a description that the macros underline. Numbers count in listed order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// The table as a whole.
    Table,
    /// The size, map or map file.
    Board,
    /// A row of an inline map.
    Row(usize),
    /// The list of moves.
    Moves,
    /// One move.
    Move(usize),
    /// The list of tiles.
    Tiles,
    /// One tile key.
    Tile(usize),
    /// The cost rule.
    Rule,
    /// One operator of the cost rule, by its tag.
    Operator(usize),
    /// `reachable_from`.
    ReachableFrom,
    /// `algebraic`.
    Algebraic,
    /// `section`.
    Section,
    /// One node of a graph.
    Node(usize),
    /// Part of one edge.
    Edge(usize, EdgePart),
}

/// A part of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgePart {
    /// Its target.
    To,
    /// Its cost.
    Cost,
    /// Its move.
    Via,
    /// Its move for the way back.
    Back,
}

impl Error {
    pub(crate) fn new(culprit: Culprit, message: String) -> Self {
        Self { culprit, message }
    }

    #[doc(hidden)]
    pub fn culprit(&self) -> Culprit {
        self.culprit
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns an error that blames a [`Culprit`].
macro_rules! fail {
    ($culprit:expr, $($message:tt)+) => {
        return Err($crate::Error::new($culprit, format!($($message)+)))
    };
}
pub(crate) use fail;
