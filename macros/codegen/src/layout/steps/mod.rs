//! A plain grid's routes as the next place itself, in one byte, so that a step is one load.

mod reader;

use super::matrix::Rectangle;
use super::values::{Kind, Values};
use crate::solution::Solution;
use crate::world::{Exit, Geometry, Network};

pub(crate) const READER: &str = include_str!("reader.rs");

pub(crate) struct Steps {
    pub rectangle: Rectangle,
    /// Whether a cell is what to add to the place's index. If not, it is the next place's index.
    pub is_relative: bool,
}

impl Steps {
    /// `None` if a byte cannot say which place is next, or if that would not tell the move.
    pub(super) fn encode(network: &Network, grid: &Geometry, solution: &Solution) -> Option<Self> {
        // With just one move, its number takes no bytes at all.
        if grid.wraps != [false; 2] || grid.turn.is_some() || solution.largest_choice == 0 {
            return None;
        }
        let is_relative = network.count() > 256;
        let bias = if is_relative { least_difference(network)? } else { 0 };
        let mut strides = Vec::new();
        for (dx, dy) in &grid.offsets {
            strides.push((dy * grid.width as i32 + dx).cast_unsigned());
        }
        // From here on, a choice is no move.
        strides.truncate(solution.arrived.unwrap_or(u32::MAX) as usize);
        let read = |goal: usize, row: &mut [u32]| {
            solution.read_choices(goal, u32::MAX, row);
            if solution.arrived.is_none() {
                row[goal] = u32::MAX;
            }
            follow(row, grid, &strides, is_relative, bias);
        };
        let values = Values::of_places("STEPS", solution.places, Kind::Labels, 255, &read);
        let mut rectangle = Rectangle::by_goal(Values { goals: solution.goals, ..values });
        rectangle.cells.bias = bias;
        Some(Self { rectangle, is_relative })
    }

    pub(super) fn get(&self, from: u32, goal: u32) -> Option<u32> {
        reader::next_place(from, self.rectangle.get(from, goal), self.is_relative)
    }
}

/// The least that a move, or staying put, adds to an index, if the rest lie within a byte of that.
fn least_difference(network: &Network) -> Option<u32> {
    let mut least = 0;
    let mut largest = 0;
    for from in 0..network.count() {
        let mut exits = network.exits_of(from);
        while let [Exit { to, .. }, ref rest @ ..] = *exits {
            exits = rest;
            let difference = to as i32 - from as i32;
            if difference < least {
                least = difference;
            } else if difference > largest {
                largest = difference;
            }
        }
        if largest - least > 255 {
            return None;
        }
    }
    Some(least.cast_unsigned())
}

/// Turns each place's choice into its cell. `strides` has what each move adds to a position.
fn follow(mut row: &mut [u32], grid: &Geometry, strides: &[u32], is_relative: bool, bias: u32) {
    let place_at = grid.place_at.as_slice();
    let mut positions = grid.positions.as_slice();
    // What a cell counts from.
    let mut origin = bias;
    while let ([cell, other_cells @ ..], &[position, ref later @ ..]) = (row, positions) {
        let choice = *cell as usize;
        let stride = if choice < strides.len() { strides[choice] } else { 0 };
        *cell = place_at[position.wrapping_add(stride) as usize].wrapping_sub(origin);
        origin = origin.wrapping_add(is_relative as u32);
        row = other_cells;
        positions = later;
    }
}
