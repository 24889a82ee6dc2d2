//! Picks the shape of each level's blocks.
//!
//! How many distinct blocks a span has does not depend on the folds that led to it. So each span is
//! counted once, by halving a smaller one's sheet, and the best levels are a cheapest path of spans.

use super::Shape;
use super::sheet::{ANY_OFFSET, Keys, Sheet};
use crate::layout::{Field, cells};
use crate::parallel;

/// Tables with more cells than this take short cuts.
const SMALL: usize = 1 << 17;
/// In all, rows and columns.
const LARGEST_SPAN: u32 = 14;

fn most_folds(field: Field) -> usize {
    match field {
        Field::Distances => 4,
        Field::Choices => knob("FOLDS", 3) as usize,
    }
}

pub(super) fn knob(name: &str, default: u32) -> u32 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

/// The width of a level's ids or offsets.
pub(super) fn stored_bits(field: Field, largest: u32) -> u32 {
    let bits = cells::packed_bits(largest);
    match field {
        Field::Choices if bits > 0 && ALIGN => bits.next_power_of_two(),
        _ => bits,
    }
}
const ALIGN: bool = false;

/// What a sheet would cost as a level.
#[derive(Clone)]
struct Tally {
    span: Shape,
    cells: usize,
    blocks: usize,
    /// The bits of one of its ids, of an offset inside one of its blocks, and of one of its offsets.
    id_bits: u32,
    inner_bits: u32,
    offset_bits: u32,
}

/// A sheet, and for each of its blocks the most that a query adds up inside it.
struct Counted(Sheet, Vec<u32>);

impl Counted {
    fn new(sheet: Sheet, below: &[u32]) -> Self {
        let depth = |&cell: &u64| {
            (cell as u32).saturating_add(below.get((cell >> 32) as usize).copied().unwrap_or(0))
        };
        let blocks = sheet.blocks.chunks(sheet.blocks.len() / sheet.block_count);
        let depths = blocks.map(|block| block.iter().map(depth).max().unwrap_or(0)).collect();
        Self(sheet, depths)
    }

    fn fold(&self, shape: Shape) -> Self {
        Self::new(self.0.fold(shape), &self.1)
    }

    fn tally(&self, keys: &Keys<'_>) -> Tally {
        let (Self(sheet, depths), field) = (self, keys.field);
        let farthest = if field == Field::Distances { keys.solution.max_distance } else { 0 };
        Tally {
            span: sheet.span,
            cells: sheet.cells.len(),
            blocks: sheet.block_count,
            id_bits: stored_bits(field, sheet.block_count as u32 - 1),
            inner_bits: stored_bits(field, cells::largest(depths).min(farthest)),
            offset_bits: stored_bits(field, farthest),
        }
    }
}

fn leaf_id_bits(keys: &Keys<'_>) -> u32 {
    let _ = ANY_OFFSET;
    stored_bits(
        keys.field,
        match keys.field {
            Field::Distances => u32::from(!keys.solution.is_complete),
            Field::Choices => keys.solution.largest_choice,
        },
    )
}

/// The bits of a level whose blocks span `upper`, and whose cells span `lower` and have such ids.
fn level_bits(lower: Shape, id_bits: u32, upper: &Tally) -> usize {
    let cells = upper.blocks << (upper.span.0 + upper.span.1 - lower.0 - lower.1);
    cells * (id_bits + upper.inner_bits) as usize
}

fn top_bits(top: &Tally) -> usize {
    top.cells * (top.id_bits + top.offset_bits) as usize
}

/// Every span from `first`'s up, each after all that it contains.
fn tallies(keys: &Keys<'_>, first: &Counted) -> Vec<Tally> {
    let mut tallies = vec![first.tally(keys)];
    let mut rank = Vec::<Counted>::new();
    for round in 0..LARGEST_SPAN - first.0.span.0 - first.0.span.1 {
        let lower: Vec<_> = if round == 0 { vec![first] } else { rank.iter().collect() };
        let wider = lower.iter().filter(|one| one.0.columns > 1).map(|&one| (one, (0, 1)));
        let taller = lower.last().filter(|one| one.0.rows() > 1).map(|&one| (one, (1, 0)));
        let steps = lower.iter().map(|one| 8 * one.0.cells.len()).sum();
        rank = parallel::map(wider.chain(taller), steps, |(one, shape)| one.fold(shape));
        tallies.extend(rank.iter().map(|one| one.tally(keys)));
    }
    tallies
}

/// The bits and the spans, from the bottom up, of the best fold whose first span is one of `firsts`.
fn cheapest(
    keys: &Keys<'_>,
    tallies: &[Tally],
    firsts: impl Fn(Shape) -> bool,
) -> Option<(usize, Vec<Shape>)> {
    let first = |tally: &Tally| {
        firsts(tally.span)
            .then(|| (level_bits((0, 0), leaf_id_bits(keys), tally), vec![tally.span]))
    };
    let mut best: Vec<_> = tallies.iter().map(first).collect();
    for _ in 1..most_folds(keys.field) {
        for (at, upper) in tallies.iter().enumerate().rev() {
            let fits = |lower: &Tally| lower.span.0 <= upper.span.0 && lower.span.1 <= upper.span.1;
            let through = tallies[..at].iter().zip(&best).filter_map(|(lower, path)| {
                let (bits, spans) = path.as_ref().filter(|_| fits(lower))?;
                Some((bits + level_bits(lower.span, lower.id_bits, upper), spans))
            });
            if let Some((bits, spans)) = through.min()
                && best[at].as_ref().is_none_or(|known| bits < known.0)
            {
                best[at] = Some((bits, [spans, &[upper.span][..]].concat()));
            }
        }
    }
    let paths = best.into_iter().zip(tallies);
    paths.filter_map(|(path, top)| path.map(|(bits, spans)| (bits + top_bits(top), spans))).min()
}

/// The first fold, and the shapes of the further ones.
pub(super) fn choose(keys: &Keys<'_>) -> Option<(Sheet, Vec<Shape>)> {
    let _ = SMALL;
    let base = (knob("BR", 0), knob("BC", 0));
    let first = Counted::new(keys.fold(base), &[]);
    let (bits, spans) = cheapest(keys, &tallies(keys, &first), |span| span != (0, 0))?;
    if knob("SHOW", 0) == 1 {
        eprint!(" {} {spans:?}", bits / 8);
    }
    let shapes = spans.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
    Some((if spans[0] == base { first.0 } else { keys.fold(spans[0]) }, shapes.collect()))
}

/// Roughly the bytes of a fold in this order, for comparing orders.
pub(super) fn estimate(keys: Keys<'_>) -> usize {
    let first = Counted::new(keys.fold((0, 0)), &[]);
    let bytes = cheapest(&keys, &tallies(&keys, &first), |span| span != (0, 0))
        .map_or(0, |(bits, _)| bits / 8);
    if knob("SHOW", 0) == 1 {
        eprint!(" e{bytes}");
    }
    bytes
}
