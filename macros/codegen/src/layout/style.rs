//! Which encoding a table's matrices get.

use super::fold::{self, Order};
use super::matrix::{Matrix, Rectangle};
use super::values::Values;
use crate::description::Options;
use crate::world::World;

pub(super) enum Style {
    Plain,
    /// Folded, with the places in one of these orders.
    Ordered(Vec<Order>),
}

impl Style {
    pub fn of(world: &World, options: &Options) -> Self {
        match options.compact {
            false => Self::Plain,
            true => Self::Ordered(fold::orders(&world.network, world.goal_count())),
        }
    }

    pub fn encode(&self, values: Values<'_>) -> Matrix {
        match self {
            Self::Plain => Matrix::Rectangle(Rectangle::by_goal(values)),
            Self::Ordered(orders) => {
                Matrix::compact(values, orders, usize::MAX).expect("there is no budget to pass")
            }
        }
    }
}
