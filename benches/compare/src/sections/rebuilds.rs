//! `cargo build` after an edit to the map, and after an edit to other code in the same crate.

use super::Settings;
use crate::board::Board;
use crate::cases::{self, Case, Problem};
use crate::contenders::{
    BUILDER, COMPACT_BUILDER, COMPACT_MACRO, Contender, MACRO, PEER, TUNED_BUILDER, TUNED_PEER,
};
use crate::measure::{Cost, summary};
use crate::package::{MAIN, MAP, Package};
use crate::report::{self, FAILED, grouped};
use crate::shapes;

const CONTENDERS: [Contender; 7] =
    [PEER, MACRO, BUILDER, COMPACT_MACRO, COMPACT_BUILDER, TUNED_PEER, TUNED_BUILDER];
const CASES: [Case; 10] = [
    cases::KNIGHT_32,
    cases::ROOMS,
    cases::DEN009D,
    cases::KNIGHT_64,
    cases::ORZ000D_ORTHOGONAL,
    cases::MAZE,
    cases::ORZ000D,
    cases::CAVE,
    cases::ORZ900D,
    cases::ORZ900D.to_goals(32),
];
/// These show how cost grows with places, which the first three contenders are enough for.
const GROWTH: [Case; 2] = [cases::OPEN_316, cases::OPEN_1024];
const LEAST_ROUNDS: usize = 2;
const SECONDS_A_CASE: f64 = 6.0;

#[derive(Clone, Copy)]
enum Edit {
    Map,
    Code,
}

/// A contender that has not failed yet.
struct Runner {
    contender: Contender,
    package: Package,
    /// By [`Edit`].
    costs: [Vec<Cost>; 2],
    checksum: String,
}

impl Runner {
    fn start(contender: Contender, problem: &Problem, map: &str) -> Result<Self, String> {
        let package = contender.package(problem);
        package.write(MAP, map);
        package.build()?;
        let (checksum, _) = printed(&package)?;
        Ok(Self { contender, package, costs: Default::default(), checksum })
    }

    /// Times both edits, and checks that each reached the program.
    fn take_turn(&mut self, problem: &Problem, map: &str, revision: usize) -> Result<(), String> {
        self.package.write(MAP, map);
        self.costs[Edit::Map as usize].push(self.package.build()?);
        let (checksum, _) = printed(&self.package)?;
        if checksum == self.checksum {
            return Err("editing the map did not change the table".into());
        }
        self.package.write(MAIN, &self.contender.main(problem, revision));
        self.costs[Edit::Code as usize].push(self.package.build()?);
        self.checksum = checksum.clone();
        if printed(&self.package)? != (checksum, revision.to_string()) {
            return Err("editing other code was missed, or changed the table".into());
        }
        Ok(())
    }
}

/// The program's checksum and revision.
fn printed(package: &Package) -> Result<(String, String), String> {
    let output = package.run()?;
    let (checksum, revision) = output.split_once(' ').ok_or("it printed no checksum")?;
    Ok((checksum.into(), revision.into()))
}

struct Outcome {
    heading: Vec<String>,
    contenders: &'static [Contender],
    finishers: Vec<Runner>,
}

fn measure(problem: &Problem, contenders: &'static [Contender], settings: &Settings) -> Outcome {
    let Problem { label, board, goals, .. } = problem;
    eprintln!("rebuilding {label}");
    let subject = |contender: Contender| format!("{label}: {}", contender.name);
    let maps = [board.to_string(), board.edited().to_string()];
    // The untimed first build only has to compile the code, so a small map will do, unless goals
    // have to lie on it.
    let small = Board::new(&shapes::open(8), board.moves).to_string();
    let first_map = if goals.is_empty() { &small } else { &maps[1] };
    let start = |&who| report::check(&subject(who), Runner::start(who, problem, first_map));
    let mut runners: Vec<_> = contenders.iter().filter_map(start).collect();

    for round in settings.rounds(LEAST_ROUNDS, SECONDS_A_CASE) {
        let mut agreed = None;
        runners.retain_mut(|runner| {
            let turn = runner.take_turn(problem, &maps[round % 2], round + 1).and_then(|()| {
                let (first, checksum) =
                    agreed.get_or_insert((runner.contender.name, runner.checksum.clone()));
                let agrees = *checksum == runner.checksum;
                agrees.then_some(()).ok_or(format!("its distances differ from the {first}'s"))
            });
            report::check(&subject(runner.contender), turn).is_some()
        });
        if runners.is_empty() {
            break;
        }
    }
    let costs = if board.is_uniform() { "hops" } else { "weighted" };
    let heading = vec![label.clone(), grouped(board.places.len()), costs.into()];
    Outcome { heading, contenders, finishers: runners }
}

impl Outcome {
    fn cost(&self, contender: Contender, edit: Edit) -> Option<Cost> {
        let runner = self.finishers.iter().find(|runner| runner.contender == contender)?;
        summary(&runner.costs[edit as usize])
    }

    fn seconds(&self, contender: Contender, edit: Edit) -> Option<String> {
        let ours = self.cost(contender, edit)?.seconds;
        Some(match contender.rival().and_then(|rival| self.cost(rival, edit)) {
            Some(theirs) => format!("{ours:.2} (**{:.2}**)", theirs.seconds / ours),
            None => format!("{ours:.2}"),
        })
    }

    fn row(&self, cell: impl Fn(Contender) -> Option<String>) -> Vec<String> {
        let cells = self.contenders.iter().map(|&who| cell(who).unwrap_or(FAILED.into()));
        self.heading.iter().cloned().chain(cells).collect()
    }
}

pub fn run(settings: &Settings) {
    let mut outcomes = Vec::new();
    for (cases, contenders) in [(&CASES[..], &CONTENDERS[..]), (&GROWTH, &CONTENDERS[..3])] {
        let problems = settings.problems(cases);
        outcomes.extend(problems.map(|problem| measure(&problem, contenders, settings)));
    }
    println!(
        "The peer is a build script with no dependencies. Tuned means `opt-level = 3` for that \
         script or for hoptable-codegen. Every table has routes.\n"
    );
    let columns = [&["Case", "Places", "Costs"], &CONTENDERS.map(|who| who.name)[..]].concat();
    for (edit, edited) in [(Edit::Map, "the map"), (Edit::Code, "other code")] {
        let caption = format!(
            "Least seconds after an edit to {edited}, and in brackets the time of the peer in the \
             same profile over that."
        );
        let rows = outcomes.iter().map(|outcome| outcome.row(|who| outcome.seconds(who, edit)));
        report::table(&caption, &columns, rows);
    }
    let rows = outcomes.iter().map(|outcome| {
        outcome.row(|who| Some(outcome.cost(who, Edit::Map)?.megabytes.to_string()))
    });
    report::table("Peak MB of the largest process, after an edit to the map.", &columns, rows);
}
