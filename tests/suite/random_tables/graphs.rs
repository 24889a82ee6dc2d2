//! Random multigraphs. Each move is a distinct number, so a wrong tie shows.

use std::collections::BTreeSet;

use fastrand::Rng;
use hoptable_codegen::{Graph, Node, code};

use super::{Case, FOLDING_PLACES, Switches, compiled, sample, switched};
use crate::oracle::{Edge, Oracle};

const COSTS: [&[i64]; 6] =
    [&[1], &[0], &[0, 1], &[0, 1, 2, 3], &[2, 3, 5, 40, 41, 300], &[0, 1, 9, 70_000, 9_000_000]];

fn random_case(random: &mut Rng, count: usize, hub_edges: usize) -> Case<i32> {
    let costs = COSTS[random.usize(..COSTS.len())];
    let (is_undirected, is_named, has_discriminants) =
        (random.bool(), random.bool(), random.bool());
    let mut features = BTreeSet::from([if is_undirected { "undirected" } else { "one way" }]);
    let name = |node: usize| format!("N{node}");
    let node = |node: usize| if is_named { Node::from(name(node)) } else { Node::from(node) };
    let mut graph =
        if is_named { Graph::named((0..count).map(name)) } else { Graph::numbered(count) };
    if is_undirected {
        graph = graph.undirected();
    }
    let (mut variants, mut edges) = (String::new(), Vec::new());
    let most_edges = random.usize(1..=6);
    // Short edges make tables regular enough to fold.
    let reach = if count >= FOLDING_PLACES && hub_edges == 0 { 4 } else { count };
    for from in 0..count {
        for _ in 0..random.usize(..=most_edges) + if from == 0 { hub_edges } else { 0 } {
            let to = (from + random.usize(..reach)) % count;
            let (cost, via) = (costs[random.usize(..costs.len())], edges.len() as i32 + 1);
            let mut edge = hoptable_codegen::Edge::to(node(to));
            edges.push(Edge { from, to, cost: cost as u64, via });
            let mut back = String::new();
            if is_undirected {
                edges.push(Edge { from: to, to: from, cost: cost as u64, via: -via });
                (edge, back) = (edge.back(-via), format!("back = -{via}"));
            }
            graph = graph.edge(from, edge.cost(cost).via(via));
            variants += &format!("#[edge(to = N{to}, cost = {cost}, via = {via}, {back})] ");
        }
        variants += &match has_discriminants {
            true => format!("N{from} = {},", 10_000 - 3 * from),
            false => format!("N{from},"),
        };
    }

    let mut options = format!("via = i32, undirected = {is_undirected}");
    let has_goals = random.bool();
    let oracle = if has_goals {
        let (mut goals, mut spellings) = (Vec::new(), Vec::new());
        for goal in 0..random.usize(1..=2 + count / 8) {
            let members: Vec<_> = (0..random.usize(1..=3)).map(|_| random.usize(..count)).collect();
            for &member in &members {
                graph = graph.goal(&format!("G{goal}"), node(member));
            }
            let names = members.iter().copied().map(name).collect::<Vec<_>>().join(", ");
            let (feature, spelling) = match members.len() {
                1 => ("single-place goal", format!("G{goal}: {names}")),
                _ => ("many-place goal", format!("G{goal}: [{names}]")),
            };
            features.insert(feature);
            spellings.push(spelling);
            goals.push(members);
        }
        options += &format!(", goals = {{ {} }}", spellings.join(", "));
        Oracle::with_goals(count, edges, &goals)
    } else {
        Oracle::new(count, edges)
    };
    let switches = Switches::random(random, &oracle, has_goals);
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

const MIXES: [&str; 4] =
    ["undirected + goals", "undirected + neighbors", "one way + goals", "one way + compact"];

#[test]
fn compiled_graphs_match_the_oracle() {
    let mut random = Rng::with_seed(1149);
    let hubs = [(1, 300), (3, 300), (60, 700), (260, 900)];
    let others = (1..300).map(|case| (if case % 12 == 0 { 150 } else { 1 + case % 20 }, 0));
    let cases =
        hubs.into_iter().chain(others).map(|(count, hub)| random_case(&mut random, count, hub));
    compiled::check("random-graphs", &sample(cases, 30, &MIXES));
}

#[test]
fn solved_graphs_match_the_oracle() {
    let mut random = Rng::with_seed(1150);
    let sizes = (0..2000).map(|case| if case % 80 == 0 { 150 + case / 10 } else { 1 + case % 24 });
    let cases = sizes.map(|count| random_case(&mut random, count, 0));
    sample(cases, 800, &MIXES).iter().for_each(Case::check_table);
}
