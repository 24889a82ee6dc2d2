//! Answers a compact graph's queries from matrices of their own, so that they link no edges.

use super::GraphTables;
use crate::layout::cells::{self, Cells};
use crate::layout::choices::Choices;
use crate::layout::fold::Order;
use crate::layout::matrix::Matrix;
use crate::layout::palette;
use crate::layout::sizes::bytes;
use crate::layout::values::Values;
use crate::layout::wrapped::wrapped;
use crate::world::Network;

/// For each node and goal, how far on the next node is, counting round from the last to the first.
pub(crate) struct Hops {
    pub choices: Choices,
    /// If few hops differ, the matrix has their numbers in this list.
    pub palette: Option<Cells>,
    pub count: u32,
}

impl Hops {
    pub(super) fn step(&self, from: u32, goal: u32) -> Option<u32> {
        let cell = self.choices.get(from, goal)?;
        Some(wrapped(from, self.palette.as_ref().map_or(cell, |hops| hops.get(cell)), self.count))
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        let mut tables = self.choices.matrix.tables();
        tables.extend(&self.palette);
        tables
    }
}

/// A compact graph, as laid out with its list of edges.
pub(in crate::layout) struct Listed<'a> {
    pub network: &'a Network,
    /// For each edge.
    pub via_numbers: Option<&'a [u32]>,
    pub choices: Values<'a>,
    pub orders: &'a [Order],
    pub choice_bytes: usize,
    pub distance_bytes: usize,
}

impl Listed<'_> {
    /// What an edge says, for the edge that each route starts with, unless that passes `budget`.
    fn matrix(&self, name: &str, of_edge: &[u32], budget: usize) -> Option<Choices> {
        let starts = self.network.starts.as_slice();
        let largest = cells::range(of_edge).1;
        let end = (!self.choices.is_all_pairs).then_some(largest + 1);
        let no_edge = end.unwrap_or(0);
        let read = |goal: usize, row: &mut [u32]| {
            (self.choices.read)(goal, row);
            let mut from = 0;
            while from < row.len() {
                let edge = starts[from] + row[from];
                row[from] = if edge < starts[from + 1] { of_edge[edge as usize] } else { no_edge };
                from += 1;
            }
        };
        let values = Values { name, largest: end.unwrap_or(largest), read: &read, ..self.choices };
        Some(Choices { matrix: Matrix::compact(values, self.orders, budget)?, end })
    }

    fn hops(&self, budget: usize) -> Option<Hops> {
        let count = self.network.count() as u32;
        let mut hops = Vec::with_capacity(self.network.exits.len());
        for from in 0..count {
            for exit in self.network.exits_of(from as usize) {
                hops.push((exit.to + count - from) % count);
            }
        }
        let (numbers, distinct) = palette::numbered(&hops);
        if 4 * distinct.len() > self.choices.places * self.choices.goals {
            return Some(Hops {
                choices: self.matrix("HOPS", &hops, budget)?,
                palette: None,
                count,
            });
        }
        let palette = Cells::packed("HOP_PALETTE", &distinct);
        let choices = self.matrix("HOPS", &numbers, budget.checked_sub(bytes(&[&palette]))?)?;
        Some(Hops { choices, palette: Some(palette), count })
    }
}

impl GraphTables {
    /// Gives `step_to` and `first_move_to` a matrix each, where that is smaller than the edges that
    /// the query reads, and the whole table grows little. Gives whether the choices are still read.
    pub(in crate::layout) fn shed_edges(&mut self, listed: &Listed<'_>) -> bool {
        let size = |cells: &Option<Cells>| bytes(&Vec::from_iter(cells));
        let first_edges = size(&self.first_edges);
        let targets = size(&self.targets);
        // A `via` value is taken to be one byte.
        let vias = match listed.via_numbers {
            Some(numbers) if self.has_via_for_each_edge() => numbers.len(),
            _ => size(&self.via_numbers),
        };
        let step_by_edges = listed.choice_bytes + first_edges + targets;
        let move_by_edges = listed.choice_bytes + first_edges + vias;
        let hops = listed.hops(step_by_edges);
        let moves =
            listed.via_numbers.and_then(|numbers| listed.matrix("VIAS", numbers, move_by_edges));
        let hop_bytes = hops.as_ref().map(|hops| bytes(&hops.tables()));
        let move_bytes = moves.as_ref().map(|moves| bytes(&moves.matrix.tables()));

        // Each `Some` is a query's own matrix.
        let has_neighbors = self.costs.is_some();
        let reads_choices = |step: Option<usize>, first_move: Option<usize>| {
            step.is_none() || first_move.is_none() && listed.via_numbers.is_some()
        };
        let total = |step: Option<usize>, first_move: Option<usize>| {
            let mut total = listed.distance_bytes + step.unwrap_or(0) + first_move.unwrap_or(vias);
            total += if reads_choices(step, first_move) { listed.choice_bytes } else { 0 };
            total += if reads_choices(step, first_move) || has_neighbors { first_edges } else { 0 };
            total + if step.is_none() || has_neighbors { targets } else { 0 }
        };
        let before = total(None, None);
        let fits =
            |&(step, first_move): &_| total(step, first_move) <= before + (before / 10).max(200);
        let wishes = [(hop_bytes, move_bytes), (hop_bytes, None), (None, move_bytes)];
        let (step, first_move) = wishes.into_iter().find(fits).unwrap_or((None, None));

        let reads_choices = reads_choices(step, first_move);
        self.hops = hops.filter(|_| step.is_some());
        self.vias = moves.filter(|_| first_move.is_some());
        self.via_numbers.take_if(|_| first_move.is_some());
        self.targets.take_if(|_| step.is_some() && !has_neighbors);
        self.first_edges.take_if(|_| !reads_choices && !has_neighbors);
        reads_choices
    }
}
