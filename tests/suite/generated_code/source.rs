//! What `to_source` gives, as text.

use std::collections::BTreeMap;

use hoptable_codegen::{Edge, Graph, Grid, Move, Table, code};

use super::varied::{self, Drawn};

const COLUMNS: usize = 100;

/// Random tables, and some whose numbers and section are as long as they come.
fn sources() -> Vec<(String, String)> {
    let section = ".rodata.far_away";
    let goals = || {
        let rows = [".#..", "....", "..#."].map(|row| row.repeat(64)).into_iter().cycle().take(42);
        let grid = Grid::from_rows(rows).moves([Move::ORTHOGONAL.weight(9_999_999)]);
        grid.goal("A", (0, 0)).goal("B", (255, 40)).neighbors().section(section).traits()
    };
    let board = || Grid::new(19, 5).moves([Move::QUEEN.weight(999_999_999)]).algebraic().partial();
    let graph = || {
        let edges = |node| [Edge::to((node + 1) % 300).cost(9_999_999).via(u64::MAX - node as u64)];
        Graph::numbered(300).via(code("u64").unwrap()).successors(edges).neighbors().traits()
    };
    let extremes: [(&str, Result<Table, _>); 8] = [
        ("plain to goals", goals().solve("T")),
        ("in the plane", goals().compact().partial().solve("T")),
        ("in the plane, with turn", goals().compact().turn(1_000_000).solve("T")),
        ("board", board().mark("M", (0, 0)).marks("N", [(1, 1), (18, 4)]).traits().solve("T")),
        ("compact board", board().compact().neighbors().section(section).solve("T")),
        ("graph", graph().section(section).solve("T")),
        ("compact graph", graph().compact().solve("T")),
        ("one place", Grid::new(1, 1).moves([Move::KING]).solve("T")),
    ];
    let extremes =
        extremes.map(|(name, table)| Drawn { table: table.unwrap(), options: name.into() });
    let tables = varied::tables(19, 150, 100).into_iter().chain(extremes);
    tables.map(|Drawn { table, options }| (options, table.to_source())).collect()
}

#[test]
fn any_source_keeps_to_100_columns_and_is_the_same_in_every_profile() {
    let mut long_lines = BTreeMap::new();
    for (options, source) in sources() {
        assert!(!source.contains("debug_assert"), "{options}");
        for line in source.lines().filter(|line| line.chars().count() > COLUMNS) {
            long_lines.insert(line.to_owned(), options.clone());
        }
    }
    assert!(long_lines.is_empty(), "{long_lines:#?}");
}

#[test]
fn the_readmes_map_takes_at_most_260_lines() {
    let floor = Grid::from_rows(["..#..", "..#..", "....."]).moves([Move::ORTHOGONAL]);
    let source = floor.solve("Floor").unwrap().to_source();
    assert!(source.lines().count() <= 260, "{} lines", source.lines().count());
    assert!(source.lines().all(|line| line.chars().count() <= COLUMNS));
}
