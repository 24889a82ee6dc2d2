//! Random multigraphs. Each move is a distinct number, so a wrong tie shows.

use fastrand::Rng;
use hoptable_codegen::{Graph, code};

use super::{Case, answers, check};
use crate::oracle::{Edge, Oracle};

fn random_case(random: &mut Rng, count: usize, hub_edges: usize) -> Case {
    let costs: &[i64] = [
        &[1][..],
        &[0],
        &[0, 1],
        &[0, 1, 2, 3],
        &[2, 3, 5, 40, 41, 300],
        &[0, 1, 9, 70_000, 30_000_000],
    ][random.usize(..6)];
    let (is_undirected, is_compact, is_named) = (random.bool(), random.bool(), random.bool());
    let name = |node: usize| format!("N{node}");
    let mut graph =
        if is_named { Graph::named((0..count).map(name)) } else { Graph::numbered(count) };
    let (mut variants, mut edges) = (String::new(), Vec::new());
    let most_edges = random.usize(1..=6);
    for from in 0..count {
        for _ in 0..random.usize(..=most_edges) + if from == 0 { hub_edges } else { 0 } {
            let (to, cost, via) =
                (random.usize(..count), costs[random.usize(..costs.len())], edges.len() as i32 + 1);
            let mut edge = if is_named {
                hoptable_codegen::Edge::to(name(to))
            } else {
                hoptable_codegen::Edge::to(to)
            };
            edges.push(Edge { from, to, cost: cost as u64, via });
            let mut back = String::new();
            if is_undirected {
                edges.push(Edge { from: to, to: from, cost: cost as u64, via: -via });
                (edge, back) = (edge.back(-via), format!("back = -{via}"));
            }
            graph = graph.edge(from, edge.cost(cost).via(via));
            variants += &format!("#[edge(to = N{to}, cost = {cost}, via = {via}, {back})] ");
        }
        variants += &if is_compact {
            format!("N{from} = {},", 1000 - 3 * from)
        } else {
            format!("N{from},")
        };
    }
    let oracle = Oracle::new(count, edges);
    let is_partial = !oracle.is_connected();
    let switches = [
        (is_undirected, Graph::undirected as fn(Graph) -> Graph),
        (is_compact, Graph::compact),
        (is_partial, Graph::partial),
    ];
    graph = switches
        .into_iter()
        .fold(graph, |graph, (is_on, switch)| if is_on { switch(graph) } else { graph });
    let options = format!(
        "via = i32, undirected = {is_undirected}, compact = {is_compact}, partial = {is_partial}"
    );
    Case {
        macro_source: format!(
            "#[derive(Clone, Copy, hoptable::Graph)] #[graph({options})] enum T {{ {variants} }}"
        ),
        built: graph.via(code("i32").unwrap()).solve("T").unwrap(),
        summary: (
            "T::MAX_DISTANCE",
            oracle.best.iter().flatten().flatten().max().unwrap().0.to_string(),
        ),
        answers: answers(&oracle),
        is_partial,
    }
}

#[test]
fn random_graphs_match_the_oracle() {
    let mut random = Rng::with_seed(1149);
    let small = (0..60).map(|case| (1 + case % 20, 0));
    let sizes = small.chain([(1, 300), (3, 300), (60, 700), (70, 0), (90, 0), (260, 900)]);
    check(
        "random-graphs",
        &sizes
            .map(|(count, hub_edges)| random_case(&mut random, count, hub_edges))
            .collect::<Vec<_>>(),
    );
}
