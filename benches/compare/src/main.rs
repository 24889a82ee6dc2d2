//! The command line.

use std::process::ExitCode;

use compare::report;
use compare::sections::{SECTIONS, Settings};

const USAGE: &str = "\
usage: compare [rebuilds] [cold] [limits] [sizes] [queries] [judge] [OPTION]...

With no section named, all run. Real maps come from the folder in HOPTABLE_DATA.
  --only TEXT     only the rows whose label has this text, such as \"knight 32x32\"; may be repeated
  --rounds N      how often to time each build, in place of as often as a short run allows
  --peer PROGRAM  a compiled CCHESS solution to time beside the judge; may be repeated

The exit status is 1 if a build failed or contenders gave different answers.";

fn parse(mut arguments: impl Iterator<Item = String>) -> Option<(Vec<String>, Settings)> {
    let (mut named, mut settings) = (Vec::new(), Settings::default());
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--only" => settings.only.push(arguments.next()?),
            "--rounds" => settings.rounds = Some(arguments.next()?.parse().ok()?),
            "--peer" => settings.judge_peers.push(arguments.next()?.into()),
            word if SECTIONS.iter().any(|&(name, _)| name == word) => named.push(argument),
            _ => return None,
        }
    }
    Some((named, settings))
}

fn main() -> ExitCode {
    let Some((named, settings)) = parse(std::env::args().skip(1)) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    for (name, run) in SECTIONS {
        if named.is_empty() || named.iter().any(|word| word == name) {
            println!("## {name}\n");
            run(&settings);
        }
    }
    ExitCode::from(u8::from(report::has_failed()))
}
