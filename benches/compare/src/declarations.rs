//! A problem as hoptable's macro and builder are told it.

use crate::board::{FLOOR, MARSH, MARSH_COST, Moves, Point, WALL};
use crate::cases::Problem;
use crate::package::MAP;

/// Brings in the table that [`build_script`] makes.
pub const INCLUDE_TABLE: &str = "include!(concat!(env!(\"OUT_DIR\"), \"/table.rs\"));\n";
const COSTLY_RULE: &str = "|from, to| from.x * to.x + from.y * to.y";

fn named_moves(moves: Moves) -> &'static [(&'static str, u32)] {
    match moves {
        Moves::Orthogonal => &[("orthogonal", 1)],
        Moves::Octile => &[("orthogonal", 70), ("diagonal", 99)],
        Moves::Knight | Moves::CostlyKnight => &[("knight", 1)],
    }
}

/// The macro's declaration of a type called `name`.
pub fn grid(name: &str, problem: &Problem, options: &str) -> String {
    let Problem { board, goals, .. } = problem;
    let mut described = format!("map_file = {MAP:?}, moves = [");
    for (name, cost) in named_moves(board.moves) {
        described += &format!("{name}: {cost},");
    }
    described += "], ";
    if board.moves == Moves::CostlyKnight {
        described += &format!("cost = {COSTLY_RULE}, ");
    }
    if board.has_marsh() {
        let [floor, marsh, wall] = [FLOOR, MARSH, WALL].map(char::from);
        described +=
            &format!("tiles = {{ {floor:?}: 1, {marsh:?}: {MARSH_COST}, {wall:?}: wall }}, ");
    }
    if !goals.is_empty() {
        described += &format!("{}, ", goals_option(goals.iter().copied()));
    }
    format!("#[hoptable::grid({described}{options})]\npub struct {name};\n")
}

/// Gives the name `Goal` to what the queries of `Table` take.
pub fn goal_alias(has_goals: bool) -> &'static str {
    if has_goals { "type Goal = TableGoal;\n" } else { "type Goal = Table;\n" }
}

pub fn goals_option(goals: impl Iterator<Item = Point>) -> String {
    let entries: Vec<_> = goals.enumerate().map(|(n, point)| format!("G{n}: {point:?}")).collect();
    format!("goals = {{ {} }}", entries.join(", "))
}

/// The calls that describe the same grid to a builder.
pub fn builder(problem: &Problem) -> String {
    let Problem { board, goals, .. } = problem;
    let mut calls = format!("Grid::from_file({MAP:?})");
    for (name, cost) in named_moves(board.moves) {
        calls += &format!(".moves([Move::{}.weight({cost})])", name.to_uppercase());
    }
    if board.moves == Moves::CostlyKnight {
        calls += &format!(".cost({COSTLY_RULE})");
    }
    if board.has_marsh() {
        let [floor, marsh, wall] = [FLOOR, MARSH, WALL].map(char::from);
        calls += &format!(".tile({floor:?}, 1).tile({marsh:?}, {MARSH_COST}).wall({wall:?})");
    }
    for (n, point) in goals.iter().enumerate() {
        calls += &format!(".goal(\"G{n}\", {point:?})");
    }
    calls
}

/// A script that solves what `builder` describes as `Table`. `items` go above its `main`.
pub fn build_script(items: &str, builder: &str) -> String {
    format!(
        "#![allow(dead_code)]\n\
         use hoptable_codegen::*;\n\
         {items}\
         fn main() -> Result<(), Error> {{\n\
         {builder}.solve(\"Table\")?.write_to_out_dir(\"table.rs\")\n\
         }}\n"
    )
}

/// The same, for a builder that starts with a function of `templates/graphs.rs`.
pub fn graph_script(builder: &str) -> String {
    build_script(include_str!("templates/graphs.rs"), builder)
}

/// What a hand-written peer knows of a problem.
pub fn constants(problem: &Problem) -> String {
    let Problem { board, goals, .. } = problem;
    format!(
        "const WIDTH: usize = {};\n\
         const HEIGHT: usize = {};\n\
         const STEPS: &[((i32, i32), u32)] = &{:?};\n\
         const GOALS: &[(i32, i32)] = &{goals:?};\n",
        board.width,
        board.height(),
        board.moves.steps(),
    )
}
