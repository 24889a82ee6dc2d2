//! The bytes that tables take, as their own constants report them.

use super::Settings;
use crate::cases::{self, Case, Problem};
use crate::contenders::{grid, macro_dependency};
use crate::package::{Figures, Package};
use crate::peers::run_length::RunLength;
use crate::report::{self, FAILED, grouped};

const PLAIN: (&str, &str) = ("Plain", "");
const COMPACT: (&str, &str) = ("Compact", "compact");
/// The headings of what [`sizes`] gives.
const SIZES: [&str; 6] = [
    "Case",
    "Places",
    "plain `TOTAL_BYTES`",
    "compact `DISTANCE_BYTES`",
    "compact `ROUTE_BYTES`",
    "compact `TOTAL_BYTES`",
];

/// Builds a table for each (name, options), and gives figures such as `Plain::TOTAL_BYTES`.
fn constants(problem: &Problem, tables: &[(&str, &str)]) -> Option<Figures> {
    let (mut items, mut prints) = (String::new(), String::new());
    for (name, options) in tables {
        items += &grid(name, problem, options);
        for constant in ["DISTANCE", "ROUTE", "TOTAL"].map(|part| format!("{name}::{part}_BYTES")) {
            prints += &format!("println!(\"{constant}\\t{{}}\", {constant});\n");
        }
    }
    let main = format!("#![allow(dead_code)]\n{items}fn main() {{\n{prints}}}\n");
    let package = Package::new("sizes", &macro_dependency());
    report::check(&problem.label, package.figures(&main, &problem.board.to_string()))
}

/// The start of a row, and the compact routes' size.
fn sizes(problem: &Problem) -> (Vec<String>, Option<f64>) {
    let figures = constants(problem, &[PLAIN, COMPACT]);
    let figure = |name: &str| Some(figures.as_ref()?[name]);
    let mut cells = vec![problem.label.clone(), grouped(problem.board.places.len())];
    let shown = [
        "Plain::TOTAL_BYTES",
        "Compact::DISTANCE_BYTES",
        "Compact::ROUTE_BYTES",
        "Compact::TOTAL_BYTES",
    ];
    cells.extend(shown.map(|name| figure(name).map_or(FAILED.into(), |n| grouped(n as usize))));
    (cells, figure("Compact::ROUTE_BYTES"))
}

/// Prints all-pairs sizes beside SRC's, and gives each ratio.
fn all_pairs(caption: &str, cases: &[Case], settings: &Settings) -> Vec<f64> {
    let (mut rows, mut ratios) = (Vec::new(), Vec::new());
    for problem in settings.problems(cases) {
        let ((mut cells, routes), theirs) =
            (sizes(&problem), RunLength::new(&problem.board).bytes());
        let ratio = routes.map(|ours| ours / theirs as f64);
        cells.push(grouped(theirs));
        cells.extend(ratio.map(|ratio| format!("{ratio:.3}")));
        ratios.extend(ratio);
        rows.push(cells);
    }
    report::table(caption, &[&SIZES[..], &["SRC", "`ROUTE_BYTES` over SRC"]].concat(), rows);
    ratios
}

/// Prints what an option adds to one of the constants.
fn option_cost(option: &str, constant: &str, tables: &[(&str, &str)], settings: &Settings) {
    let row = |problem: &Problem, (name, base): (&str, &str)| {
        let mut cells = vec![problem.label.clone(), name.to_lowercase()];
        match constants(problem, &[("Without", base), ("With", &format!("{option}, {base}"))]) {
            Some(figures) => {
                let bytes = ["Without", "With"].map(|name| figures[&format!("{name}::{constant}")]);
                cells.extend(bytes.map(|bytes| grouped(bytes as usize)));
                let added = (bytes[1] - bytes[0]) / problem.board.places.len() as f64;
                cells.push(format!("{added:.2}"));
            }
            None => cells.push(FAILED.into()),
        }
        cells
    };
    let mut rows = Vec::new();
    for problem in settings.problems(&[cases::ROOMS, cases::DEN009D]) {
        rows.extend(tables.iter().map(|&table| row(&problem, table)));
    }
    let columns = ["Case", "Table", "Without", "With", "Added bytes a place"];
    report::table(&format!("What `{option}` adds to `{constant}`."), &columns, rows);
}

pub fn run(settings: &Settings) {
    println!(
        "Each map is its largest connected region. SRC is a run-length database of first moves, \
         with no distances or coordinates.\n"
    );
    all_pairs("Open boards.", &[cases::KNIGHT_8, cases::KNIGHT_32], settings);
    let ratios = all_pairs("Maps with walls.", &cases::WALLED, settings);
    report::geometric_mean("`ROUTE_BYTES` over SRC", &ratios, cases::WALLED.len());
    let others = [&cases::OTHER_FILES[..], &[cases::ROOMS, cases::MAZE, cases::CAVE]].concat();
    all_pairs("Other maps.", &others, settings);

    let to_goals = [cases::OPEN_316, cases::LAK303D, cases::ORZ900D];
    let rows = settings.problems(&to_goals).map(|problem| sizes(&problem).0);
    report::table("Tables to goals.", &SIZES, rows);

    option_cost("neighbors", "TOTAL_BYTES", &[PLAIN, COMPACT], settings);
    option_cost("partial", "ROUTE_BYTES", &[COMPACT], settings);
}
