//! A network turned round, with each move as what it adds to a key.

use super::census::Census;
use super::key::Format;
use crate::world::{Exit, Network};

/// A move, seen from where it lands.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub key: u64,
    pub from: u32,
    /// Where the key of `from` starts in a column.
    pub bit: u32,
}

/// Where one place's arrivals lie among all.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    end: u32,
}

pub(super) struct Arrivals {
    /// A move that no route would take is left out, so there are gaps between the spans.
    all: Vec<Arrival>,
    spans: Vec<Span>,
    /// The least that a move adds to a key.
    pub least_key: u64,
    /// The largest choice that a route could start with.
    pub largest_choice: u32,
}

impl Arrivals {
    pub fn new(network: &Network, census: &Census, format: Format) -> Self {
        let limit = format.cost_limit();
        let tie_mask = format.tie_mask();
        let one_rank = if census.ranks == 0 { 0 } else { 1 << format.choice_bits };

        let mut arrivals = Self {
            all: [Arrival { key: 0, from: 0, bit: 0 }].repeat(network.exits.len()),
            spans: empty_spans(&census.arrival_counts),
            least_key: format.of_move(census.least_cost, limit),
            largest_choice: 0,
        };
        let all = arrivals.all.as_mut_slice();
        let spans = arrivals.spans.as_mut_slice();
        for from in 0..network.count() as u32 {
            let bit = from * format.lane_bits;
            let mut rank = 0;
            let mut exits = network.exits_of(from as usize);
            while let [Exit { to, choice, cost }, ref rest @ ..] = *exits {
                exits = rest;
                let tie = (rank | choice as u64) & tie_mask;
                rank += one_rank;
                let arrival = Arrival { key: format.of_move(cost, limit) | tie, from, bit };
                let is_kept = to != from && spans[to as usize].offer(arrival, all);
                if is_kept && choice > arrivals.largest_choice {
                    arrivals.largest_choice = choice;
                }
            }
        }
        arrivals
    }

    /// The moves into each place.
    pub fn by_place(&self) -> Vec<&[Arrival]> {
        let all = self.all.as_slice();
        let mut by_place = Vec::with_capacity(self.spans.len());
        for span in &self.spans {
            by_place.push(&all[span.start as usize..span.end as usize]);
        }
        by_place
    }
}

impl Span {
    /// Of moves between the same two places, which come in a row, only the best is kept. Says
    /// whether that is this one so far.
    #[inline(always)]
    fn offer(&mut self, arrival: Arrival, all: &mut [Arrival]) -> bool {
        if self.end > self.start {
            let last = &mut all[self.end as usize - 1];
            if last.from == arrival.from {
                let is_better = arrival.key < last.key;
                if is_better {
                    *last = arrival;
                }
                return is_better;
            }
        }
        all[self.end as usize] = arrival;
        self.end += 1;
        true
    }
}

/// Spans that have room to grow to these lengths.
fn empty_spans(lengths: &[u32]) -> Vec<Span> {
    let mut spans = Vec::with_capacity(lengths.len());
    let mut start = 0;
    for &length in lengths {
        spans.push(Span { start, end: start });
        start += length;
    }
    spans
}
