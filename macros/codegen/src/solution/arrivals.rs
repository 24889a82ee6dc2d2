//! A network turned round, with each move as what it adds to a key.

use super::key::{Format, bits_for};
use super::queue::Queue;
use crate::world::{Exit, Network};

/// What a key must have room for.
pub(super) struct Census {
    /// Where each place's arrivals start, and then where the last end.
    starts: Vec<u32>,
    least_cost: u64,
    median_cost: u64,
    is_uniform: bool,
    /// One more than the largest choice.
    pub choices: u32,
    /// The most exits of one place, or 0 if choices ascend everywhere and can break ties alone.
    ranks: u32,
}

impl Census {
    pub fn of(network: &Network) -> Self {
        let mut starts = vec![0_u32; network.count() + 1];
        let (counts, exits, mut ends) = (&mut starts[..], &network.exits[..], &network.starts[1..]);
        let (mut least_cost, mut greatest_cost, mut choices) = (u64::MAX, 0, 0);
        let (mut at, mut degree, mut ascends) = (0, 0, true);
        while let [end, ref rest @ ..] = *ends {
            ends = rest;
            degree = if end - at > degree { end - at } else { degree };
            let mut next_choice = 0;
            while at < end {
                let Exit { to, choice, cost } = exits[at as usize];
                counts[to as usize + 1] += 1;
                least_cost = if cost < least_cost { cost } else { least_cost };
                greatest_cost = if cost > greatest_cost { cost } else { greatest_cost };
                ascends &= choice >= next_choice;
                (next_choice, at) = (choice + 1, at + 1);
                choices = if next_choice > choices { next_choice } else { choices };
            }
        }
        let mut place = 1;
        while place < counts.len() {
            counts[place] += counts[place - 1];
            place += 1;
        }
        // An odd stride does not keep meeting the same direction of a grid.
        let stride = (exits.len() / 64) | 1;
        let mut sample: Vec<_> = exits.iter().step_by(stride).map(|exit| exit.cost).collect();
        sample.sort();
        Self {
            starts,
            least_cost: least_cost.min(greatest_cost),
            median_cost: sample.get(sample.len() / 2).copied().unwrap_or(0),
            is_uniform: least_cost >= greatest_cost && greatest_cost > 0,
            choices,
            ranks: if ascends { 0 } else { degree },
        }
    }

    /// The format with the most room for costs. It counts moves if `routes` are wanted, and has a
    /// tie field for choices up to `largest_choice`, if that is given.
    pub fn format(&self, lane_bits: u32, routes: bool, largest_choice: Option<u32>) -> Format {
        let choice_bits = largest_choice.map_or(0, |largest| bits_for(largest.into()));
        let tie_bits = largest_choice.map_or(0, |_| choice_bits + bits_for(self.ranks.into()));
        let mut format = Format { lane_bits, cost_shift: tie_bits, tie_bits, choice_bits };
        // Where every move costs the same, the cost counts them.
        if !routes || self.is_uniform {
            return format;
        }
        loop {
            let affordable = format.cost_limit().checked_div(self.least_cost).unwrap_or(u64::MAX);
            let most_moves = affordable.saturating_add(1).min(self.starts.len() as u64);
            if format.cost_shift >= tie_bits + bits_for(most_moves) {
                return format;
            }
            format.cost_shift += 1;
        }
    }
}

/// A move, seen from where it lands.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub key: u64,
    pub from: u32,
    /// Where the key of `from` starts in a column.
    pub bit: u32,
}

pub(super) struct Arrivals {
    all: Vec<Arrival>,
    starts: Vec<u32>,
    /// Of moves between the same two places only the best is kept, which leaves gaps.
    ends: Vec<u32>,
    /// For each place, whether one of its moves adds less than a bucket's width.
    pub has_short_move: Vec<bool>,
    pub bucket_shift: u32,
    /// The least that a move adds to a key.
    pub least_key: u64,
    /// The largest choice that a route could start with.
    pub largest_choice: u32,
}

impl Arrivals {
    pub fn new(network: &Network, census: &Census, format: Format) -> Self {
        let limit = format.cost_limit();
        let least_key = format.of_move(census.least_cost, limit);
        let bucket_shift = Queue::shift_for(least_key, format.of_move(census.median_cost, limit));
        let (tie_mask, width) = (format.tie_mask(), 1 << bucket_shift);
        let one_rank = if census.ranks == 0 { 0 } else { 1 << format.choice_bits };

        let mut all = [Arrival { key: 0, from: 0, bit: 0 }].repeat(network.exits.len());
        let mut ends = census.starts.clone();
        let mut has_short_move = vec![false; network.count()];
        let (slots, next_slots, is_short) = (&mut all[..], &mut ends[..], &mut has_short_move[..]);
        let (exits, exit_starts, starts) =
            (&network.exits[..], &network.starts[..], &census.starts[..]);
        let (mut from, mut at, mut largest_choice) = (0, 0, 0);
        while (from as usize) < is_short.len() {
            let (end, bit, mut rank) = (exit_starts[from as usize + 1], from * format.lane_bits, 0);
            while at < end {
                let Exit { to, choice, cost } = exits[at as usize];
                let key = format.of_move(cost, limit) | (rank | choice as u64) & tie_mask;
                (at, rank) = (at + 1, rank + one_rank);
                let next_slot = &mut next_slots[to as usize];
                let last = (*next_slot as usize).wrapping_sub(1);
                let is_parallel = *next_slot > starts[to as usize] && slots[last].from == from;
                if to == from || is_parallel && slots[last].key <= key {
                    continue;
                }
                *next_slot += !is_parallel as u32;
                slots[*next_slot as usize - 1] = Arrival { key, from, bit };
                largest_choice = if choice > largest_choice { choice } else { largest_choice };
                if key & !tie_mask < width {
                    is_short[from as usize] = true;
                }
            }
            from += 1;
        }
        let starts = census.starts.clone();
        Self { all, starts, ends, has_short_move, bucket_shift, least_key, largest_choice }
    }

    /// The moves into each place.
    pub fn by_place(&self) -> Vec<&[Arrival]> {
        let (all, starts, ends) = (&self.all[..], &self.starts[..], &self.ends[..]);
        let of_place = |place: usize| &all[starts[place] as usize..ends[place] as usize];
        (0..starts.len() - 1).map(of_place).collect()
    }
}
