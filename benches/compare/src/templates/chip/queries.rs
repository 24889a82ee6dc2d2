fn place(sample: &Sample) -> Table {
    sure(Table::at(sample.x, sample.y))
}

fn pair(sample: &Sample) -> (Table, Goal) {
    (place(sample), sure(Goal::from_index(sample.goal)))
}

fn point(place: Option<Table>) -> u32 {
    packed(place.map(|place| (place.x(), place.y())))
}

/// The last in order stands for them all, since `Ord` costs nothing whatever a value holds.
fn last_neighbor(from: Table, _: Goal) -> (Option<Table>, u32) {
    from.neighbors().fold((None, 0), |(last, sum), (to, cost)| (last.max(Some(to)), sum + cost))
}

fn run() {
    measure(NAME, c"at", |sample| (sample.x, sample.y), Table::at, point);
    measure(NAME, c"distance_to", pair, Table::distance_to, |distance| distance);
    measure(NAME, c"step_to", pair, Table::step_to, point);
    measure(NAME, c"first_move_to", pair, Table::first_move_to, packed);
    measure(NAME, c"neighbors", pair, last_neighbor, |(last, sum)| point(last) ^ sum);
    measure(NAME, c"steps_to", pair, |from, goal| from.steps_to(goal).max(), point);
}
