//! Published answers for data whose licences keep it out of this repository.
//!
//! `HOPTABLE_DATA=/path/to/data cargo test outside_data -- --ignored` runs these;
//! `docs/architecture.md` says what the folder holds.

use std::fs;

use hoptable_codegen::{Grid, Key, Move, Point};

use crate::judge::{feed, judge};
use crate::scratch::{Package, data, text};

const OCTILE: [Move; 2] = [Move::ORTHOGONAL.weight(70), Move::DIAGONAL.weight(99)];

/// A row of a Moving AI `.scen` file.
#[derive(Debug)]
struct Scenario {
    start: (i32, i32),
    goal: (i32, i32),
    length: f64,
}

impl Scenario {
    /// 99 / 70 is not quite the root of 2, and the published lengths are rounded.
    fn assert_is_near(&self, distance: u32) {
        let error = (f64::from(distance) / 70.0 - self.length).abs();
        assert!(error <= 0.005 + self.length * 0.000_06, "{distance} for {self:?}");
    }
}

fn scenarios(map: &str) -> Vec<Scenario> {
    let scenario = |row: &str| {
        let [.., a, b, c, d, length] = row.split_whitespace().collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let [a, b, c, d] = [a, b, c, d].map(|number| number.parse().unwrap());
        Scenario { start: (a, b), goal: (c, d), length: length.parse().unwrap() }
    };
    let rows = fs::read_to_string(data(&format!("{map}.map.scen"))).unwrap();
    let scenarios: Vec<_> = rows.trim_end().lines().skip(1).map(scenario).collect();
    assert!(!scenarios.is_empty());
    scenarios
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn the_ccc_2010_j5_cases() {
    for case in 1..=8 {
        let file = |extension| fs::read(data(&format!("ccc2010j5/j5.{case}.{extension}"))).unwrap();
        let output = feed(judge().arg("knight-hop"), &file("in"));
        assert_eq!((text(&output.stdout), output.status.code()), (text(&file("out")), Some(0)));
    }
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn the_moving_ai_lengths() {
    let mut blocks = String::new();
    let mut lengths = Vec::new();
    let maps = [
        "arena",
        "den009d",
        "den201d",
        "lak110d",
        "maze-32-32-2",
        "orz000d",
        "orz106d",
        "random-32-32-10",
    ];
    for map in maps {
        let mut queries = Vec::new();
        for Scenario { start, goal, length } in scenarios(&format!("movingai/{map}")) {
            queries.push(format!("({start:?}, {goal:?})"));
            lengths.push((map, length));
        }
        blocks += &format!(
            "{{ #[hoptable::grid(map_file = {:?}, moves = [orthogonal: 70, diagonal: 99])] struct T;
                for ((a, b), (c, d)) in [{}] {{ println!(\"{{}}\", T::at(a, b).unwrap().distance_to(T::at(c, d).unwrap())); }} }}",
            data(&format!("movingai/{map}.map")),
            queries.join(", ")
        );
    }
    let output = Package::new("moving-ai")
        .write("src/main.rs", format!("fn main() {{ {blocks} }}"))
        .succeed("run -q");
    assert_eq!((output.lines().count(), lengths.len()), (1792, 1792));
    for (distance, (map, length)) in output.lines().zip(lengths) {
        assert!(
            (distance.parse::<f64>().unwrap() / 70.0 - length).abs() <= 0.004,
            "{map}: {distance} for {length}"
        );
    }
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn the_large_moving_ai_lengths() {
    for (map, places) in [("lak303d", 14_784), ("orz900d", 96_603)] {
        for scenarios in scenarios(&format!("large/{map}")).chunks(64) {
            let mut grid = Grid::from_file(data(&format!("large/{map}.map"))).moves(OCTILE);
            for (goal, scenario) in scenarios.iter().enumerate() {
                grid = grid.goal(&format!("G{goal}"), scenario.goal);
            }
            let table = grid.solve("T").unwrap();
            assert_eq!(table.count(), places);
            for (goal, scenario) in scenarios.iter().enumerate() {
                let start = table.index_at(scenario.start.0, scenario.start.1).unwrap();
                let route = std::iter::successors(Some(start), |&at| table.step(at, goal));
                let points: Vec<_> = route.map(|at| table.point(at).unwrap()).collect();
                let cost = |leg: &[(i32, i32)]| match [
                    leg[0].0.abs_diff(leg[1].0),
                    leg[0].1.abs_diff(leg[1].1),
                ] {
                    [0, 1] | [1, 0] => 70,
                    [1, 1] => 99,
                    _ => panic!("{leg:?} is no move"),
                };
                let sum = points.windows(2).map(cost).sum();
                assert_eq!(table.distance(start, goal), Some(sum));
                assert_eq!(points.last(), Some(&scenario.goal));
                scenario.assert_is_near(sum);
            }
        }
    }
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn large_maps_compile_to_the_same_lengths_in_few_bytes() {
    let lake = scenarios("large/lak303d");
    let caves = scenarios("large/orz900d");
    let samples = [("lak303d", &lake[..]), ("orz900d", &caves[caves.len() - 1..])];
    let block = |(map, scenarios): (&str, &[Scenario])| {
        let goal = |(goal, one): (usize, &Scenario)| format!("G{goal}: {:?},", one.goal);
        format!(
            "{{ #[hoptable::grid(map_file = {:?}, moves = [orthogonal: 70, diagonal: 99], goals = {{ {} }})]
                struct T;
                const _: () = assert!(TGoal::COUNT > 1 || T::TOTAL_BYTES <= 1_250_000);
                for ((x, y), &goal) in {:?}.into_iter().zip(TGoal::ALL) {{
                    let start = T::at(x, y).unwrap();
                    let costs = start.moves_to(goal).map(|(dx, dy)| if dx * dy == 0 {{ 70 }} else {{ 99 }});
                    assert_eq!(start.distance_to(goal), costs.sum::<u32>());
                    println!(\"{{}}\", start.distance_to(goal));
                }} }}",
            data(&format!("large/{map}.map")),
            scenarios.iter().enumerate().map(goal).collect::<String>(),
            scenarios.iter().map(|one| one.start).collect::<Vec<_>>()
        )
    };
    let program = format!("fn main() {{ {} }}", samples.map(block).concat());
    let output = Package::new("large-maps").write("src/main.rs", program).succeed("run -q");
    assert_eq!(output.lines().count(), lake.len() + 1);
    for (distance, scenario) in output.lines().zip(samples.iter().flat_map(|sample| sample.1)) {
        scenario.assert_is_near(distance.parse().unwrap());
    }
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn compact_tables_of_real_maps_equal_plain_ones_on_every_pair() {
    let map = |name: &str| Grid::from_file(data(&format!("movingai/{name}.map")));
    let classic =
        || Grid::from_file(data("levels/originalClassic.lay")).wall('%').tile(Key::Other, 1);
    let grids: [&dyn Fn() -> Grid<'static>; 8] = [
        &|| Grid::new(8, 8).moves([Move::KNIGHT]),
        &|| Grid::new(32, 32).moves([Move::KNIGHT]),
        &|| classic().moves([Move::ORTHOGONAL]),
        &|| map("maze-32-32-2").moves([Move::ORTHOGONAL]),
        &|| map("random-32-32-10").moves([Move::ORTHOGONAL]),
        &|| map("den009d").moves(OCTILE),
        &|| map("arena").moves(OCTILE),
        &|| map("orz000d").moves(OCTILE),
    ];
    for grid in grids {
        let [plain, compact] = [grid(), grid().compact()].map(|grid| grid.solve("T").unwrap());
        for from in 0..plain.count() {
            for goal in 0..plain.count() {
                assert_eq!(
                    (compact.distance(from, goal), compact.step(from, goal)),
                    (plain.distance(from, goal), plain.step(from, goal)),
                    "{from} to {goal} of {plain:?}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn the_micromouse_maze_is_a_grid_with_thin_walls() {
    let drawing = fs::read_to_string(data("levels/japan2007ef_classic.txt")).unwrap();
    let lines: Vec<_> = drawing.lines().rev().map(str::as_bytes).collect();
    // A wall is drawn half way between the centres of two cells.
    let is_open = |from: Point, to: Point| {
        lines[(from.y + to.y + 1) as usize][2 * (from.x + to.x + 1) as usize] == b' '
    };
    let maze = Grid::new(16, 16).moves([Move::ORTHOGONAL]).allow(is_open).algebraic().partial();
    let program = maze.goal("Centre", (7, 7)).traits().solve("Mouse").unwrap().to_source()
        + "fn main() {
            println!(\"{:?}\", [Mouse::A1, Mouse::A16].map(|at| at.distance_to(MouseGoal::Centre)));
            print!(\"{}\", hoptable::picture::distances_to(MouseGoal::Centre));
        }";
    let output = Package::new("micromouse").write("src/main.rs", program).succeed("run -q");
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((lines[0], lines.len()), ("[Some(72), Some(43)]", 18));
    let corners = [lines[1], lines[16]].map(|line| Vec::from_iter(line.split_whitespace().take(2)));
    assert_eq!(corners, [["16", "43"], ["1", "72"]]);
}

#[test]
#[ignore = "needs HOPTABLE_DATA"]
fn the_game_levels() {
    let level = |file: &str, options: &str, name: &str| {
        format!(
            "#[hoptable::grid(map_file = {:?}, moves = [orthogonal], {options})] struct {name};",
            data(&format!("levels/{file}"))
        )
    };
    let titled = Grid::from_file(data("levels/screen.1")).wall('#').tile(Key::Other, 1);
    let error = titled.reachable_from_tile('@').moves([Move::ORTHOGONAL]).solve("T").unwrap_err();
    assert!(error.to_string().contains("screen.1:1: this line looks like a title"), "{error}");
    let titled = fs::read_to_string(data("levels/screen.1")).unwrap();

    let program = [
        level("mediumMaze.lay", "tiles = { '%': wall, _: 1 }, reachable_from = 'P'", "Medium"),
        level("originalClassic.lay", "tiles = { '%': wall, _: 1 }, compact", "Classic"),
        "#[hoptable::grid(map_file = \"screen\", moves = [orthogonal], tiles = { '#': wall, _: 1 },
            reachable_from = '@')] struct Sokoban;".into(),
        level("zelda_FloorBlocks.csv", "tiles = { -1: 1, _: wall }, reachable_from = (30, 22)", "Zelda"),
        "fn main() {
            assert!(Classic::DISTANCE_BYTES * 100 <= 294 * 294 * 51 && Classic::ROUTE_BYTES * 100 <= 294 * 294 * 30);
            let exit = Medium::at(34, 1).unwrap().distance_to(Medium::at(1, 16).unwrap());
            print!(\"{:?} {exit}\", [Medium::COUNT, Classic::COUNT, Sokoban::COUNT, Zelda::COUNT]);
        }"
        .into(),
    ];
    let output = Package::new("levels")
        .write("screen", titled.split_once('\n').unwrap().1)
        .write("src/main.rs", program.join("\n"))
        .succeed("run -q");
    assert_eq!(output, "[274, 294, 56, 1363] 68");
}
