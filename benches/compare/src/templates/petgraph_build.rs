use petgraph::algo::dijkstra;
use petgraph::prelude::*;

fn main() {
    let mut graph = DiGraph::<(), u32>::new();
    for _ in 0..COUNT {
        graph.add_node(());
    }
    for (from, to, cost) in edges() {
        graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), cost);
    }
    let (mut table, mut largest) = (vec![0; COUNT * COUNT], 0);
    for from in graph.node_indices() {
        let row = &mut table[from.index() * COUNT..];
        for (goal, distance) in dijkstra(&graph, from, None, |edge| *edge.weight()) {
            row[goal.index()] = distance;
            largest = distance.max(largest);
        }
    }
    let width = if largest < 1 << 8 { 1 } else if largest < 1 << 16 { 2 } else { 4 };
    let mut bytes = Vec::with_capacity(table.len() * width);
    for distance in table {
        if width == 1 {
            bytes.push(distance as u8);
        } else {
            bytes.extend_from_slice(&distance.to_le_bytes()[..width]);
        }
    }
    std::fs::write(std::env::var("OUT_DIR").unwrap() + "/table.bin", bytes).unwrap();
}
