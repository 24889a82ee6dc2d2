//! The bytes that tables take, as their own constants report them.

use super::Settings;
use crate::cases::{self, Case, Problem};
use crate::checkout::Checkout;
use crate::declarations::grid;
use crate::figures::{Comparison, Figures, Row};
use crate::package::{MAIN, MAP, Package};
use crate::peers::by_hand;
use crate::peers::run_length::RunLength;

/// Each table's name in the figures, and its options.
type Tables<'a> = &'a [(&'a str, &'a str)];

const PLAIN_AND_COMPACT: Tables = &[("plain", ""), ("compact", "compact")];

/// Gives figures such as `compact TOTAL_BYTES`.
fn constants(checkout: &Checkout, problem: &Problem, tables: Tables) -> Result<Figures, String> {
    let mut parts = vec!["DISTANCE", "ROUTE", "TOTAL"];
    // An earlier version may lack this one.
    parts.extend((!checkout.is_baseline).then_some("MOVE"));
    let mut items = String::new();
    let mut prints = String::new();
    for (number, (name, options)) in tables.iter().enumerate() {
        items += &grid(&format!("Table{number}"), problem, options);
        for part in &parts {
            prints += &format!(
                "println!(\"{name} {part}_BYTES\\t{{}}\", Table{number}::{part}_BYTES);\n"
            );
        }
    }
    let package = Package::new(checkout, "sizes", &checkout.for_macros(&[]));
    package.write(MAIN, format!("#![allow(dead_code)]\n{items}fn main() {{\n{prints}}}\n"));
    package.write(MAP, problem.board.to_string());
    package.build()?;
    package.figures()
}

fn measure(cases: &[Case], tables: Tables, settings: &Settings) -> Vec<Row> {
    let row = |problem: Problem| {
        let mut row = Row::new(&problem.label);
        row.set("places", problem.board.places.len() as f64);
        if problem.goals.is_empty() {
            row.set("SRC", RunLength::new(&problem.board).bytes() as f64);
        } else {
            row.set("flow field", by_hand::flow_field(&problem).len() as f64);
        }
        for checkout in settings.checkouts() {
            row.add(&checkout, constants(&checkout, &problem, tables));
        }
        row
    };
    settings.problems(cases).map(row).collect()
}

/// Prints the compact tables' parts beside a peer, which holds routes alone.
fn print_parts(caption: &str, peer: &str, rows: &[Row]) {
    let contenders = &[
        "places",
        "compact DISTANCE_BYTES",
        "compact MOVE_BYTES",
        "compact ROUTE_BYTES",
        "compact TOTAL_BYTES",
        "baseline compact ROUTE_BYTES",
        peer,
    ];
    Comparison { caption, subject: "", contenders, ratios: &[("compact ROUTE_BYTES", peer)] }
        .print(rows);
}

pub fn run(settings: &Settings) {
    println!(
        "Each map is its largest connected region. SRC is a run-length database of first moves, and \
         the flow field has two or three bits for each tile and goal. Neither has distances, nor \
         says where the walls are.\n"
    );
    let others = [&[cases::KNIGHT_32][..], &cases::OTHER_MAPS, &[cases::CAVE]].concat();
    let mut all = Vec::new();
    for (caption, cases, peer) in [
        ("All pairs, on maps with walls.", &cases::WALLED[..], "SRC"),
        ("All pairs, on other maps.", &others, "SRC"),
        ("Game maps, to goals.", &cases::GAME_MAPS_TO_GOALS, "flow field"),
        ("Other shapes, to goals.", &cases::SHAPES_TO_GOALS, "flow field"),
        ("Far more tiles than places.", &[cases::SPARSE], "flow field"),
    ] {
        let rows = measure(cases, PLAIN_AND_COMPACT, settings);
        print_parts(caption, peer, &rows);
        all.extend(rows);
    }
    let totals = Comparison {
        caption: "`TOTAL_BYTES`.",
        subject: "TOTAL_BYTES",
        contenders: &["plain", "compact", "baseline plain", "baseline compact"],
        ratios: &[("plain", "baseline plain"), ("compact", "baseline compact")],
    };
    totals.print(&all);

    let with_neighbors =
        [("plain, neighbors", "neighbors"), ("compact, neighbors", "compact, neighbors")];
    let cases = [cases::DEN009D, cases::ORZ900D.to_goals(1)];
    let rows = measure(&cases, &[PLAIN_AND_COMPACT, &with_neighbors].concat(), settings);
    let contenders = &["plain", "plain, neighbors", "compact", "compact, neighbors"];
    Comparison { caption: "`TOTAL_BYTES` with `neighbors`.", contenders, ratios: &[], ..totals }
        .print(&rows);
}
