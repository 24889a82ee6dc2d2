//! Times queries inside a generated program.

use std::hint::black_box;
use std::time::Instant;

use crate::board::Point;
use crate::measure::rounds;

/// Enough that the branch predictor cannot learn them.
const PAIRS: usize = 1 << 16;
const SECONDS_A_RACE: f64 = 0.25;

pub fn random_pairs(firsts: usize, seconds: usize) -> Vec<(usize, usize)> {
    let mut random = fastrand::Rng::with_seed(0);
    (0..PAIRS).map(|_| (random.usize(..firsts), random.usize(..seconds))).collect()
}

/// The pairs in a contender's own types, so that converting them is not timed.
pub fn typed<A, B>(
    pairs: &[(usize, usize)],
    first: impl Fn(usize) -> Option<A>,
    second: impl Fn(usize) -> Option<B>,
) -> Vec<(A, B)> {
    pairs.iter().map(|&(a, b)| (first(a).unwrap(), second(b).unwrap())).collect()
}

/// A move as an answer.
#[inline]
pub fn packed(step: Option<Point>) -> u32 {
    step.map_or(0, |(dx, dy)| (dx * 8 + dy) as u32)
}

/// A cell of `DISTANCES`.
pub trait Cell {
    fn widened(self) -> u32;
}

impl Cell for u8 {
    #[inline]
    fn widened(self) -> u32 {
        self.into()
    }
}

impl Cell for [u8; 2] {
    #[inline]
    fn widened(self) -> u32 {
        u16::from_le_bytes(self).into()
    }
}

impl Cell for [u8; 4] {
    #[inline]
    fn widened(self) -> u32 {
        u32::from_le_bytes(self)
    }
}

/// Answers every pair once.
type Pass<'a> = Box<dyn Fn(&mut [u32]) + 'a>;

struct Entrant<'a> {
    name: &'static str,
    pass: Pass<'a>,
    answers: Vec<u32>,
    is_checked: bool,
    seconds: f64,
}

/// Several ways to answer one query.
pub struct Race<'a> {
    query: &'static str,
    entrants: Vec<Entrant<'a>>,
}

impl<'a> Race<'a> {
    pub fn new(query: &'static str) -> Self {
        Self { query, entrants: Vec::new() }
    }

    /// Adds an entrant, whose answers must equal the first one's.
    pub fn enter<A: Copy, B: Copy>(
        mut self,
        name: &'static str,
        pairs: &'a [(A, B)],
        query: impl Fn(A, B) -> u32 + 'a,
    ) -> Self {
        let pass = Box::new(move |answers: &mut [u32]| {
            for (answer, &(a, b)) in answers.iter_mut().zip(black_box(pairs)) {
                *answer = query(a, b);
            }
        });
        let answers = vec![0; pairs.len()];
        self.entrants.push(Entrant { name, pass, answers, is_checked: true, seconds: f64::MAX });
        self
    }

    /// Adds an entrant that breaks ties its own way, and so is for the caller to check.
    pub fn enter_unchecked<A: Copy, B: Copy>(
        self,
        name: &'static str,
        pairs: &'a [(A, B)],
        query: impl Fn(A, B) -> u32 + 'a,
    ) -> Self {
        let mut race = self.enter(name, pairs, query);
        race.entrants.last_mut().unwrap().is_checked = false;
        race
    }

    /// Prints the nanoseconds a query of each entrant's fastest pass.
    pub fn run(mut self) {
        for _ in rounds(5, SECONDS_A_RACE) {
            for entrant in &mut self.entrants {
                // A table of megabytes takes several passes to settle in the caches.
                for _ in 0..6 {
                    let start = Instant::now();
                    (entrant.pass)(black_box(&mut entrant.answers));
                    entrant.seconds = entrant.seconds.min(start.elapsed().as_secs_f64());
                }
            }
        }
        let (query, first) = (self.query, &self.entrants[0]);
        for Entrant { name, answers, is_checked, seconds, .. } in &self.entrants {
            let agrees = !is_checked || first.answers.starts_with(answers);
            assert!(agrees, "{name} and {} disagree on {query}", first.name);
            println!("{query} {name}\t{}", seconds * 1e9 / answers.len() as f64);
        }
    }
}
