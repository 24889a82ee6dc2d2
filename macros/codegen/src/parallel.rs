//! Spreads independent jobs over threads.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// How many threads `steps` inner-loop steps are worth.
pub(crate) fn threads_for(steps: usize) -> usize {
    // About a quarter of a millisecond at opt-level 0: several times the cost of a spawn.
    const STEPS_PER_THREAD: usize = 1 << 17;
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get());
    // Cargo tells a build script how many jobs the user allows.
    let jobs = std::env::var("NUM_JOBS").ok().and_then(|jobs| jobs.parse().ok()).unwrap_or(cores);
    cores.min(jobs).clamp(1, 1 + steps / STEPS_PER_THREAD)
}

/// Calls `work` on each of `threads` threads with an iterator over a share of the jobs.
/// A job writes only through its own `&mut`, so the result is the same however they are shared.
pub(crate) fn share<Job: Send>(
    jobs: Vec<Job>,
    threads: usize,
    work: impl Fn(&mut dyn Iterator<Item = Job>) + Sync,
) {
    let jobs = Mutex::new(jobs.into_iter());
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || work(&mut std::iter::from_fn(next));
    thread::scope(|scope| {
        for _ in 1..threads {
            // The share of a thread that cannot start falls to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}

/// `work` of each job, in the jobs' order. Together they take about `steps` inner-loop steps.
pub(crate) fn map<Job: Send, Output: Send>(
    jobs: impl IntoIterator<Item = Job>,
    steps: usize,
    work: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    let jobs: Vec<_> = jobs.into_iter().collect();
    let mut outputs: Vec<_> = jobs.iter().map(|_| None).collect();
    let threads = threads_for(steps).min(jobs.len());
    share(jobs.into_iter().zip(&mut outputs).collect(), threads, |jobs| {
        jobs.for_each(|(job, output)| *output = Some(work(job)));
    });
    outputs.into_iter().flatten().collect()
}
