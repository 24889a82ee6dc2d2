//! Seeded random descriptions, built through the macros and through the builders, and compared
//! with the oracle on every pair.

mod graphs;
mod grids;

use std::fmt::Debug;

use hoptable_codegen::Table;

use crate::oracle::Oracle;
use crate::scratch::Package;

/// One description in both spellings, each of a type called `T`.
struct Case {
    macro_source: String,
    built: Table,
    /// An expression for a line about all of `T`, and its value.
    summary: (&'static str, String),
    answers: Vec<String>,
    is_partial: bool,
}

/// A line a pair, as `PROGRAM` prints them.
fn answers<M: Debug>(oracle: &Oracle<M>) -> Vec<String> {
    let count = oracle.best.len();
    let line = |pair: usize| {
        let (from, goal) = (pair / count, pair % count);
        let route = oracle.route(from, goal);
        let places =
            route.as_ref().map(|route| route.iter().map(|edge| edge.to).collect::<Vec<_>>());
        let moves =
            route.as_ref().map(|route| route.iter().map(|edge| &edge.via).collect::<Vec<_>>());
        let first = route.as_ref().and_then(|route| route.first());
        let (step, first_move) = (first.map(|edge| edge.to), first.map(|edge| &edge.via));
        format!(
            "{from} {goal} {:?} {step:?} {first_move:?} {places:?} {moves:?}",
            oracle.distance(from, goal)
        )
    };
    (0..count * count).map(line).collect()
}

/// rustc counts each attribute on one variant towards its recursion limit.
const PROGRAM: &str = r#"
#![recursion_limit = "1024"]
macro_rules! dump {
    ($some:expr, $summary:expr) => {
        pub fn dump() {
            println!("{}", $summary);
            for pair in 0..T::COUNT * T::COUNT {
                let (from, goal) = (T::ALL[pair / T::COUNT], T::ALL[pair % T::COUNT]);
                let (mut places, mut moves) = (None::<Vec<_>>, None::<Vec<_>>);
                if let Some(route) = $some(from.route_to(goal)) {
                    let places = places.insert(Vec::new());
                    for place in route { places.push(place.index()) }
                }
                if let Some(route) = $some(from.moves_to(goal)) {
                    let moves = moves.insert(Vec::new());
                    for one in route { moves.push(one) }
                }
                let (distance, step) = ($some(from.distance_to(goal)), from.step_to(goal).map(T::index));
                println!("{} {} {distance:?} {step:?} {:?} {places:?} {moves:?}", from.index(), goal.index(), from.first_move_to(goal));
            }
        }
    };
}
"#;

fn check(name: &str, cases: &[Case]) {
    let partial = cases.iter().filter(|case| case.is_partial).count();
    assert!(
        partial > cases.len() / 5 && partial < cases.len() * 4 / 5,
        "{partial} cases are partial"
    );
    let package = Package::new(name);
    let (mut program, mut calls) = (PROGRAM.to_owned(), String::new());
    for (number, case) in cases.iter().enumerate() {
        package.write(&format!("src/built_{number}.rs"), case.built.to_source());
        let dump = format!(
            "dump!({}, {});",
            if case.is_partial { "std::convert::identity" } else { "Some" },
            case.summary.0
        );
        program += &format!("mod by_macro_{number} {{ {} {dump} }}\n", case.macro_source);
        program +=
            &format!("mod by_builder_{number} {{ include!(\"built_{number}.rs\"); {dump} }}\n");
        calls += &format!("by_macro_{number}::dump(); by_builder_{number}::dump();\n");
    }
    let output = package
        .write("src/main.rs", format!("{program} fn main() {{ {calls} }}"))
        .succeed("run -q");
    let mut lines = output.lines();
    for case in cases {
        for interface in ["macro", "builder"] {
            for expected in std::iter::once(&case.summary.1).chain(&case.answers) {
                assert_eq!(
                    lines.next(),
                    Some(expected.as_str()),
                    "by {interface}: {}",
                    case.macro_source
                );
            }
        }
    }
    assert_eq!(lines.next(), None);
}
