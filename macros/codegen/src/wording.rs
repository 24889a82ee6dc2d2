//! Puts a world's places and goals into the words of an error.

use crate::description::Declaration;
use crate::error::{Culprit, Error, Result, fail};
use crate::limits;
use crate::world::{Places, World, square_name};

pub(crate) struct Wording<'a> {
    pub world: &'a World,
    pub declaration: &'a Declaration,
    /// How else than by `partial` a user could give a pair of places a route.
    pub cure: &'static str,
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
        let message = format!(
            "no route from {} to {}; add `partial` to get `None` for such pairs, {}",
            self.place(from),
            self.goal(goal),
            self.cure
        );
        Error::new(Culprit::Table, message)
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
