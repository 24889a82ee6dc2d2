//! Times each of hoptable's interfaces beside its peers, and prints Markdown tables of ratios.
//! It stops if any contender gives a different answer.

mod builds;
mod contenders;
mod judge;
mod measure;
mod queries;
mod shapes;

use std::path::PathBuf;
use std::process::ExitCode;

const USAGE: &str = "\
usage: compare [rebuild] [cold] [limits] [queries] [judge] [--only TEXT] [--peer PROGRAM]...

With no part named, all run.
  --only TEXT     rebuild only the cases whose label has this text, such as \"knight 1024\"
  --peer PROGRAM  a compiled CCHESS solution to time beside the judge";
const PARTS: [&str; 5] = ["rebuild", "cold", "limits", "queries", "judge"];

fn main() -> ExitCode {
    let (mut parts, mut only, mut peers) = (Vec::new(), String::new(), Vec::new());
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let value = if argument.starts_with("--") { arguments.next() } else { None };
        match (argument.as_str(), value) {
            ("--only", Some(text)) => only = text,
            ("--peer", Some(program)) => peers.push(PathBuf::from(program)),
            (part, None) if PARTS.contains(&part) => parts.push(argument),
            _ => {
                eprintln!("{USAGE}");
                return ExitCode::from(2);
            }
        }
    }
    for part in
        PARTS.into_iter().filter(|part| parts.is_empty() || parts.iter().any(|named| named == part))
    {
        println!("\n## {part}\n");
        match part {
            "rebuild" => builds::rebuild(&only),
            "cold" => builds::cold(),
            "limits" => builds::limits(),
            "queries" => queries::run(),
            _ => judge::run(&peers),
        }
    }
    ExitCode::SUCCESS
}
