//! Makes a world of a graph's description.

use super::{Exit, Network, Nodes, Places, World, gather, goal_entries};
use crate::description::GraphDescription;
use crate::error::{Culprit, EdgePart, Error, Result, fail};
use crate::limits::{Counted, Size};

pub(crate) fn from_graph(graph: &GraphDescription) -> Result<World> {
    if graph.count == 0 {
        fail!(Culprit::Table, "the graph has no nodes; give it at least one");
    }
    if let Some(mistake) = &graph.mistake {
        return Err(mistake.clone());
    }
    let goals = goal_entries(&graph.goals)?;
    Size { places: graph.count, edges: graph.one_way_edges(), goals: goals.as_ref().map(Vec::len) }
        .check(Counted::Fully)?;

    let node_of = |name: &str, entry: usize| {
        let (_, node) = &graph.goals[entry];
        let culprit = Culprit::GoalNode(entry);
        Ok(vec![graph.resolve(node, &format!("the goal `{name}`"), culprit)? as u32])
    };
    let goals = goals.map(|all| all.into_iter().map(|goal| gather(goal, graph.count, node_of)));
    let goals = goals.map(Iterator::collect).transpose()?;

    let (network, via_numbers) = connect(graph)?;
    let places = Places::Graph(Nodes { via_numbers: graph.via.is_some().then_some(via_numbers) });
    Ok(World { network, places, goals, marks: Vec::new() })
}

/// Where each node's exits start in the list of all, and lastly that list's length.
fn starts(graph: &GraphDescription) -> Vec<u32> {
    let mut starts = vec![graph.edges_from_all.len() as u32; graph.count + 1];
    let counts = starts.as_mut_slice();
    counts[0] = 0;
    for edge in &graph.edges_from_all {
        counts[edge.to as usize + 1] -= 1;
    }
    for edge in &graph.edges {
        counts[edge.from as usize + 1] += 1;
        counts[edge.to as usize + 1] += graph.undirected as u32;
    }
    for node in 0..graph.count {
        counts[node + 1] += counts[node];
    }
    starts
}

/// Sorts the edges by the node that they leave. Also gives each exit's move, if they have moves.
fn connect(graph: &GraphDescription) -> Result<(Network, Vec<u32>)> {
    let starts = starts(graph);
    let total = starts[graph.count] as usize;
    let mut exits = [Exit { to: 0, choice: 0, cost: 0 }].repeat(total);
    let mut via_numbers = vec![0; if graph.via.is_some() { total } else { 0 }];
    let mut taken = vec![0; graph.count];
    // Unoptimised code indexes a slice far faster than a `Vec`.
    let first_slots = starts.as_slice();
    let slots = exits.as_mut_slice();
    let taken = taken.as_mut_slice();
    let mut add = |from: u32, to: u32, cost: i64, via: Option<u32>| {
        let choice = taken[from as usize];
        taken[from as usize] += 1;
        let slot = (first_slots[from as usize] + choice) as usize;
        slots[slot] = Exit { to, choice, cost: cost as u64 };
        if let Some(via) = via {
            via_numbers[slot] = via;
        }
    };
    for (listed, edge) in graph.edges.iter().enumerate() {
        let moves @ [via, back] = graph.moves.get(listed).copied().unwrap_or([None; 2]);
        if let Some(fault) = fault(graph, edge.cost, moves, false) {
            let from = graph.node_name(edge.from as usize);
            return Err(fault.of_edge(listed, &from, &graph.node_name(edge.to as usize)));
        }
        add(edge.from, edge.to, edge.cost, via);
        if graph.undirected {
            add(edge.to, edge.from, edge.cost, back);
        }
    }
    for (listed, edge) in (graph.edges.len()..).zip(&graph.edges_from_all) {
        if let Some(fault) = fault(graph, edge.cost, edge.moves, true) {
            return Err(fault.of_edge(listed, "every variant", &graph.node_name(edge.to as usize)));
        }
        let [via, _] = edge.moves;
        for from in 0..graph.count as u32 {
            if from != edge.to {
                add(from, edge.to, edge.cost, via);
            }
        }
    }
    Ok((Network { exits, starts }, via_numbers))
}

/// What can be wrong with an edge.
enum Fault {
    NegativeCost,
    ViaWithoutType,
    MissingVia,
    BackWithoutType,
    BackFromAll,
    BackWhileDirected,
    MissingBack,
}

fn fault(
    graph: &GraphDescription,
    cost: i64,
    [via, back]: [Option<u32>; 2],
    is_from_all: bool,
) -> Option<Fault> {
    match (&graph.via, via, back) {
        _ if cost < 0 => Some(Fault::NegativeCost),
        (None, Some(_), _) => Some(Fault::ViaWithoutType),
        (Some(_), None, _) => Some(Fault::MissingVia),
        (None, _, Some(_)) => Some(Fault::BackWithoutType),
        (_, _, Some(_)) if is_from_all => Some(Fault::BackFromAll),
        (_, _, Some(_)) if !graph.undirected => Some(Fault::BackWhileDirected),
        (Some(_), _, None) if graph.undirected && !is_from_all => Some(Fault::MissingBack),
        _ => None,
    }
}

impl Fault {
    fn of_edge(self, listed: usize, from: &str, to: &str) -> Error {
        let error = |part, text: &str| {
            Error::new(Culprit::Edge(listed, part), format!("the edge from {from} to {to} {text}"))
        };
        match self {
            Self::NegativeCost => error(EdgePart::Cost, "has a negative cost; use 0 or more"),
            Self::ViaWithoutType => {
                error(EdgePart::Via, "has a `via`, but the graph has no `via` type").advising(
                    "give the graph one, such as `via = bool`, or remove this",
                    "give the graph one, such as `.via(code(\"bool\")?)`, or remove the edge's",
                )
            }
            Self::MissingVia => error(
                EdgePart::Via,
                "is missing its `via`; the graph has a `via` type, so give each edge its move",
            ),
            Self::BackWithoutType => {
                error(EdgePart::Back, "has a `back`, but the graph has no `via` type; remove it")
            }
            Self::BackFromAll => error(
                EdgePart::Back,
                "has a `back`, but an edge on the enum always runs one way; remove it",
            ),
            Self::BackWhileDirected => error(EdgePart::Back, "has a `back`, but runs one way")
                .advising(
                    "remove it, or make the graph `undirected`",
                    "remove it, or call `.undirected()`",
                ),
            Self::MissingBack => error(
                EdgePart::Back,
                "is missing its `back`; the graph is `undirected`, so give the move for the way back",
            ),
        }
    }
}
