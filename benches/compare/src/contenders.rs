//! Each way of getting a table with routes, as a package that prints a checksum of it.

use crate::board::{FLOOR, MARSH, MARSH_COST, Moves, WALL};
use crate::cases::Problem;
use crate::package::{MAIN, MAP, Package, hoptable_root};

#[derive(Clone, Copy, PartialEq)]
enum Interface {
    Peer,
    Macro,
    Builder,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Contender {
    pub name: &'static str,
    interface: Interface,
    is_tuned: bool,
    is_compact: bool,
}

pub const PEER: Contender =
    Contender { name: "peer", interface: Interface::Peer, is_tuned: false, is_compact: false };
pub const MACRO: Contender = Contender { name: "macro", interface: Interface::Macro, ..PEER };
pub const BUILDER: Contender = Contender { name: "builder", interface: Interface::Builder, ..PEER };
pub const TUNED_PEER: Contender = Contender { name: "tuned peer", is_tuned: true, ..PEER };
pub const TUNED_BUILDER: Contender = Contender { name: "tuned builder", is_tuned: true, ..BUILDER };
pub const COMPACT_MACRO: Contender = Contender { name: "compact macro", is_compact: true, ..MACRO };
pub const COMPACT_BUILDER: Contender =
    Contender { name: "compact builder", is_compact: true, ..BUILDER };

impl Contender {
    /// The peer in the same profile, unless this is one.
    pub fn rival(self) -> Option<Self> {
        (self.interface != Interface::Peer).then_some(if self.is_tuned { TUNED_PEER } else { PEER })
    }

    /// A package with everything but the map.
    pub fn package(self, problem: &Problem) -> Package {
        let (dependencies, tuned_profile, build_script) = match self.interface {
            Interface::Peer => (String::new(), "build-override", Some(peer_script(problem))),
            Interface::Macro => (macro_dependency(), "package.hoptable-codegen", None),
            Interface::Builder => (
                format!(
                    "[build-dependencies]\nhoptable-codegen.path = {:?}\n",
                    hoptable_root().join("macros/codegen")
                ),
                "package.hoptable-codegen",
                Some(builder_script(problem, self.is_compact)),
            ),
        };
        let tuning = format!("[profile.dev.{tuned_profile}]\nopt-level = 3");
        let package =
            Package::new(self.name, &(dependencies + if self.is_tuned { &tuning } else { "" }));
        if let Some(script) = build_script {
            package.write("build.rs", &script);
        }
        package.write(MAIN, &self.main(problem, 0));
        package
    }

    /// The program. Its `revision` changes a function that has nothing to do with the table.
    pub fn main(self, problem: &Problem, revision: usize) -> String {
        let goal = if problem.goals.is_empty() { "Table" } else { "TableGoal" };
        let look_up = format!("type Goal = {goal};\n{}", include_str!("templates/look_up.rs"));
        let table = match self.interface {
            Interface::Peer => format!(
                "const CELL: usize = {};\nconst GOAL_COUNT: usize = {};\n{}",
                problem.cell_bytes(),
                problem.goals.len(),
                include_str!("templates/peer_look_up.rs")
            ),
            Interface::Macro => {
                grid("Table", problem, if self.is_compact { "compact" } else { "" }) + &look_up
            }
            Interface::Builder => {
                format!("include!(concat!(env!(\"OUT_DIR\"), \"/table.rs\"));\n{look_up}")
            }
        };
        let checksum = include_str!("templates/checksum.rs");
        format!("#![allow(dead_code)]\n{table}{checksum}fn other_code() -> u32 {{ {revision} }}\n")
    }
}

pub fn macro_dependency() -> String {
    format!("[dependencies]\nhoptable.path = {:?}\n", hoptable_root())
}

fn named_moves(moves: Moves) -> &'static [(&'static str, u32)] {
    match moves {
        Moves::Orthogonal => &[("orthogonal", 1)],
        Moves::Octile => &[("orthogonal", 70), ("diagonal", 99)],
        Moves::Knight => &[("knight", 1)],
    }
}

/// The macro's declaration of a type called `name`.
pub fn grid(name: &str, Problem { board, goals, .. }: &Problem, options: &str) -> String {
    let mut described = format!("map_file = {MAP:?}, moves = [");
    described
        .extend(named_moves(board.moves).iter().map(|(name, cost)| format!("{name}: {cost},")));
    described += "], ";
    if board.has_marsh() {
        let [floor, marsh, wall] = [FLOOR, MARSH, WALL].map(char::from);
        described +=
            &format!("tiles = {{ {floor:?}: 1, {marsh:?}: {MARSH_COST}, {wall:?}: wall }}, ");
    }
    if !goals.is_empty() {
        described += &goals_option(goals.iter().copied());
        described += ", ";
    }
    format!("#[hoptable::grid({described}{options})]\npub struct {name};\n")
}

pub fn goals_option(goals: impl Iterator<Item = (i32, i32)>) -> String {
    let entries: Vec<_> = goals.enumerate().map(|(n, point)| format!("G{n}: {point:?}")).collect();
    format!("goals = {{ {} }}", entries.join(", "))
}

fn builder_script(Problem { board, goals, .. }: &Problem, is_compact: bool) -> String {
    let mut calls = format!("Grid::from_file({MAP:?})");
    for (name, cost) in named_moves(board.moves) {
        calls += &format!(".moves([Move::{}.weight({cost})])", name.to_uppercase());
    }
    if board.has_marsh() {
        let [floor, marsh, wall] = [FLOOR, MARSH, WALL].map(char::from);
        calls += &format!(".tile({floor:?}, 1).tile({marsh:?}, {MARSH_COST}).wall({wall:?})");
    }
    calls.extend(goals.iter().enumerate().map(|(n, point)| format!(".goal(\"G{n}\", {point:?})")));
    calls.extend(is_compact.then_some(".compact()"));
    format!(
        "use hoptable_codegen::{{Error, Grid, Move}};\n\
         fn main() -> Result<(), Error> {{\n\
         {calls}.solve(\"Table\")?.write_to_out_dir(\"table.rs\")\n\
         }}\n"
    )
}

fn peer_script(problem: &Problem) -> String {
    let Problem { board, goals, .. } = problem;
    format!(
        "const STEPS: &[((i32, i32), u32)] = &{:?};\n\
         const MARSH_COST: Option<u32> = {:?};\n\
         const IS_UNIFORM: bool = {};\n\
         const GOALS: &[(i32, i32)] = &{goals:?};\n\
         const CELL: usize = {};\n{}",
        board.moves.steps(),
        board.has_marsh().then_some(MARSH_COST),
        board.is_uniform(),
        problem.cell_bytes(),
        include_str!("templates/peer_build.rs")
    )
}
