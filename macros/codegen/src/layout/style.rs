//! Which encoding a table's matrices get.

use super::fold::{self, Order};
use super::matrix::{Matrix, Rectangle};
use super::plane::Surface;
use super::values::Values;
use crate::description::Options;
use crate::world::World;

pub(super) enum Style {
    Plain,
    /// Folded, with the places in one of these orders.
    Ordered(Vec<Order>),
    Plane(Surface),
}

impl Style {
    pub fn of(world: &World, options: &Options) -> Self {
        match world.geometry() {
            _ if !options.compact => Self::Plain,
            // All pairs gain nothing from the plane, and chess names need a variant for each square.
            Some(grid) if world.goals.is_some() && !grid.algebraic => {
                Self::Plane(Surface::of(grid))
            }
            _ => Self::Ordered(fold::orders(&world.network, world.goal_count())),
        }
    }

    pub fn surface(&self) -> Option<&Surface> {
        if let Self::Plane(surface) = self { Some(surface) } else { None }
    }

    pub fn encode(&self, values: Values<'_>) -> Matrix {
        match self {
            Self::Plain => Matrix::Rectangle(Rectangle::by_goal(values)),
            Self::Plane(surface) => surface.encode(values),
            Self::Ordered(orders) => {
                Matrix::compact(values, orders, usize::MAX).expect("there is no budget to pass")
            }
        }
    }
}
