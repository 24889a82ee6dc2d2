//! Clocks, scratch space and table rows.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use wait4::Wait4;

/// The hoptable checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/scratch").join(name);
    std::fs::create_dir_all(&path).unwrap();
    path
}

pub fn cargo(package: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(package).args(arguments.split(' ')).env_remove("CARGO_TARGET_DIR");
    command
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The peak resident memory of the largest process.
    pub megabytes: u64,
}

pub fn time(command: &mut Command, should_succeed: bool) -> Cost {
    let start = Instant::now();
    #[allow(clippy::zombie_processes)] // `wait4` reaps it.
    let usage =
        command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")).wait4().unwrap();
    assert_eq!(usage.status.success(), should_succeed, "{command:?}");
    Cost { seconds: start.elapsed().as_secs_f64(), megabytes: usage.rusage.maxrss / 1_000_000 }
}

/// Each contender's median. They take turns, so that a slow spell of the machine hits them alike,
/// and each stops once its runs add up to `seconds` and it has had three, unless it is very slow.
pub fn medians(contenders: usize, seconds: f64, mut run: impl FnMut(usize) -> Cost) -> Vec<Cost> {
    let (mut runs, mut spent) = (vec![Vec::new(); contenders], vec![0.0_f64; contenders]);
    while let Some(turn) = (0..contenders)
        .filter(|&turn| spent[turn] < if runs[turn].len() < 3 { 5.0 * seconds } else { seconds })
        .min_by(|&a, &b| spent[a].total_cmp(&spent[b]))
    {
        let cost = run(turn);
        spent[turn] += cost.seconds;
        runs[turn].push(cost);
    }
    let median = |mut costs: Vec<Cost>| {
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        costs[(costs.len() - 1) / 2]
    };
    runs.into_iter().map(median).collect()
}

pub fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}
