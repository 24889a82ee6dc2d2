//! Spreads independent jobs over threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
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

/// Calls `work` on up to `threads` threads at once, this one among them. The others may fail to
/// start, so each call must go on until no job is left.
pub(crate) fn run(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

/// `work` of each job, in the jobs' order. Together they take about `steps` inner-loop steps.
pub(crate) fn map<Job: Send, Output: Send>(
    jobs: impl IntoIterator<Item = Job>,
    steps: usize,
    work: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    let mut slots = Vec::new();
    for job in jobs {
        slots.push(Mutex::new(Slot::Waiting(job)));
    }
    let next = AtomicUsize::new(0);
    run(threads_for(steps).min(slots.len()), &|| {
        while let Some(slot) = slots.get(next.fetch_add(1, Ordering::Relaxed)) {
            let mut slot = slot.lock().expect("only one thread takes a slot");
            if let Slot::Waiting(job) = std::mem::replace(&mut *slot, Slot::Taken) {
                *slot = Slot::Done(work(job));
            }
        }
    });
    let mut outputs = Vec::with_capacity(slots.len());
    for slot in slots {
        if let Ok(Slot::Done(output)) = slot.into_inner() {
            outputs.push(output);
        }
    }
    outputs
}

enum Slot<Job, Output> {
    Waiting(Job),
    Taken,
    Done(Output),
}
