//! Nanoseconds a query, over random pairs of knight squares.

use std::hint::black_box;
use std::time::Instant;

use petgraph::prelude::*;

use crate::measure::{heading, row};

const PAIRS: usize = 4096;
const LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

struct Timing {
    name: &'static str,
    nanoseconds: f64,
    answers: Vec<u32>,
}

/// The fastest of many passes: noise only ever adds time to a loop this short.
#[inline(never)]
fn time<P: Copy>(name: &'static str, pairs: &[(P, P)], query: impl Fn(P, P) -> u32) -> Timing {
    let (start, mut fastest, mut answers) = (Instant::now(), f64::MAX, vec![0; pairs.len()]);
    while start.elapsed().as_millis() < 400 {
        let pass = Instant::now();
        for (answer, &(from, goal)) in answers.iter_mut().zip(black_box(pairs)) {
            *answer = query(from, goal);
        }
        black_box(&mut answers);
        fastest = fastest.min(pass.elapsed().as_secs_f64());
    }
    Timing { name, nanoseconds: fastest * 1e9 / pairs.len() as f64, answers }
}

/// Prints the timings as multiples of the first, once `is_right` has passed every answer.
fn report(query: &str, timings: &[Timing], is_right: impl Fn(usize, u32) -> bool) {
    for Timing { name, nanoseconds, answers } in timings {
        assert!(
            answers.iter().enumerate().all(|(pair, &answer)| is_right(pair, answer)),
            "{name} is wrong on {query}"
        );
        row(&[
            query.into(),
            (*name).into(),
            format!("{nanoseconds:.2}"),
            format!("{:.2}", nanoseconds / timings[0].nanoseconds),
        ]);
    }
}

/// The known formula for an unbounded board, with the one correction that a corner needs.
fn closed_form((a, b): (i32, i32), (c, d): (i32, i32), side: i32) -> u32 {
    let (across, down) = ((a - c).abs(), (b - d).abs());
    let (long, short) = (across.max(down), across.min(down));
    let is_corner = |x, y| (x == 0 || x == side - 1) && (y == 0 || y == side - 1);
    match (long, short) {
        (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if is_corner(a, b) || is_corner(c, d) => 4,
        _ => {
            let bound = ((long + 1) / 2).max((long + short + 2) / 3);
            (bound + ((bound + long + short) & 1)) as u32
        }
    }
}

/// The inherent methods are what users call, and only a macro can be generic over those.
macro_rules! compare_on_board {
    ($side:literal) => {{
        #[hoptable::grid(size = ($side, $side), moves = [knight])]
        struct Plain;
        #[hoptable::grid(size = ($side, $side), moves = [knight], compact)]
        struct Compact;
        const COUNT: usize = Plain::COUNT;

        let mut random = fastrand::Rng::with_seed($side);
        let indexes: Vec<_> =
            (0..PAIRS).map(|_| (random.u16(..COUNT as u16), random.u16(..COUNT as u16))).collect();
        let plain = convert(&indexes, |index| Plain::ALL[index]);
        let compact = convert(&indexes, |index| Compact::ALL[index]);
        let points = convert(&indexes, |index| (index as i32 % $side, index as i32 / $side));
        let nodes = convert(&indexes, NodeIndex::<u32>::new);

        let neighbours = |&(x, y): &(i32, i32)| {
            LEAPS
                .into_iter()
                .map(move |(dx, dy)| (x + dx, y + dy))
                .filter(|(x, y)| (0..$side).contains(x) && (0..$side).contains(y))
        };
        let search = |from, goal| {
            pathfinding::prelude::dijkstra(
                &from,
                |at| neighbours(at).map(|to| (to, 1_u32)),
                |at| *at == goal,
            )
            .unwrap()
        };
        let edges: Vec<_> = (0..$side * $side)
            .flat_map(|from| {
                neighbours(&(from % $side, from / $side))
                    .map(move |(x, y)| (from as u32, (y * $side + x) as u32))
            })
            .collect();
        let floyd =
            petgraph::algo::floyd_warshall(&DiGraph::<(), ()>::from_edges(&edges), |_| 1_u32)
                .unwrap();
        let mut gossip = bit_gossip::Graph::<u16>::builder(COUNT);
        edges
            .iter()
            .filter(|(from, to)| from < to)
            .for_each(|&(from, to)| gossip.connect(from as u16, to as u16));
        let gossip = gossip.build();
        let raw: &[[u8; COUNT]; COUNT] = black_box(Plain::DISTANCES);
        let distance = |from: u32, goal: u16| {
            floyd[&(NodeIndex::new(from as usize), NodeIndex::new(goal.into()))]
        };
        let is_distance =
            |pair: usize, answer| answer == distance(indexes[pair].0.into(), indexes[pair].1);

        let label = |query| format!("{query}, {COUNT} places");
        let timings = [
            time("hoptable", &plain, Plain::distance_to),
            time("hoptable, compact", &compact, Compact::distance_to),
            time("raw array", &indexes, |from, goal| {
                raw[usize::from(from)][usize::from(goal)].into()
            }),
            time("closed form", &points, |from, goal| closed_form(from, goal, $side)),
            time("petgraph Floyd-Warshall map", &nodes, |from, goal| floyd[&(from, goal)]),
            time("pathfinding Dijkstra", &points, |from, goal| search(from, goal).1),
        ];
        report(&label("`distance_to`"), &timings, is_distance);

        // Peers may break ties another way, so any step along a shortest route is right.
        let timings = [
            time("hoptable", &plain, |from, goal| {
                from.step_to(goal).unwrap_or(goal).index() as u32
            }),
            time("hoptable, compact", &compact, |from, goal| {
                from.step_to(goal).unwrap_or(goal).index() as u32
            }),
            time("bit_gossip", &indexes, |from, goal| {
                gossip.neighbor_to(from, goal).unwrap_or(goal).into()
            }),
        ];
        report(&label("`step_to`"), &timings, |pair, next| {
            let (from, goal) = indexes[pair];
            distance(next, from) == u32::from(from != goal)
                && is_distance(pair, distance(next, goal) + u32::from(from != goal))
        });

        let timings = [
            time("hoptable", &plain, |from, goal| from.route_to(goal).count() as u32),
            time("hoptable, compact", &compact, |from, goal| from.route_to(goal).count() as u32),
            time("bit_gossip", &indexes, |from, goal| {
                gossip.path_to(from, goal).count().saturating_sub(1) as u32
            }),
            time("pathfinding Dijkstra", &points, |from, goal| {
                search(from, goal).0.len() as u32 - 1
            }),
        ];
        report(&label("whole route"), &timings, is_distance);

        let raw_at: Vec<u16> = (0..COUNT as u16).collect();
        let timings = [
            time("hoptable", &points, |(x, y), _| {
                Plain::at(x, y).map_or(u32::MAX, |place| place.index() as u32)
            }),
            time("hoptable, compact", &points, |(x, y), _| {
                Compact::at(x, y).map_or(u32::MAX, |place| place.index() as u32)
            }),
            time("raw array", &points, |(x, y), _| raw_at[(y * $side + x) as usize].into()),
        ];
        report(&label("`at`"), &timings, |pair, index| index == u32::from(indexes[pair].0));
    }};
}

fn convert<P>(indexes: &[(u16, u16)], place: impl Fn(usize) -> P) -> Vec<(P, P)> {
    indexes.iter().map(|&(from, goal)| (place(from.into()), place(goal.into()))).collect()
}

pub fn run() {
    heading(&["Query", "Contender", "ns", "Times hoptable's"]);
    compare_on_board!(8);
    compare_on_board!(30);
}
