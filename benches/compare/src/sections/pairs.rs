//! Query times on tables of all pairs.

use super::{Settings, races};
use crate::cases::{self, Case, Problem};
use crate::declarations::grid;
use crate::figures::Row;
use crate::peers::by_hand;

fn tables(problem: &Problem, options: &str) -> String {
    let plain = match problem.built_in {
        Some(name) => format!("type Plain = hoptable::{name};\n"),
        None => grid("Plain", problem, options),
    };
    plain + &grid("Compact", problem, &format!("compact, {options}"))
}

/// SRC and the search take long to set up or run, so they are only in some races.
fn time(cases: &[Case], has_slow_peers: bool, settings: &Settings) -> Vec<Row> {
    let row = |problem: Problem| {
        let next_places = by_hand::next_places(&problem.board);
        races::time_checkouts(&problem.label, settings, |checkout| {
            let program = format!(
                "type Index = u{};\nconst HAS_SLOW_PEERS: bool = {};\n{}{}",
                8 * by_hand::index_bytes(&problem.board),
                has_slow_peers && !checkout.is_baseline,
                tables(&problem, ""),
                include_str!("../templates/time_all_pairs.rs"),
            );
            let package = races::on_map(checkout, &problem, &program);
            package.write("next", &next_places);
            package
        })
    };
    settings.problems(cases).map(row).collect()
}

fn time_neighbors(problem: &Problem, settings: &Settings) -> Row {
    let program = tables(problem, "neighbors") + include_str!("../templates/time_neighbors.rs");
    races::time_checkouts(&problem.label, settings, |checkout| {
        races::on_map(checkout, problem, &program)
    })
}

pub fn run(settings: &Settings) {
    println!(
        "Each query is for a random pair. The array holds distances or next places, and is written \
         by hand. The search is `pathfinding`'s Dijkstra.\n"
    );
    let built_in = time(&cases::BUILT_IN, false, settings);
    let walled = time(&cases::WALLED, true, settings);
    let others = time(&cases::OTHER_MAPS, false, settings);
    let rows = [built_in, walled.clone(), others].concat();

    let contenders = ["plain", "array", "baseline plain", "compact", "baseline compact", "search"];
    let ratios = [("plain", "array"), ("plain", "baseline plain"), ("compact", "baseline compact")];
    for query in ["distance_to", "step_to", "first_move_to", "route_to", "moves_to"] {
        races::print(query, &contenders, &ratios, &rows);
    }
    races::print("first_move_to", &["compact", "SRC"], &[("SRC", "compact")], &walled);

    let problems = settings.problems(&[cases::DEN009D]);
    let rows: Vec<_> = problems.map(|problem| time_neighbors(&problem, settings)).collect();
    for query in ["neighbors", "steps_to", "after"] {
        let contenders = ["plain", "by hand", "baseline plain", "compact", "baseline compact"];
        races::print(query, &contenders, &[("plain", "by hand"), ratios[1], ratios[2]], &rows);
    }
}
