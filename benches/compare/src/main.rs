//! The command line.

use std::process::ExitCode;
use std::time::Instant;

use compare::checkout::Checkout;
use compare::report;
use compare::sections::{SECTIONS, Settings};

const OPTIONS: &str = "\
With no section named, all run. Real maps come from the folder in HOPTABLE_DATA.
  --baseline DIR  another checkout of hoptable, to measure beside this one
  --only TEXT     only the rows whose label has this text, such as \"knight 32x32\"; may be repeated
  --rounds N      how often to time each build or program, in place of what a short run allows
  --peer PROGRAM  a compiled CCHESS solution to time beside the judge; may be repeated

The exit status is 1 if a build failed or contenders gave different answers.";

fn parse(mut arguments: impl Iterator<Item = String>) -> Result<(Vec<String>, Settings), String> {
    let mut named = Vec::new();
    let mut settings = Settings::default();
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{argument} needs a value"));
        match argument.as_str() {
            "--baseline" => settings.baseline = Some(Checkout::baseline(&value()?)?),
            "--only" => settings.only.push(value()?),
            "--rounds" => {
                let rounds = value()?.parse().map_err(|_| "--rounds needs a number above 0")?;
                settings.rounds = Some(rounds);
            }
            "--peer" => settings.judge_peers.push(value()?.into()),
            word if SECTIONS.iter().any(|section| section.name == word) => named.push(argument),
            _ => return Err(format!("{argument} is neither a section nor an option")),
        }
    }
    Ok((named, settings))
}

fn main() -> ExitCode {
    let (named, settings) = match parse(std::env::args().skip(1)) {
        Ok(parsed) => parsed,
        Err(mistake) => {
            eprintln!("{mistake}\n\nusage: compare [SECTION]... [OPTION]...\n");
            for section in SECTIONS {
                eprintln!("  {:<15} {}", section.name, section.summary);
            }
            eprintln!("\n{OPTIONS}");
            return ExitCode::from(2);
        }
    };
    for section in SECTIONS {
        if named.is_empty() || named.iter().any(|word| word == section.name) {
            println!("## {}\n", section.name);
            let start = Instant::now();
            (section.run)(&settings);
            eprintln!("{} took {} s", section.name, start.elapsed().as_secs());
        }
    }
    ExitCode::from(u8::from(report::has_failed()))
}
