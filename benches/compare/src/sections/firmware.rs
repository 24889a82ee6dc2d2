//! The flash, RAM and instructions of whole programs on a Cortex-M0.

use super::Settings;
use super::graphs::{Graph, PUZZLE, RING};
use crate::cases::{self, Problem};
use crate::checkout::Checkout;
use crate::chip::{self, Sample};
use crate::declarations::{INCLUDE_TABLE, constants, goal_alias, graph_script, grid};
use crate::figures::{Comparison, Figures, Row};
use crate::package::MAP;
use crate::peers::by_hand;
use crate::vehicles::robot;

/// Few, since a search of a large map takes millions of instructions.
const SAMPLES: usize = 32;
const CONTENDERS: [&str; 5] = ["plain", "compact", "baseline compact", "flow field", "search"];

fn run_macro(
    checkout: &Checkout,
    problem: &Problem,
    program: &[&str],
    samples: &[Sample],
) -> Result<Figures, String> {
    let package = chip::package(checkout, &checkout.for_macros(&[]));
    package.write(MAP, problem.board.to_string());
    chip::run(&package, &program.concat(), samples)
}

/// Each contender finds the next tile on the way from one tile to a goal.
fn next_tile(problem: &Problem, settings: &Settings) -> Row {
    let mut row = Row::new(&problem.label);
    let current = Checkout::current();
    let samples = chip::samples(problem, SAMPLES);
    let job = include_str!("../templates/chip/next_tile.rs");
    let has_goals = !problem.goals.is_empty();

    let goal_of = if has_goals {
        "fn goal_of(sample: &Sample) -> Goal { sure(Goal::from_index(sample.goal)) }\n"
    } else {
        "fn goal_of(sample: &Sample) -> Goal { sure(Goal::at(sample.goal_x, sample.goal_y)) }\n"
    };
    let mut by_table = |checkout: &Checkout, name, options| {
        let table = grid("Table", problem, options);
        let reader = include_str!("../templates/chip/by_table.rs");
        let program = [&chip::contender(name), &table, goal_alias(has_goals), goal_of, reader, job];
        row.add(checkout, run_macro(checkout, problem, &program, &samples));
    };
    by_table(&current, "plain", "");
    for checkout in settings.checkouts() {
        by_table(&checkout, "compact", "compact");
    }

    let mut by_peer = |name, file, data: Vec<u8>, items: &str, reader| {
        let package = chip::package(&current, "");
        package.write(file, data);
        let program = [&chip::contender(name), &constants(problem), items, reader, job].concat();
        row.add(&current, chip::run(&package, &program, &samples));
    };
    if has_goals {
        let goal_of = "fn goal_of(sample: &Sample) -> usize { sample.goal }\n";
        let reader = include_str!("../templates/flow_field.rs");
        by_peer("flow field", "field", by_hand::flow_field(problem), goal_of, reader);
    }
    if problem.board.is_uniform() {
        let walls = by_hand::wall_bits(&problem.board);
        let tile = if walls.len() * 8 <= 1 << 16 { "u16" } else { "u32" };
        let items = format!(
            "type Tile = {tile};\nconst QUEUE: usize = {};\n",
            by_hand::queue_length(problem)
        );
        by_peer("search", "walls", walls, &items, include_str!("../templates/chip/by_search.rs"));
    }
    row
}

fn walk(problem: &Problem, settings: &Settings) -> Row {
    let mut row = Row::new(&problem.label);
    let table = grid("Table", problem, "compact");
    let program = [&chip::contender("compact"), &table, include_str!("../templates/chip/walk.rs")];
    for checkout in settings.checkouts() {
        row.add(
            &checkout,
            run_macro(&checkout, problem, &program, &chip::samples(problem, SAMPLES)),
        );
    }
    row
}

fn drive(problem: &Problem) -> Row {
    const DOCKS: usize = 4;
    let mut row = Row::new(&format!("{}, 2x2 robot", problem.label));
    let checkout = Checkout::current();
    let Problem { board, .. } = problem;
    let has_room = |sample: &Sample| {
        let (x, y) = sample.point;
        [(x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().all(|tile| board.at(tile).is_some())
    };
    let mut samples = chip::samples(problem, 4 * SAMPLES);
    samples.retain(has_room);
    samples.iter_mut().for_each(|sample| sample.goal %= DOCKS);
    for (name, options) in [("plain", ""), ("compact", "compact")] {
        let table = robot("Table", board, 2, options);
        let program = [&chip::contender(name), &table, include_str!("../templates/chip/drive.rs")];
        row.add(&checkout, run_macro(&checkout, problem, &program, &samples));
    }
    row
}

/// `answer` is the calls that make a number of the query's result.
fn ask_graph(graph: &Graph, query: &str, answer: &str, settings: &Settings) -> Row {
    let mut row = Row::new(&format!("{}, `{query}`", graph.label));
    let mut random = fastrand::Rng::with_seed(0);
    let samples =
        [(); SAMPLES].map(|()| Sample { index: random.usize(..graph.nodes), ..Sample::default() });
    let program = [
        &chip::contender("compact"),
        INCLUDE_TABLE,
        &format!(
            "fn query(from: Table, goal: TableGoal) -> u32 {{ from.{query}(goal){answer} }}\n"
        ),
        include_str!("../templates/chip/graph.rs"),
    ]
    .concat();
    for checkout in settings.checkouts() {
        let package = chip::package(&checkout, &checkout.for_builders(&[]));
        package.write("build.rs", graph_script(&format!("{}.compact()", graph.builder)));
        row.add(&checkout, chip::run(&package, &program, &samples));
    }
    row
}

fn print(title: &str, job: &str, rows: &[Row]) {
    for (figure, unit) in [
        ("flash", "bytes of flash"),
        ("RAM", "bytes of stack"),
        ("instructions", "mean instructions"),
    ] {
        let caption = &format!("{title}: {unit}.");
        let subject = &format!("{job} {figure}");
        Comparison { caption, subject, contenders: &CONTENDERS, ratios: &[] }.print(rows);
    }
}

pub fn run(settings: &Settings) {
    if let Err(why) = chip::check_tools() {
        return println!("Skipped: {why}.\n");
    }
    println!(
        "Each is a whole program at opt-level `s` with LTO, with the few hundred bytes that measure \
         it. None has RAM but its stack. The search is breadth-first, with a bit for each tile.\n"
    );
    let orz900d = cases::ORZ900D.to_goals(1);
    let cases = [
        cases::PAC_MAN,
        cases::LAK303D.to_goals(1),
        cases::ORZ900D_ORTHOGONAL.to_goals(1),
        orz900d,
    ];
    let rows: Vec<_> =
        settings.problems(&cases).map(|problem| next_tile(&problem, settings)).collect();
    print("The next tile from an x and y", "next tile", &rows);

    let rows: Vec<_> =
        settings.problems(&[orz900d]).map(|problem| walk(&problem, settings)).collect();
    print("`at`, `distance_to`, and `x` and `y` along `route_to`", "walk", &rows);

    let rows: Vec<_> =
        settings.problems(&[cases::WAREHOUSE]).map(|problem| drive(&problem)).collect();
    print("All the commands to one of four docks", "drive", &rows);

    let first_move = ("first_move_to", ".map_or(u32::MAX, u32::from)");
    let route = ("route_to", ".map(|node| node.index() as u32).sum()");
    let mut rows = Vec::new();
    for (graph, (query, answer)) in [(PUZZLE, first_move), (PUZZLE, route), (RING, route)] {
        if settings.selects(graph.label) {
            rows.push(ask_graph(&graph, query, answer, settings));
        }
    }
    print("One query on a graph with one goal", "query", &rows);
}
