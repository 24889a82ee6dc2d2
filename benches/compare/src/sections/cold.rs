//! `cargo build` from an empty target directory.

use super::Settings;
use crate::cases::{self, Problem};
use crate::checkout::Checkout;
use crate::contenders::{self, BUILDER, Contender, MACRO, PEER, TILED_MACRO};
use crate::figures::{ANSWERS, Comparison, Row};
use crate::measure::Cost;
use crate::package::MAP;

fn build(
    contender: Contender,
    checkout: &Checkout,
    problem: &Problem,
) -> Result<(Cost, f64), String> {
    let mut package = contender.package(checkout, problem);
    package.write(MAP, problem.board.to_string());
    package.make_cold();
    Ok((package.build()?, contenders::checksum(&package, 0)?))
}

fn measure(problem: &Problem, settings: &Settings) -> Row {
    let mut row = Row::new(&problem.label);
    let entrants = settings.entrants(&[PEER, MACRO, BUILDER, TILED_MACRO], &[MACRO, BUILDER]);
    for _ in settings.rounds(1, 0.0) {
        for (contender, checkout) in &entrants {
            let name = checkout.name(contender.name);
            if let Some((cost, checksum)) = row.check(&name, build(*contender, checkout, problem)) {
                row.set_cost(&name, cost);
                row.agree(&name, ANSWERS, checksum);
            }
        }
    }
    row
}

pub fn run(settings: &Settings) {
    let problems = settings.problems(&[cases::KNIGHT_32]);
    let rows: Vec<_> = problems.map(|problem| measure(&problem, settings)).collect();
    for (subject, caption) in [("seconds", "Seconds."), ("CPU", "CPU seconds."), ("MB", "Peak MB.")]
    {
        let contenders =
            &["peer", "macro", "builder", "macro with tiled", "baseline macro", "baseline builder"];
        let ratios = &[("macro", "baseline macro"), ("builder", "baseline builder")];
        Comparison { caption, subject, contenders, ratios }.print(&rows);
    }
}
