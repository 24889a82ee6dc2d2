//! The judge beside other CCHESS solutions and `cat`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::measure::{self, Cost, cargo, heading, medians, row, time};

/// A peer that would take longer than this on an input sits it out.
const SECONDS_TOO_SLOW: f64 = 5.0;

/// What may follow a query's first three numbers, and its last.
const SPACINGS: [(&str, &[&str], &[&str]); 4] = [
    ("LF", &[" "], &["\n"]),
    ("CRLF", &[" "], &["\r\n"]),
    ("two spaces", &["  "], &[" \n"]),
    ("random spacing", &[" ", "  ", "\t", "\n"], &["\n", " \r\n", "\n\n", " "]),
];

fn write_input(path: &Path, queries: usize, gaps: &[&str], ends: &[&str]) {
    let (mut random, mut text) = (fastrand::Rng::with_seed(queries as u64), String::new());
    for number in 0..queries * 4 {
        text.push(random.digit(8));
        text += random.choice(if number % 4 == 3 { ends } else { gaps }).unwrap();
    }
    fs::write(path, text).unwrap();
}

fn time_on(command: &mut Command, input: &Path, is_piped: bool) -> Cost {
    if !is_piped {
        return time(command.stdin(File::open(input).unwrap()).stdout(Stdio::null()), true);
    }
    let mut feeder = Command::new("cat").arg(input).stdout(Stdio::piped()).spawn().unwrap();
    let cost = time(command.stdin(feeder.stdout.take().unwrap()).stdout(Stdio::null()), true);
    feeder.wait().unwrap();
    cost
}

pub fn run(peers: &[PathBuf]) {
    let directory = measure::scratch("judge");
    time(cargo(measure::root(), "build -q --release --target-dir").arg(&directory), true);
    let (judge, input) = (directory.join("release/hoptable-judge"), directory.join("input"));
    println!(
        "The judge is {} bytes. Milliseconds, and in brackets that time over the judge's.\n",
        judge.metadata().unwrap().len()
    );
    let names: Vec<_> =
        peers.iter().map(|peer| peer.file_name().unwrap().to_string_lossy()).collect();
    heading(
        &["Input", "judge", "cat"]
            .into_iter()
            .chain(names.iter().map(AsRef::as_ref))
            .collect::<Vec<_>>(),
    );

    let command = |program: &Path| {
        let mut command = Command::new(program);
        // Cargo's library path would slow the start of every dynamically linked program.
        command.args((program == judge).then_some("cchess")).env_remove("LD_LIBRARY_PATH");
        command
    };
    let answers = |program: &Path| {
        command(program).stdin(File::open(&input).unwrap()).output().unwrap().stdout
    };
    write_input(&input, 100_000, &[" "], &["\n"]);
    let seconds_a_query: Vec<_> =
        peers.iter().map(|peer| time_on(&mut command(peer), &input, false).seconds / 1e5).collect();

    for (queries, spacings) in [(150, &SPACINGS[..2]), (10_000_000, &SPACINGS[..])] {
        for (spacing, gaps, ends) in spacings {
            write_input(&input, queries, gaps, ends);
            let entrants: Vec<_> = (peers.iter().zip(&seconds_a_query))
                .filter_map(|(peer, seconds)| {
                    (seconds * (queries as f64) < SECONDS_TOO_SLOW).then_some(peer.as_path())
                })
                .collect();
            let expected = answers(&judge);
            assert_eq!(expected.iter().filter(|&&byte| byte == b'\n').count(), queries);
            for peer in &entrants {
                assert!(answers(peer) == expected, "{} disagrees with the judge", peer.display());
            }
            for is_piped in [false, true] {
                let programs: Vec<_> = [judge.as_path(), Path::new("cat")]
                    .into_iter()
                    .chain(entrants.iter().copied())
                    .collect();
                let costs = medians(programs.len(), 1.0, |turn| {
                    time_on(&mut command(programs[turn]), &input, is_piped)
                });
                let milliseconds = |program| {
                    programs
                        .iter()
                        .position(|&ran| ran == program)
                        .map(|turn| costs[turn].seconds * 1e3)
                };
                let ours = costs[0].seconds * 1e3;
                let mut cells = vec![
                    format!("{queries}, {spacing}, {}", if is_piped { "pipe" } else { "file" }),
                    format!("{ours:.2}"),
                ];
                let others =
                    [Path::new("cat")].into_iter().chain(peers.iter().map(PathBuf::as_path));
                cells.extend(others.map(|program| {
                    milliseconds(program).map_or(String::new(), |theirs| {
                        format!("{theirs:.2} ({:.2})", theirs / ours)
                    })
                }));
                row(&cells);
            }
        }
    }
}
