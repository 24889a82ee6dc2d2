//! Query times on large graphs with one goal.

use super::{Settings, races};
use crate::declarations::{INCLUDE_TABLE, graph_script};
use crate::figures::Row;
use crate::package::MAIN;

/// A graph of `templates/graphs.rs`.
pub struct Graph {
    pub label: &'static str,
    pub builder: &'static str,
    pub nodes: usize,
}

pub const RING: Graph = Graph { label: "two-way ring of 10,000", builder: "ring()", nodes: 10_000 };
pub const PUZZLE: Graph = Graph { label: "8-puzzle", builder: "puzzle()", nodes: 181_440 };

fn time(graph: &Graph, settings: &Settings) -> Row {
    let mut programs = Vec::new();
    for checkout in settings.checkouts() {
        for (name, option) in [("plain", ""), ("compact", ".compact()")] {
            let package =
                races::package(&checkout, &format!("{name} graph"), &checkout.for_builders(&[]));
            package.write("build.rs", graph_script(&format!("{}{option}", graph.builder)));
            let program = include_str!("../templates/time_graph.rs");
            package.write(MAIN, format!("const NAME: &str = {name:?};\n{INCLUDE_TABLE}{program}"));
            programs.push((checkout.clone(), package));
        }
    }
    races::time(graph.label, programs, settings)
}

pub fn run(settings: &Settings) {
    let graphs = [RING, PUZZLE].into_iter().filter(|graph| settings.selects(graph.label));
    let rows: Vec<_> = graphs.map(|graph| time(&graph, settings)).collect();
    let contenders = ["compact", "baseline compact", "plain", "baseline plain"];
    let ratios = [("compact", "baseline compact"), ("plain", "baseline plain")];
    for query in ["distance_to", "step_to", "first_move_to", "route_to"] {
        races::print(query, &contenders, &ratios, &rows);
    }
}
