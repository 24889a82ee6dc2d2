//! Times queries inside a generated program.

use std::hint::black_box;
use std::time::Instant;

use crate::board::Point;
use crate::figures::ANSWERS;
use crate::measure::rounds;

/// Enough that the branch predictor cannot learn them.
const PAIRS: usize = 1 << 16;
/// A loop round a single load takes up to twice as long at one address as at another. One that
/// the compiler unrolls over so many pairs does not.
pub const BATCH: usize = 8;
const SECONDS_A_RACE: f64 = 0.08;
/// A table of megabytes takes several passes to settle in the caches.
const PASSES_A_TURN: usize = 6;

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

/// A move or a point as an answer.
#[inline]
pub fn packed(point: Option<Point>) -> u32 {
    point.map_or(u32::MAX, |(x, y)| (x * 4096 + y) as u32)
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

struct Entrant<'a> {
    name: &'static str,
    /// Answers every pair once.
    pass: Box<dyn FnMut() + 'a>,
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
        self,
        name: &'static str,
        pairs: &'a [(A, B)],
        query: impl Fn(A, B) -> u32 + 'a,
    ) -> Self {
        self.enter_as(name, pairs, query, |answer| answer)
    }

    /// The same, where turning a result into a number is work that should not be timed.
    pub fn enter_as<A: Copy, B: Copy, Output: Copy + 'a>(
        mut self,
        name: &'static str,
        pairs: &'a [(A, B)],
        query: impl Fn(A, B) -> Output + 'a,
        answer: impl Fn(Output) -> u32,
    ) -> Self {
        assert_eq!(pairs.len() % BATCH, 0);
        let mut outputs: Vec<_> = pairs.iter().map(|&(a, b)| query(a, b)).collect();
        let answers = outputs.iter().map(|&output| answer(output)).collect();
        let pass = Box::new(move || {
            let batches = black_box(pairs).as_chunks::<BATCH>().0;
            for (outputs, pairs) in outputs.as_chunks_mut::<BATCH>().0.iter_mut().zip(batches) {
                for (output, &(a, b)) in outputs.iter_mut().zip(pairs) {
                    *output = query(a, b);
                }
            }
            black_box(&outputs);
        });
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

    /// Prints the nanoseconds a query of each entrant's fastest pass, and a checksum of the answers.
    pub fn run(mut self) {
        for _ in rounds(2, SECONDS_A_RACE) {
            for entrant in &mut self.entrants {
                for _ in 0..PASSES_A_TURN {
                    let start = Instant::now();
                    (entrant.pass)();
                    entrant.seconds = entrant.seconds.min(start.elapsed().as_secs_f64());
                }
            }
        }
        let query = self.query;
        let first = &self.entrants[0];
        for Entrant { name, answers, is_checked, seconds, .. } in &self.entrants {
            let agrees = !is_checked || first.answers.starts_with(answers);
            assert!(agrees, "{name} and {} disagree on {query}", first.name);
            println!("{name} {query}\t{}", seconds * 1e9 / answers.len() as f64);
        }
        let mix = |sum: u32, &answer: &u32| sum.wrapping_mul(31).wrapping_add(answer);
        println!("{query} {ANSWERS}\t{}", first.answers.iter().fold(0, mix));
    }
}
