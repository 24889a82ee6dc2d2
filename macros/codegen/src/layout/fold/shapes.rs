//! Picks the shape of each level's blocks.
//!
//! How many distinct blocks a span has does not depend on the folds that led to it. So each span is
//! counted once, by halving a smaller one's sheet, and the best levels are a cheapest path of spans.

use super::Shape;
use super::sheet::{Keys, Sheet};
use crate::layout::Field;
use crate::layout::cells::{self, packed_bits};
use crate::parallel;

/// A table with more cells than this is searched less thoroughly.
const SMALL: usize = 1 << 17;
/// Rows and columns together.
const LARGEST_SPAN: u32 = 14;

/// The first fold, and the shapes of the further ones.
pub(super) fn choose(keys: &Keys<'_>) -> Option<(Sheet, Vec<Shape>)> {
    let (base, (_, spans)) = search(keys)?;
    let shapes = spans.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
    Some((base.enlarged(spans[0]), shapes.collect()))
}

/// Roughly the bytes of a fold in this order. A large table is judged by a few bands of it.
pub(super) fn estimate(mut keys: Keys<'_>) -> u64 {
    const BANDS: usize = 4;
    let sample = |lines: &[u32], band: usize| {
        let stride = lines.len().div_ceil(band * BANDS);
        lines.chunks(band).skip(stride / 2).step_by(stride).collect::<Vec<_>>().concat()
    };
    let cells = |keys: &Keys<'_>| keys.goals.len() * keys.columns();
    let all = cells(&keys);
    if base(&keys) != (0, 0) {
        (keys.goals, keys.bits) = (sample(&keys.goals, 32), sample(&keys.bits, 1024));
        keys.is_triangle = false;
    }
    search(&keys).map_or(0, |(_, (bits, _))| bits / 8 * all as u64 / cells(&keys) as u64)
}

/// The least span that is searched. Most of the time would go on smaller ones, which seldom win.
fn base(keys: &Keys<'_>) -> Shape {
    let (rows, columns): Shape = match keys.field {
        _ if keys.solution.places * keys.solution.goals <= SMALL => (0, 0),
        Field::Distances => (1, 2),
        Field::Choices => (2, 1),
    };
    let missing_rows = rows.saturating_sub(keys.goals.len().ilog2());
    (rows - missing_rows, columns + missing_rows)
}

/// Some folds: their bits in all, and the span after each.
type Path = (u64, Vec<Shape>);

/// The sheet at the base, and the best folds.
fn search(keys: &Keys<'_>) -> Option<(Sheet, Path)> {
    let base = Counted::new(keys.fold(base(keys)), &[]);
    let best = cheapest(keys, &tallies(&base))?;
    Some((base.sheet, best))
}

struct Counted {
    sheet: Sheet,
    /// For each block, the most that a query adds up inside it.
    depths: Vec<u32>,
}

/// What a sheet's size depends on.
struct Tally {
    span: Shape,
    cells: usize,
    blocks: usize,
    id_bits: u32,
    depth: u32,
}

impl Counted {
    fn new(sheet: Sheet, below: &[u32]) -> Self {
        let mut depths = vec![0; sheet.block_count];
        let (size, cells, slots) =
            (sheet.blocks.len() / depths.len(), &sheet.blocks[..], &mut depths[..]);
        let mut at = 0;
        while sheet.has_offsets && at < cells.len() {
            let (id, offset) = ((cells[at] >> 32) as usize, cells[at] as u32);
            let depth = if id < below.len() { offset.saturating_add(below[id]) } else { offset };
            if depth > slots[at / size] {
                slots[at / size] = depth;
            }
            at += 1;
        }
        Self { sheet, depths }
    }

    fn tally(&self) -> Tally {
        let Sheet { span, block_count: blocks, ref cells, .. } = self.sheet;
        let (id_bits, depth) = (packed_bits(blocks as u32 - 1), cells::largest(&self.depths));
        Tally { span, cells: cells.len(), blocks, id_bits, depth }
    }
}

/// Every span from the base up, each after all that it contains.
fn tallies(base: &Counted) -> Vec<Tally> {
    let mut tallies = vec![base.tally()];
    // The sheets with equally many cells, from the widest span to the tallest.
    let mut rank = Vec::<Counted>::new();
    for round in 0..LARGEST_SPAN - base.sheet.span.0 - base.sheet.span.1 {
        let lower: Vec<_> = if round == 0 { vec![base] } else { rank.iter().collect() };
        let wider = lower.iter().filter(|one| one.sheet.columns > 1).map(|&one| (one, (0, 1)));
        let taller = lower.last().filter(|one| one.sheet.rows() > 1).map(|&one| (one, (1, 0)));
        let steps = lower.iter().map(|one| one.sheet.cells.len()).sum();
        let fold = |(one, shape): (&Counted, _)| Counted::new(one.sheet.fold(shape), &one.depths);
        rank = parallel::map(wider.chain(taller), steps, fold);
        tallies.extend(rank.iter().map(Counted::tally));
    }
    tallies
}

fn cheapest(keys: &Keys<'_>, tallies: &[Tally]) -> Option<Path> {
    let solution = keys.solution;
    // Each fold is one more load that waits for the last. A fourth would save routes only 7%.
    let (most_folds, largest_id, farthest) = match keys.field {
        Field::Distances => (4, u32::from(!solution.is_complete), solution.max_distance),
        Field::Choices => (3, solution.largest_choice, 0),
    };
    // The bits of a level whose blocks span `upper`, and whose cells span `lower` and have such ids.
    let level_bits = |lower: Shape, id_bits: u32, upper: &Tally| {
        let cells = upper.blocks << (upper.span.0 + upper.span.1 - lower.0 - lower.1);
        cells as u64 * u64::from(id_bits + packed_bits(upper.depth.min(farthest)))
    };
    let in_one_fold = |tally: &Tally| {
        let bits = level_bits((0, 0), packed_bits(largest_id), tally);
        (tally.span != (0, 0)).then(|| (bits, vec![tally.span]))
    };
    let mut best: Vec<Option<Path>> = tallies.iter().map(in_one_fold).collect();
    for _ in 1..most_folds {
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
    let with_top = |(path, top): (Option<Path>, &Tally)| {
        let top_bits = top.cells as u64 * u64::from(top.id_bits + packed_bits(farthest));
        path.map(|(bits, spans)| (bits + top_bits, spans))
    };
    best.into_iter().zip(tallies).filter_map(with_top).min()
}
