//! Picks how a board numbers its open tiles.

use super::{Counted, Listed, Strided};
use crate::layout::cells::{self, Cells};
use crate::layout::ranked::Ranked;
use crate::world::Geometry;

/// On the user's target, this is just one of the three.
pub(crate) enum Tiles {
    Strided(Strided),
    Listed(Box<Listed>),
    Counted(Box<Counted>),
}

impl Tiles {
    /// With `is_small`, a slower `at` is worth its saving.
    pub(in crate::layout) fn encode(grid: &Geometry, is_small: bool) -> Self {
        let Geometry { width, height, ref positions, ref place_at, .. } = *grid;
        if !grid.has_walls() {
            return Self::Strided(Strided::new(width, height));
        }
        let mut xs = positions.clone();
        let mut ys = positions.clone();
        for (x, y) in xs.iter_mut().zip(&mut ys) {
            *x %= width;
            *y /= width;
        }
        let columns = Cells::whole("COLUMNS", &xs);
        let rows = Cells::whole("ROWS", &ys);
        let count = positions.len() as u32;
        let listed_size = Cells::size(place_at.len(), cells::whole_bits(count));
        if is_small && Ranked::size(positions.len(), place_at.len()) < listed_size {
            let open = Ranked::encode("OPEN", positions, place_at.len());
            return Self::Counted(Box::new(Counted { columns, rows, width, open }));
        }
        let numbers = Cells::whole("PLACE_AT", place_at);
        Self::Listed(Box::new(Listed { columns, rows, width, numbers, count }))
    }

    pub const fn point(&self, tile: u32) -> (u32, u32) {
        match self {
            Self::Strided(strided) => strided.point(tile),
            Self::Listed(listed) => listed.point(tile),
            Self::Counted(counted) => counted.point(tile),
        }
    }

    pub const fn at(&self, x: u32, y: u32) -> Option<u32> {
        match self {
            Self::Strided(strided) => strided.at(x, y),
            Self::Listed(listed) => listed.at(x, y),
            Self::Counted(counted) => counted.at(x, y),
        }
    }

    /// Those that `point` reads.
    pub(in crate::layout) fn point_tables(&self) -> Vec<&Cells> {
        match self {
            Self::Strided(_) => Vec::new(),
            Self::Listed(listed) => vec![&listed.columns, &listed.rows],
            Self::Counted(counted) => vec![&counted.columns, &counted.rows],
        }
    }

    pub(in crate::layout) fn tables(&self) -> Vec<&Cells> {
        let mut tables = self.point_tables();
        match self {
            Self::Strided(_) => {}
            Self::Listed(listed) => tables.push(&listed.numbers),
            Self::Counted(counted) => tables.extend(counted.open.tables()),
        }
        tables
    }
}

impl Strided {
    pub(in crate::layout) fn new(stride: u32, height: u32) -> Self {
        if stride.is_power_of_two() {
            return Self { stride, reciprocal: 1, shift: stride.ilog2(), is_large: false };
        }
        // Rounding the reciprocal up errs by less than `stride`, which this shift makes too little
        // to matter at any tile.
        let tiles = u64::from(stride * height);
        let shift = tiles.next_power_of_two().ilog2() + stride.next_power_of_two().ilog2();
        let reciprocal = (1_u64 << shift).div_ceil(stride.into());
        let is_large = tiles * reciprocal > u32::MAX.into();
        Self { stride, reciprocal: reciprocal as u32, shift, is_large }
    }
}
