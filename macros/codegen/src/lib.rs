#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// The stages, in order. Each imports only those above it, and `pipeline` runs them.
mod description;

mod world;

mod solution;

mod layout;

mod rust;

mod bits;
mod error;
#[doc(hidden)]
pub mod front_end;
mod limits;
mod parallel;
mod pipeline;
mod table;
mod wording;

pub use description::{
    Edge, Graph, Grid, Hex, Key, KeyOrName, Move, Node, Point, Spot, Wrap, code,
};
pub use error::Error;
pub use table::Table;
