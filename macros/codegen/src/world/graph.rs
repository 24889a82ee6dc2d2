//! Makes a world of a graph's description.

use super::{Exit, Network, Nodes, Places, World, gather, goal_entries};
use crate::description::GraphDescription;
use crate::error::{Culprit, EdgePart, Result, fail};
use crate::limits::{Counted, Size};

pub(crate) fn from_graph(graph: &GraphDescription) -> Result<World> {
    if graph.count == 0 {
        fail!(Culprit::Table, "the graph has no nodes; give it at least one");
    }
    if let Some(mistake) = &graph.mistake {
        return Err(mistake.clone());
    }
    let goals = goal_entries(&graph.goals)?;
    let edges = graph.edges.len() << usize::from(graph.undirected);
    Size { places: graph.count, edges, goals: goals.as_ref().map(Vec::len) }
        .check(Counted::Fully)?;

    let node_of = |name: &str, entry: usize| {
        let (node, culprit) = (&graph.goals[entry].1, Culprit::GoalNode(entry));
        Ok(vec![graph.resolve(node, &format!("the goal `{name}`"), culprit)? as u32])
    };
    let goals = goals.map(|all| all.into_iter().map(|goal| gather(goal, graph.count, node_of)));
    let goals = goals.map(Iterator::collect).transpose()?;

    let (network, of_exit) = connect(graph)?;
    let places = Places::Graph(Nodes { via_numbers: graph.via.is_some().then_some(of_exit) });
    Ok(World { network, places, goals, marks: Vec::new() })
}

/// Sorts the edges by the node that they leave. Also gives each exit's move, if they have moves.
fn connect(graph: &GraphDescription) -> Result<(Network, Vec<u32>)> {
    let mut starts = vec![0_u32; graph.count + 1];
    let counts = starts.as_mut_slice();
    for edge in &graph.edges {
        counts[edge.from as usize + 1] += 1;
        counts[edge.to as usize + 1] += graph.undirected as u32;
    }
    for node in 0..graph.count {
        counts[node + 1] += counts[node];
    }
    let total = counts[graph.count] as usize;
    let mut exits = [Exit { to: 0, choice: 0, cost: 0 }].repeat(total);
    let mut of_exit = vec![0; if graph.via.is_some() { total } else { 0 }];
    let mut taken = vec![0; graph.count];
    let (taken, slots) = (taken.as_mut_slice(), exits.as_mut_slice());
    let mut add = |from: u32, to: u32, cost: i64, value: Option<u32>| {
        let choice = taken[from as usize];
        taken[from as usize] += 1;
        let slot = (counts[from as usize] + choice) as usize;
        slots[slot] = Exit { to, choice, cost: cost as u64 };
        if let Some(value) = value {
            of_exit[slot] = value;
        }
    };
    for (listed, edge) in graph.edges.iter().enumerate() {
        let [via, back] = graph.moves.get(listed).copied().unwrap_or([None; 2]);
        if let Some((part, fault)) = fault(graph, edge.cost, via.is_some(), back.is_some()) {
            fail!(
                Culprit::Edge(listed, part),
                "the edge from {} to {} {fault}",
                graph.node_name(edge.from as usize),
                graph.node_name(edge.to as usize)
            );
        }
        add(edge.from, edge.to, edge.cost, via);
        if graph.undirected {
            add(edge.to, edge.from, edge.cost, back);
        }
    }
    Ok((Network { exits, starts }, of_exit))
}

/// What is wrong with an edge, if anything.
fn fault(
    graph: &GraphDescription,
    cost: i64,
    has_via: bool,
    has_back: bool,
) -> Option<(EdgePart, &'static str)> {
    Some(match (graph.via.is_some(), has_via, has_back) {
        _ if cost < 0 => (EdgePart::Cost, "has a negative cost; use 0 or more"),
        (false, true, _) => (
            EdgePart::Via,
            "has a `via`, but the graph has no `via` type; give the graph one, such as `via = \
             bool`, or remove this",
        ),
        (true, false, _) => (
            EdgePart::Via,
            "is missing its `via`; the graph has a `via` type, so give each edge its move",
        ),
        (false, _, true) => {
            (EdgePart::Back, "has a `back`, but the graph has no `via` type; remove it")
        }
        (true, _, true) if !graph.undirected => (
            EdgePart::Back,
            "has a `back`, but runs one way; remove it, or make the graph `undirected`",
        ),
        (true, _, false) if graph.undirected => (
            EdgePart::Back,
            "is missing its `back`; the graph is `undirected`, so give the move for the way back",
        ),
        _ => return None,
    })
}
