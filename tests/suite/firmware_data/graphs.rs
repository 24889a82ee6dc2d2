//! Large compact graphs with one goal, whose queries must do without the list of edges.

use std::collections::{BTreeSet, HashMap};

use hoptable_codegen::{Graph, Table, code};

use super::checksum::Checksum;
use super::chip::assert_runs;
use crate::oracle::{Edge, Oracle};

/// The same graph as a table and as the oracle. Its moves are bytes.
fn solve(count: usize, edges: Vec<Edge<u8>>, goal: usize) -> (Table, Oracle<u8>) {
    let listed = |edge: &Edge<u8>| (edge.from, hoptable_codegen::Edge::to(edge.to).via(edge.via));
    let graph = Graph::numbered(count).via(code("u8").unwrap()).edges(edges.iter().map(listed));
    let table = graph.goal("Home", goal).compact().solve("T").unwrap();
    (table, Oracle::with_goals(count, edges, &[vec![goal]]))
}

/// The tiles in reading order, with 0 for the gap.
type Position = [u8; 9];

/// The positions one move away, each with the way that the gap goes.
fn slides(position: Position) -> impl Iterator<Item = (Position, u8)> {
    let gap = position.iter().position(|&tile| tile == 0).unwrap();
    let ways = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().zip(0..);
    ways.filter_map(move |((dx, dy), way)| {
        let x = (gap % 3).checked_add_signed(dx).filter(|&x| x < 3)?;
        let y = (gap / 3).checked_add_signed(dy).filter(|&y| y < 3)?;
        let mut next = position;
        next.swap(gap, y * 3 + x);
        Some((next, way))
    })
}

/// Positions are numbered in lexicographic order, which a chip can work out from the tiles.
fn eight_puzzle() -> (Table, Oracle<u8>) {
    const SOLVED: Position = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    let mut positions = BTreeSet::from([SOLVED]);
    let mut unexplored = vec![SOLVED];
    while let Some(position) = unexplored.pop() {
        let nexts = slides(position).map(|(next, _)| next);
        unexplored.extend(nexts.filter(|&next| positions.insert(next)));
    }
    assert_eq!(positions.len(), 181_440);
    let numbers: HashMap<_, _> = positions.iter().copied().zip(0..).collect();
    let mut edges = Vec::new();
    for (from, &position) in positions.iter().enumerate() {
        for (next, via) in slides(position) {
            edges.push(Edge { from, to: numbers[&next], cost: 1, via });
        }
    }
    solve(positions.len(), edges, numbers[&SOLVED])
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and qemu-system-arm"]
fn each_hint_for_the_eight_puzzle() {
    let (table, oracle) = eight_puzzle();
    let mut expected = Checksum::default();
    for from in 0..table.count() {
        expected.add(oracle.step(from, 0).map_or(u32::MAX, |edge| edge.via.into()));
    }
    let answers = "
        for from in (0..).map_while(|index| T::from_index(black_box(index))) {
            sum.add(from.first_move_to(TGoal::Home).map_or(u32::MAX, u32::from));
        }";
    assert_runs("puzzle_moves", &table, answers, expected, 75_000);
}

/// Walks home from each node whose index is a multiple of `stride`.
fn assert_walks(name: &str, (table, oracle): (Table, Oracle<u8>), stride: usize, budget: u64) {
    let mut expected = Checksum::default();
    for from in (0..table.count()).step_by(stride) {
        for edge in oracle.route(from, 0).unwrap() {
            expected.add(edge.to as u32);
        }
    }
    let answers = format!(
        "let mut index = 0;
        while let Some(from) = T::from_index(black_box(index)) {{
            for node in from.route_to(TGoal::Home) {{
                sum.add(node.index() as u32);
            }}
            index += {stride};
        }}"
    );
    assert_runs(name, &table, &answers, expected, budget);
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and qemu-system-arm"]
fn each_route_of_the_eight_puzzle() {
    assert_walks("puzzle_routes", eight_puzzle(), 1, 350_000);
}

#[test]
#[ignore = "needs thumbv6m-none-eabi, readelf and qemu-system-arm"]
fn walks_round_a_ring() {
    const NODES: usize = 10_000;
    let mut edges = Vec::new();
    for from in 0..NODES {
        edges.push(Edge { from, to: (from + 1) % NODES, cost: 1, via: 0 });
        edges.push(Edge { from, to: (from + NODES - 1) % NODES, cost: 1, via: 1 });
    }
    assert_walks("ring_routes", solve(NODES, edges, 0), 100, 2_500);
}
