//! Stage 3: for each goal, every place's distance and first move.
//!
//! Cargo builds this crate at opt-level 0, even under `--release`. So inner loops, here and in the
//! other stages, use slices and `while`, which compile to plain instructions, where `Vec` indexing
//! and iterators would be several calls a step.

mod arrivals;
mod key;
mod queue;
mod search;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

pub(crate) use self::key::{Format, bits_for};

use self::arrivals::{Arrivals, Census};
use self::key::Survey;
use self::queue::Queue;
use self::search::Plan;
use crate::parallel;
use crate::world::Network;

pub(crate) struct Solution {
    pub places: usize,
    pub goals: usize,
    /// A column for each goal, with the key of every place. As one allocation it goes straight back
    /// to the system, where a column each would stay in rustc's heap.
    words: Vec<u64>,
    pub format: Format,
    pub max_distance: u32,
    /// Whether every place has a route to every goal.
    pub is_complete: bool,
    pub largest_choice: u32,
    /// The choice of a goal's own places. All pairs need none, since the indexes tell.
    pub arrived: Option<u32>,
}

impl Solution {
    pub fn columns(&self) -> Vec<&[u64]> {
        self.words.chunks(self.words.len() / self.goals).collect()
    }

    pub fn column(&self, goal: usize) -> &[u64] {
        let length = self.words.len() / self.goals;
        &self.words[goal * length..][..length]
    }

    /// Writes each place's distance to `goal`, or `u32::MAX` where there is no route.
    pub fn read_distances(&self, goal: usize, distances: &mut [u32]) {
        self.read(goal, self.format.cost_shift, self.format.cost_bits(), u32::MAX, distances);
    }

    /// Writes the choice that starts each place's route to `goal`, or else `no_route`. A goal's own
    /// places get `arrived`, or 0 in a table of all pairs.
    pub fn read_choices(&self, goal: usize, no_route: u32, choices: &mut [u32]) {
        self.read(goal, 0, self.format.choice_bits, no_route, choices);
    }

    fn read(&self, goal: usize, shift: u32, bits: u32, no_route: u32, values: &mut [u32]) {
        let column = self.column(goal);
        let no_route_key = self.format.no_route();
        let mask = (1 << bits) - 1;
        let mut place = 0;
        while place < self.places {
            let key = self.format.get(column, place);
            values[place] =
                if key == no_route_key { no_route } else { (key >> shift & mask) as u32 };
            place += 1;
        }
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
    for lane_bits in [16, 32].into_iter().filter(|_| job.has_many_goals()) {
        let format = census.format(lane_bits, job.routes, largest_choice);
        match (format.cost_bits() > 1).then(|| solve_in(format, job, &census)) {
            None | Some(Err(Failure::Overflow { .. })) => {}
            Some(outcome) => return outcome,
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
    let (places, exits) = (job.network.count(), job.network.exits.len());
    let arrivals = Arrivals::new(job.network, census, format);
    let (blank_column, arrived) = (format.blank_column(places), job.goals.map(|_| census.choices));
    let plan = Plan {
        format,
        arrivals: &arrivals.by_place(),
        has_short_move: &arrivals.has_short_move,
        least_key: arrivals.least_key,
        blank_column: &blank_column,
        arrived: u64::from(arrived.unwrap_or(0)) & format.tie_mask(),
        solved: &[],
        most_merges: 2 * (exits + 4 * places) / blank_column.len(),
    };
    let new_queue = || Queue::new(arrivals.bucket_shift, exits + places);
    if job.has_many_goals() {
        // Most failures show in any column, so look at one before asking for the memory of all.
        solve_goal(job, &plan, &mut new_queue(), (0, &mut blank_column.clone()), 0)?;
    }
    let mut words = vec![0; job.goal_count() * blank_column.len()];
    let Survey { largest_key, is_complete } = solve_goals(job, plan, &new_queue, &mut words)?;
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

/// Fills in every column, over threads. Of several failures it gives the first in solving order.
fn solve_goals(
    job: Job<'_>,
    plan: Plan<'_, '_>,
    new_queue: &(dyn Fn() -> Queue + Sync),
    words: &mut [u64],
) -> Result<Survey, Failure> {
    let solved: Vec<_> = (0..job.goal_count()).map(|_| OnceLock::new()).collect();
    // In a dense network too many solved places are in sight at once.
    let reuses = job.goals.is_none() && job.network.exits.len() <= 32 * job.network.count();
    let plan = Plan { solved: if reuses { &solved } else { &[] }, ..plan };
    let (first_failed, failures) = (AtomicUsize::new(usize::MAX), Mutex::new(Vec::new()));
    let (largest_key, is_complete) = (AtomicU64::new(0), AtomicBool::new(true));

    let turns = in_solving_order(words.chunks_mut(plan.blank_column.len())).into_iter().enumerate();
    parallel::share(turns.collect(), job.threads.min(solved.len()), |turns| {
        let mut queue = new_queue();
        for (turn, (goal, column)) in
            turns.take_while(|(turn, _)| *turn < first_failed.load(Relaxed))
        {
            match solve_goal(job, &plan, &mut queue, (goal, column), largest_key.load(Relaxed)) {
                Ok(survey) => {
                    largest_key.fetch_max(survey.largest_key, Relaxed);
                    is_complete.fetch_and(survey.is_complete, Relaxed);
                    solved[goal].get_or_init(|| column);
                }
                Err(failure) => {
                    first_failed.fetch_min(turn, Relaxed);
                    failures.lock().unwrap_or_else(PoisonError::into_inner).push((turn, failure));
                }
            }
        }
    });
    let failures = failures.into_inner().unwrap_or_else(PoisonError::into_inner);
    match failures.into_iter().min_by_key(|&(turn, _)| turn) {
        Some((_, failure)) => Err(failure),
        None => Ok(Survey {
            largest_key: largest_key.into_inner(),
            is_complete: is_complete.into_inner(),
        }),
    }
}

/// `known` is the largest key of the columns that have succeeded.
fn solve_goal(
    job: Job<'_>,
    plan: &Plan<'_, '_>,
    queue: &mut Queue,
    (goal, column): (usize, &mut [u64]),
    known: u64,
) -> Result<Survey, Failure> {
    let alone = [goal as u32];
    search::search(plan, queue, job.goals.map_or(&alone, |all| all[goal]), column);
    let survey = plan.format.survey(column, known);
    failure(job, plan.format, (goal, column), &survey).map_or(Ok(survey), Err)
}

/// Goal 0 and then ever finer sprinklings, so that solved places soon surround the rest. Each
/// sprinkling ascends, so that the columns which it reads are still in the cache.
fn in_solving_order<T>(columns: impl Iterator<Item = T>) -> Vec<(usize, T)> {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    let mut sprinklings = [const { Vec::new() }; 33];
    for (goal, column) in columns.enumerate() {
        sprinklings[bits_for((goal as u32).wrapping_mul(GOLDEN_RATIO).into()) as usize]
            .push((goal, column));
    }
    sprinklings.into_iter().flatten().collect()
}

/// What is wrong with a goal's column, if anything.
fn failure(
    job: Job<'_>,
    format: Format,
    (goal, column): (usize, &[u64]),
    survey: &Survey,
) -> Option<Failure> {
    let distance = survey.largest_key >> format.cost_shift;
    let mut places = 0..job.network.count();
    let cost = |place| format.get(column, place) >> format.cost_shift;
    if distance >= format.cost_limit() {
        // The cheapest move from beyond the limit to within it starts a cheapest route.
        let fits = |place| cost(place) < format.cost_limit();
        let crossings = places.filter(|&from| !fits(from)).flat_map(|from| {
            let exits = job.network.exits_of(from).iter().filter(|exit| fits(exit.to as usize));
            exits.map(move |exit| Reverse((cost(exit.to as usize) + exit.cost, from)))
        });
        crossings.max().map(|Reverse((distance, from))| Failure::Overflow { from, goal, distance })
    } else if !survey.is_complete && !job.partial {
        let from = places.find(|&from| format.get(column, from) == format.no_route());
        from.map(|from| Failure::NoRoute { from, goal })
    } else {
        (distance > job.longest.into()).then_some(Failure::TooLong)
    }
}

/// Finds the first moves afterwards, for a network so large and dense that a key has no room for
/// them beside the number of moves.
fn with_choices(mut untied: Solution, network: &Network, choice_bits: u32) -> Solution {
    let (old, arrived) = (untied.format, untied.arrived.unwrap_or(0));
    let format = Format { cost_shift: choice_bits, tie_bits: choice_bits, choice_bits, ..old };
    let limit = old.cost_limit();
    let length = untied.words.len() / untied.goals;
    for column in untied.words.chunks_mut(length) {
        let keys = column.to_vec();
        for from in (0..untied.places).filter(|&from| keys[from] != old.no_route()) {
            let mut exits = network.exits_of(from).iter();
            let first = exits
                .find(|exit| keys[exit.to as usize] + old.of_move(exit.cost, limit) == keys[from]);
            let choice = first.map_or(arrived, |exit| exit.choice);
            column[from] = keys[from] >> old.cost_shift << choice_bits | u64::from(choice);
        }
    }
    Solution { format, ..untied }
}
