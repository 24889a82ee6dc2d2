//! Query times on grids with headings.

use super::{Settings, races};
use crate::cases::{self, Problem};
use crate::checkout::Checkout;
use crate::figures::Row;
use crate::vehicles::robot;

const QUERIES: [&str; 7] =
    ["distance_to", "step_to", "first_move_to", "moves_to", "at", "heading", "facing"];

fn time(problem: &Problem, side: i32, settings: &Settings) -> Row {
    let checkout = Checkout::current();
    let program = [
        &robot("Plain", &problem.board, side, ""),
        &robot("Compact", &problem.board, side, "compact"),
        include_str!("../templates/time_vehicles.rs"),
    ]
    .concat();
    let package = races::on_map(&checkout, problem, &program);
    let label = format!("{}, {side}x{side} robot", problem.label);
    races::time(&label, vec![(checkout, package)], settings)
}

pub fn run(settings: &Settings) {
    println!("A robot has four headings, and a dock in each corner of the map.\n");
    let mut rows = Vec::new();
    for (case, side) in [(cases::WAREHOUSE, 2), (cases::OPEN_512, 1), (cases::OPEN_512, 90)] {
        rows.extend(settings.problems(&[case]).map(|problem| time(&problem, side, settings)));
    }
    for query in QUERIES {
        races::print(query, &["plain", "compact"], &[], &rows);
    }
}
