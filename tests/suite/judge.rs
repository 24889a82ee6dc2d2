//! The judge as a process, and the one-file submissions. Its parsing has unit tests of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use crate::scratch::{self, ROOT, succeed, text};

/// `HOPTABLE_JUDGE` names another build, such as the release one, which has its own system calls.
pub fn judge() -> Command {
    Command::new(
        std::env::var("HOPTABLE_JUDGE").unwrap_or(env!("CARGO_BIN_EXE_hoptable-judge").into()),
    )
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn feed(command: &mut Command, input: &[u8]) -> Output {
    let mut child = spawn(command.stdout(Stdio::piped()));
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The judge may stop reading at an error.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

#[test]
fn exit_statuses_and_streams() {
    let cases = [
        ("cchess", "2 5 5 2 4 7 3 2 1 2 3 4\n", "42\n78\n18\n", "", 0),
        ("cchess", "8 0 0 0\n", "-1\n", "line 1: ", 0),
        ("knight-hop", "2 1\n3 3\nx", "1\n", "line 3: ", 1),
        ("rook", "", "", "usage: ", 2),
        ("--version", "", concat!("hoptable-judge ", env!("CARGO_PKG_VERSION"), "\n"), "", 0),
    ];
    for (argument, input, answers, complaint, status) in cases {
        let output = feed(judge().arg(argument), input.as_bytes());
        assert_eq!((text(&output.stdout).as_str(), output.status.code()), (answers, Some(status)));
        assert!(
            text(&output.stderr).starts_with(complaint)
                && output.stderr.is_empty() == complaint.is_empty()
        );
    }
}

#[test]
fn a_query_is_answered_once_its_line_arrives() {
    let mut child = spawn(judge().arg("cchess").stdout(Stdio::piped()));
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (query, answer) in [("2 5 5 2\n", "42"), ("4 7 3 2\r\n", "78"), ("1  2 3 4\n", "18")] {
        child.stdin.as_mut().unwrap().write_all(query.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

fn answer_into(destination: impl Into<Stdio>) -> Output {
    let mut child = spawn(judge().arg("cchess").stdout(destination));
    // Many queries, since another test's child may hold the pipe open for a moment.
    let _ = child.stdin.take().unwrap().write_all(&b"2 5 5 2\n".repeat(100_000));
    child.wait_with_output().unwrap()
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (_, writer) = std::io::pipe().unwrap();
    let output = answer_into(writer);
    assert!(!output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_or_read_is_reported() {
    let output = answer_into(std::fs::File::create("/dev/full").unwrap());
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).starts_with("cannot write the output: No space left"));

    let output = judge().arg("cchess").stdin(std::fs::File::open(ROOT).unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).starts_with("cannot read the input: Is a directory"));
}

/// `SUBMISSION_RUSTC` names another compiler to try them with.
#[test]
fn submissions_equal_the_judge_on_every_query() {
    let directory = scratch::directory("submissions");
    let rustc = std::env::var("SUBMISSION_RUSTC").unwrap_or("rustc".into());
    for (problem, origin) in [("cchess", 0), ("knight-hop", 1)] {
        let source = succeed(&mut scratch::cargo(
            Path::new(ROOT),
            &format!("run -q --example submission -- {problem}"),
        ));
        assert!(source.len() < 50_000 && source.is_ascii());
        std::fs::write(directory.join("main.rs"), source).unwrap();

        let query = |bits: u32| {
            [0, 3, 6, 9].map(|shift| (origin + (bits >> shift) % 8).to_string()).join(" ") + "\r\n"
        };
        let mut input: String = (0..4096).map(query).collect();
        input += if problem == "cchess" {
            "8 0 0 0\n0 -1 0 0\n0 0 99999999999999999999 0\n1 2\n3 4\x1a"
        } else {
            "2 1\n3 3"
        };
        let expected = feed(judge().arg(problem), input.as_bytes()).stdout;
        assert!(text(&expected).lines().count() > 4096);
        for edition in ["2015", "2021"] {
            succeed(Command::new(&rustc).current_dir(&directory).args([
                "main.rs",
                "-Dwarnings",
                "--edition",
                edition,
            ]));
            assert!(
                feed(&mut Command::new(directory.join("main")), input.as_bytes()).stdout
                    == expected
            );
        }
    }
}
