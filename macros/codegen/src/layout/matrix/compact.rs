//! Stores values in few bytes: folded with the places in a line, or else just packed.

use super::{Folded, Matrix, Rectangle, Triangle};
use crate::layout::cells::{self, Cells, Writer};
use crate::layout::fold::{Draft, Order, Point, Source, Space, Span};
use crate::layout::sizes::bytes;
use crate::layout::values::{Kind, Values};
use crate::parallel;

/// A table with more cells than this is searched less thoroughly.
const SMALL: usize = 1 << 17;

impl Matrix {
    /// The smaller of the two, unless that takes more than `budget` bytes.
    pub(in crate::layout) fn compact(
        values: Values<'_>,
        orders: &[Order],
        budget: usize,
    ) -> Option<Self> {
        let packed_size = Cells::size(packed_cells(values), packed_bits(values));
        match Folded::encode(values, best_order(values, orders), budget.min(packed_size - 1)) {
            Some(folded) => Some(Self::Folded(Box::new(folded))),
            None => (packed_size <= budget).then(|| Self::packed(values)),
        }
    }

    /// In just the bits that the largest value needs, and only half of a symmetric table.
    pub(in crate::layout) fn packed(values: Values<'_>) -> Self {
        let mut writer = Writer::new(packed_cells(values), packed_bits(values), 0);
        let mut row = vec![0; values.places];
        for goal in 0..values.goals {
            (values.read)(goal, &mut row);
            writer.write(if values.is_symmetric { &row[..=goal] } else { &row });
        }
        let cells = writer.finish(values.name);
        match values.is_symmetric {
            true => Self::Triangle(Triangle { cells }),
            false => Self::Rectangle(Rectangle { cells, strides: (1, values.places as u32) }),
        }
    }
}

fn packed_cells(Values { places, goals, is_symmetric, .. }: Values<'_>) -> usize {
    if is_symmetric { places * (places + 1) / 2 } else { places * goals }
}

fn packed_bits(values: Values<'_>) -> u32 {
    cells::packed_bits(values.largest_cell().max(1))
}

impl Folded {
    /// `None` if it would take more than `budget` bytes.
    pub(in crate::layout) fn encode(
        values: Values<'_>,
        order: &Order,
        budget: usize,
    ) -> Option<Self> {
        let line = Line::new(values, order);
        let source = line.source(values);
        // The estimate is a little high, since it takes every offset to be as wide as a sum.
        let draft = Draft::search(&source, true).filter(|draft| draft.bytes() / 2 <= budget)?;
        let Values { is_all_pairs, is_symmetric, .. } = values;
        let folded =
            Self { order: order.numbers(), is_all_pairs, is_symmetric, fold: draft.encode() };
        (bytes(&folded.tables()) <= budget).then_some(folded)
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        let mut tables = self.fold.tables();
        tables.extend(&self.order);
        tables
    }
}

/// The rows and columns to fold.
struct Line {
    goals: Vec<u32>,
    places: Vec<u32>,
    points: Vec<Point>,
}

impl Line {
    fn new(values: Values<'_>, order: &Order) -> Self {
        let goals = match values.is_all_pairs {
            true => order.places.clone(),
            false => (0..values.goals as u32).collect(),
        };
        Self::of(goals, order.places.clone())
    }

    fn of(goals: Vec<u32>, places: Vec<u32>) -> Self {
        let points = (0..places.len() as u32).map(|x| (x, 0)).collect();
        Self { goals, places, points }
    }

    fn cells(&self) -> usize {
        self.goals.len() * self.places.len()
    }

    fn source<'a>(&'a self, values: Values<'a>) -> Source<'a> {
        // A fourth fold would save routes only 7%.
        let (most_folds, least_rows) = if values.kind == Kind::Labels { (3, 2) } else { (4, 1) };
        let rows = self.goals.len().ilog2().min(least_rows);
        Source {
            values,
            goals: &self.goals,
            heading_bits: 0,
            space: Space::line(self.places.len()),
            points: &self.points,
            tiles: Some(&self.places),
            wall: None,
            least_span: if is_small(values) { Span::CELL } else { Span { rows, depth: 3 - rows } },
            least_depth_across_goals: 0,
            most_folds,
            favours_speed: false,
        }
    }
}

fn is_small(values: Values<'_>) -> bool {
    values.places * values.goals <= SMALL
}

fn best_order<'a>(values: Values<'_>, orders: &'a [Order]) -> &'a Order {
    let mut best = 0;
    if orders.len() > 1 {
        let steps = values.places * values.goals;
        let estimates = parallel::map(orders, steps, |order| estimate(values, order));
        for (nth, &bytes) in estimates.iter().enumerate() {
            if bytes < estimates[best] {
                best = nth;
            }
        }
    }
    &orders[best]
}

/// Roughly the bytes of a fold in this order. A large table is judged by a few bands of it.
fn estimate(mut values: Values<'_>, order: &Order) -> u64 {
    let mut line = Line::new(values, order);
    let all_cells = line.cells() as u64;
    if !is_small(values) {
        line = Line::of(sample(&line.goals, 32), sample(&line.places, 1024));
        values.is_symmetric = false;
    }
    let source = line.source(values);
    let folded = Draft::search(&source, false).map_or(0, |draft| draft.bytes() as u64);
    let numbers = order.numbers().map_or(0, |numbers| numbers.array.bytes.len());
    folded * all_cells / line.cells() as u64 + numbers as u64
}

/// Four bands, evenly spread.
fn sample(items: &[u32], band: usize) -> Vec<u32> {
    let stride = items.len().div_ceil(4 * band);
    let mut sample = Vec::new();
    for start in (stride / 2 * band..items.len()).step_by(stride * band) {
        sample.extend_from_slice(&items[start..items.len().min(start + band)]);
    }
    sample
}
