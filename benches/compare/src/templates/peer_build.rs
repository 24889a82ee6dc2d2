// What someone without hoptable writes: a textbook search back from each goal, with no tricks.
// The benchmark puts the constants above this.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::path::PathBuf;

const UNREACHED: u32 = u32::MAX;

/// For each place, the moves that end on it: (source, cost, position in `STEPS`).
type Inbound = Vec<Vec<(usize, u32, u8)>>;

fn breadth_first(inbound: &Inbound, goal: usize, costs: &mut Vec<u32>, moves: &mut Vec<u8>) {
    let mut waiting = VecDeque::new();
    waiting.push_back(goal);
    while let Some(place) = waiting.pop_front() {
        for &(source, cost, step) in &inbound[place] {
            if costs[source] == UNREACHED {
                costs[source] = costs[place] + cost;
                moves[source] = step;
                waiting.push_back(source);
            }
        }
    }
}

fn dijkstra(inbound: &Inbound, goal: usize, costs: &mut Vec<u32>, moves: &mut Vec<u8>) {
    let mut waiting = BinaryHeap::new();
    waiting.push(Reverse((0, goal)));
    while let Some(Reverse((paid, place))) = waiting.pop() {
        if paid <= costs[place] {
            for &(source, cost, step) in &inbound[place] {
                if paid + cost < costs[source] {
                    costs[source] = paid + cost;
                    moves[source] = step;
                    waiting.push(Reverse((costs[source], source)));
                }
            }
        }
    }
}

fn main() {
    println!("cargo::rerun-if-changed=map.txt");
    let map = std::fs::read_to_string("map.txt").unwrap();
    let lines: Vec<_> = map.lines().map(|line| line.as_bytes()).collect();
    let columns = lines[0].len() as i32;
    let rows = lines.len() as i32;

    let mut points = Vec::new();
    let mut numbers = vec![None; lines.len() * lines[0].len()];
    for row in 0..rows {
        for column in 0..columns {
            if lines[row as usize][column as usize] != b'#' {
                numbers[(row * columns + column) as usize] = Some(points.len());
                points.push((column, row));
            }
        }
    }
    let number = |column: i32, row: i32| {
        if !(0..columns).contains(&column) || !(0..rows).contains(&row) {
            return None;
        }
        numbers[(row * columns + column) as usize]
    };

    let mut inbound: Inbound = vec![Vec::new(); points.len()];
    for (source, &(x, y)) in points.iter().enumerate() {
        for (step, &((dx, dy), weight)) in STEPS.iter().enumerate() {
            let cuts_corner = (dx * dy).abs() == 1
                && (number(x + dx, y).is_none() || number(x, y + dy).is_none());
            let Some(target) = number(x + dx, y + dy) else { continue };
            let cost = match MARSH_COST {
                Some(cost) if lines[(y + dy) as usize][(x + dx) as usize] == b'~' => weight * cost,
                _ => weight,
            };
            if !cuts_corner {
                inbound[target].push((source, cost, step as u8));
            }
        }
    }

    let mut goals: Vec<_> = GOALS.iter().map(|&(x, y)| number(x, y).unwrap()).collect();
    if goals.is_empty() {
        goals.extend(0..points.len());
    }
    let search = if IS_UNIFORM { breadth_first } else { dijkstra };
    let mut all_costs = Vec::new();
    let mut all_moves = Vec::new();
    for goal in goals {
        let mut costs = vec![UNREACHED; points.len()];
        let mut moves = vec![u8::MAX; points.len()];
        costs[goal] = 0;
        search(&inbound, goal, &mut costs, &mut moves);
        for cost in costs {
            all_costs.extend_from_slice(&cost.to_le_bytes()[..CELL]);
        }
        all_moves.extend(moves);
    }

    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap());
    std::fs::write(folder.join("costs"), all_costs).unwrap();
    std::fs::write(folder.join("moves"), all_moves).unwrap();
}
