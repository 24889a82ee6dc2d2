//! The table that is to be folded.

use super::sheet::{self, ANY_OFFSET};
use super::space::{Point, Space, Span, WALL};
use crate::layout::values::{GAP, Kind, Values};

/// Values, with a row for each goal and heading, and a column for each point.
pub(in crate::layout) struct Source<'a> {
    pub values: Values<'a>,
    /// In the order of the rows.
    pub goals: &'a [u32],
    pub heading_bits: u32,
    pub space: Space,
    pub points: &'a [Point],
    /// For each point, its place without the heading. `None` if that is the point's own number.
    pub tiles: Option<&'a [u32]>,
    /// The id for the rest of the space, if anything will ask for it.
    pub wall: Option<u32>,
    /// The least span worth trying. Most of the time would go on smaller ones.
    pub least_span: Span,
    /// Likewise, the least depth at which a block may hold several goals.
    pub least_depth_across_goals: u32,
    /// Each fold is one more load that waits for the last.
    pub most_folds: usize,
    /// Whether to spend a few percent more bytes on fewer levels and whole cells.
    pub favours_speed: bool,
}

impl Source<'_> {
    pub(super) fn rows(&self) -> usize {
        self.goals.len() << self.heading_bits
    }

    pub(super) fn has_offsets(&self) -> bool {
        self.values.kind != Kind::Labels
    }

    /// Of the bottom level.
    pub(super) fn largest_id(&self) -> u32 {
        let of_values =
            if self.has_offsets() { self.values.has_gaps().into() } else { self.values.largest };
        self.wall.unwrap_or(of_values)
    }

    pub(super) fn largest_offset(&self) -> u32 {
        if self.has_offsets() { self.values.largest } else { 0 }
    }

    /// A function that writes the cells of one row for some picked columns.
    pub(super) fn row_reader(&self) -> impl FnMut(usize, &[u32], &mut [u64]) {
        let mut all_values = vec![0; self.values.places];
        let mut goal_read = None;
        let has_offsets = self.has_offsets();
        let wall = sheet::cell(self.wall.unwrap_or(0), if has_offsets { ANY_OFFSET } else { 0 });
        let gap = sheet::cell(1, ANY_OFFSET);
        let shift = if has_offsets { 0 } else { sheet::ID_SHIFT };
        move |row, mut picks, mut cells| {
            let goal = self.goals[row >> self.heading_bits] as usize;
            if goal_read.replace(goal) != Some(goal) {
                (self.values.read)(goal, &mut all_values);
            }
            let values = &all_values[row % (1 << self.heading_bits)..];
            while let ([cell, other_cells @ ..], &[pick, ref other_picks @ ..]) = (cells, picks) {
                cells = other_cells;
                picks = other_picks;
                if pick == WALL {
                    *cell = wall;
                    continue;
                }
                let tile = if let Some(tiles) = self.tiles { tiles[pick as usize] } else { pick };
                let value = values[(tile << self.heading_bits) as usize];
                *cell = if value == GAP { gap } else { (value as u64) << shift };
            }
        }
    }
}
