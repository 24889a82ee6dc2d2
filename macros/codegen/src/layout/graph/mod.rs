//! A graph's own tables: its list of edges, and what a compact graph has in place of that.

mod edgeless;
mod reader;

pub(crate) use self::edgeless::Hops;
pub(super) use self::edgeless::Listed;
use super::cells::{self, Cells};
use super::choices::Choices;
use super::neighbors;
use crate::description::Options;
use crate::world::{Nodes, World};

pub(crate) const READER: &str = include_str!("reader.rs");

/// Each table is absent if no query reads it.
#[derive(Default)]
pub(crate) struct GraphTables {
    pub has_via: bool,
    /// For each node. With `neighbors`, one more cell ends the last node's edges.
    pub first_edges: Option<Cells>,
    /// The next three are for each edge.
    pub targets: Option<Cells>,
    /// Which of the `via` values it has. Absent too where each edge gets its own copy.
    pub via_numbers: Option<Cells>,
    /// As `neighbors::costs` gives them.
    pub costs: Option<Cells>,
    /// For `step_to`, in place of the edges.
    pub hops: Option<Hops>,
    /// For `first_move_to`, in place of the edges: the number of each route's first `via` value.
    pub vias: Option<Choices>,
}

impl GraphTables {
    pub(super) fn encode(world: &World, nodes: &Nodes, options: &Options) -> Self {
        if !options.routes && !options.neighbors {
            return Self::default();
        }
        let network = &world.network;
        let starts = &network.starts[..world.count() + usize::from(options.neighbors)];
        let targets: Vec<_> = network.exits.iter().map(|exit| exit.to).collect();
        let via_numbers =
            nodes.via_numbers.as_ref().filter(|_| options.routes).and_then(|numbers| {
                let cells = Cells::packed("VIA_NUMBERS", numbers);
                let is_smaller =
                    cells.array.bytes.len() + (cells::range(numbers).1 as usize) < numbers.len();
                // A table to goals may have millions of edges, and cannot spend a token on each.
                (world.goals.is_some() || options.compact && is_smaller).then_some(cells)
            });
        let every_node = Vec::from_iter(0..world.count() as u32);
        Self {
            has_via: nodes.via_numbers.is_some(),
            first_edges: Some(Cells::whole("FIRST_EDGES", starts)),
            targets: Some(Cells::whole("TARGETS", &targets)),
            via_numbers,
            costs: options.neighbors.then(|| neighbors::costs(network, &every_node)),
            ..Self::default()
        }
    }

    /// If not, each different value is stored once.
    pub fn has_via_for_each_edge(&self) -> bool {
        self.via_numbers.is_none() && self.vias.is_none()
    }

    pub(super) fn step(&self, choices: &Option<Choices>, from: u32, goal: u32) -> Option<u32> {
        if let Some(hops) = &self.hops {
            return hops.step(from, goal);
        }
        let choice = choices.as_ref()?.get(from, goal)?;
        Some(self.targets.as_ref()?.get(reader::edge(self.first_edges.as_ref()?, from, choice)))
    }

    /// Those that `step_to` reads. `choices` has the tables of the choices.
    pub(super) fn step_tables<'a>(&'a self, mut choices: Vec<&'a Cells>) -> Vec<&'a Cells> {
        choices.extend(self.first_edges.iter().chain(&self.targets));
        self.hops.as_ref().map_or(choices, Hops::tables)
    }

    /// The same for `first_move_to`.
    pub(super) fn move_tables<'a>(&'a self, mut choices: Vec<&'a Cells>) -> Vec<&'a Cells> {
        choices.extend(self.first_edges.iter().chain(&self.via_numbers));
        self.vias.as_ref().map_or(choices, |vias| vias.matrix.tables())
    }

    /// Those that `neighbors` reads.
    pub(super) fn neighbor_tables(&self) -> Vec<&Cells> {
        [&self.first_edges, &self.targets, &self.costs].into_iter().flatten().collect()
    }
}
