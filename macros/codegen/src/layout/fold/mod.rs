//! Folding: a matrix cut into blocks, with equal blocks stored once, and the same done to the rest.
//!
//! Near places have the same distances to a distant group of goals but for a constant, and the same
//! first moves. So a cell is an *id* and an *offset*. At the bottom, a distance is an offset, with
//! id 1 for no route, and a choice is an id. Above, the id names a block of the level below, and the
//! offset was subtracted from all of that block. A query walks down the levels, adding offsets.

mod blocks;
mod order;
mod reader;
mod shapes;
mod sheet;

pub(crate) use self::order::{Order, orders};
use self::sheet::{Keys, Sheet};
use super::Field;
use super::cells::{self, Cells};
use crate::parallel;
use crate::solution::Solution;

pub(crate) const READER: &str = include_str!("reader.rs");

/// Powers of two: so many rows, which are goals, and so many columns, which are places.
pub(crate) type Shape = (u32, u32);

pub(crate) struct Fold {
    pub field: Field,
    /// Each place's column, and in a table of all pairs its row, unless that is its index.
    pub numbers: Option<Cells>,
    pub is_all_pairs: bool,
    pub is_triangle: bool,
    pub top: Level,
    pub top_columns: u32,
    /// From the top down, each with the shape of its blocks.
    pub inner: Vec<(Level, Shape)>,
}

pub(crate) struct Level {
    pub ids: Cells,
    pub offsets: Cells,
    /// How much of the matrix one cell spans.
    pub below: Shape,
}

/// The smallest fold that a quick search finds, if the table is large enough to have one.
pub(super) fn smallest(
    solution: &Solution,
    field: Field,
    is_triangle: bool,
    orders: &[Order],
) -> Option<Fold> {
    let cells = solution.places * solution.goals;
    let keys = |order| Keys::new(solution, field, order, is_triangle);
    let estimate = |order| {
        let numbers = Order::numbers(order).map_or(0, |numbers| numbers.bytes.len());
        (shapes::estimate(keys(order)) + numbers as u64, order)
    };
    let order = match orders {
        [only] => only,
        _ => parallel::map(orders, cells, estimate).into_iter().min_by_key(|&(bytes, _)| bytes)?.1,
    };
    let keys = keys(order);
    let (first, shapes) = shapes::choose(&keys)?;
    Some(Fold::encode(&keys, order, first, &shapes))
}

impl Fold {
    /// `first` is `keys` folded once, and `shapes` are the further folds, from the bottom up.
    fn encode(keys: &Keys<'_>, order: &Order, first: Sheet, shapes: &[Shape]) -> Self {
        let level = |number: usize, cells: &[u64], below| {
            let part = |name: &str, shift: u32| {
                let value = |&cell: &u64| match (cell >> shift) as u32 {
                    sheet::ANY_OFFSET => 0,
                    value => value,
                };
                let values: Vec<_> = cells.iter().map(value).collect();
                let bits = cells::packed_bits(cells::largest(&values));
                Cells::encode(&format!("{}_{name}_{number}", keys.field.name()), &values, bits)
            };
            Level { ids: part("IDS", 32), offsets: part("OFFSETS", 0), below }
        };
        let mut inner = vec![(level(0, &first.blocks, (0, 0)), first.span)];
        let mut sheet = first;
        for &shape in shapes {
            let (below, folded) = (sheet.span, sheet.fold(shape));
            inner.insert(0, (level(inner.len(), &folded.blocks, below), shape));
            sheet = folded;
        }
        Self {
            field: keys.field,
            numbers: order.numbers(),
            is_all_pairs: keys.solution.arrived.is_none(),
            is_triangle: keys.is_triangle,
            top: level(inner.len(), &sheet.cells, sheet.span),
            top_columns: sheet.columns as u32,
            inner,
        }
    }

    pub fn get(&self, from: u32, goal: u32) -> u32 {
        let number = |place| self.numbers.as_ref().map_or(place, |numbers| numbers.get(place));
        let goal = if self.is_all_pairs { number(goal) } else { goal };
        let at = reader::row_and_column(number(from), goal, self.is_triangle);
        let cell = reader::top_cell(at, self.top.below, self.top_columns);
        let (mut id, mut offset) = (self.top.ids.get(cell), self.top.offsets.get(cell));
        for (level, shape) in &self.inner {
            let cell = reader::inner_cell(at, level.below, *shape, id);
            (id, offset) = (level.ids.get(cell), offset.wrapping_add(level.offsets.get(cell)));
        }
        match self.field {
            Field::Choices => id,
            Field::Distances if id == 0 => offset,
            Field::Distances => u32::MAX,
        }
    }

    pub fn tables(&self) -> Vec<&Cells> {
        let levels = [&self.top].into_iter().chain(self.inner.iter().map(|(level, _)| level));
        levels.flat_map(|level| [&level.ids, &level.offsets]).chain(&self.numbers).collect()
    }
}
