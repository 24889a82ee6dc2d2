//! The judge as a process, and the one-file submissions. Its parsing has unit tests of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use crate::scratch::{self, ROOT, succeed, text};

/// The judge that cargo built for the tests, or the one that `HOPTABLE_JUDGE` names.
fn program() -> PathBuf {
    std::env::var_os("HOPTABLE_JUDGE").unwrap_or(env!("CARGO_BIN_EXE_hoptable-judge").into()).into()
}

pub fn judge() -> Command {
    Command::new(program())
}

/// A release build, with these options for the judge's own crate.
#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
fn release(name: &str, options: &[&str]) -> PathBuf {
    // Every build writes the same file.
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock();
    let target = scratch::target().with_file_name("judge-target");
    let build = "rustc --release --no-default-features --bin hoptable-judge --";
    succeed(
        scratch::cargo(Path::new(ROOT), build)
            .args(options)
            .env("CARGO_TARGET_DIR", &target)
            .env("CARGO_ENCODED_RUSTFLAGS", ""),
    );
    let copy = scratch::directory(&format!("judge-{name}")).join("hoptable-judge");
    // A file written here could still be open in another test's fork, and so refuse to run.
    succeed(Command::new("cp").arg(target.join("release/hoptable-judge")).arg(&copy));
    copy
}

#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
fn without_std() -> &'static Path {
    static PROGRAM: std::sync::LazyLock<PathBuf> =
        std::sync::LazyLock::new(|| release("bare", &[]));
    &PROGRAM
}

/// Makes a test of each case for each form of the judge.
macro_rules! in_both_forms {
    ($($(#[$condition:meta])* $case:ident,)*) => {
        mod as_given {
            $(#[test] $(#[$condition])* fn $case() { super::$case(&super::program()) })*
        }
        #[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
        mod without_std {
            $(#[test] fn $case() { super::$case(super::without_std()) })*
        }
    };
}

in_both_forms! {
    exit_statuses_and_streams,
    every_query_gets_the_tables_answer,
    a_query_is_answered_once_its_line_arrives,
    a_closed_pipe_ends_quietly,
    #[cfg(target_os = "linux")]
    a_failed_write_or_read_is_reported,
    #[cfg(target_os = "linux")]
    an_empty_non_blocking_pipe_is_waited_for,
    #[cfg(target_os = "linux")]
    a_full_non_blocking_pipe_is_waited_for,
    #[cfg(target_os = "linux")]
    a_complaint_waits_for_a_full_non_blocking_pipe,
    #[cfg(target_os = "linux")]
    a_pipe_closed_during_a_wait_ends_quietly,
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

fn exit_statuses_and_streams(judge: &Path) {
    let cases = [
        ("cchess", "2 5 5 2 4 7 3 2 1 2 3 4\n", "42\n78\n18\n", "", 0),
        ("cchess", "8 0 0 0\n", "-1\n", "line 1: ", 0),
        ("knight-hop", "2 1\n3 3\nx", "1\n", "line 3: ", 1),
        ("rook", "", "", "usage: ", 2),
        ("--version", "", concat!("hoptable-judge ", env!("CARGO_PKG_VERSION"), "\n"), "", 0),
    ];
    for (argument, input, answers, complaint, status) in cases {
        let output = feed(Command::new(judge).arg(argument), input.as_bytes());
        assert_eq!((text(&output.stdout).as_str(), output.status.code()), (answers, Some(status)));
        assert!(
            text(&output.stderr).starts_with(complaint)
                && output.stderr.is_empty() == complaint.is_empty()
        );
    }
}

fn a_query_is_answered_once_its_line_arrives(judge: &Path) {
    let mut child = spawn(Command::new(judge).arg("cchess").stdout(Stdio::piped()));
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (query, answer) in [("2 5 5 2\n", "42"), ("4 7 3 2\r\n", "78"), ("1  2 3 4\n", "18")] {
        child.stdin.as_mut().unwrap().write_all(query.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

fn answer_into(judge: &Path, destination: impl Into<Stdio>) -> Output {
    let mut child = spawn(Command::new(judge).arg("cchess").stdout(destination));
    // Many queries, since another test's child may hold the pipe open for a moment.
    let _ = child.stdin.take().unwrap().write_all(&b"2 5 5 2\n".repeat(100_000));
    child.wait_with_output().unwrap()
}

fn a_closed_pipe_ends_quietly(judge: &Path) {
    let (_, writer) = std::io::pipe().unwrap();
    let output = answer_into(judge, writer);
    assert!(!output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
fn a_failed_write_or_read_is_reported(judge: &Path) {
    let output = answer_into(judge, std::fs::File::create("/dev/full").unwrap());
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).starts_with("cannot write the output: No space left"));

    let output = Command::new(judge)
        .arg("cchess")
        .stdin(std::fs::File::open(ROOT).unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).starts_with("cannot read the input: Is a directory"));
}

/// Every `cchess` query several times over, and the answers: more than a pipe holds of either.
fn many_queries() -> (String, String) {
    let mut queries = String::new();
    let mut answers = String::new();
    for &from in hoptable::CostlyKnight::ALL {
        for &goal in hoptable::CostlyKnight::ALL {
            queries += &format!("{} {} {} {}\n", from.x(), from.y(), goal.x(), goal.y());
            answers += &format!("{}\n", from.distance_to(goal));
        }
    }
    (queries.repeat(100), answers.repeat(100))
}

fn every_query_gets_the_tables_answer(judge: &Path) {
    let (queries, answers) = many_queries();
    let output = feed(Command::new(judge).arg("cchess"), queries.as_bytes());
    assert!(output.status.success() && text(&output.stdout) == answers);
}

#[cfg(target_os = "linux")]
fn non_blocking(end: impl Into<std::os::fd::OwnedFd>) -> std::fs::File {
    // `std` offers this only on sockets, but the call suits any descriptor.
    let end = std::os::unix::net::UnixStream::from(end.into());
    end.set_nonblocking(true).unwrap();
    std::os::fd::OwnedFd::from(end).into()
}

/// Returns once the judge sleeps. Fails if it exits, or spins on `read` or `write`.
#[cfg(target_os = "linux")]
fn until_asleep(child: &mut Child) {
    let id = child.id();
    let about = |file| std::fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default();
    while !about("status").contains("State:\tS") {
        assert_eq!(child.try_wait().unwrap(), None, "the judge did not wait");
        let counts = about("io");
        let calls = counts.lines().filter_map(|line| line.strip_prefix("sysc")?.split(' ').nth(1));
        if calls.map(|count| count.parse::<u64>().unwrap()).sum::<u64>() > 10_000 {
            child.kill().unwrap();
            panic!("the judge spins");
        }
        std::thread::yield_now();
    }
}

#[cfg(target_os = "linux")]
fn an_empty_non_blocking_pipe_is_waited_for(judge: &Path) {
    let (reader, mut writer) = std::io::pipe().unwrap();
    let mut child = Command::new(judge)
        .arg("cchess")
        .stdin(non_blocking(reader))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (piece, answer) in [("2 5 5 2\n4 7", "42"), (" 3 2\n", "78")] {
        until_asleep(&mut child);
        writer.write_all(piece.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    until_asleep(&mut child);
    drop(writer);
    assert!(child.wait().unwrap().success() && answers.next().is_none());
}

/// A judge asleep on its full output pipe, that pipe, and the answers due.
#[cfg(target_os = "linux")]
fn stalled(judge: &Path) -> (Child, std::io::PipeReader, String) {
    let (queries, answers) = many_queries();
    // From a file, so that only the output can make the judge wait.
    let name = std::thread::current().name().unwrap().replace("::", "-");
    let input = scratch::directory(&name).join("input");
    std::fs::write(&input, queries).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    let mut child = Command::new(judge)
        .arg("cchess")
        .stdin(std::fs::File::open(input).unwrap())
        .stdout(non_blocking(writer))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    until_asleep(&mut child);
    (child, reader, answers)
}

#[cfg(target_os = "linux")]
fn a_full_non_blocking_pipe_is_waited_for(judge: &Path) {
    let (child, reader, answers) = stalled(judge);
    // Small reads leave room for only part of each write.
    let bytes = std::io::Read::bytes(BufReader::with_capacity(1000, reader));
    let received: Vec<u8> = bytes.map(Result::unwrap).collect();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert!(text(&received) == answers);
}

#[cfg(target_os = "linux")]
fn a_pipe_closed_during_a_wait_ends_quietly(judge: &Path) {
    let (child, reader, _) = stalled(judge);
    drop(reader);
    let output = child.wait_with_output().unwrap();
    assert!(!output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
fn a_complaint_waits_for_a_full_non_blocking_pipe(judge: &Path) {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut writer = non_blocking(writer);
    while writer.write(b" ").is_ok() {}
    let mut child = Command::new(judge).arg("rook").stderr(writer).spawn().unwrap();
    until_asleep(&mut child);
    assert!(std::io::read_to_string(reader).unwrap().trim_start().starts_with("usage: "));
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod linking {
    use super::*;

    fn mentions(program: &Path, word: &str) -> bool {
        text(&std::fs::read(program).unwrap()).contains(word)
    }

    fn assert_small(program: &Path) {
        let size = program.metadata().unwrap().len();
        assert!(size <= 32 << 10, "{size} bytes");
    }

    #[test]
    fn a_release_build_is_small_and_has_no_std() {
        assert_small(without_std());
        assert!(!mentions(without_std(), "RUST_BACKTRACE"));
    }

    /// The default linker before Rust 1.90, which pads each segment to a page.
    #[test]
    fn with_gnu_ld() {
        let judge = release("bfd", &["-Clink-arg=-fuse-ld=bfd"]);
        assert!(!mentions(&judge, "Linker: LLD"));
        assert_small(&judge);
        exit_statuses_and_streams(&judge);
    }

    #[test]
    fn with_gold() {
        if Command::new("ld.gold").arg("--version").output().is_err() {
            return eprintln!("skipped: ld.gold is not installed");
        }
        let judge = release("gold", &["-Clink-arg=-fuse-ld=gold"]);
        assert!(mentions(&judge, ".note.gnu.gold-version"));
        assert_small(&judge);
        exit_statuses_and_streams(&judge);
    }

    #[test]
    fn with_a_static_libc() {
        let judge = release("static", &["-Ctarget-feature=+crt-static"]);
        assert!(!mentions(&judge, ".interp\0"));
        exit_statuses_and_streams(&judge);
    }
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
