use compare::stopwatch::{Cell, Race, random_pairs, typed};

/// The hand-written forms work from the tiles and a constant list of moves. Their results are
/// summed, since they may list tied steps in another order.
fn main() {
    let board = board();
    let pairs = random_pairs(Plain::COUNT, Plain::COUNT);
    let plain = typed(&pairs, Plain::from_index, Plain::from_index);
    let compact = typed(&pairs, Compact::from_index, Compact::from_index);

    Race::new("neighbors")
        .enter("plain", &plain, |from, _| {
            from.neighbors().map(|(to, cost)| to.index() as u32 + cost).sum()
        })
        .enter("compact", &compact, |from, _| {
            from.neighbors().map(|(to, cost)| to.index() as u32 + cost).sum()
        })
        .enter("by hand", &pairs, |from, _| {
            board.exits_by(MOVES, from).map(|exit| exit.to as u32 + exit.cost).sum()
        })
        .run();

    let distance = |from: usize, goal: usize| Plain::DISTANCES[from][goal].widened();
    Race::new("steps_to")
        .enter("plain", &plain, |from, goal| from.steps_to(goal).map(|to| to.index() as u32).sum())
        .enter("compact", &compact, |from, goal| {
            from.steps_to(goal).map(|to| to.index() as u32).sum()
        })
        .enter("by hand", &pairs, |from, goal| {
            let exits = board.exits_by(MOVES, from);
            let left = distance(from, goal);
            let tied = exits.filter(|exit| exit.cost + distance(exit.to, goal) == left);
            tied.map(|exit| exit.to as u32).sum()
        })
        .run();

    let pairs = random_pairs(Plain::COUNT, MOVES.steps().len());
    let step = |choice: usize| Some(MOVES.steps()[choice].0);
    let plain = typed(&pairs, Plain::from_index, step);
    let compact = typed(&pairs, Compact::from_index, step);
    let by_hand = typed(&pairs, Some, step);
    Race::new("after")
        .enter("plain", &plain, |from, step| from.after(step).unwrap_or(from).index() as u32)
        .enter("compact", &compact, |from, step| from.after(step).unwrap_or(from).index() as u32)
        .enter("by hand", &by_hand, |from, step| {
            board.landing(board.places[from], step).unwrap_or(from) as u32
        })
        .run();
}
