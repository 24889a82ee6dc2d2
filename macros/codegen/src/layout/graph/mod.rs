//! A graph's own tables: its list of edges.

mod reader;

use super::cells::Cells;
use super::neighbors;
use crate::description::Options;
use crate::world::{Nodes, World};

pub(crate) const READER: &str = include_str!("reader.rs");

/// Each table is absent if no query reads it.
#[derive(Default)]
pub(crate) struct GraphTables {
    /// For each node. With `neighbors`, one more cell ends the last node's edges.
    pub first_edges: Option<Cells>,
    /// The rest are for each edge.
    pub targets: Option<Cells>,
    /// Which of the `via` values it has. Absent too where each edge gets its own copy.
    pub via_numbers: Option<Cells>,
    /// As `neighbors::costs` gives them.
    pub costs: Option<Cells>,
}

impl GraphTables {
    pub(super) fn encode(world: &World, nodes: &Nodes, options: &Options) -> Self {
        if !options.routes && !options.neighbors {
            return Self::default();
        }
        let network = &world.network;
        let starts = &network.starts[..world.count() + usize::from(options.neighbors)];
        let targets: Vec<_> = network.exits.iter().map(|exit| exit.to).collect();
        // A table to goals may have millions of edges, and cannot spend a token on each.
        let shared_via =
            nodes.via_numbers.as_ref().filter(|_| options.routes && world.goals.is_some());
        let every_node = Vec::from_iter(0..world.count() as u32);
        Self {
            first_edges: Some(Cells::whole("FIRST_EDGES", starts)),
            targets: Some(Cells::whole("TARGETS", &targets)),
            via_numbers: shared_via.map(|numbers| Cells::packed("VIA_NUMBERS", numbers)),
            costs: options.neighbors.then(|| neighbors::costs(network, &every_node)),
        }
    }

    /// If not, each different value is stored once.
    pub fn has_via_for_each_edge(&self) -> bool {
        self.via_numbers.is_none()
    }

    pub(super) fn tables(&self) -> Vec<&Cells> {
        [&self.first_edges, &self.targets, &self.via_numbers, &self.costs]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Where a route's edge leads.
    pub(super) fn step(&self, from: u32, choice: u32) -> Option<u32> {
        Some(self.targets.as_ref()?.get(reader::edge(self.first_edges.as_ref()?, from, choice)))
    }
}
