//! Query times on tables to goals.

use super::{Settings, races};
use crate::cases::{self, Problem};
use crate::declarations::{constants, grid};
use crate::figures::Row;
use crate::peers::by_hand;

const QUERIES: [&str; 8] =
    ["step_to", "route_to", "distance_to", "at", "neighbors", "steps_to", "index", "from_index"];

fn time(problem: &Problem, settings: &Settings) -> Row {
    let field = by_hand::flow_field(problem);
    let program = [
        &constants(problem),
        &grid("Plain", problem, "neighbors"),
        &grid("Compact", problem, "neighbors, compact"),
        include_str!("../templates/flow_field.rs"),
        include_str!("../templates/time_goals.rs"),
    ]
    .concat();
    races::time_checkouts(&problem.label, settings, |checkout| {
        let package = races::on_map(checkout, problem, &program);
        package.write("field", &field);
        package
    })
}

pub fn run(settings: &Settings) {
    println!(
        "Each query is for a random place and goal. The flow field has two or three bits for each \
         tile and goal, and the array holds distances.\n"
    );
    let cases = [&cases::GAME_MAPS_TO_GOALS[..], &cases::SHAPES_TO_GOALS].concat();
    let rows: Vec<_> = settings.problems(&cases).map(|problem| time(&problem, settings)).collect();
    let contenders =
        ["compact", "baseline compact", "flow field", "plain", "baseline plain", "array"];
    let ratios = [
        ("compact", "baseline compact"),
        ("compact", "flow field"),
        ("plain", "baseline plain"),
        ("plain", "array"),
    ];
    for query in QUERIES {
        races::print(query, &contenders, &ratios, &rows);
    }
}
