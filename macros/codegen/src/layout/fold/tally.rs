//! Counts the distinct blocks of every span.
//!
//! That count does not depend on the folds that led to a span. So each span is counted once, by
//! folding the sheet of one half its size.

use super::sheet::{ID_SHIFT, Sheet};
use super::source::Source;
use super::space::Span;
use crate::layout::cells;
use crate::parallel;

/// Blocks of more cells than two to this power hardly ever recur.
const MOST_SPAN_BITS: u32 = 17;

/// What the size of a level depends on.
pub(super) struct Tally {
    pub span: Span,
    pub blocks: usize,
    /// The most that a query adds up inside one block.
    pub largest_sum: u32,
    /// The cells of a top level that names these blocks.
    pub top_cells: usize,
}

struct Counted {
    sheet: Sheet,
    /// For each block, the most that a query adds up inside it. Empty without offsets.
    sums: Vec<u32>,
}

/// Every span from that of `first` up, each after all that it contains. Gives `first` back.
pub(super) fn tallies(source: &Source<'_>, first: Sheet) -> (Vec<Tally>, Sheet) {
    let first = Counted::new(source, first, &[]);
    let mut tallies = vec![first.tally(source)];
    let mut generation = doubled(source, std::slice::from_ref(&first));
    while !generation.is_empty() {
        for counted in &generation {
            tallies.push(counted.tally(source));
        }
        generation = doubled(source, &generation);
    }
    (tallies, first.sheet)
}

/// The sheets whose spans are twice as large. Both lists run from the fewest rows to the most.
fn doubled(source: &Source<'_>, generation: &[Counted]) -> Vec<Counted> {
    let mut jobs = Vec::new();
    let mut steps = 0;
    for (nth, counted) in generation.iter().enumerate() {
        let span = counted.sheet.span;
        if span.bits() == MOST_SPAN_BITS {
            break;
        }
        steps += counted.sheet.cells.len();
        let can_widen = source.space.in_blocks(span).area() > 1;
        if can_widen {
            jobs.push((counted, Span { depth: span.depth + 1, ..span }));
        }
        let may_join_rows = span.rows < source.heading_bits
            || span.depth >= source.least_depth_across_goals
            || !can_widen;
        // Any other span with more rows is a wider one of a later sheet.
        if nth + 1 == generation.len() && counted.sheet.rows > 1 && may_join_rows {
            jobs.push((counted, Span { rows: span.rows + 1, ..span }));
        }
    }
    let fold = |(lower, span): (&Counted, Span)| {
        Some(Counted::new(source, lower.sheet.fold(source, span, true)?, &lower.sums))
    };
    parallel::map(jobs, steps, fold).into_iter().flatten().collect()
}

impl Counted {
    /// `lower` has the sums of the blocks that this sheet's blocks name.
    fn new(source: &Source<'_>, sheet: Sheet, lower: &[u32]) -> Self {
        if !source.has_offsets() {
            return Self { sheet, sums: Vec::new() };
        }
        let mut all_sums = vec![0; sheet.block_count];
        let sums = all_sums.as_mut_slice();
        let cells = sheet.blocks.as_slice();
        let block_size = cells.len() / sums.len();
        let mut nth = 0;
        while nth < cells.len() {
            let id = (cells[nth] >> ID_SHIFT) as usize;
            let offset = cells[nth] as u32;
            let sum = if id < lower.len() { offset.saturating_add(lower[id]) } else { offset };
            if sum > sums[nth / block_size] {
                sums[nth / block_size] = sum;
            }
            nth += 1;
        }
        Self { sheet, sums: all_sums }
    }

    fn tally(&self, source: &Source<'_>) -> Tally {
        let Sheet { span, rows, block_count, .. } = self.sheet;
        Tally {
            span,
            blocks: block_count,
            largest_sum: cells::range(&self.sums).1,
            top_cells: rows * source.space.in_blocks(span).area(),
        }
    }
}
