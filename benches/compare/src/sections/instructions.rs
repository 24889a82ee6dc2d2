//! The instructions that each query takes on a Cortex-M0.

use super::Settings;
use crate::cases::{self, Case, Problem};
use crate::chip;
use crate::declarations::{goal_alias, grid};
use crate::figures::{Comparison, Row};
use crate::package::MAP;

const QUERIES: [&str; 6] =
    ["step_to", "first_move_to", "distance_to", "at", "neighbors", "steps_to"];
const SAMPLES: usize = 500;

fn count(problem: &Problem, name: &str, settings: &Settings) -> Row {
    let options = if name == "compact" { "neighbors, compact" } else { "neighbors" };
    let program = [
        &chip::contender(name),
        &grid("Table", problem, options),
        goal_alias(!problem.goals.is_empty()),
        include_str!("../templates/chip/queries.rs"),
    ]
    .concat();
    let mut row = Row::new(&problem.label);
    for checkout in settings.checkouts() {
        let package = chip::package(&checkout, &checkout.for_macros(&[]));
        package.write(MAP, problem.board.to_string());
        row.add(&checkout, chip::run(&package, &program, &chip::samples(problem, SAMPLES)));
    }
    row
}

fn print(title: &str, cases: &[Case], name: &str, settings: &Settings) {
    let rows: Vec<_> =
        settings.problems(cases).map(|problem| count(&problem, name, settings)).collect();
    let baseline = format!("baseline {name}");
    for query in QUERIES {
        let comparison = Comparison {
            caption: &format!("`{query}`, {title}."),
            subject: &format!("{query} instructions"),
            contenders: &[name, &baseline],
            ratios: &[(name, &baseline)],
        };
        comparison.print(&rows);
    }
}

pub fn run(settings: &Settings) {
    if let Err(why) = chip::check_tools() {
        return println!("Skipped: {why}.\n");
    }
    println!("Mean instructions over random queries at opt-level `s`, the call included.\n");
    print("all pairs", &[cases::PAC_MAN, cases::DEN009D], "plain", settings);
    let cases = [&cases::GAME_MAPS_TO_GOALS[..], &cases::SHAPES_TO_GOALS].concat();
    print("to goals", &cases, "compact", settings);
}
