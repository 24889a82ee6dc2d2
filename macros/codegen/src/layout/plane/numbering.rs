//! Goes between a tile's index and its position, which only `index` and `from_index` need.

use super::{Numbering, Open, Surface, Walled};
use crate::layout::cells::Cells;
use crate::layout::fold::{Fold, Source, Space, Span};
use crate::layout::grid::Strided;
use crate::layout::values::{Kind, Values};
use crate::parallel;

/// On the user's target, this is just one of the two.
pub(crate) enum TileNumbers {
    Open(Open),
    Walled(Box<Walled>),
}

impl Numbering {
    pub(in crate::layout) fn encode(surface: &Surface) -> Self {
        Self { heading_bits: surface.heading_bits, tiles: TileNumbers::encode(surface) }
    }
}

impl TileNumbers {
    fn encode(surface: &Surface) -> Self {
        let Surface { space, x_bits, ref points, .. } = *surface;
        if !surface.has_walls() {
            let indexes = Strided::new(space.width, space.height);
            return Self::Open(Open {
                indexes,
                positions: Strided::new(1 << x_bits, space.height),
            });
        }
        let mut by_position = Vec::with_capacity(points.len());
        let mut by_index = Vec::with_capacity(points.len());
        let mut gaps = Vec::with_capacity(points.len());
        for &(x, y) in points {
            let index = gaps.len() as u32;
            let position = y << x_bits | x;
            by_position.push((position, 0));
            by_index.push((index, 0));
            gaps.push(position - index);
        }
        let read = |_, row: &mut [u32]| row.copy_from_slice(&gaps);
        let kind = Kind::Amounts { has_gaps: false };
        let fold = |(name, points): (&str, &[(u32, u32)])| {
            Fold::encode(&Source {
                values: Values::of_places(name, gaps.len(), kind, gaps[gaps.len() - 1], &read),
                goals: &[0],
                heading_bits: 0,
                space: Space::line(points[points.len() - 1].0 as usize + 1),
                points,
                tiles: None,
                wall: None,
                least_span: Span {
                    rows: 0,
                    depth: if points.len() > super::SMALL { 3 } else { 0 },
                },
                least_depth_across_goals: 0,
                most_folds: 4,
                favours_speed: false,
            })
        };
        let jobs = [("INDEXES", &by_position[..]), ("POSITIONS", &by_index)];
        let mut folds = parallel::map(jobs, 8 * points.len(), fold);
        Self::Walled(Box::new(Walled { by_position: folds.remove(0), by_index: folds.remove(0) }))
    }

    pub const fn index(&self, position: u32) -> u32 {
        match self {
            Self::Open(open) => open.index(position),
            Self::Walled(walled) => walled.index(position),
        }
    }

    pub const fn position(&self, index: u32) -> u32 {
        match self {
            Self::Open(open) => open.position(index),
            Self::Walled(walled) => walled.position(index),
        }
    }

    pub(in crate::layout) fn tables(&self) -> Vec<&Cells> {
        match self {
            Self::Open(_) => Vec::new(),
            Self::Walled(walled) => {
                [walled.by_position.tables(), walled.by_index.tables()].concat()
            }
        }
    }
}
