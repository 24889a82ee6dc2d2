//! The time and memory to build the largest and most awkward tables that are within the limits.

use super::Settings;
use crate::checkout::Checkout;
use crate::contenders::{checksum, checksum_program, look_up};
use crate::declarations::{INCLUDE_TABLE, graph_script};
use crate::figures::{ANSWERS, Comparison, Row};
use crate::measure::Cost;
use crate::package::{MAIN, Package};
use crate::report::grouped;
use crate::tiled_map;

/// One table, for the macro, the builder or both.
#[derive(Clone, Default)]
struct Job {
    label: String,
    declaration: Option<String>,
    builder: Option<String>,
    has_goals: bool,
    features: &'static [&'static str],
    /// A name and its text.
    file: Option<(&'static str, String)>,
}

/// A job, and perhaps another that has the same answers and is measured against it.
type Trial = (Job, Option<Job>);

fn grid(label: &str, options: &str, builder: &str) -> Job {
    Job {
        label: label.into(),
        declaration: Some(format!("#[hoptable::grid({options})]\npub struct Table;\n")),
        builder: Some(builder.into()),
        has_goals: options.contains("goals ="),
        ..Job::default()
    }
}

fn graph(label: &str, builder: &str, has_goals: bool) -> Job {
    Job { label: label.into(), builder: Some(builder.into()), has_goals, ..Job::default() }
}

/// A job, and the same with an option that takes no value.
fn with(option: &str, job: Job) -> Trial {
    let other = Job {
        label: format!("{}, `{option}`", job.label),
        declaration: job
            .declaration
            .as_ref()
            .map(|text| text.replace(")]\n", &format!(", {option})]\n"))),
        builder: job.builder.as_ref().map(|calls| format!("{calls}.{option}()")),
        ..job.clone()
    };
    (job, Some(other))
}

/// Most moves improve on the route that a place has so far.
fn squared_rook(width: i32, height: i32) -> Job {
    let rule = "|from, to| (from.x - to.x).pow(2) + (from.y - to.y).pow(2)";
    grid(
        &format!("rook {width}x{height}, costs squared"),
        &format!("size = ({width}, {height}), moves = [rook], cost = {rule}"),
        &format!("Grid::new({width}, {height}).moves([Move::ROOK]).cost({rule})"),
    )
}

fn discriminants(count: usize) -> Job {
    let variant = |n: usize| format!("#[edge(to = N{})] N{n} = {},\n", (n + 1) % count, 3 * n + 1);
    let variants: String = (0..count).map(variant).collect();
    Job {
        label: format!("derive, {} discriminants, 1 goal", grouped(count)),
        declaration: Some(format!(
            "#[derive(Clone, Copy, hoptable::Graph)]\n#[graph(goals = {{ Home: N0 }})]\n\
             pub enum Table {{\n{variants}}}\n"
        )),
        has_goals: true,
        ..Job::default()
    }
}

fn vehicle(side: i32) -> Job {
    grid(
        &format!("open 512x512, {side}x{side} robot, 1 goal"),
        &format!(
            "size = (512, 512), moves = [orthogonal: 10], turn = 25, footprint = ({side}, {side}), \
             goals = {{ Dock: (200, 100) }}"
        ),
        &format!(
            "Grid::new(512, 512).moves([Move::ORTHOGONAL.weight(10)]).turn(25)\
             .footprint({side}, {side}).goal(\"Dock\", (200, 100))"
        ),
    )
}

fn tiled() -> Trial {
    let tiled_map::Level { tmx, text } = tiled_map::level();
    let exit = format!("{:?}", tiled_map::EXIT);
    let as_text = grid(
        "Tiled level 512x512, as text",
        &format!(
            "map_file = \"level.txt\", moves = [orthogonal], tiles = {{ '#': wall, '~': 3, '.': 1 }}, \
             reachable_from = {exit}, goals = {{ Exit: {exit} }}"
        ),
        &format!(
            "Grid::from_file(\"level.txt\").moves([Move::ORTHOGONAL]).wall('#').tile('~', 3)\
             .tile('.', 1).reachable_from{exit}.goal(\"Exit\", {exit})"
        ),
    );
    let as_saved = grid(
        &format!("Tiled level 512x512, 3 layers and {} objects", grouped(tiled_map::CRATES)),
        r#"map_file = "level.tmx", moves = [orthogonal], reachable_from = "exit",
           tiles = { "Walls" | "crate": wall, "Mud": 3, _: 1 }, goals = { Exit: "exit" }"#,
        r#"Grid::from_file("level.tmx").moves([Move::ORTHOGONAL]).reachable_from_tile("exit")
           .wall("Walls").wall("crate").tile("Mud", 3).tile(Key::Other, 1).goal("Exit", "exit")"#,
    );
    (
        Job { file: Some(("level.txt", text)), ..as_text },
        Some(Job { file: Some(("level.tmx", tmx)), features: &["tiled"], ..as_saved }),
    )
}

fn trials() -> Vec<Trial> {
    let rook_to_a_goal = grid(
        "rook 200x200, 1 goal",
        "size = (200, 200), moves = [rook], goals = { Home: (0, 0) }",
        "Grid::new(200, 200).moves([Move::ROOK]).goal(\"Home\", (0, 0))",
    );
    vec![
        (squared_rook(500, 1), None),
        (squared_rook(600, 1), None),
        (squared_rook(1000, 1), None),
        (squared_rook(50, 50), None),
        with("neighbors", rook_to_a_goal),
        with("compact", graph("random graph, 8,192 nodes", "random(8192)", false)),
        (graph("100,000 named nodes, 1 goal", "named(100_000, 1)", true), None),
        (graph("4,096 named nodes, 4,096 goals", "named(4096, 4096)", true), None),
        (discriminants(1000), None),
        (discriminants(10_000), None),
        with("compact", graph("8-puzzle", "puzzle()", true)),
        with("compact", vehicle(1)),
        with("compact", vehicle(90)),
        tiled(),
    ]
}

/// Builds a program and its build script, but not their dependencies.
fn build(
    job: &Job,
    dependencies: &str,
    table: &str,
    script: Option<String>,
) -> Result<(Cost, f64), String> {
    let package = Package::new(&Checkout::current(), "extremes", dependencies);
    package.write(MAIN, "fn main() {}");
    package.write("build.rs", "fn main() {}");
    package.build()?;
    if let Some((name, text)) = &job.file {
        package.write(name, text);
    }
    if let Some(script) = script {
        package.write("build.rs", script);
    }
    package.write(MAIN, checksum_program(&look_up(table, job.has_goals), 0));
    Ok((package.build()?, checksum(&package, 0)?))
}

/// `answers` is the checksum that each build must give, once one has.
fn measure(job: &Job, answers: &mut Option<f64>, settings: &Settings) -> Row {
    let checkout = Checkout::current();
    let mut row = Row::new(&job.label);
    let mut record = |name, outcome| {
        if let Some((cost, checksum)) = row.check(name, outcome) {
            row.set_cost(name, cost);
            row.agree(name, ANSWERS, *answers.get_or_insert(checksum));
            row.agree(name, ANSWERS, checksum);
        }
    };
    for _ in settings.rounds(1, 0.0) {
        if let Some(declaration) = &job.declaration {
            record("macro", build(job, &checkout.for_macros(job.features), declaration, None));
        }
        if let Some(builder) = &job.builder {
            let script = Some(graph_script(builder));
            record(
                "builder",
                build(job, &checkout.for_builders(job.features), INCLUDE_TABLE, script),
            );
        }
    }
    row
}

pub fn run(settings: &Settings) {
    let mut rows = Vec::new();
    for (job, other) in trials() {
        if !settings.selects(&job.label) {
            continue;
        }
        let mut answers = None;
        let first = measure(&job, &mut answers, settings);
        rows.push(first.clone());
        if let Some(other) = other {
            let second = measure(&other, &mut answers, settings);
            let ratios = second.over(&first);
            rows.extend([second, ratios]);
        }
    }
    let comparison = Comparison {
        caption: "A debug build of the table and of a program that reads it. CPU is in seconds, and \
                  MB is the peak of the largest process.",
        contenders: &["macro CPU", "macro MB", "builder CPU", "builder MB"],
        ..Comparison::default()
    };
    comparison.print(&rows);
}
