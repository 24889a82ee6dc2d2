//! The judge beside other CCHESS solutions and `cat`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Settings;
use crate::checkout::Checkout;
use crate::measure::{rounds, time};
use crate::package::{cargo_build, scratch};
use crate::report::{self, FAILED, grouped};

/// A peer that would take longer than this on an input sits it out.
const SECONDS_TOO_SLOW: f64 = 5.0;

#[derive(Clone, Copy)]
struct Input {
    queries: usize,
    spacing: &'static str,
    /// What may follow a query's first three numbers.
    gaps: &'static [&'static str],
    /// What may follow its last.
    ends: &'static [&'static str],
}

const LARGE: Input = Input { queries: 10_000_000, spacing: "LF", gaps: &[" "], ends: &["\n"] };
/// Long enough to show a peer's pace, and short enough for the slowest.
const TRIAL: Input = Input { queries: 20_000, ..LARGE };
const INPUTS: [Input; 4] = [
    Input { queries: 150, ..LARGE },
    LARGE,
    Input { spacing: "CRLF", ends: &["\r\n"], ..LARGE },
    Input {
        spacing: "random spacing",
        gaps: &[" ", "  ", "\t", "\n"],
        ends: &["\n", " \r\n", "\n\n", " "],
        ..LARGE
    },
];

impl Input {
    fn label(self) -> String {
        format!("{} queries, {}", grouped(self.queries), self.spacing)
    }

    fn write(self) -> PathBuf {
        let mut random = fastrand::Rng::with_seed(0);
        let mut text = String::new();
        for number in 0..self.queries * 4 {
            text.push(random.digit(8));
            text += random.choice(if number % 4 == 3 { self.ends } else { self.gaps }).unwrap();
        }
        let path = scratch("judge").join("input");
        fs::write(&path, text).unwrap();
        path
    }
}

#[derive(Clone, Copy)]
struct Program<'a> {
    path: &'a Path,
    argument: Option<&'a str>,
}

impl Program<'_> {
    fn command(self, input: impl Into<Stdio>) -> Command {
        let mut command = Command::new(self.path);
        // Cargo's library path would slow the start of every dynamically linked program.
        command.args(self.argument).env_remove("LD_LIBRARY_PATH").stdin(input);
        command
    }

    fn answers(self, input: &Path) -> Vec<u8> {
        self.command(File::open(input).unwrap()).output().unwrap().stdout
    }

    fn seconds(self, input: &Path, is_piped: bool) -> f64 {
        let time_on = |input: Stdio| {
            let (cost, has_succeeded) = time(self.command(input).stdout(Stdio::null()));
            assert!(has_succeeded, "{} failed", self.path.display());
            cost.seconds
        };
        if !is_piped {
            return time_on(File::open(input).unwrap().into());
        }
        let mut feeder = Command::new("cat").arg(input).stdout(Stdio::piped()).spawn().unwrap();
        let seconds = time_on(feeder.stdout.take().unwrap().into());
        feeder.wait().unwrap();
        seconds
    }
}

/// The judge comes first among the programs, and one that sits out has the reason in its place.
fn row(
    label: &str,
    programs: &[Result<Program, &str>],
    input: &Path,
    is_piped: bool,
) -> Vec<String> {
    let mut least = vec![f64::MAX; programs.len()];
    for _ in rounds(3, 1.0) {
        for (program, least) in programs.iter().zip(&mut least) {
            if let Ok(program) = program {
                *least = least.min(program.seconds(input, is_piped) * 1e3);
            }
        }
    }
    let label = format!("{label}, {}", if is_piped { "pipe" } else { "file" });
    let others = programs.iter().zip(&least).skip(1).map(|(program, time)| match program {
        Ok(_) => format!("{time:.2} (**{:.2}**)", time / least[0]),
        Err(reason) => reason.to_string(),
    });
    [label, format!("{:.2}", least[0])].into_iter().chain(others).collect()
}

pub fn run(settings: &Settings) {
    let inputs: Vec<_> = INPUTS.iter().filter(|input| settings.selects(&input.label())).collect();
    if inputs.is_empty() {
        return;
    }
    let target = scratch("judge");
    let (_, is_built) = time(cargo_build(&Checkout::current().root, &target).arg("--release"));
    if report::check("the judge", is_built.then_some(()).ok_or("see above".into())).is_none() {
        return;
    }
    let path = target.join("release/hoptable-judge");
    let judge = Program { path: &path, argument: Some("cchess") };
    let cat = Program { path: Path::new("cat"), argument: None };
    let trial = TRIAL.write();
    let peers: Vec<_> = (settings.judge_peers.iter())
        .map(|path| Program { path, argument: None })
        .map(|peer| (peer, peer.seconds(&trial, false) / TRIAL.queries as f64))
        .collect();

    let mut rows = Vec::new();
    for input in inputs {
        let file = input.write();
        let expected = judge.answers(&file);
        assert_eq!(expected.iter().filter(|&&byte| byte == b'\n').count(), input.queries);
        let mut programs = vec![Ok(judge), Ok(cat)];
        programs.extend(peers.iter().map(|&(peer, seconds_a_query)| {
            if seconds_a_query * input.queries as f64 > SECONDS_TOO_SLOW {
                return Err("too slow");
            }
            let agreed = (peer.answers(&file) == expected).then_some(peer);
            let subject = peer.path.display().to_string();
            report::check(&subject, agreed.ok_or("it disagrees with the judge".into()))
                .ok_or(FAILED)
        }));
        rows.extend([false, true].map(|is_piped| row(&input.label(), &programs, &file, is_piped)));
    }

    let caption = format!(
        "The judge is {} bytes. Least milliseconds with output discarded, and in brackets that \
         time over the judge's.",
        grouped(path.metadata().unwrap().len() as usize)
    );
    let names = peers.iter().map(|(peer, _)| peer.path.file_name().unwrap().to_str().unwrap());
    let columns: Vec<_> = ["Input", "judge", "cat"].into_iter().chain(names).collect();
    report::table(&caption, &columns, rows);
}
