//! Nanoseconds a query, in a release build.

use super::Settings;
use crate::cases::{self, Case, Problem};
use crate::contenders::{grid, macro_dependency};
use crate::package::{Figures, MAP, Package, benchmark_root};
use crate::report::{self, FAILED};

/// A case's label, and what its program measured.
type Timed = (String, Option<Figures>);

/// Runs `program` beside the tables `Plain` and `Compact`.
fn time(problem: &Problem, options: &str, program: &str) -> Timed {
    eprintln!("querying {}", problem.label);
    let sections = format!(
        "{}compare.path = {:?}\n[profile.release]\ncodegen-units = 1",
        macro_dependency(),
        benchmark_root()
    );
    let main = format!(
        "#![allow(dead_code)]\n\
         use compare::board::{{Board, Moves}};\n\
         const MOVES: Moves = Moves::{:?};\n\
         fn board() -> Board {{ Board::parse(include_str!(\"../{MAP}\"), MOVES) }}\n\
         {}{}{program}",
        problem.board.moves,
        grid("Plain", problem, options),
        grid("Compact", problem, &format!("compact, {options}")),
    );
    let package = Package::new("queries", &sections).in_release();
    let figures = package.figures(&main, &problem.board.to_string());
    (problem.label.clone(), report::check(&problem.label, figures))
}

/// Prints each entrant's time, and that time over the first entrant's.
fn table(query: &str, entrants: &[&str], timed: &[Timed]) {
    let row = |(label, figures): &Timed| {
        let Some(figures) = figures else { return vec![label.clone(), FAILED.into()] };
        let times: Vec<_> =
            entrants.iter().map(|name| figures[&format!("{query} {name}")]).collect();
        let others =
            times[1..].iter().map(|time| format!("{time:.2} (**{:.2}**)", time / times[0]));
        [label.clone(), format!("{:.2}", times[0])].into_iter().chain(others).collect()
    };
    report::table(&format!("`{query}`"), &[&["Case"], entrants].concat(), timed.iter().map(row));
}

pub fn run(settings: &Settings) {
    println!(
        "Nanoseconds for a random pair, and in brackets that time over the first column's. The raw \
         array is indexed by the table's own types. The search is `pathfinding`'s Dijkstra.\n"
    );
    let time_all = |cases: &[Case], options, program| -> Vec<_> {
        settings.problems(cases).map(|problem| time(&problem, options, program)).collect()
    };

    let program = include_str!("../templates/time_all_pairs.rs");
    let mut timed = time_all(&[cases::KNIGHT_8, cases::KNIGHT_32], "", program);
    let walled = time_all(&cases::WALLED, "", program);
    timed.extend_from_slice(&walled);
    table("distance_to", &["plain", "raw array", "compact", "search"], &timed);
    table("step_to", &["plain", "compact"], &timed);
    table("first_move_to", &["plain", "compact"], &timed);
    table("first_move_to", &["compact", "SRC"], &walled);
    let ratios: Vec<_> = (walled.iter().filter_map(|(_, figures)| figures.as_ref()))
        .map(|figures| figures["first_move_to SRC"] / figures["first_move_to compact"])
        .collect();
    report::geometric_mean("SRC's time over compact's", &ratios, cases::WALLED.len());

    let to_goals = [cases::CAVE.to_goals(8), cases::ORZ900D.to_goals(4)];
    let timed = time_all(&to_goals, "", include_str!("../templates/time_goals.rs"));
    table("distance_to", &["plain", "raw array", "compact"], &timed);

    let program = include_str!("../templates/time_neighbors.rs");
    let timed = time_all(&[cases::ROOMS, cases::DEN009D], "neighbors", program);
    for query in ["neighbors", "steps_to", "after"] {
        table(query, &["plain", "by hand", "compact"], &timed);
    }
}
