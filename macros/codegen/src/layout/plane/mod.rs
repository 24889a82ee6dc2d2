//! Folds a grid's tables to goals in the map's own plane.
//!
//! Cut into squares of the map, open ground, straight walls and a distance's even slope repeat
//! everywhere. A place's key is then its *position*, `y << x_bits | x`, so no query needs
//! coordinates from a table, and a step is an addition.

mod keys;
mod numbering;
mod open;
mod reader;
mod walled;

pub(crate) use self::keys::Numbering;
pub(crate) use self::numbering::TileNumbers;
pub(crate) use self::open::Open;
pub(crate) use self::reader::Plane;
pub(crate) use self::walled::Walled;
use super::fold::{Fold, Point, Source, Space, Span};
use super::matrix::Matrix;
use super::values::{Kind, Values};
use crate::world::Geometry;

pub(crate) const READER: &str = include_str!("reader.rs");
pub(crate) const KEYS_READER: &str = include_str!("keys.rs");
pub(crate) const OPEN_READER: &str = include_str!("open.rs");
pub(crate) const WALLED_READER: &str = include_str!("walled.rs");

/// A table with more cells than this is searched less thoroughly.
const SMALL: usize = 1 << 12;

/// Where a grid's open tiles lie.
pub(super) struct Surface {
    space: Space,
    points: Vec<Point>,
    pub x_bits: u32,
    heading_bits: u32,
}

impl Surface {
    pub fn of(grid: &Geometry) -> Self {
        let Geometry { width, height, ref positions, .. } = *grid;
        let mut points = Vec::with_capacity(positions.len());
        for position in positions {
            points.push((*position % width, *position / width));
        }
        let x_bits = width.next_power_of_two().ilog2();
        Self {
            space: Space { width, height },
            points,
            x_bits,
            heading_bits: grid.headings().ilog2(),
        }
    }

    pub fn has_walls(&self) -> bool {
        self.points.len() < self.space.area()
    }

    pub fn encode(&self, values: Values<'_>) -> Matrix {
        let Self { x_bits, heading_bits, .. } = *self;
        let largest_id =
            if values.kind == Kind::Labels { values.largest } else { values.has_gaps().into() };
        let wall = (values.tells_walls && self.has_walls()).then_some(largest_id + 1);
        let fold = if values.kind == Kind::Labels && values.largest == 0 && wall.is_none() {
            Fold { has_offsets: false, levels: [const { None }; 5] }
        } else {
            let cells = values.places * values.goals;
            // The more goals share a dictionary, the larger the blocks that pay.
            let least_depth = match values.goals {
                _ if cells <= SMALL => 0,
                ..8 => 2,
                _ => 3,
            };
            Fold::encode(&Source {
                values,
                goals: &Vec::from_iter(0..values.goals as u32),
                heading_bits,
                space: self.space,
                points: &self.points,
                tiles: None,
                wall,
                least_span: Span { rows: 0, depth: least_depth },
                // Different goals share only large squares, such as whole rooms.
                least_depth_across_goals: if cells <= 32 * SMALL { 0 } else { 10 },
                most_folds: 4,
                favours_speed: cells > SMALL,
            })
        };
        Matrix::Plane(Box::new(Plane { x_bits, heading_bits, wall, fold }))
    }
}
