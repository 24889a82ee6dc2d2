//! The time and peak memory of a process.

use std::process::Command;
use std::time::Instant;

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// Summed over all its threads and the processes that it ran.
    pub cpu_seconds: f64,
    /// The peak resident memory of the largest process.
    pub megabytes: u64,
}

/// Runs a command, and says whether it succeeded.
pub fn time(command: &mut Command) -> (Cost, bool) {
    let start = Instant::now();
    #[allow(clippy::zombie_processes)] // `wait4` reaps it.
    let usage =
        command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")).wait4().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let cpu_seconds = (usage.rusage.utime + usage.rusage.stime).as_secs_f64();
    (
        Cost { seconds, cpu_seconds, megabytes: usage.rusage.maxrss / 1_000_000 },
        usage.status.success(),
    )
}

/// The least time, since noise only adds to it, and the most memory.
pub fn summary(costs: &[Cost]) -> Option<Cost> {
    costs.iter().copied().reduce(|a, b| Cost {
        seconds: a.seconds.min(b.seconds),
        cpu_seconds: a.cpu_seconds.min(b.cpu_seconds),
        megabytes: a.megabytes.max(b.megabytes),
    })
}

/// Counts at least `least` rounds, and more until `seconds` have passed.
pub fn rounds(least: usize, seconds: f64) -> impl Iterator<Item = usize> {
    let start = Instant::now();
    (0..).take_while(move |&round| round < least || start.elapsed().as_secs_f64() < seconds)
}
