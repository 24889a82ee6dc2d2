use compare::peers::run_length::RunLength;
use compare::peers::search;
use compare::stopwatch::{Cell, Race, packed, random_pairs, typed};

/// A search is thousands of times as slow as a look-up.
const PAIRS_SEARCHED: usize = 64;

fn main() {
    let board = board();
    let pairs = random_pairs(Plain::COUNT, Plain::COUNT);
    let plain = typed(&pairs, Plain::from_index, Plain::from_index);
    let compact = typed(&pairs, Compact::from_index, Compact::from_index);

    let raw = std::hint::black_box(Plain::DISTANCES);
    Race::new("distance_to")
        .enter("plain", &plain, Plain::distance_to)
        .enter("raw array", &plain, |from, goal| raw[from.index()][goal.index()].widened())
        .enter("compact", &compact, Compact::distance_to)
        .enter("search", &pairs[..PAIRS_SEARCHED], |from, goal| {
            search::distance(&board, from, goal)
        })
        .run();

    Race::new("step_to")
        .enter("plain", &plain, |from, goal| from.step_to(goal).unwrap_or(goal).index() as u32)
        .enter("compact", &compact, |from, goal| from.step_to(goal).unwrap_or(goal).index() as u32)
        .run();

    let database = RunLength::new(&board);
    let rank = |place| Some(database.rank(place));
    for (&(from, goal), (from_rank, goal_rank)) in pairs.iter().zip(typed(&pairs, rank, rank)) {
        let distance = |from: usize| Plain::ALL[from].distance_to(Plain::ALL[goal]);
        let step = database.first_move(from_rank, goal_rank);
        let exit = board.exits(from).find(|exit| Some(MOVES.steps()[exit.choice].0) == step);
        let by_step = exit.map_or(0, |exit| exit.cost + distance(exit.to));
        assert_eq!(by_step, distance(from), "SRC's move from {from} to {goal} is not optimal");
    }
    let ranks = typed(&pairs, rank, rank);
    Race::new("first_move_to")
        .enter("plain", &plain, |from, goal| packed(from.first_move_to(goal)))
        .enter("compact", &compact, |from, goal| packed(from.first_move_to(goal)))
        .enter_unchecked("SRC", &ranks, |from, goal| packed(database.first_move(from, goal)))
        .run();
}
