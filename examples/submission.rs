//! Prints one self-contained Rust file to paste into an online judge.
//!
//! `cargo run -q --example submission -- cchess`, or `knight-hop`.

use std::io::Write;
use std::process::ExitCode;

use hoptable::{CostlyKnight, Knight};

/// Keeps to what old compilers accept, in every edition.
const MAIN: &str = r#"
fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let coordinates: Vec<i64> = input
        .split(|c: char| c <= ' ' || c == '\u{feff}')
        .filter(|word| !word.is_empty())
        .map(|word| word.parse::<i64>().unwrap_or(-1).saturating_sub(ORIGIN))
        .collect();
    let mut output = String::new();
    for query in coordinates.chunks(4).filter(|query| query.len() == 4) {
        if query.iter().all(|&coordinate| 0 <= coordinate && coordinate < 8) {
            let from = query[1] * 8 + query[0];
            let goal = query[3] * 8 + query[2];
            output.push_str(&DISTANCES[from as usize][goal as usize].to_string());
        } else {
            output.push_str("-1");
        }
        output.push('\n');
    }
    print!("{}", output);
}
"#;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (title, origin, distances) = match arguments.as_slice() {
        [problem] if problem == "cchess" => ("SPOJ CCHESS", 0, CostlyKnight::DISTANCES),
        [problem] if problem == "knight-hop" => ("CCC 2010 J5 Knight Hop", 1, Knight::DISTANCES),
        _ => {
            eprintln!("usage: submission cchess | knight-hop");
            return ExitCode::from(2);
        }
    };
    let rows: String = distances.iter().map(|row| format!("    {row:?},\n")).collect();
    let source = format!(
        "// {title}, from a table that hoptable generated.\n\
         use std::io::{{self, Read}};\n\n\
         const ORIGIN: i64 = {origin};\n\
         static DISTANCES: [[u8; 64]; 64] = [\n{rows}];\n{MAIN}"
    );
    std::io::stdout().write_all(source.as_bytes()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
