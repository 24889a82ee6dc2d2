//! Stage 3: for each goal, every place's distance and first move.
//!
//! Cargo builds this crate at opt-level 0, even under `--release`. So the loops over every move or
//! cell use slices and `while`, which compile to plain instructions, where `Vec` indexing and
//! iterators would be several calls a step.

mod arrivals;
mod census;
mod key;
mod queue;
mod read;
mod search;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, OnceLock, PoisonError};

use self::arrivals::Arrivals;
use self::census::Census;
use self::key::{Format, Survey};
use self::queue::Queue;
use self::read::Field;
use self::search::Plan;
use crate::bits::bits_for;
use crate::parallel;
use crate::world::Network;

pub(crate) struct Solution {
    pub places: usize,
    pub goals: usize,
    /// A column for each goal, with the key of every place. As one allocation it goes straight back
    /// to the system, where a column each would stay in rustc's heap.
    words: Vec<u64>,
    format: Format,
    pub max_distance: u32,
    /// Whether every place has a route to every goal.
    pub is_complete: bool,
    pub largest_choice: u32,
    /// The choice of a goal's own places. All pairs need none, since the indexes tell.
    pub arrived: Option<u32>,
}

impl Solution {
    fn column(&self, goal: usize) -> &[u64] {
        let length = self.words.len() / self.goals;
        &self.words[goal * length..][..length]
    }

    /// Writes each place's distance to `goal`, or `u32::MAX` where there is no route.
    pub fn read_distances(&self, goal: usize, distances: &mut [u32]) {
        let format = self.format;
        let field =
            Field { shift: format.cost_shift, bits: format.cost_bits(), no_route: u32::MAX };
        read::read(format, self.column(goal), field, &mut distances[..self.places]);
    }

    /// Writes the choice that starts each place's route to `goal`, or else `no_route`. A goal's own
    /// places get `arrived`, or 0 in a table of all pairs.
    pub fn read_choices(&self, goal: usize, no_route: u32, choices: &mut [u32]) {
        let field = Field { shift: 0, bits: self.format.choice_bits, no_route };
        read::read(self.format, self.column(goal), field, &mut choices[..self.places]);
    }

    pub fn distance(&self, from: usize, goal: usize) -> Option<u32> {
        let key = self.format.get(self.column(goal), from);
        (key != self.format.no_route()).then_some((key >> self.format.cost_shift) as u32)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub network: &'a Network,
    /// Each goal's places, or `None` for each place alone.
    pub goals: Option<&'a [&'a [u32]]>,
    pub routes: bool,
    pub partial: bool,
    /// Solving stops at the first distance above this.
    pub longest: u32,
    pub threads: usize,
}

impl Job<'_> {
    fn goal_count(self) -> usize {
        self.goals.map_or(self.network.count(), <[_]>::len)
    }

    fn has_many_goals(self) -> bool {
        self.goals.is_none_or(|goals| goals.len() > 64)
    }
}

/// Why a job has no solution. It is the same however many threads ran.
#[derive(Debug, PartialEq)]
pub(crate) enum Failure {
    NoRoute {
        from: usize,
        goal: usize,
    },
    /// The distance is `u32::MAX` or more.
    Overflow {
        from: usize,
        goal: usize,
        distance: u64,
    },
    /// The distance is above `Job::longest`.
    TooLong,
}

/// Narrow lanes are quicker, so it tries them first, and starts again if a cost does not fit.
pub(crate) fn solve(job: Job<'_>) -> Result<Solution, Failure> {
    if job.goals.is_none()
        && !job.partial
        && let Some(goal) = job.network.first_unreached()
    {
        return Err(Failure::NoRoute { from: 0, goal });
    }
    let census = Census::of(job.network);
    let arrived = job.goals.map(|_| census.choices);
    let largest_choice = job.routes.then(|| arrived.unwrap_or(census.choices.saturating_sub(1)));
    // With few columns, little is saved and a fresh start costs as much as it all.
    let narrow_lanes: &[u32] = if job.has_many_goals() { &[16, 32] } else { &[] };
    for &lane_bits in narrow_lanes {
        let format = census.format(lane_bits, job.routes, largest_choice);
        if format.cost_bits() > 1 {
            match solve_in(format, job, &census) {
                Err(Failure::Overflow { .. }) => {}
                outcome => return outcome,
            }
        }
    }
    let format = census.format(64, job.routes, largest_choice);
    if format.cost_bits() == u32::BITS {
        return solve_in(format, job, &census);
    }
    let untied = solve_in(census.format(64, true, None), job, &census)?;
    Ok(with_choices(untied, job.network, format.choice_bits))
}

fn solve_in(format: Format, job: Job<'_>, census: &Census) -> Result<Solution, Failure> {
    let places = job.network.count();
    let arrivals = Arrivals::new(job.network, census, format);
    let blank_column = format.blank_column(places);
    let arrived = job.goals.map(|_| census.choices);
    let plan = Plan {
        format,
        arrivals: &arrivals.by_place(),
        least_key: arrivals.least_key,
        blank_column: &blank_column,
        arrived: u64::from(arrived.unwrap_or(0)) & format.tie_mask(),
        solved: &[],
        most_merges: 2 * (job.network.exits.len() + 4 * places) / blank_column.len(),
    };
    if job.has_many_goals() {
        // Most failures show in any column, so look at one before asking for the memory of all.
        solve_goal(job, &plan, &mut plan.new_queue(), 0, &mut blank_column.clone(), 0)?;
    }
    let mut words = vec![0; job.goal_count() * blank_column.len()];
    let Survey { largest_key, is_complete } = solve_goals(job, plan, &mut words)?;
    Ok(Solution {
        places,
        goals: job.goal_count(),
        words,
        format,
        max_distance: (largest_key >> format.cost_shift) as u32,
        is_complete,
        largest_choice: arrived.unwrap_or(arrivals.largest_choice),
        arrived,
    })
}

/// The columns that threads have yet to take, and what came of the others.
struct Progress<'a> {
    /// Goals and their columns, with the next to solve at the end.
    waiting: Vec<(usize, &'a mut [u64])>,
    survey: Survey,
    /// The first failure in solving order, after how many columns were waiting behind it.
    failure: Option<(usize, Failure)>,
}

/// Fills in every column, over threads. Of several failures it gives the first in solving order.
fn solve_goals(job: Job<'_>, plan: Plan<'_, '_>, words: &mut [u64]) -> Result<Survey, Failure> {
    let is_all_pairs = job.goals.is_none();
    let solved = vec![OnceLock::new(); if is_all_pairs { job.goal_count() } else { 0 }];
    let plan = Plan { solved: &solved, ..plan };

    let mut waiting = in_solving_order(words, plan.blank_column.len());
    waiting.reverse();
    let survey = Survey { largest_key: 0, is_complete: true };
    let progress = Mutex::new(Progress { waiting, survey, failure: None });
    let lock = || progress.lock().unwrap_or_else(PoisonError::into_inner);

    parallel::run(job.threads.min(job.goal_count()), &|| {
        let mut queue = plan.new_queue();
        let mut progress = lock();
        while progress.failure.is_none()
            && let Some((goal, column)) = progress.waiting.pop()
        {
            let behind = progress.waiting.len();
            let known = progress.survey.largest_key;
            drop(progress);
            let outcome = solve_goal(job, &plan, &mut queue, goal, column, known);
            if is_all_pairs && outcome.is_ok() {
                solved[goal].get_or_init(|| column);
            }
            progress = lock();
            progress.record(behind, outcome);
        }
    });
    let mut progress = lock();
    match progress.failure.take() {
        Some((_, failure)) => Err(failure),
        None => Ok(progress.survey),
    }
}

impl Progress<'_> {
    fn record(&mut self, behind: usize, outcome: Result<Survey, Failure>) {
        match outcome {
            Ok(survey) => {
                self.survey.largest_key = self.survey.largest_key.max(survey.largest_key);
                self.survey.is_complete &= survey.is_complete;
            }
            Err(failure) => {
                if self.failure.as_ref().is_none_or(|(other, _)| behind > *other) {
                    self.failure = Some((behind, failure));
                }
            }
        }
    }
}

/// `known` is the largest key of the columns that have succeeded.
fn solve_goal(
    job: Job<'_>,
    plan: &Plan<'_, '_>,
    queue: &mut Queue,
    goal: usize,
    column: &mut [u64],
    known: u64,
) -> Result<Survey, Failure> {
    let format = plan.format;
    let alone = [goal as u32];
    search::search(plan, queue, job.goals.map_or(&alone, |all| all[goal]), column);

    let survey = format.survey(column, known);
    let distance = survey.largest_key >> format.cost_shift;
    if distance >= format.cost_limit() {
        return Err(overflow(job.network, format, goal, column));
    }
    if !survey.is_complete && !job.partial {
        for from in 0..job.network.count() {
            if format.get(column, from) == format.no_route() {
                return Err(Failure::NoRoute { from, goal });
            }
        }
    }
    if distance > job.longest.into() {
        return Err(Failure::TooLong);
    }
    Ok(survey)
}

/// Goal 0 and then ever finer sprinklings, so that solved places soon surround the rest. Each
/// sprinkling ascends, so that the columns which it reads are still in the cache.
fn in_solving_order(words: &mut [u64], column_length: usize) -> Vec<(usize, &mut [u64])> {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    let mut sprinklings = [const { Vec::new() }; 33];
    for (goal, column) in words.chunks_mut(column_length).enumerate() {
        let scattered = (goal as u32).wrapping_mul(GOLDEN_RATIO);
        sprinklings[bits_for(scattered) as usize].push((goal, column));
    }
    let mut order = Vec::new();
    for sprinkling in &mut sprinklings {
        order.append(sprinkling);
    }
    order
}

/// The shortest of the routes that a column has no room for.
fn overflow(network: &Network, format: Format, goal: usize, column: &[u64]) -> Failure {
    let limit = format.cost_limit();
    let cost_from = |place| format.get(column, place) >> format.cost_shift;
    let mut nearest = 0;
    let mut distance = u64::MAX;
    for from in 0..network.count() {
        if cost_from(from) < limit {
            continue;
        }
        // The cheapest move from beyond the limit to within it starts a cheapest route.
        for exit in network.exits_of(from) {
            let onward = cost_from(exit.to as usize);
            if onward < limit && onward + exit.cost < distance {
                nearest = from;
                distance = onward + exit.cost;
            }
        }
    }
    Failure::Overflow { from: nearest, goal, distance }
}

/// Finds the first moves afterwards, for a network so large and dense that a key has no room for
/// them beside the number of moves.
fn with_choices(mut untied: Solution, network: &Network, choice_bits: u32) -> Solution {
    let old = untied.format;
    let limit = old.cost_limit();
    let column_length = untied.words.len() / untied.goals;
    for column in untied.words.chunks_mut(column_length) {
        let keys = column.to_vec();
        for from in 0..untied.places {
            if keys[from] == old.no_route() {
                continue;
            }
            let mut choice = untied.arrived.unwrap_or(0);
            for exit in network.exits_of(from) {
                if keys[exit.to as usize] + old.of_move(exit.cost, limit) == keys[from] {
                    choice = exit.choice;
                    break;
                }
            }
            column[from] = keys[from] >> old.cost_shift << choice_bits | u64::from(choice);
        }
    }
    let format = Format { cost_shift: choice_bits, tie_bits: choice_bits, choice_bits, ..old };
    Solution { format, ..untied }
}
