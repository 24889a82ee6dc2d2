//! A grid's own tables: coordinates, and the offset of each choice.

mod row;
mod wrap;

use super::cells::{self, Cells};
use super::ranked::Ranked;
use crate::world::Geometry;

pub(crate) const ROW_READER: &str = include_str!("row.rs");
pub(crate) const WRAP_READER: &str = include_str!("wrap.rs");

pub(crate) struct GridTables {
    pub sides: [u32; 2],
    count: u32,
    pub coordinates: Coordinates,
    /// Along x and along y. Absent if nothing asks for moves.
    pub axes: Option<[Axis; 2]>,
}

pub(crate) enum Coordinates {
    /// Without walls an index is a position. These are the rest of `row_of`'s arguments.
    Open { reciprocal: u32, shift: u32, is_large: bool },
    /// Each place's x and y, and the way back.
    Walled(Box<([Cells; 2], Tiles)>),
}

/// Each position's place, or the number of places for a wall.
pub(crate) enum Tiles {
    Listed(Cells),
    Ranked(Ranked),
}

/// For each choice.
pub(crate) struct Axis {
    /// As the bits of an `i32`.
    pub deltas: Cells,
    /// The delta modulo the side, if that wraps.
    pub forward: Option<Cells>,
}

impl GridTables {
    /// With `is_small`, a slower `at` is worth its saving.
    pub fn encode(grid: &Geometry, has_moves: bool, is_small: bool) -> Self {
        let sides = [grid.width, grid.height];
        let axis = |axis: usize, name: &str| {
            let deltas: Vec<_> = grid.offsets.iter().map(|&(dx, dy)| [dx, dy][axis]).collect();
            let least = deltas.iter().copied().min().unwrap_or(0);
            let list = |name: &str, value: &dyn Fn(i32) -> u32| {
                Cells::whole(name, &deltas.iter().map(|&delta| value(delta)).collect::<Vec<_>>())
            };
            let forward = |delta: i32| delta.rem_euclid(sides[axis] as i32) as u32;
            Axis {
                deltas: Cells { bias: least as u32, ..list(name, &|delta| delta.abs_diff(least)) },
                forward: grid.wraps[axis].then(|| list(&format!("WRAPPED_{name}"), &forward)),
            }
        };
        Self {
            sides,
            count: grid.positions.len() as u32,
            coordinates: if grid.has_walls() { walled(grid, is_small) } else { open(grid) },
            axes: has_moves.then(|| [axis(0, "DX"), axis(1, "DY")]),
        }
    }

    pub fn point(&self, place: u32) -> [u32; 2] {
        match self.coordinates {
            Coordinates::Open { reciprocal, shift, is_large } => {
                let y = row::row_of(place, reciprocal, shift, is_large);
                [place - y * self.sides[0], y]
            }
            Coordinates::Walled(ref walled) => walled.0.each_ref().map(|cells| cells.get(place)),
        }
    }

    pub fn place_at(&self, [x, y]: [u32; 2]) -> Option<u32> {
        let position = (x < self.sides[0] && y < self.sides[1]).then(|| y * self.sides[0] + x)?;
        let place = match &self.coordinates {
            Coordinates::Open { .. } => position,
            Coordinates::Walled(walled) => match &walled.1 {
                Tiles::Listed(cells) => cells.get(position),
                Tiles::Ranked(ranked) => ranked.get(position),
            },
        };
        (place < self.count).then_some(place)
    }

    /// The place at a choice's offset, whether or not that move is legal.
    pub fn landing(&self, from: u32, choice: u32) -> Option<u32> {
        let (axes, start) = (self.axes.as_ref()?, self.point(from));
        self.place_at([0, 1].map(|axis| match &axes[axis].forward {
            Some(forward) => wrap::wrapped(start[axis], forward.get(choice), self.sides[axis]),
            None => start[axis].wrapping_add(axes[axis].deltas.get(choice)),
        }))
    }

    pub fn tables(&self) -> Vec<&Cells> {
        let mut tables = Vec::new();
        if let Coordinates::Walled(walled) = &self.coordinates {
            match &walled.1 {
                Tiles::Listed(cells) => tables.push(cells),
                Tiles::Ranked(ranked) => tables.extend(ranked.tables()),
            }
            tables.extend(&walled.0);
        }
        for axis in self.axes.iter().flatten() {
            tables.extend([&axis.deltas].into_iter().chain(&axis.forward));
        }
        tables
    }
}

fn open(grid: &Geometry) -> Coordinates {
    // Rounding the reciprocal up errs by less than `width`, which this shift makes too little to
    // matter at any position.
    let positions = grid.positions.len() as u64;
    let shift = positions.next_power_of_two().ilog2() + grid.width.next_power_of_two().ilog2();
    let reciprocal = (1_u64 << shift).div_ceil(grid.width.into());
    let is_large = positions * reciprocal > u32::MAX.into();
    Coordinates::Open { reciprocal: reciprocal as u32, shift, is_large }
}

fn walled(grid: &Geometry, is_small: bool) -> Coordinates {
    let (positions, tiles) = (grid.positions.as_slice(), grid.place_at.len());
    let (mut columns, mut rows) = (vec![0; positions.len()], vec![0; positions.len()]);
    let (xs, ys, mut place) = (columns.as_mut_slice(), rows.as_mut_slice(), 0);
    while place < positions.len() {
        (xs[place], ys[place]) = (positions[place] % grid.width, positions[place] / grid.width);
        place += 1;
    }
    let listed_size = Cells::size(tiles, cells::whole_bits(positions.len() as u32));
    let tiles = match is_small && Ranked::size(positions.len(), tiles) < listed_size {
        true => Tiles::Ranked(Ranked::encode("OPEN", positions, tiles)),
        false => Tiles::Listed(Cells::whole("PLACE_AT", &grid.place_at)),
    };
    Coordinates::Walled(Box::new(([Cells::whole("X", xs), Cells::whole("Y", ys)], tiles)))
}
