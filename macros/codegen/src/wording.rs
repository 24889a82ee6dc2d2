//! Puts a world's places and goals into the words of an error.

use crate::description::Declaration;
use crate::error::{Culprit, Error, Result, fail};
use crate::limits;
use crate::world::{Places, World, square_name};

pub(crate) struct Wording<'a> {
    pub world: &'a World,
    pub declaration: &'a Declaration,
    pub cure: Cure,
}

/// What else than `partial` could answer a missing route.
#[derive(Clone, Copy)]
pub(crate) enum Cure {
    OneRegion,
    Map,
    Undirected,
    Edge,
}

impl Cure {
    /// For the macros, and for the builders.
    fn advice(self) -> [&'static str; 2] {
        match self {
            Self::OneRegion => [
                "keep one region with `reachable_from`, or change the map or the moves",
                "keep one region with `.reachable_from(x, y)`, or change the map or the moves",
            ],
            Self::Map => ["or change the map or the moves"; 2],
            Self::Undirected => [
                "add an edge, or make the graph `undirected`",
                "add an edge, or call `.undirected()`",
            ],
            Self::Edge => ["or add an edge"; 2],
        }
    }
}

impl Wording<'_> {
    fn place(&self, place: usize) -> String {
        let Places::Grid(grid) = &self.world.places else {
            return match self.declaration.variants.get(place) {
                Some(variant) => format!("`{variant}`"),
                None => format!("node {place}"),
            };
        };
        let (x, y) = grid.point(place / grid.headings());
        if grid.turn.is_some() {
            format!("({x}, {y}) facing {:?}", grid.offsets[place % grid.headings()])
        } else if grid.algebraic {
            format!("{} ({x}, {y})", square_name(x, y))
        } else {
            format!("({x}, {y})")
        }
    }

    fn goal(&self, goal: usize) -> String {
        match &self.world.goals {
            Some(goals) => format!("the goal `{}`", goals[goal].name),
            None => self.place(goal),
        }
    }

    pub fn no_route(&self, from: usize, goal: usize) -> Error {
        let cause = format!("no route from {} to {}", self.place(from), self.goal(goal));
        let [in_macro, in_builder] = self.cure.advice();
        Error::new(Culprit::Table, cause).advising(
            &format!("add `partial` to get `None` for such pairs, {in_macro}"),
            &format!("call `.partial()` to get `None` for such pairs, {in_builder}"),
        )
    }

    pub fn too_far(&self, from: usize, goal: usize, distance: u64) -> Error {
        limits::too_far(&self.place(from), &self.goal(goal), distance)
    }

    /// `neighbors` gives a move's cost as a `u32`.
    pub fn check_neighbor_costs(&self) -> Result<()> {
        for from in 0..self.world.count() {
            for exit in self.world.network.exits_of(from) {
                if exit.cost >= u32::MAX as u64 {
                    fail!(
                        Culprit::Neighbors,
                        "the move from {} to {} costs {}, and with `neighbors` each must be below \
                         u32::MAX ({}); scale the costs down",
                        self.place(from),
                        self.place(exit.to as usize),
                        exit.cost,
                        u32::MAX
                    );
                }
            }
        }
        Ok(())
    }
}
