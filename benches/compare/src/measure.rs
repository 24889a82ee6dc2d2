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
    let usage = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")).wait4().unwrap();
    assert_eq!(usage.status.success(), should_succeed, "{command:?}");
    Cost { seconds: start.elapsed().as_secs_f64(), megabytes: usage.rusage.maxrss / 1_000_000 }
}

/// The median run, of as many as start within `seconds`.
pub fn median(seconds: f64, mut run: impl FnMut() -> Cost) -> Cost {
    let (start, mut costs) = (Instant::now(), vec![run()]);
    while start.elapsed().as_secs_f64() < seconds {
        costs.push(run());
    }
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[costs.len() / 2]
}

pub fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}
