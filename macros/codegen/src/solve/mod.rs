//! All-pairs shortest routes: one search from each place.
//!
//! Cargo builds this crate at opt-level 0, even under `--release`. So the inner loops of the
//! searches use slices and `while`, which compile to plain instructions, where `Vec` indexing
//! and iterators would be several calls a step.

mod bfs;
mod dijkstra;

use crate::error::{Culprit, Result, fail};
use crate::limits;
use crate::network::Network;
use crate::options::Options;
use crate::parallel;

pub(crate) const NO_ROUTE: u32 = u32::MAX;

/// Square matrices, `[from * count + goal]`.
#[cfg_attr(test, derive(PartialEq))]
pub(crate) struct Matrices {
    pub count: usize,
    pub distances: Vec<u32>,
    /// The `choice` of each route's first link; 0 where there is none.
    pub choices: Option<Vec<u32>>,
    pub max_choice: u32,
    pub max_distance: u32,
}

/// A single-source search, with the scratch space of one thread.
trait Search {
    /// Fills in the places that `from` reaches for less than `NO_ROUTE`, and returns the largest
    /// distance. `distances` arrives full of `NO_ROUTE`.
    fn run(&mut self, from: usize, distances: &mut [u32], choices: &mut [u32]) -> u32;
}

/// `name` words a place for an error, and `cure` how to give a pair a route.
pub(crate) fn solve(
    network: &Network,
    options: &Options,
    name: &dyn Fn(usize) -> String,
    cure: &str,
) -> Result<Matrices> {
    if !options.partial
        && let Some((from, goal)) = unconnected_pair(network)
    {
        fail!(
            Culprit::Table,
            "no route from {} to {}; add `partial` to get `None` for such pairs, {cure}",
            name(from),
            name(goal)
        );
    }
    let links = network.link_count();
    let threads = parallel::threads_for(network.count() * (network.count() + links));
    let costs = CostRange::of(network);
    let matrices = search_all(network, costs, options.routes, threads);
    if u64::from(matrices.max_distance) + costs.max >= u64::from(NO_ROUTE)
        && let Some((from, goal, distance)) = pair_too_far(network, &matrices)
    {
        return Err(limits::too_far(&name(from), &name(goal), distance));
    }
    Ok(matrices)
}

fn unconnected_pair(network: &Network) -> Option<(usize, usize)> {
    let outward = network.first_unreached().map(|goal| (0, goal));
    outward.or_else(|| network.reversed().first_unreached().map(|from| (from, 0)))
}

#[derive(Clone, Copy)]
struct CostRange {
    min: u64,
    max: u64,
}

impl CostRange {
    fn of(network: &Network) -> Self {
        let (mut min, mut max) = (u64::MAX, 0);
        for link in network.links() {
            min = min.min(link.cost);
            max = max.max(link.cost);
        }
        Self { min: min.min(max), max }
    }
}

fn search_all(network: &Network, costs: CostRange, routes: bool, threads: usize) -> Matrices {
    let cannot_overflow = costs.max < u64::from(NO_ROUTE) / network.count() as u64;
    if costs.min == costs.max && cannot_overflow {
        let plan = bfs::Plan::new(network, costs.max as u32);
        fill_rows(network, routes, threads, &|| Box::new(plan.search()))
    } else {
        let plan = dijkstra::Plan::new(network);
        fill_rows(network, routes, threads, &|| Box::new(plan.search()))
    }
}

fn fill_rows<'a>(
    network: &Network,
    routes: bool,
    threads: usize,
    new_search: &(dyn Fn() -> Box<dyn Search + 'a> + Sync),
) -> Matrices {
    // Threads take bands of rows, so that they seldom fault on the same page.
    const BAND: usize = 16;
    let count = network.count();
    let mut distances = vec![0; count * count];
    let mut choices = routes.then(|| vec![0; count * count]);
    let mut farthest = vec![0; count.div_ceil(BAND)];
    let blank_row = vec![NO_ROUTE; count];

    let mut choice_bands = choices.iter_mut().flat_map(|all| all.chunks_mut(BAND * count));
    let bands = (distances.chunks_mut(BAND * count).zip(&mut farthest).enumerate())
        .map(|(band, (rows, farthest))| (band * BAND, rows, choice_bands.next(), farthest))
        .collect();
    parallel::share(bands, threads, |bands| {
        let mut search = new_search();
        let mut unwanted_choices = vec![0; count];
        for (first, rows, mut choice_rows, farthest) in bands {
            for (offset, row) in rows.chunks_mut(count).enumerate() {
                let choices = match &mut choice_rows {
                    Some(rows) => &mut rows[offset * count..][..count],
                    None => &mut unwanted_choices,
                };
                row.copy_from_slice(&blank_row);
                *farthest = search.run(first + offset, row, choices).max(*farthest);
            }
        }
    });
    let max_distance = farthest.into_iter().max().unwrap_or(0);
    Matrices { count, distances, choices, max_choice: network.max_choice, max_distance }
}

/// A search leaves out what lies `NO_ROUTE` or more away. That shows as a link from a reached
/// place to an unreached one, and the cheapest such link ends a cheapest route.
fn pair_too_far(network: &Network, matrices: &Matrices) -> Option<(usize, usize, u64)> {
    for (from, row) in matrices.distances.chunks(matrices.count).enumerate() {
        if !row.contains(&NO_ROUTE) {
            continue;
        }
        let mut nearest = (u64::MAX, from);
        for (place, links) in network.exits.iter().enumerate() {
            let mut links = if row[place] == NO_ROUTE { &[] } else { links.as_slice() };
            while let [link, rest @ ..] = links {
                links = rest;
                if row[link.to] == NO_ROUTE {
                    nearest = nearest.min((u64::from(row[place]) + link.cost, link.to));
                }
            }
        }
        if nearest.1 != from {
            return Some((from, nearest.1, nearest.0));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::Link;

    #[test]
    fn the_number_of_threads_does_not_change_the_result() {
        let mut random = fastrand::Rng::with_seed(1);
        for costs in [1..2, 0..4, 0..100_000] {
            let mut link =
                |choice| Link { to: random.usize(..200), cost: random.u64(costs.clone()), choice };
            let network = Network::new((0..200).map(|_| (0..3).map(&mut link).collect()).collect());
            let solved_on = |threads| search_all(&network, CostRange::of(&network), true, threads);
            let alone = solved_on(1);
            assert!(alone.max_distance > 0);
            for threads in [2, 3, 20] {
                assert!(solved_on(threads) == alone, "{threads} threads, costs {costs:?}");
            }
        }
    }
}
