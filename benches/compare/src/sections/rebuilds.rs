//! `cargo build` after an edit to the map, and after an edit to other code in the same crate.

use super::Settings;
use crate::board::Board;
use crate::cases::{self, Case, Problem};
use crate::checkout::Checkout;
use crate::contenders::{self, BUILDER, COMPACT_BUILDER, COMPACT_MACRO, Contender, MACRO, PEER};
use crate::figures::{ANSWERS, Comparison, Row};
use crate::package::{MAIN, MAP, Package};
use crate::shapes;

const LEAST_ROUNDS: usize = 2;
const SECONDS_A_CASE: f64 = 3.0;
const CPU_CAPTION: &str = "CPU seconds after an edit to the map, which other work disturbs less.";

/// Who builds a group of cases, and how.
#[derive(Clone, Copy)]
struct Field {
    current: &'static [Contender],
    baseline: &'static [Contender],
    edits_code: bool,
}

const PLAIN: Field = Field {
    current: &[PEER, MACRO, BUILDER, COMPACT_BUILDER],
    baseline: &[BUILDER],
    edits_code: true,
};
const COMPACT: Field = Field {
    current: &[COMPACT_MACRO, COMPACT_BUILDER],
    baseline: &[COMPACT_MACRO, COMPACT_BUILDER],
    edits_code: false,
};

/// A contender that has not failed yet.
struct Runner {
    name: String,
    contender: Contender,
    package: Package,
    revision: usize,
    checksum: f64,
}

impl Runner {
    fn start(
        contender: Contender,
        checkout: &Checkout,
        problem: &Problem,
        map: &str,
    ) -> Result<Self, String> {
        let package = contender.package(checkout, problem);
        package.write(MAP, map);
        package.build()?;
        let checksum = contenders::checksum(&package, 0)?;
        Ok(Self { name: checkout.name(contender.name), contender, package, revision: 0, checksum })
    }

    fn edit_map(&mut self, map: &str, row: &mut Row) -> Result<(), String> {
        self.package.write(MAP, map);
        row.set_cost(&self.name, self.package.build()?);
        let checksum = contenders::checksum(&self.package, self.revision)?;
        if std::mem::replace(&mut self.checksum, checksum) == checksum {
            return Err("editing the map did not change the table".into());
        }
        Ok(())
    }

    fn edit_code(&mut self, problem: &Problem, row: &mut Row) -> Result<(), String> {
        self.revision += 1;
        self.package.write(MAIN, self.contender.main(problem, self.revision));
        row.set(&format!("{} code", self.name), self.package.build()?.seconds);
        if contenders::checksum(&self.package, self.revision)? != self.checksum {
            return Err("editing other code changed the table".into());
        }
        Ok(())
    }
}

fn measure(problem: &Problem, field: Field, settings: &Settings) -> Row {
    let Problem { label, board, goals, .. } = problem;
    let mut row = Row::new(label);
    row.set("places seconds", board.places.len() as f64);
    let maps = [board.to_string(), board.edited().to_string()];
    // The untimed first build only has to compile the code, so a small map will do, unless goals
    // have to lie on it.
    let small = Board::new(&shapes::open(8), board.moves).to_string();
    let first_map = if goals.is_empty() { &small } else { &maps[1] };
    let mut runners = Vec::new();
    for (contender, checkout) in settings.entrants(field.current, field.baseline) {
        let runner = Runner::start(contender, &checkout, problem, first_map);
        let edits_code = field.edits_code && !checkout.is_baseline;
        runners.extend(
            row.check(&checkout.name(contender.name), runner).map(|runner| (runner, edits_code)),
        );
    }

    for round in settings.rounds(LEAST_ROUNDS, SECONDS_A_CASE) {
        let version = round % maps.len();
        runners.retain_mut(|(runner, edits_code)| {
            let mut turn = runner.edit_map(&maps[version], &mut row);
            if turn.is_ok() {
                row.agree(&runner.name, &format!("map {version} {ANSWERS}"), runner.checksum);
                if *edits_code {
                    turn = runner.edit_code(problem, &mut row);
                }
            }
            row.check(&runner.name, turn).is_some()
        });
        if runners.is_empty() {
            break;
        }
    }
    row
}

pub fn run(settings: &Settings) {
    println!("The peer is a build script with no dependencies. Every table has routes.\n");
    let measure_all = |cases: &[Case], field| -> Vec<_> {
        settings.problems(cases).map(|problem| measure(&problem, field, settings)).collect()
    };

    let plain = Comparison {
        contenders: &["places", "peer", "macro", "builder", "compact builder", "baseline builder"],
        ratios: &[("peer", "macro"), ("peer", "builder"), ("builder", "baseline builder")],
        ..Comparison::default()
    };
    let others = [cases::DEN009D, cases::ORZ900D.to_goals(32), cases::OPEN_1024.to_goals(1)];
    let mut all = Vec::new();
    for (title, cases) in [
        ("about 4,000 places, with moves of one cost", &cases::LARGE_UNIFORM[..]),
        ("about 4,000 places, with weights", &cases::LARGE_WEIGHTED),
        ("other tables", &others),
    ] {
        let rows = measure_all(cases, PLAIN);
        let caption = &format!("Seconds after an edit to the map: {title}.");
        Comparison { caption, subject: "seconds", ..plain }.print(&rows);
        all.extend(rows);
    }
    Comparison { caption: CPU_CAPTION, subject: "CPU", ..plain }.print(&all);
    Comparison { caption: "Seconds after an edit to other code.", subject: "code", ..plain }
        .print(&all);
    let caption = "Peak MB of the largest process, after an edit to the map.";
    Comparison { caption, subject: "MB", ratios: &[], ..plain }.print(&all);

    let cases =
        [&cases::GAME_MAPS_TO_GOALS[..], &cases::SHAPES_TO_GOALS, &[cases::SPARSE]].concat();
    let rows = measure_all(&cases, COMPACT);
    let compact = Comparison {
        caption: "Seconds after an edit to the map: compact tables to goals.",
        subject: "seconds",
        contenders: &[
            "places",
            "compact macro",
            "compact builder",
            "baseline compact macro",
            "baseline compact builder",
        ],
        ratios: &[
            ("compact macro", "baseline compact macro"),
            ("compact builder", "baseline compact builder"),
        ],
    };
    compact.print(&rows);
    Comparison { caption: CPU_CAPTION, subject: "CPU", ..compact }.print(&rows);
    Comparison { caption, subject: "MB", ..compact }.print(&rows);
}
