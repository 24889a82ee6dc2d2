//! A graph's own tables. A node's edges are numbered on from its first, in the order of choices.

use super::cells::Cells;
use super::neighbors;
use crate::description::Options;
use crate::world::{Nodes, World};

pub(crate) struct GraphTables {
    /// For each node. With `neighbors`, one more cell ends the last node's edges.
    pub first_edges: Cells,
    /// The rest are for each edge.
    pub targets: Cells,
    /// Which of the `via` values it has. Absent where each edge gets its own copy.
    pub via_numbers: Option<Cells>,
    /// As `neighbors::costs` gives them.
    pub costs: Option<Cells>,
}

impl GraphTables {
    /// `None` if nothing asks for edges.
    pub fn encode(world: &World, nodes: &Nodes, options: &Options) -> Option<Self> {
        let (network, count) = (&world.network, world.count());
        // A table to goals may have millions of edges, and cannot spend a token on each.
        let shared_via =
            nodes.via_numbers.as_ref().filter(|_| options.routes && world.goals.is_some());
        let targets = || network.exits.iter().map(|exit| exit.to).collect::<Vec<_>>();
        (options.routes || options.neighbors).then(|| Self {
            first_edges: Cells::whole(
                "FIRST_EDGE",
                &network.starts[..count + usize::from(options.neighbors)],
            ),
            targets: Cells::whole("TARGETS", &targets()),
            via_numbers: shared_via.map(|via| Cells::packed("VIA_NUMBERS", via)),
            costs: options.neighbors.then(|| neighbors::costs(network, 0..count as u32)),
        })
    }

    pub fn landing(&self, from: u32, choice: u32) -> u32 {
        self.targets.get(self.first_edges.get(from) + choice)
    }

    /// Those that routes read.
    pub fn tables(&self) -> Vec<&Cells> {
        [&self.first_edges, &self.targets].into_iter().chain(&self.via_numbers).collect()
    }
}
