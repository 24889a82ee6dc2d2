fn counts() -> (usize, usize) {
    (Table::COUNT, Goal::COUNT)
}

fn look_up(from: usize, goal: usize) -> (u32, usize) {
    let from = Table::from_index(from).unwrap();
    let goal = Goal::from_index(goal).unwrap();
    (from.distance_to(goal), from.step_to(goal).unwrap_or(from).index())
}
