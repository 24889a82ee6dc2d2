//! Seeded random tables with every option, for checks on the code that they become.

use fastrand::Rng;
use hoptable_codegen::{Edge, Error, Graph, Grid, Hex, Move, Table, Wrap, code};

pub struct Drawn {
    pub table: Table,
    /// What it is made from, with each option by its name in the macros.
    pub options: String,
}

/// Some source has each of these, or else an encoding is not covered.
const ENCODINGS: [&str; 16] = [
    "static STEPS",
    "static ROUTES:",
    "= Triangle {",
    "= Folded {",
    "= Plane {",
    "= Open;",
    "= Walled;",
    "= Listed;",
    "= Counted;",
    "static TARGETS",
    "static HOPS",
    "static VIAS",
    "Pattern {",
    "Lists {",
    "Turns {",
    "link_section",
];

/// `count` tables named `T`, of up to about `places` places, and any more that it takes to have
/// every encoding.
pub fn tables(seed: u64, count: usize, places: usize) -> Vec<Drawn> {
    let mut random = Rng::with_seed(seed);
    let mut missing = ENCODINGS.to_vec();
    let mut tables = Vec::new();
    for nth in 0..2000 {
        let draw = if nth % 3 == 2 { graph } else { grid };
        let places = pick(&mut random, &[places / 8, places, places]);
        // A draw may be refused, as when its moves leave some place with no route.
        let Ok(drawn) = draw(&mut random, places) else { continue };
        let source = drawn.table.to_source();
        let news = missing.extract_if(.., |encoding| source.contains(*encoding)).count();
        if news > 0 || tables.len() < count {
            tables.push(drawn);
        }
        if missing.is_empty() && tables.len() >= count {
            return tables;
        }
    }
    panic!("drew {} tables, and none has {missing:?}", tables.len());
}

/// Adds the options that grids and graphs share, and solves.
macro_rules! solve_with_options {
    ($builder:expr, $random:expr, $options:expr) => {{
        let mut builder = $builder;
        if $random.u8(..3) > 0 {
            builder = builder.compact();
            $options += ", compact";
        }
        if $random.u8(..3) == 0 {
            builder = builder.neighbors();
            $options += ", neighbors";
        }
        if $random.u8(..8) == 0 {
            builder = builder.routes(false);
            $options += ", routes = false";
        }
        if $random.u8(..8) == 0 {
            builder = builder.section(".tables");
            $options += ", section";
        }
        if $options.contains("partial") {
            builder = builder.partial();
        }
        Ok(Drawn { table: builder.solve("T")?, options: $options })
    }};
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// Mostly 1, and else such that distances take two, three or four bytes.
fn weight(random: &mut Rng) -> i64 {
    pick(random, &[1, 1, 1, 7, 300, 70_001, 1_000_003])
}

fn goal_count(random: &mut Rng) -> usize {
    pick(random, &[0, 0, 0, 0, 1, 1, 2, 3, 9, 40])
}

fn moves(random: &mut Rng) -> (&'static str, Vec<Move>) {
    let weight = weight(random);
    let step = Move::ORTHOGONAL.weight(weight);
    match random.u8(..10) {
        0..4 => ("orthogonal", vec![step]),
        4 => ("octile", vec![Move::ORTHOGONAL.weight(70), Move::DIAGONAL.weight(99)]),
        5 => ("king", vec![Move::KING.weight(weight)]),
        6 => ("knight", vec![Move::KNIGHT.weight(weight)]),
        7 => ("rook", vec![Move::ROOK.weight(weight)]),
        8 => ("hex", vec![Move::hex(Hex::OddR)]),
        _ => ("leaps", vec![step, Move::offset(3, -2).weight(2)]),
    }
}

/// Each tile's cost, row by row. The first tile is open.
fn terrain(random: &mut Rng, width: i32, height: i32) -> (String, Vec<Option<i64>>) {
    let walls = pick(random, &["open", "scattered", "rooms", "pillars"]);
    let dearest = pick(random, &[1, 1, 1, 3, 900]);
    let mut tiles = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let is_wall = match walls {
                "scattered" => x + y > 1 && random.u8(..5) == 0,
                "rooms" => x % 6 == 5 && y % 5 != 2 || y % 5 == 4 && x % 6 != 1,
                "pillars" => x % 2 == 1 && y % 3 != 0,
                _ => false,
            };
            let cost = if random.u8(..6) == 0 { dearest } else { 1 };
            tiles.push((!is_wall).then_some(cost));
        }
    }
    (format!("{walls} {width} x {height}, costs to {dearest}"), tiles)
}

fn grid(random: &mut Rng, places: usize) -> Result<Drawn, Error> {
    let goals = goal_count(random);
    let (name, moves) = moves(random);
    let has_turn = ["orthogonal", "octile", "king"].contains(&name) && random.u8(..3) == 0;
    let area = places as i32 * if goals > 0 { 4 } else { 1 } / if has_turn { 4 } else { 1 };
    let width = random.i32(2..=2 * area.isqrt());
    let height = random.i32(2..=(area / width).max(2));
    let (mut options, tiles) = terrain(random, width, height);
    options += &format!(", moves = [{name}]");
    let has_gaps = random.u8(..4) == 0;
    let board = || {
        let tile = |x, y| tiles[(y * width + x) as usize];
        let grid = Grid::from_fn(width, height, tile).moves(moves.clone());
        if has_gaps { grid } else { grid.reachable_from(0, 0) }
    };
    let survey = board().goal("First", (0, 0)).partial().routes(false).solve("T")?;
    let point = |random: &mut Rng| survey.point(random.usize(..survey.count())).unwrap();

    let mut grid = board();
    if has_gaps {
        grid = grid.allow(|from, to| from.x != 0 || to.x == 0);
        options += ", partial";
    }
    for goal in 0..goals {
        grid = grid.goal(&format!("G{goal}"), point(random));
    }
    if goals > 0 {
        options += &format!(", {goals} goals");
    }
    if has_turn {
        grid = grid.turn(weight(random));
        options += ", turn";
    }
    match random.u8(..8) {
        0 => {
            grid = grid.wrap(pick(random, &[Wrap::X, Wrap::Both]));
            options += ", wrap";
        }
        1 => {
            grid = grid.link(point(random), point(random), 2);
            options += ", links";
        }
        2 => {
            grid = grid.cost(|from, to| from.x * to.y % 5 + 1);
            options += ", cost";
        }
        _ => {}
    }
    solve_with_options!(grid, random, options)
}

fn graph(random: &mut Rng, places: usize) -> Result<Drawn, Error> {
    let goals = goal_count(random);
    let count = random.usize(2..=if goals > 0 { 4 * places } else { places });
    let shape = pick(random, &["ring", "shuffle", "tree", "tangle"]);
    let vias = pick(random, &["none", "by edge", "by edge", "at random"]);
    let weight = weight(random);
    let has_gaps = random.u8(..4) == 0;
    let mut options = format!("{shape} of {count}, cost {weight}");
    let mut graph = match count <= 100 && random.bool() {
        true => Graph::named((0..count).map(|node| format!("N{node}"))),
        false => Graph::numbered(count),
    };
    for node in usize::from(has_gaps)..count {
        let next = (node + 1) % count;
        let targets = match shape {
            "ring" => [next, (node + count - 1) % count],
            "shuffle" => [2 * node % count, (2 * node + 1) % count],
            "tree" => [next, node / 2],
            _ => [next, random.usize(..count)],
        };
        for (nth, target) in (0_u8..).zip(targets) {
            let edge = Edge::to(target).cost(weight);
            let edge = match vias {
                "by edge" => edge.via(nth),
                "at random" => edge.via(random.u8(..)),
                _ => edge,
            };
            graph = graph.edge(node, edge);
        }
    }
    if vias != "none" {
        graph = graph.via(code("u8")?);
        options += &format!(", via {vias}");
    }
    for goal in 0..goals {
        graph = graph.goal(&format!("G{goal}"), random.usize(..count));
    }
    if goals > 0 {
        options += &format!(", {goals} goals");
    }
    if has_gaps {
        options += ", partial";
    }
    solve_with_options!(graph, random, options)
}
