//! `cargo build` from an empty target directory.

use super::Settings;
use crate::cases::{self, Problem};
use crate::contenders::{BUILDER, Contender, MACRO, PEER, TUNED_BUILDER, TUNED_PEER};
use crate::measure::{Cost, summary};
use crate::package::MAP;
use crate::report::{self, FAILED};

const CONTENDERS: [Contender; 5] = [PEER, MACRO, BUILDER, TUNED_PEER, TUNED_BUILDER];

fn build(contender: Contender, problem: &Problem) -> Result<(Cost, String), String> {
    let mut package = contender.package(problem);
    package.write(MAP, &problem.board.to_string());
    package.make_cold();
    Ok((package.build()?, package.run()?))
}

fn row(problem: &Problem, settings: &Settings) -> Vec<String> {
    let (mut costs, mut agreed) = (CONTENDERS.map(|_| Vec::new()), None);
    for _ in settings.rounds(1, 0.0) {
        for (contender, costs) in CONTENDERS.into_iter().zip(&mut costs) {
            let cost = build(contender, problem).and_then(|(cost, checksum)| {
                let agrees = *agreed.get_or_insert(checksum.clone()) == checksum;
                agrees.then_some(cost).ok_or("its distances differ from the others'".into())
            });
            costs.extend(report::check(&format!("{}: {}", problem.label, contender.name), cost));
        }
    }
    let cell = |cost: Cost| format!("{:.2} ({})", cost.seconds, cost.megabytes);
    let cells = costs.map(|costs| summary(&costs).map_or(FAILED.into(), cell));
    [problem.label.clone()].into_iter().chain(cells).collect()
}

pub fn run(settings: &Settings) {
    report::table(
        "Seconds from an empty target directory, and in brackets peak MB.",
        &[&["Case"], &CONTENDERS.map(|contender| contender.name)[..]].concat(),
        settings.problems(&[cases::KNIGHT_32]).map(|problem| row(&problem, settings)),
    );
}
