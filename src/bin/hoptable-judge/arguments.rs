//! The command line.

use crate::problem::Problem;

pub const USAGE: &str = "\
usage: hoptable-judge cchess | knight-hop [--explain]

Reads queries (start x, start y, goal x, goal y) from standard input,
and prints one answer a line.

  cchess      SPOJ CCHESS: the cheapest knight route; coordinates 0 to 7
  knight-hop  CCC 2010 J5: the fewest knight moves; coordinates 1 to 8
  --explain   also show each route, with the cost of each move
  --help, --version
";
pub const VERSION: &str = concat!("hoptable-judge ", env!("CARGO_PKG_VERSION"), "\n");

pub enum Command {
    Answer { problem: Problem, explain: bool },
    Help,
    Version,
}

pub fn parse<'a>(arguments: impl Iterator<Item = &'a [u8]>) -> Option<Command> {
    let (mut problem, mut explain) = (None, false);
    for argument in arguments {
        // A `match` would compare a byte at a time, in far more code.
        let is = |word: &str| argument == word.as_bytes();
        if is("--help") || is("-h") {
            return Some(Command::Help);
        } else if is("--version") || is("-V") {
            return Some(Command::Version);
        } else if is("--explain") {
            explain = true;
        } else if is("cchess") && problem.is_none() {
            problem = Some(Problem::Cchess);
        } else if is("knight-hop") && problem.is_none() {
            problem = Some(Problem::KnightHop);
        } else {
            return None;
        }
    }
    Some(Command::Answer { problem: problem?, explain })
}
