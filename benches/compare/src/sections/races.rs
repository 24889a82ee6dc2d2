//! What the sections that time queries share.

use super::Settings;
use crate::cases::Problem;
use crate::checkout::{Checkout, benchmark_root};
use crate::figures::{Comparison, Row};
use crate::package::{MAIN, MAP, Package};

/// A release build that can use this library, besides what `dependencies` give it.
pub fn package(checkout: &Checkout, name: &str, dependencies: &str) -> Package {
    let sections = format!(
        "{dependencies}[dependencies.compare]\npath = {:?}\n[profile.release]\ncodegen-units = 1",
        benchmark_root()
    );
    Package::new(checkout, name, &sections).in_release()
}

/// A package whose program has the macro, the problem's map, `MOVES` and `board()`.
pub fn on_map(checkout: &Checkout, problem: &Problem, program: &str) -> Package {
    let package = package(checkout, "race", &checkout.for_macros(&[]));
    let main = format!(
        "#![allow(dead_code)]\n\
         use compare::board::{{Board, Moves}};\n\
         const MOVES: Moves = Moves::{:?};\n\
         fn board() -> Board {{ Board::parse(include_str!(\"../{MAP}\"), MOVES) }}\n\
         {}{program}",
        problem.board.moves,
        include_str!("../templates/both.rs"),
    );
    package.write(MAIN, main);
    package.write(MAP, problem.board.to_string());
    package
}

/// Builds the programs, and runs them in turn. One program cannot hold two checkouts, since cargo
/// refuses two packages of one name and version.
pub fn time(label: &str, mut programs: Vec<(Checkout, Package)>, settings: &Settings) -> Row {
    let mut row = Row::new(label);
    programs.retain(|(checkout, package)| {
        row.check(&checkout.name("build"), package.build()).is_some()
    });
    for _ in settings.rounds(programs.len().min(2), 0.0) {
        for (checkout, package) in &programs {
            row.add(checkout, package.figures());
        }
    }
    row
}

/// [`time`] for the package that `write` makes for each checkout.
pub fn time_checkouts(
    label: &str,
    settings: &Settings,
    write: impl Fn(&Checkout) -> Package,
) -> Row {
    let program = |checkout: Checkout| (checkout.clone(), write(&checkout));
    time(label, settings.checkouts().into_iter().map(program).collect(), settings)
}

pub fn print(query: &str, contenders: &[&str], ratios: &[(&str, &str)], rows: &[Row]) {
    let caption = &format!("`{query}`, in nanoseconds.");
    Comparison { caption, subject: query, contenders, ratios }.print(rows);
}
