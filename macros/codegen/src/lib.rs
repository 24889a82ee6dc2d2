#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// Data flows one way: description (`grid`, `graph`) -> `network` -> `solve` -> `pack` -> `emit`.
mod emit;
mod error;
mod graph;
mod grid;
mod limits;
mod network;
mod options;
mod pack;
mod parallel;
mod solve;
mod source;
mod syntax;
mod table;

pub use error::Error;
pub use graph::{Edge, Graph, Node};
pub use grid::{Grid, Key, Move, Point, Wrap};
pub use syntax::code;
pub use table::Table;

/// What `hoptable-macros` needs beyond the builders. It may change in any release.
#[doc(hidden)]
pub mod front_end {
    pub use crate::emit::stub::{enum_stub, type_stub};
    pub use crate::error::{Culprit, EdgePart};
    pub use crate::grid::rule::{Operator, Rule};
    pub use crate::limits::check_rule_depth;
    pub use crate::options::Options;
}
