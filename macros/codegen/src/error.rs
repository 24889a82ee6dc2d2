//! The one error type, and which part of a description it blames.

use std::fmt;

/// Why a table could not be made or written: the place, the cause and the fix.
///
/// An error from `solve` ends with the table's name. `Debug` prints the same text as `Display`, so
/// a build script can return it from `main`.
///
/// ```
/// use hoptable_codegen::{Grid, Move};
///
/// let error = Grid::new(3, 3).moves([Move::KNIGHT]).solve("Tiny").unwrap_err();
/// assert!(error.to_string().starts_with("no route from (0, 0) to (1, 1)"));
/// ```
#[derive(Clone)]
pub struct Error {
    pub(crate) culprit: Culprit,
    message: String,
    /// The same with advice in the builders' syntax, if that differs.
    for_builder: Option<String>,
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
    /// A token that the macro tagged: an operator of the cost rule, or part of a spot.
    Tagged(usize),
    /// The list of goals.
    Goals,
    /// One goal's name.
    Goal(usize),
    /// The node that one entry of a graph's goals names.
    GoalNode(usize),
    /// One mark's name.
    Mark(usize),
    /// One link.
    Link(usize),
    /// One cut.
    Cut(usize),
    /// `neighbors`.
    Neighbors,
    /// `algebraic`.
    Algebraic,
    /// `turn`.
    Turn,
    /// `footprint`.
    Footprint,
    /// The list of arrows.
    Arrows,
    /// One arrow's direction.
    Arrow(usize),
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
        Self { culprit, message, for_builder: None }
    }

    /// Ends the message with advice, in the syntax of whichever interface is in use.
    pub(crate) fn advising(self, in_macro: &str, in_builder: &str) -> Self {
        let for_builder = Some(format!("{}; {in_builder}", self.message));
        Self { message: format!("{}; {in_macro}", self.message), for_builder, ..self }
    }

    /// The error as a builder reports it, with no tokens to show which table is meant.
    pub(crate) fn of_builder(self, table: &str) -> Self {
        let message = self.for_builder.unwrap_or(self.message);
        Self::new(self.culprit, format!("{message} (in the table `{table}`)"))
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

/// Returns an error that blames a [`Culprit`]. After a `;` come two pieces of advice: for the macros
/// and for the builders. Each text may name variables in braces.
macro_rules! fail {
    ($culprit:expr, $cause:literal $(, $argument:expr)*; $in_macro:literal, $in_builder:literal $(,)?) => {
        return Err($crate::Error::new($culprit, format!($cause $(, $argument)*))
            .advising(&format!($in_macro), &format!($in_builder)))
    };
    ($culprit:expr, $($message:tt)+) => {
        return Err($crate::Error::new($culprit, format!($($message)+)))
    };
}
pub(crate) use fail;
