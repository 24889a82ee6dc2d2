// These link targets come first, and so replace the README's file names.
#![doc = include_str!("manual_links.md")]
// The examples there and in the manual use the macros.
#![cfg_attr(any(feature = "macros", not(doctest)), doc = include_str!("../README.md"))]
#![no_std]
#![forbid(unsafe_code)]

// Lets the built-in tables name the traits as users' tables do.
extern crate self as hoptable;

mod knights;
mod level;
#[cfg(all(doc, any(feature = "macros", not(doctest))))]
pub mod manual;
pub mod picture;
mod traits;

pub use knights::{
    CostlyKnight, CostlyKnightPointError, Knight, KnightPointError, ParseCostlyKnightError,
    ParseKnightError,
};
pub use level::{IsLevel, IsWalkableLevel, Level, Target, WalkableLevel};
pub use traits::{Goal, GridMoves, GridPlace, Hex, Neighbors, Place, Routed, TiedSteps};

/// Turns a unit struct into the open tiles of a board or map, with their routes worked out.
///
/// ```
/// #[hoptable::grid(
///     map = ["..#..",
///            ".~#..",
///            "....."],
///     tiles = { '.': 1, '~': 3, '#': wall },
///     moves = [orthogonal: 70, diagonal: 99],
/// )]
/// pub struct Floor;
///
/// const DOCK: Floor = Floor::at(4, 0).unwrap();
/// assert_eq!(Floor::at(3, 1).unwrap().distance_to(DOCK), 99);
/// ```
///
/// [`manual::grids`] explains the options, and [`manual::tables`] what the type can do. For a large
/// map see [`manual::goals`]; for teleporters, thin walls and hexagons, [`manual::levels`].
///
#[cfg(feature = "macros")]
pub use hoptable_macros::grid;

/// Works out the routes between the variants of a `Copy` enum without fields.
///
/// ```
/// #[derive(Clone, Copy, hoptable::Graph)]
/// #[graph(via = bool, undirected)]
/// enum Lamp {
///     #[edge(to = Dim, via = true, back = false)]
///     Off,
///     #[edge(to = Bright, via = true, back = false, cost = 4)]
///     Dim,
///     Bright,
/// }
///
/// assert_eq!(Lamp::Bright.distance_to(Lamp::Off), 5);
/// assert!(Lamp::Bright.moves_to(Lamp::Off).eq([false, false]));
/// ```
///
/// [`manual::graphs`] explains the options, and [`manual::tables`] what the enum can do. For routes
/// to a few chosen variants only, see [`manual::goals`].
///
#[cfg(feature = "macros")]
pub use hoptable_macros::Graph;
