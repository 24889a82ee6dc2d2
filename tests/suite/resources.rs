//! What a builder may take, whatever it is given. Each case runs in a child process with caps.

#![cfg(target_os = "linux")]

use std::iter::repeat;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use hoptable_codegen::{Edge, Error, Graph, Grid, Move, Table, code};

use crate::scratch::succeed;

const CASE: &str = "HOPTABLE_TEST_CASE";

/// Runs one test of this file again, alone, with `CASE` set.
fn capped(test: &str, case: &str, mebibytes: usize) -> Command {
    const PROCESSOR_SECONDS: usize = 120;
    let caps = format!("ulimit -v {} && ulimit -t {PROCESSOR_SECONDS}", mebibytes << 10);
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("{caps} && exec \"$0\" --exact resources::{test}"));
    // Each of glibc's arenas reserves 64 MiB of addresses.
    command.arg(std::env::current_exe().unwrap()).env(CASE, case).env("MALLOC_ARENA_MAX", "1");
    command.env("NUM_JOBS", "2");
    command
}

#[track_caller]
fn assert_passes(command: &mut Command) {
    assert!(succeed(command).contains(" 1 passed"));
}

type Solve = fn() -> Result<Table, Error>;

/// A name, the cap in MiB, the input, and words that its error must have.
const TOO_LARGE: &[(&str, usize, Solve, &str)] = &[
    (
        "successors",
        256,
        || Graph::numbered(9).successors(|_| repeat(Edge::to(0))).solve("T"),
        "at least 1048577 edges from node 0",
    ),
    (
        "edges",
        256,
        || Graph::named(["A"]).edges(repeat(("A", Edge::to(0)))).solve("T"),
        "at least 1048577 edges from `A`",
    ),
    (
        "edges from every node",
        1024,
        || Graph::numbered(999).edges((0..).map(|edge| (edge % 999, Edge::to(0)))).solve("T"),
        "at least 33554433 edges, and the limit is 2^25",
    ),
    (
        "edges with new moves",
        768,
        || Graph::numbered(9).edges((0..).map(|edge| (edge % 9, Edge::to(0).via(edge)))).solve("T"),
        "at least 1048577 different `via` values",
    ),
    ("named", 256, || Graph::named((0_u64..).map(|node| format!("N{node}"))).solve("T"), "places"),
    (
        "long names",
        256,
        || Graph::named((1..).map(|length| "N".repeat(length))).solve("T"),
        "bytes of names",
    ),
    ("rows", 256, || Grid::from_rows(repeat("..")).solve("T"), "at least 4097 rows"),
    ("empty rows", 256, || Grid::from_rows(repeat("")).solve("T"), "at least 4097 rows"),
    ("long rows", 256, || Grid::from_rows(repeat(".".repeat(1 << 20))).solve("T"), "map bytes"),
    ("moves", 256, || Grid::new(8, 8).moves(repeat(Move::KING)).solve("T"), "at least 65537 moves"),
    (
        "wide cells",
        256,
        || {
            let moves = [Move::ORTHOGONAL.weight(700), Move::DIAGONAL.weight(990)];
            Grid::new(128, 64).moves(moves).solve("T")
        },
        "bytes, and the limit is 256 MiB",
    ),
    (
        "links between all tiles",
        256,
        || {
            let grid = Grid::from_rows(vec![".".repeat(512); 512]).moves([Move::KING]);
            grid.link('.', '.', 1).goal("Exit", (0, 0)).solve("T")
        },
        "edges, and the limit is 2^25",
    ),
    (
        "a slide that never comes round",
        1024,
        || {
            let grid = Grid::new(1024, 1023).wrap(hoptable_codegen::Wrap::Both);
            grid.moves([Move::BISHOP]).goal("Exit", (0, 0)).solve("T")
        },
        "edges, and the limit is 2^25",
    ),
    (
        "deep code",
        256,
        || {
            let deep = code(&format!("{}1{}", "(".repeat(50_000), ")".repeat(50_000)))?;
            Graph::numbered(1).via(code("u8")?).edge(0, Edge::to(0).via(deep)).solve("T")
        },
        "brackets deep",
    ),
];

#[test]
fn endless_and_huge_inputs_are_refused_in_bounded_memory() {
    const TEST: &str = "endless_and_huge_inputs_are_refused_in_bounded_memory";
    let chosen = std::env::var(CASE).ok();
    for &(name, mebibytes, solve, words) in TOO_LARGE {
        match &chosen {
            None => assert_passes(&mut capped(TEST, name, mebibytes)),
            Some(chosen) if chosen == name => {
                let error = solve().unwrap_err().to_string();
                assert!(error.contains(words), "{name}: {error}");
            }
            Some(_) => {}
        }
    }
}

#[test]
fn one_job_starts_no_thread() {
    if std::env::var_os(CASE).is_none() {
        return assert_passes(capped("one_job_starts_no_thread", "", 1024).env("NUM_JOBS", "1"));
    }
    let threads = || std::fs::read_dir("/proc/self/task").unwrap().count();
    let before = threads();
    let is_done = AtomicBool::new(false);
    let most = std::thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            let mut most = threads();
            while !is_done.load(Ordering::Relaxed) {
                most = most.max(threads());
            }
            most
        });
        let table = Grid::new(24, 24).moves([Move::KNIGHT]).compact().solve("T");
        is_done.store(true, Ordering::Relaxed);
        assert!(table.is_ok());
        watcher.join().unwrap()
    });
    assert_eq!(most, before + 1, "only the watcher is new");
}
