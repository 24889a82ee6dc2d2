use fastrand::Rng;

use super::*;
use crate::world::Exit;

/// Each place's distance and first choice, by relaxing every move until nothing changes.
fn relaxed(network: &Network, goal: &[u32]) -> Vec<Option<(u64, Option<u32>)>> {
    let mut best = vec![None::<(u64, usize, Option<(usize, u32)>)>; network.count()];
    goal.iter().for_each(|&place| best[place as usize] = Some((0, 0, None)));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for from in 0..network.count() {
            for (rank, exit) in network.exits_of(from).iter().enumerate() {
                let Some((cost, moves, _)) = best[exit.to as usize] else { continue };
                let route = (cost + exit.cost, moves + 1, Some((rank, exit.choice)));
                if best[from].is_none_or(|known| route < known) {
                    best[from] = Some(route);
                    has_changed = true;
                }
            }
        }
    }
    let answer = |(cost, _, first): (_, _, Option<(_, _)>)| (cost, first.map(|first| first.1));
    best.into_iter().map(|route| route.map(answer)).collect()
}

fn assert_right(network: &Network, goals: Option<&[&[u32]]>, threads: usize) -> Format {
    let job = Job { network, goals, routes: true, partial: true, longest: u32::MAX, threads };
    let solution = solve(job).unwrap();
    let without_routes = solve(Job { routes: false, ..job }).unwrap();
    const NO_CHOICE: u32 = u32::MAX - 1;
    let mut farthest = 0;
    let mut is_complete = true;
    let mut distances = vec![0; network.count()];
    let mut choices = vec![0; network.count()];
    for goal in 0..solution.goals {
        solution.read_distances(goal, &mut distances);
        solution.read_choices(goal, NO_CHOICE, &mut choices);
        let alone = [goal as u32];
        let expected = relaxed(network, goals.map_or(&alone, |goals| goals[goal]));
        for (from, expected) in expected.into_iter().enumerate() {
            let distance = expected.map(|(cost, _)| cost as u32);
            assert_eq!(
                [&solution, &without_routes].map(|one| one.distance(from, goal)),
                [distance; 2]
            );
            assert_eq!(distances[from], distance.unwrap_or(u32::MAX));
            let choice = match expected {
                Some((_, first)) => first.or(solution.arrived).unwrap_or(0),
                None => NO_CHOICE,
            };
            assert_eq!(choices[from], choice, "from {from} to {goal}");
            farthest = farthest.max(distance.unwrap_or(0));
            is_complete &= distance.is_some();
        }
    }
    assert_eq!((solution.max_distance, solution.is_complete), (farthest, is_complete));
    solution.format
}

#[test]
fn every_lane_width_and_thread_count_gives_the_relaxed_answers() {
    let mut random = Rng::with_seed(1);
    let mut widths = std::collections::BTreeSet::new();
    let costs = [1..2, 0..1, 0..4, 7..9, 300..301, 0..100_000, 50_000_000..90_000_000];
    for round in 0..84 {
        let count = random.u32(1..70);
        let degree = [2, 4, 90][round % 3];
        let mut network = Network::random(&mut random, count, degree, costs[round % 7].clone());
        if round % 4 == 0 {
            network.exits.iter_mut().for_each(|exit| exit.choice = degree - 1 - exit.choice);
        }
        widths.insert(assert_right(&network, None, 1 + round % 4).lane_bits);
        let many: Vec<_> = (0..count).filter(|place| place % 9 == 0).collect();
        assert_right(&network, Some(&[&[count - 1], &many]), 2);
    }
    assert_eq!(Vec::from_iter(widths), [16, 32, 64]);
}

#[test]
fn choices_too_wide_for_a_key_are_found_afterwards() {
    let mut network = Network::random(&mut Rng::with_seed(2), 300, 5, 0..9_000_000);
    network.exits.iter_mut().for_each(|exit| exit.choice <<= 22);
    let format = assert_right(&network, Some(&[&[0], &[7, 8]]), 1);
    assert_eq!((format.cost_shift, format.tie_bits), (25, 25));
}

#[test]
fn a_distance_may_come_within_one_of_the_limit() {
    let chain = |costs: [u64; 2]| {
        let exits =
            vec![0, 1].into_iter().map(|to| Exit { to, choice: 0, cost: costs[to as usize] });
        let network = &Network { exits: exits.collect(), starts: vec![0, 0, 1, 2] };
        let job = Job {
            network,
            goals: None,
            routes: true,
            partial: true,
            longest: u32::MAX,
            threads: 1,
        };
        solve(job).map(|solution| solution.max_distance)
    };
    let most = u64::from(u32::MAX);
    assert_eq!(chain([most - 3, 2]), Ok(u32::MAX - 1));
    assert_eq!(chain([most - 3, 3]), Err(Failure::Overflow { from: 2, goal: 0, distance: most }));
    let distance = (1 << 62) + 5;
    assert_eq!(chain([5, 1 << 62]), Err(Failure::Overflow { from: 2, goal: 0, distance }));
}

/// Places in a line, each with a move to every other.
fn line(count: u32, cost_of_length: fn(u64) -> u64) -> Network {
    let mut network = Network { exits: Vec::new(), starts: vec![0] };
    for from in 0..count {
        for to in 0..count {
            network.exits.push(Exit {
                to,
                choice: to,
                cost: cost_of_length(from.abs_diff(to).into()),
            });
        }
        network.starts.push(network.exits.len() as u32);
    }
    network
}

#[test]
fn the_queue_works_once_for_a_move_however_costs_are_spread() {
    // With each of these, most moves improve the place that they lead from.
    let rules: [fn(u64) -> u64; 3] = [|n| n * n, |n| n * n * n * n, |n| (n * n / 9) << 12];
    for rule in rules {
        assert_right(&line(40, rule), None, 2);
        for count in [100, 200] {
            let network = &line(count, rule);
            let goals: Option<&[&[u32]]> = Some(&[&[0]]);
            let job =
                Job { network, goals, routes: true, partial: false, longest: u32::MAX, threads: 1 };
            queue::FILINGS.set(0);
            solve(job).unwrap();
            // Only the moves towards the goal can improve a place, and they are half of all.
            let most = network.exits.len() / 2 + 11 * network.count();
            let filings = queue::FILINGS.get();
            assert!((most / 8..most).contains(&filings), "{filings} of {most}");
        }
    }
}

#[test]
fn the_first_failure_is_the_same_on_any_number_of_threads() {
    // The first column succeeds, and most others have a longer route.
    let mut network = line(90, |_| 1);
    for exit in &mut network.exits {
        exit.cost = if exit.to % 7 == 0 { 1 } else { 1 << 40 };
    }
    let failure = |threads| {
        let network = &network;
        let job =
            Job { network, goals: None, routes: true, partial: true, longest: u32::MAX, threads };
        solve(job).err().unwrap()
    };
    let alone = failure(1);
    assert!(matches!(alone, Failure::Overflow { goal: 1.., .. }), "{alone:?}");
    for threads in 2..12 {
        assert_eq!(failure(threads), alone);
    }
}
