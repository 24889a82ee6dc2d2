//! Picks the span of each level: the cheapest path from single cells up through the tallies.

use super::source::Source;
use super::space::Span;
use super::tally::Tally;
use crate::layout::cells::packed_bits;

/// Some folds, and the bits of their levels.
#[derive(Clone)]
pub(super) struct Plan {
    pub bits: u64,
    /// After each fold, from the bottom up.
    pub spans: Vec<Span>,
}

pub(super) fn cheapest(source: &Source<'_>, tallies: &[Tally]) -> Plan {
    // For each tally, the best plan whose last fold gives its span, without the top level.
    let mut plans = Vec::new();
    for tally in tallies {
        let bits = level_bits(source, Span::CELL, source.largest_id(), tally);
        plans.push(Plan { bits, spans: vec![tally.span] });
    }
    let mut best = with_top(source, tallies, &plans);
    for _ in 1..source.most_folds {
        add_a_fold(source, tallies, &mut plans);
        let deeper = with_top(source, tallies, &plans);
        // A level's code takes about 64 bytes of a Cortex-M0's flash.
        let price = if source.favours_speed { deeper.bits / 20 + 64 * 8 } else { 0 };
        if deeper.bits + price < best.bits {
            best = deeper;
        }
    }
    best
}

/// Improves each plan that gains from coming through a smaller span's plan.
fn add_a_fold(source: &Source<'_>, tallies: &[Tally], plans: &mut [Plan]) {
    // Downwards, so that no plan gains two folds.
    for upper in (0..tallies.len()).rev() {
        for lower in 0..upper {
            let Tally { span, blocks, .. } = tallies[lower];
            if !span.fits_in(tallies[upper].span) {
                continue;
            }
            let bits =
                plans[lower].bits + level_bits(source, span, blocks as u32 - 1, &tallies[upper]);
            if bits < plans[upper].bits {
                plans[upper] = Plan { bits, ..plans[lower].clone() };
                plans[upper].spans.push(tallies[upper].span);
            }
        }
    }
}

/// The plan that is smallest once its top level is counted too.
fn with_top(source: &Source<'_>, tallies: &[Tally], plans: &[Plan]) -> Plan {
    let mut best = Plan { bits: u64::MAX, spans: Vec::new() };
    for (top, plan) in tallies.iter().zip(plans) {
        let cell_bits = packed_bits(top.blocks as u32 - 1) + packed_bits(source.largest_offset());
        let bits = plan.bits + top.top_cells as u64 * u64::from(cell_bits);
        if bits < best.bits {
            best = Plan { bits, ..plan.clone() };
        }
    }
    best
}

/// The bits of the blocks of `upper`, if their cells cover `lower` and have ids up to `largest_id`.
fn level_bits(source: &Source<'_>, lower: Span, largest_id: u32, upper: &Tally) -> u64 {
    let cells = (upper.blocks as u64) << (upper.span.bits() - lower.bits());
    let offset_bits = packed_bits(upper.largest_sum.min(source.largest_offset()));
    cells * u64::from(packed_bits(largest_id) + offset_bits)
}
