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
    pub choice_tables: Vec<&'a Cells>,
    pub distance_tables: Vec<&'a Cells>,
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

/// Which queries get a matrix of their own.
#[derive(Clone, Copy)]
struct Shed {
    step: bool,
    first_move: bool,
}

impl GraphTables {
    /// Gives `step_to` and `first_move_to` a matrix each, where that is smaller than the edges that
    /// the query reads, and the whole table grows little. Gives whether the choices are still read.
    pub(in crate::layout) fn shed_edges(&mut self, listed: &Listed<'_>) -> bool {
        let step_by_edges = bytes(&self.step_tables(listed.choice_tables.clone()));
        let move_by_edges =
            bytes(&self.move_tables(listed.choice_tables.clone())) + self.via_copies(listed);
        let hops = listed.hops(step_by_edges);
        let vias =
            listed.via_numbers.and_then(|numbers| listed.matrix("VIAS", numbers, move_by_edges));

        let total = |shed: Shed| {
            let mut tables = listed.distance_tables.clone();
            tables.extend(match &hops {
                Some(hops) if shed.step => hops.tables(),
                _ => self.step_tables(listed.choice_tables.clone()),
            });
            tables.extend(match &vias {
                Some(vias) if shed.first_move => vias.matrix.tables(),
                _ if self.has_via => self.move_tables(listed.choice_tables.clone()),
                _ => Vec::new(),
            });
            if self.costs.is_some() {
                tables.extend(self.neighbor_tables());
            }
            bytes(&tables) + if shed.first_move { 0 } else { self.via_copies(listed) }
        };
        let neither = Shed { step: false, first_move: false };
        let most = total(neither) + (total(neither) / 10).max(200);
        let both = Shed { step: hops.is_some(), first_move: vias.is_some() };
        let wishes = [both, Shed { first_move: false, ..both }, Shed { step: false, ..both }];
        let shed = wishes.into_iter().find(|&shed| total(shed) <= most).unwrap_or(neither);

        let reads_choices = !shed.step || self.has_via && !shed.first_move;
        let has_neighbors = self.costs.is_some();
        self.hops = hops.filter(|_| shed.step);
        self.vias = vias.filter(|_| shed.first_move);
        self.via_numbers.take_if(|_| shed.first_move);
        self.targets.take_if(|_| shed.step && !has_neighbors);
        self.first_edges.take_if(|_| !reads_choices && !has_neighbors);
        reads_choices
    }

    /// The bytes that go on repeats of `via` values, if a value takes one.
    fn via_copies(&self, listed: &Listed<'_>) -> usize {
        match listed.via_numbers {
            Some(numbers) if self.has_via_for_each_edge() => {
                numbers.len().saturating_sub(cells::range(numbers).1 as usize + 1)
            }
            _ => 0,
        }
    }
}
