//! Stage 1: grids, graphs, map files and options, as the user gave them.

mod argument;
mod declaration;
mod graph;
mod graph_builder;
mod grid;
pub(crate) mod map;
pub(crate) mod moves;
mod options;
pub(crate) mod reserved;
pub(crate) mod rule;
pub(crate) mod spot;
pub(crate) mod syntax;

pub(crate) use self::declaration::{Declaration, Via};
pub use self::graph::{Edge, GraphDescription, Node};
pub use self::graph_builder::Graph;
pub(crate) use self::grid::OfMove;
pub use self::grid::{Grid, GridDescription, Point, Source, Way, Wrap};
pub use self::map::{Key, KeyOrName};
pub use self::moves::{Hex, Move};
pub use self::options::Options;
pub use self::spot::Spot;
pub use self::syntax::code;
