//! Compact tables to goals, on maps from the folder that `HOPTABLE_DATA` names.

use std::collections::HashMap;

use hoptable_codegen::{Grid, Move, Table};

use super::checksum::Checksum;
use super::chip::assert_runs;
use crate::oracle::{Edge, Oracle};
use crate::scratch::{Package, data};

type Tile = (i32, i32);

const OCTILE: [Move; 2] = [Move::ORTHOGONAL.weight(70), Move::DIAGONAL.weight(99)];

/// Some tiles of a Moving AI map, in reading order.
struct Tiles {
    all: Vec<Tile>,
    numbers: HashMap<Tile, usize>,
}

impl Tiles {
    fn new(all: Vec<Tile>) -> Self {
        Self { numbers: all.iter().copied().zip(0..).collect(), all }
    }

    fn open_on(map: &str) -> Self {
        let mut open = Vec::new();
        let file = std::fs::read_to_string(data(map)).unwrap();
        for (y, row) in (0..).zip(file.lines().skip(4)) {
            open.extend(
                (0..).zip(row.chars()).filter(|&(_, tile)| tile == '.').map(|(x, _)| (x, y)),
            );
        }
        Self::new(open)
    }

    fn has(&self, tile: Tile) -> bool {
        self.numbers.contains_key(&tile)
    }

    /// The middle tile of each of `count` equal parts.
    fn spread(&self, count: usize) -> Vec<Tile> {
        (0..count).map(|part| self.all[(2 * part + 1) * self.all.len() / (2 * count)]).collect()
    }
}

fn solve(mut grid: Grid<'_>, goals: &[Tile]) -> Table {
    for (goal, &tile) in goals.iter().enumerate() {
        grid = grid.goal(&format!("G{goal}"), tile);
    }
    grid.compact().solve("T").unwrap()
}

/// A pose's number is four times its corner's, plus its heading's. Moves are numbered too.
fn robot_oracle(corners: &Tiles, docks: &[Tile]) -> Oracle<u32> {
    let mut edges = Vec::new();
    for (corner, &(x, y)) in corners.all.iter().enumerate() {
        for (heading, (dx, dy)) in [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().enumerate() {
            let from = 4 * corner + heading;
            if let Some(ahead) = corners.numbers.get(&(x + dx, y + dy)) {
                edges.push(Edge { from, to: 4 * ahead + heading, cost: 10, via: 0 });
            }
            edges.push(Edge { from, to: 4 * corner + (heading + 3) % 4, cost: 25, via: 1 });
            edges.push(Edge { from, to: 4 * corner + (heading + 1) % 4, cost: 25, via: 2 });
        }
    }
    let poses = |dock| (0..4).map(|heading| 4 * corners.numbers[dock] + heading).collect();
    let goals: Vec<_> = docks.iter().map(poses).collect();
    Oracle::with_goals(4 * corners.all.len(), edges, &goals)
}

#[test]
#[ignore = "needs HOPTABLE_DATA, thumbv6m-none-eabi, readelf and qemu-system-arm"]
fn a_robot_drives_from_every_tile_of_a_warehouse_to_every_dock() {
    const MAP: &str = "levels/warehouse-10-20-10-2-2.map";
    const DOCKS: [Tile; 4] = [(1, 1), (167, 1), (1, 81), (167, 81)];
    let open = Tiles::open_on(MAP);
    let has_room =
        |&(x, y): &Tile| [(x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|tile| open.has(tile));
    let corners =
        Tiles::new(open.all.iter().copied().filter(|tile| has_room(tile) == [true; 3]).collect());
    let oracle = robot_oracle(&corners, &DOCKS);

    let mut expected = Checksum::default();
    for corner in 0..corners.all.len() {
        for dock in 0..DOCKS.len() {
            expected.add(oracle.distance(4 * corner, dock).unwrap() as u32);
            for edge in oracle.route(4 * corner, dock).unwrap() {
                expected.add(edge.via);
            }
        }
    }
    let answers = "
        for y in 0..T::HEIGHT {
            for x in 0..T::WIDTH {
                let Some(start) = T::at(black_box(x), black_box(y)) else { continue };
                for &dock in black_box(TGoal::ALL) {
                    sum.add(start.distance_to(dock));
                    for command in start.moves_to(dock) {
                        sum.add(match command { TMove::Forward => 0, TMove::Left => 1, TMove::Right => 2 });
                    }
                }
            }
        }";
    let robot = Grid::from_file(data(MAP)).moves([Move::ORTHOGONAL.weight(10)]);
    let table = solve(robot.turn(25).footprint(2, 2), &DOCKS);
    assert_runs("warehouse_robot", &table, answers, expected, 8_000);
}

fn octile_oracle(open: &Tiles, goal: Tile) -> Oracle<()> {
    let orthogonal = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|offset| (offset, 70));
    let diagonal = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|offset| (offset, 99));
    let mut edges = Vec::new();
    for (from, &(x, y)) in open.all.iter().enumerate() {
        for ((dx, dy), cost) in orthogonal.into_iter().chain(diagonal) {
            if let Some(&to) = open.numbers.get(&(x + dx, y + dy))
                && open.has((x + dx, y))
                && open.has((x, y + dy))
            {
                edges.push(Edge { from, to, cost, via: () });
            }
        }
    }
    Oracle::with_goals(open.all.len(), edges, &[vec![open.numbers[&goal]]])
}

/// The first step from every tile, and the whole route from one tile in 1,024.
#[test]
#[ignore = "needs HOPTABLE_DATA, thumbv6m-none-eabi, readelf and qemu-system-arm"]
fn the_way_home_from_each_tile_of_the_largest_map() {
    const MAP: &str = "large/orz900d.map";
    let open = Tiles::open_on(MAP);
    let goals = open.spread(1);
    let oracle = octile_oracle(&open, goals[0]);

    let mut expected = Checksum::default();
    for (from, &(x, y)) in open.all.iter().enumerate() {
        expected.add(oracle.distance(from, 0).unwrap() as u32);
        let route = std::iter::successors(oracle.step(from, 0), |edge| oracle.step(edge.to, 0));
        for edge in route.take(if x % 32 == 0 && y % 32 == 0 { usize::MAX } else { 1 }) {
            let (x, y) = open.all[edge.to];
            expected.add(x as u32);
            expected.add(y as u32);
        }
    }
    let answers = "
        for y in 0..T::HEIGHT {
            for x in 0..T::WIDTH {
                let Some(start) = T::at(black_box(x), black_box(y)) else { continue };
                sum.add(start.distance_to(TGoal::G0));
                let steps = if x % 32 == 0 && y % 32 == 0 { usize::MAX } else { 1 };
                for place in start.route_to(TGoal::G0).take(steps) {
                    sum.add(place.x() as u32);
                    sum.add(place.y() as u32);
                }
            }
        }";
    let table = solve(Grid::from_file(data(MAP)).moves(OCTILE), &goals);
    assert_runs("way_home", &table, answers, expected, 88_000);
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn tables_to_goals_keep_to_their_budgets() {
    const CONSTANTS: &str = "T::ROUTE_BYTES, T::DISTANCE_BYTES, T::TOTAL_BYTES";
    let cases: [(&str, &[Move], usize, [usize; 3]); 5] = [
        ("movingai/den009d.map", &[Move::ORTHOGONAL], 2, [1_000, 1_400, 3_500]),
        ("large/lak303d.map", &[Move::ORTHOGONAL], 1, [5_000, 8_000, 28_000]),
        ("large/lak303d.map", &[Move::ORTHOGONAL], 300, [80_000, 190_000, 285_000]),
        ("large/orz900d.map", &OCTILE, 1, [25_000, 60_000, 175_000]),
        ("large/orz900d.map", &OCTILE, 8, [48_000, 130_000, 260_000]),
    ];
    let package = Package::with("budgets", "2024", "");
    let mut misses = Vec::new();
    for (map, moves, goals, budgets) in cases {
        let grid = Grid::from_file(data(map)).moves(moves.iter().copied());
        let source = solve(grid, &Tiles::open_on(map).spread(goals)).to_source();
        let main = format!("fn main() {{ print!(\"{{}} {{}} {{}}\", {CONSTANTS}) }}");
        let sizes = package.write("src/main.rs", source + &main).succeed("run -q");
        let sizes: Vec<usize> = sizes.split(' ').map(|size| size.parse().unwrap()).collect();
        let row = format!("{map}, {goals} goals: {sizes:?} against {budgets:?}");
        println!("{row}");
        if sizes.iter().zip(budgets).any(|(&size, budget)| size > budget) {
            misses.push(row);
        }
    }
    assert!(misses.is_empty(), "{CONSTANTS}\n{}", misses.join("\n"));
}
