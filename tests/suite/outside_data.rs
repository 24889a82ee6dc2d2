//! Published answers for data whose licences keep it out of this repository.
//!
//! `HOPTABLE_DATA=/path/to/data cargo test outside_data -- --ignored` runs these;
//! `docs/architecture.md` says what the folder holds.

use std::fs;
use std::path::PathBuf;

use hoptable_codegen::{Edge, Graph};

use crate::judge::{feed, judge};
use crate::scratch::{Package, text};

fn data(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("HOPTABLE_DATA").expect("HOPTABLE_DATA names the data folder"))
        .join(path)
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
    let (mut blocks, mut lengths) = (String::new(), Vec::new());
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
        for row in fs::read_to_string(data(&format!("movingai/{map}.map.scen")))
            .unwrap()
            .trim_end()
            .lines()
            .skip(1)
        {
            let [.., a, b, c, d, length] = row.split_whitespace().collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            queries.push(format!("({a}, {b}, {c}, {d})"));
            lengths.push((map, length.parse::<f64>().unwrap()));
        }
        blocks += &format!(
            "{{ #[hoptable::grid(map_file = {:?}, moves = [orthogonal: 70, diagonal: 99])] struct T;
                for (a, b, c, d) in [{}] {{ println!(\"{{}}\", T::at(a, b).unwrap().distance_to(T::at(c, d).unwrap())); }} }}",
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

/// The micromouse maze has its walls between cells, which takes a graph.
fn micromouse() -> String {
    let drawing = fs::read_to_string(data("levels/japan2007ef_classic.txt")).unwrap();
    let lines: Vec<_> = drawing.lines().rev().map(str::as_bytes).collect();
    let doors = |cell: usize| {
        let (line, column) = (cell / 16 * 2 + 1, cell % 16 * 4 + 2);
        let ways = [(lines[line][column + 2], cell + 1), (lines[line + 1][column], cell + 16)];
        ways.into_iter().filter(|(wall, _)| *wall == b' ').map(|(_, next)| Edge::to(next))
    };
    Graph::numbered(256)
        .undirected()
        .partial()
        .successors(doors)
        .solve("Mouse")
        .unwrap()
        .to_source()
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
    let program = [
        level("mediumMaze.lay", "tiles = { '%': wall, _: 1 }, reachable_from = 'P'", "Medium"),
        level("originalClassic.lay", "tiles = { '%': wall, _: 1 }, compact", "Classic"),
        level("screen.1", "tiles = { '#': wall, _: 1 }, reachable_from = '@'", "Sokoban"),
        level("zelda_FloorBlocks.csv", "tiles = { -1: 1, _: wall }, reachable_from = (30, 22)", "Zelda"),
        micromouse(),
        "fn main() {
            assert!(Classic::DISTANCE_BYTES * 100 <= 294 * 294 * 51 && Classic::ROUTE_BYTES * 100 <= 294 * 294 * 30);
            let exit = Medium::at(34, 1).unwrap().distance_to(Medium::at(1, 16).unwrap());
            let centre = [0, 15 * 16].map(|corner| Mouse::ALL[corner].distance_to(Mouse::ALL[7 * 16 + 7]));
            print!(\"{:?} {exit} {centre:?}\", [Medium::COUNT, Classic::COUNT, Sokoban::COUNT, Zelda::COUNT]);
        }"
        .into(),
    ];
    let output = Package::new("levels").write("src/main.rs", program.join("\n")).succeed("run -q");
    assert_eq!(output, "[274, 294, 56, 1363] 68 [Some(72), Some(43)]");
}
