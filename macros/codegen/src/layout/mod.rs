//! Stage 4: byte arrays, in the encodings that the options call for.
//!
//! Each encoding has a *reader*: a small file with its struct and the `const fn`s that read it.
//! `Table` calls those, and the next stage pastes the same files into users' crates.

pub(crate) mod cells;
pub(crate) mod choices;
mod encoder;
pub(crate) mod fold;
pub(crate) mod form;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod matrix;
pub(crate) mod neighbors;
mod palette;
pub(crate) mod plane;
pub(crate) mod ranked;
pub(crate) mod sizes;
pub(crate) mod steps;
mod style;
#[cfg(test)]
mod tests;
mod values;
mod wrapped;

use self::choices::Choices;
use self::encoder::Encoder;
use self::graph::GraphTables;
use self::grid::GridTables;
use self::matrix::Matrix;
use self::plane::{Numbering, Plane};
use self::steps::Steps;
use self::style::Style;
use crate::description::Options;
use crate::solution::Solution;
use crate::world::World;

pub(crate) const WRAPPED_READER: &str = include_str!("wrapped.rs");

pub(crate) struct Layout {
    pub max_distance: u32,
    /// Whether every place has a route to every goal.
    pub is_complete: bool,
    pub is_all_pairs: bool,
    pub is_compact: bool,
    pub has_routes: bool,
    pub distances: Matrix,
    /// With these, there are no `choices`.
    pub steps: Option<Steps>,
    /// The number of each route's first move: on a grid among the offsets, and on a graph among the
    /// node's edges.
    pub choices: Option<Choices>,
    pub places: Places,
}

pub(crate) enum Places {
    Grid(Box<GridTables>),
    Graph(Box<GraphTables>),
}

/// How `route_to` and `moves_to` tell that there is no route at all.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RouteTest {
    Needless,
    /// The place is not the goal, and yet has no step.
    ByStep,
    /// The choice is this one.
    ByChoice(u32),
    ByDistance,
}

impl Layout {
    pub fn new(world: &World, solution: &Solution, options: &Options) -> Self {
        Encoder { world, solution, options, style: Style::of(world, options) }.layout()
    }

    /// The distance that stands for no route, if some place has none.
    pub fn no_route(&self) -> Option<u32> {
        (!self.is_complete).then(|| self.distances.gap())
    }

    /// Whether a step must first ask the distances if there is a route.
    pub fn steps_read_distances(&self) -> bool {
        self.is_all_pairs && self.route_test() == RouteTest::ByDistance
    }

    pub fn route_test(&self) -> RouteTest {
        if self.is_complete || !self.has_routes {
            RouteTest::Needless
        } else if self.is_all_pairs && self.steps.is_some() {
            RouteTest::ByStep
        } else if let Some(Choices { matrix: Matrix::Plane(_), end: Some(end) }) = self.choices {
            RouteTest::ByChoice(end + 1)
        } else {
            RouteTest::ByDistance
        }
    }

    pub fn grid(&self) -> Option<&GridTables> {
        if let Places::Grid(grid) = &self.places { Some(grid) } else { None }
    }

    /// If this is `None`, a place's key is its index.
    pub fn numbering(&self) -> Option<&Numbering> {
        self.grid()?.numbering.as_ref()
    }

    /// The matrix that says where the walls are, if the board's own tables do not.
    pub fn walls(&self) -> Option<&Plane> {
        let matrix = self.choices.as_ref().map_or(&self.distances, |choices| &choices.matrix);
        if let Matrix::Plane(plane) = matrix { Some(plane) } else { None }
    }

    /// The key of a grid's place at (x, y).
    pub fn at(&self, x: u32, y: u32) -> Option<u32> {
        let place = self.grid()?.board.at(x, y)?;
        Some(place).filter(|_| !self.walls().is_some_and(|plane| plane.is_wall(place)))
    }

    pub fn distance(&self, from: u32, goal: u32) -> Option<u32> {
        Some(self.distances.get(from, goal)).filter(|&distance| Some(distance) != self.no_route())
    }

    pub fn step(&self, from: u32, goal: u32) -> Option<u32> {
        if let Some(steps) = &self.steps {
            return steps.get(from, goal);
        }
        if self.steps_read_distances() {
            self.distance(from, goal)?;
        }
        match &self.places {
            Places::Grid(grid) => grid.step(from, self.choices.as_ref()?.get(from, goal)?),
            Places::Graph(graph) => graph.step(&self.choices, from, goal),
        }
    }
}

/// The least that the plain matrices of a world can take, given one of its distances.
pub(crate) fn plain_bytes(world: &World, options: &Options, distance: u32) -> usize {
    let bits =
        cells::whole_bits(distance + u32::from(options.partial)) + 8 * u32::from(options.routes);
    world.count() * world.goal_count() * bits as usize / 8
}
