//! Each way of getting a table with routes, as a package that prints a checksum of it.

use crate::board::MARSH_COST;
use crate::cases::Problem;
use crate::checkout::Checkout;
use crate::declarations::{INCLUDE_TABLE, build_script, builder, constants, goal_alias, grid};
use crate::package::{MAIN, Package};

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
    is_compact: bool,
    features: &'static [&'static str],
}

pub const PEER: Contender =
    Contender { name: "peer", interface: Interface::Peer, is_compact: false, features: &[] };
pub const MACRO: Contender = Contender { name: "macro", interface: Interface::Macro, ..PEER };
pub const BUILDER: Contender = Contender { name: "builder", interface: Interface::Builder, ..PEER };
pub const COMPACT_MACRO: Contender = Contender { name: "compact macro", is_compact: true, ..MACRO };
pub const COMPACT_BUILDER: Contender =
    Contender { name: "compact builder", is_compact: true, ..BUILDER };
pub const TILED_MACRO: Contender =
    Contender { name: "macro with tiled", features: &["tiled"], ..MACRO };

impl Contender {
    /// A package with everything but the map.
    pub fn package(self, checkout: &Checkout, problem: &Problem) -> Package {
        let dependencies = match self.interface {
            Interface::Peer => String::new(),
            Interface::Macro => checkout.for_macros(self.features),
            Interface::Builder => checkout.for_builders(self.features),
        };
        let package = Package::new(checkout, self.name, &dependencies);
        match self.interface {
            Interface::Peer => package.write("build.rs", peer_script(problem)),
            Interface::Macro => {}
            Interface::Builder => {
                let calls = builder(problem) + if self.is_compact { ".compact()" } else { "" };
                package.write("build.rs", build_script("", &calls));
            }
        }
        package.write(MAIN, self.main(problem, 0));
        package
    }

    /// The program. Its `revision` changes a function that has nothing to do with the table.
    pub fn main(self, problem: &Problem, revision: usize) -> String {
        let has_goals = !problem.goals.is_empty();
        let look_up = match self.interface {
            Interface::Peer => format!(
                "const CELL: usize = {};\nconst GOAL_COUNT: usize = {};\n{}",
                problem.cell_bytes(),
                problem.goals.len(),
                include_str!("templates/peer_look_up.rs")
            ),
            Interface::Macro => {
                let options = if self.is_compact { "compact" } else { "" };
                look_up(&grid("Table", problem, options), has_goals)
            }
            Interface::Builder => look_up(INCLUDE_TABLE, has_goals),
        };
        checksum_program(&look_up, revision)
    }
}

/// The functions through which a checksum reads the type `Table` that `declaration` makes.
pub fn look_up(declaration: &str, has_goals: bool) -> String {
    [declaration, goal_alias(has_goals), include_str!("templates/look_up.rs")].concat()
}

pub fn checksum_program(look_up: &str, revision: usize) -> String {
    let main = include_str!("templates/checksum.rs");
    format!("#![allow(dead_code)]\n{look_up}{main}fn other_code() -> usize {{ {revision} }}\n")
}

/// Runs a [`checksum_program`], and checks that it is the revision last written.
pub fn checksum(package: &Package, revision: usize) -> Result<f64, String> {
    let printed = package.run()?;
    let checksum = printed.strip_suffix(&format!(" {revision}"));
    checksum
        .and_then(|sum| sum.parse().ok())
        .ok_or(format!("revision {revision} printed {printed}"))
}

fn peer_script(problem: &Problem) -> String {
    format!(
        "#![allow(dead_code)]\n{}\
         const MARSH_COST: Option<u32> = {:?};\n\
         const IS_UNIFORM: bool = {};\n\
         const CELL: usize = {};\n{}",
        constants(problem),
        problem.board.has_marsh().then_some(MARSH_COST),
        problem.board.is_uniform(),
        problem.cell_bytes(),
        include_str!("templates/peer_build.rs")
    )
}
