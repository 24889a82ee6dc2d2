//! A value for each place and goal, in whichever encoding suits.

mod rectangle;
mod transpose;
mod triangle;

use super::Field;
use super::cells::{self, Cells};
use super::fold::{self, Fold, Order};
use crate::solution::Solution;

pub(crate) const RECTANGLE_READER: &str = include_str!("rectangle.rs");
pub(crate) const TRIANGLE_READER: &str = include_str!("triangle.rs");

/// In each, a distance with no route reads as `no_route`.
pub(crate) enum Matrix {
    /// A row of this many cells for each place.
    Rectangle(Cells, u32),
    Triangle(Cells),
    Folded(Fold),
}

impl Matrix {
    /// Whole cells that hold `largest`.
    pub fn plain(solution: &Solution, field: Field, largest: u32) -> Self {
        let bits = cells::whole_bits(largest);
        let bytes = transpose::rows(solution, field, bits as usize / 8);
        let cells = Cells { name: field.name().to_owned(), bytes, bits, bias: 0 };
        Self::Rectangle(cells, solution.goals as u32)
    }

    /// Folded in one of `orders`, or else just in the bits that `largest` needs, if that is smaller.
    pub fn compact(
        solution: &Solution,
        field: Field,
        largest: u32,
        is_symmetric: bool,
        orders: &[Order],
    ) -> Self {
        let (places, goals) = (solution.places, solution.goals);
        let count = if is_symmetric { places * (places + 1) / 2 } else { places * goals };
        let bits = cells::packed_bits(largest.max(1));
        match fold::smallest(solution, field, is_symmetric, orders) {
            Some(fold) if super::bytes(fold.tables()) < Cells::size(count, bits) => {
                Self::Folded(fold)
            }
            _ => Self::packed(solution, field, bits, is_symmetric),
        }
    }

    pub(super) fn packed(solution: &Solution, field: Field, bits: u32, is_symmetric: bool) -> Self {
        let (format, columns) = (solution.format, solution.columns());
        let (shift, kept) = field.bits_in(format);
        let mut values = Vec::new();
        for from in 0..solution.places {
            let goals = if is_symmetric { &columns[..=from] } else { &columns };
            values.extend(goals.iter().map(|column| match format.get(column, from) {
                key if key == format.no_route() => u32::MAX,
                key => (key >> shift & ((1 << kept) - 1)) as u32,
            }));
        }
        let cells = Cells::encode(field.name(), &values, bits);
        if is_symmetric {
            Self::Triangle(cells)
        } else {
            Self::Rectangle(cells, columns.len() as u32)
        }
    }

    pub fn get(&self, from: u32, goal: u32) -> u32 {
        match self {
            Self::Rectangle(cells, goals) => {
                cells.get(rectangle::rectangle_cell(from, goal, *goals))
            }
            Self::Triangle(cells) => cells.get(triangle::triangle_cell(from, goal)),
            Self::Folded(fold) => fold.get(from, goal),
        }
    }

    pub fn no_route(&self) -> u32 {
        match self {
            Self::Rectangle(cells, _) | Self::Triangle(cells) => cells.all_ones(),
            Self::Folded(_) => u32::MAX,
        }
    }

    pub fn tables(&self) -> Vec<&Cells> {
        match self {
            Self::Rectangle(cells, _) | Self::Triangle(cells) => vec![cells],
            Self::Folded(fold) => fold.tables(),
        }
    }
}
