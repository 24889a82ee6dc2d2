//! The generated source of a few small tables is checked in, so that a change to it shows in a diff.

use std::path::Path;

use hoptable_codegen::{Edge, Error, Graph, Grid, Move, Table, code};

use crate::scratch::ROOT;

fn tables() -> Result<Vec<(&'static str, Table)>, Error> {
    let board = Grid::new(4, 4).moves([Move::KNIGHT]).algebraic().traits();
    let rows = ["........", ".##..##.", ".#....#.", "...##...", ".#....#.", "........"];
    let walled = Grid::from_rows(rows).moves([Move::ORTHOGONAL]).compact();
    let lamp = Graph::named(["Off", "Dim", "Bright"])
        .via(code("bool")?)
        .undirected()
        .edge("Off", Edge::to("Dim").via(true).back(false))
        .edge("Dim", Edge::to("Bright").cost(4).via(true).back(false));
    let floor = Grid::from_rows(["..#..", "..#..", "....."]).moves([Move::ORTHOGONAL]);
    Ok(vec![
        ("floor.rs", floor.solve("Floor")?),
        ("board.rs", board.solve("Pony")?),
        ("compact_map.rs", walled.solve("Maze")?),
        ("graph.rs", lamp.solve("Lamp")?),
    ])
}

#[test]
fn the_readmes_map_is_short() {
    let (_, floor) = &tables().unwrap()[0];
    assert!(floor.to_source().lines().count() <= 260);
}

#[test]
fn the_checked_in_source_is_current() {
    for (file, table) in tables().unwrap() {
        let path = Path::new(ROOT).join("tests/snapshots").join(file);
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            table.write_source(&path).unwrap();
        }
        let stored = std::fs::read_to_string(&path).unwrap();
        assert!(
            stored.lines().eq(table.to_source().lines()),
            "{file} is stale: run this test with UPDATE_SNAPSHOTS=1, and review the diff"
        );
    }
}
