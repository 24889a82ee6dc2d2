//! What a network's keys must have room for.

use super::key::Format;
use crate::bits::bits_for;
use crate::world::{Exit, Network};

pub(super) struct Census {
    /// How many moves land on each place.
    pub arrival_counts: Vec<u32>,
    pub least_cost: u64,
    /// Whether all moves cost the same, and more than nothing.
    is_uniform: bool,
    /// One more than the largest choice.
    pub choices: u32,
    /// The most exits of one place, or 0 if choices ascend everywhere and can break ties alone.
    pub ranks: u32,
}

impl Census {
    pub fn of(network: &Network) -> Self {
        let mut arrival_counts = vec![0; network.count()];
        let counts = arrival_counts.as_mut_slice();
        let mut least_cost = u64::MAX;
        let mut greatest_cost = 0;
        let mut choices = 0;
        let mut most_exits = 0;
        let mut ascends = true;
        for from in 0..network.count() {
            let mut exits = network.exits_of(from);
            if exits.len() > most_exits {
                most_exits = exits.len();
            }
            let mut next_choice = 0;
            while let [Exit { to, choice, cost }, ref rest @ ..] = *exits {
                exits = rest;
                counts[to as usize] += 1;
                if cost < least_cost {
                    least_cost = cost;
                }
                if cost > greatest_cost {
                    greatest_cost = cost;
                }
                ascends &= choice >= next_choice;
                next_choice = choice + 1;
                if next_choice > choices {
                    choices = next_choice;
                }
            }
        }
        Self {
            arrival_counts,
            least_cost: least_cost.min(greatest_cost),
            is_uniform: least_cost == greatest_cost && greatest_cost > 0,
            choices,
            ranks: if ascends { 0 } else { most_exits as u32 },
        }
    }

    /// The format with the most room for costs. It counts moves if `routes` are wanted, and has a
    /// tie field for choices up to `largest_choice`, if that is given.
    pub fn format(&self, lane_bits: u32, routes: bool, largest_choice: Option<u32>) -> Format {
        let choice_bits = largest_choice.map_or(0, bits_for);
        let tie_bits = largest_choice.map_or(0, |_| choice_bits + bits_for(self.ranks));
        let mut format = Format { lane_bits, cost_shift: tie_bits, tie_bits, choice_bits };
        // Where every move costs the same, the cost counts them.
        if !routes || self.is_uniform {
            return format;
        }
        let places = self.arrival_counts.len() as u64;
        loop {
            let affordable = format.cost_limit().checked_div(self.least_cost).unwrap_or(u64::MAX);
            let most_moves = affordable.min(places) + 1;
            if format.cost_shift >= tie_bits + bits_for(most_moves) {
                return format;
            }
            format.cost_shift += 1;
        }
    }
}
