//! Random multigraphs, and regular graphs.

use std::collections::BTreeSet;

use fastrand::Rng;
use hoptable_codegen::{Graph, Node, code};

use super::{Case, FOLDING_PLACES, Numbered, SHARED_MIXES, Switches, compiled, sample, switched};
use crate::oracle::{Edge, Oracle};

const COSTS: [&[u64]; 6] =
    [&[1], &[0], &[0, 1], &[0, 1, 2, 3], &[2, 3, 5, 40, 41, 300], &[0, 1, 9, 70_000, 9_000_000]];

impl Numbered for i32 {
    fn number(&self) -> i64 {
        i64::from(*self)
    }

    fn numbering(&self) -> &'static str {
        "i64::from(one)"
    }
}

/// A graph's edges as they are written, node by node.
pub struct Shape {
    count: usize,
    edges: Vec<Edge<i32>>,
    is_undirected: bool,
}

impl Shape {
    /// Each move is a distinct number, so a wrong tie shows. No edge leads further than `reach`.
    pub fn random(random: &mut Rng, count: usize, reach: usize, hub_edges: usize) -> Self {
        let costs = COSTS[random.usize(..COSTS.len())];
        let most_edges = random.usize(1..=6);
        let mut edges = Vec::new();
        for from in 0..count {
            for _ in 0..random.usize(..=most_edges) + if from == 0 { hub_edges } else { 0 } {
                let to = (from + random.usize(..reach)) % count;
                let cost = costs[random.usize(..costs.len())];
                edges.push(Edge { from, to, cost, via: edges.len() as i32 + 1 });
            }
        }
        Self { count, edges, is_undirected: random.bool() }
    }

    /// A ring on which each node has the same `jumps`, each as (how far, cost).
    pub fn ring(count: usize, jumps: &[(usize, u64)]) -> Self {
        let mut edges = Vec::new();
        for from in 0..count {
            for (&(jump, cost), via) in jumps.iter().zip(1..) {
                edges.push(Edge { from, to: (from + jump) % count, cost, via });
            }
        }
        Self { count, edges, is_undirected: false }
    }

    /// An undirected lattice in rows of `width`, of which the last may be short.
    pub fn lattice(count: usize, width: usize) -> Self {
        let mut ring = Self::ring(count, &[(1, 2), (width, 3)]);
        ring.edges.retain(|edge| edge.from < edge.to && (edge.via == 2 || edge.to % width > 0));
        Self { is_undirected: true, ..ring }
    }

    /// Leaves a node with no way out, so that some routes are missing.
    pub fn without_node(mut self, node: usize) -> Self {
        self.edges.retain(|edge| edge.from != node && !(self.is_undirected && edge.to == node));
        self
    }
}

fn name(node: usize) -> String {
    format!("N{node}")
}

pub fn random_goals(random: &mut Rng, count: usize, most: usize) -> Vec<Vec<usize>> {
    let goals = 0..random.usize(1..=most);
    goals.map(|_| (0..random.usize(1..=3)).map(|_| random.usize(..count)).collect()).collect()
}

/// With no `goals` it is a table of all pairs. It is `partial` if it must be, whatever `switches` say.
pub fn case(random: &mut Rng, shape: Shape, goals: &[Vec<usize>], switches: Switches) -> Case<i32> {
    let Shape { count, is_undirected, .. } = shape;
    let is_named = random.bool();
    // rustc is slow on thousands of them.
    let has_discriminants = random.bool() && count < 1000;
    let mut features = BTreeSet::from([if is_undirected { "undirected" } else { "one way" }]);
    let node = |node: usize| if is_named { Node::from(name(node)) } else { Node::from(node) };
    let mut graph =
        if is_named { Graph::named((0..count).map(name)) } else { Graph::numbered(count) };
    if is_undirected {
        graph = graph.undirected();
    }

    let mut attributes = vec![String::new(); count];
    let mut edges = Vec::new();
    for Edge { from, to, cost, via } in shape.edges {
        let mut edge = hoptable_codegen::Edge::to(node(to)).cost(cost as i64).via(via);
        let mut back = String::new();
        edges.push(Edge { from, to, cost, via });
        if is_undirected {
            edges.push(Edge { from: to, to: from, cost, via: -via });
            edge = edge.back(-via);
            back = format!("back = -{via}");
        }
        graph = graph.edge(from, edge);
        attributes[from] += &format!("#[edge(to = N{to}, cost = {cost}, via = {via}, {back})] ");
    }
    let mut variants = String::new();
    for (node, attributes) in attributes.iter().enumerate() {
        variants += &match has_discriminants {
            true => format!("{attributes}N{node} = {},", 30_000 - 3 * node),
            false => format!("{attributes}N{node},"),
        };
    }

    let mut spellings = Vec::new();
    for (goal, members) in goals.iter().enumerate() {
        for &member in members {
            graph = graph.goal(&format!("G{goal}"), node(member));
        }
        let names = members.iter().copied().map(name).collect::<Vec<_>>().join(", ");
        let (feature, spelling) = match members.len() {
            1 => ("single-place goal", format!("G{goal}: {names}")),
            _ => ("many-place goal", format!("G{goal}: [{names}]")),
        };
        features.insert(feature);
        spellings.push(spelling);
    }
    let mut options = format!("via = i32, undirected = {is_undirected}");
    let oracle = if goals.is_empty() {
        Oracle::new(count, edges)
    } else {
        options += &format!(", goals = {{ {} }}", spellings.join(", "));
        Oracle::with_goals(count, edges, goals)
    };

    let partial = switches.partial || !oracle.is_connected();
    let switches = Switches { goals: !goals.is_empty(), partial, ..switches };
    let macro_source = format!(
        "#[derive(Clone, Copy, hoptable::Graph)] #[graph({options}, {})] enum T {{ {variants} }}",
        switches.spelling()
    );
    let built = switched!(graph, switches).via(code("i32").unwrap()).solve("T");
    let built = built.unwrap_or_else(|error| panic!("{error}: {macro_source}"));
    assert_eq!(built.index_of(&name(count - 1)), is_named.then_some(count - 1));
    assert_eq!((built.point(0), built.index_at(0, 0)), (None, None));
    Case { macro_source, built, oracle, switches, facts: Vec::new(), features }
}

fn random_case(random: &mut Rng, count: usize, hub_edges: usize) -> Case<i32> {
    let is_large = count >= FOLDING_PLACES;
    // Short edges make tables regular enough to fold.
    let reach = if is_large && hub_edges == 0 { 4 } else { count };
    let shape = Shape::random(random, count, reach, hub_edges);
    let goals = if random.bool() { random_goals(random, count, 2 + count / 8) } else { Vec::new() };
    let switches = Switches {
        goals: !goals.is_empty(),
        partial: random.usize(..6) == 0,
        compact: is_large || random.bool(),
        routes: random.usize(..6) > 0,
        neighbors: random.usize(..3) > 0,
    };
    case(random, shape, &goals, switches)
}

const MIXES: &[&str] =
    &["undirected + goals", "undirected + neighbors", "one way + goals", "one way + compact"];

#[test]
fn compiled_graphs_match_the_oracle() {
    let mut random = Rng::with_seed(1149);
    let hubs = [(1, 300), (3, 300), (60, 700), (260, 900)];
    let others = (1..300).map(|case| (if case % 12 == 0 { 150 } else { 1 + case % 20 }, 0));
    let cases =
        hubs.into_iter().chain(others).map(|(count, hub)| random_case(&mut random, count, hub));
    compiled::check("random-graphs", &sample(cases, 30, &[SHARED_MIXES, MIXES].concat()));
}

#[test]
fn solved_graphs_match_the_oracle() {
    let mut random = Rng::with_seed(1150);
    let sizes = (0..2000).map(|case| if case % 80 == 0 { 150 + case / 10 } else { 1 + case % 24 });
    let cases = sizes.map(|count| random_case(&mut random, count, 0));
    sample(cases, 800, &[SHARED_MIXES, MIXES].concat()).iter().for_each(Case::check_table);
}
