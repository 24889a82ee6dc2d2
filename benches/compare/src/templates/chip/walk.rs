// Asks a grid everything that a walker needs.
fn walk((x, y): (i32, i32), goal: TableGoal) -> Option<u32> {
    let from = Table::at(x, y)?;
    let visit = |sum: u32, place: Table| sum.wrapping_add(packed(Some((place.x(), place.y()))));
    Some(from.route_to(goal).fold(from.distance_to(goal), visit))
}

fn run() {
    let prepare =
        |sample: &Sample| ((sample.x, sample.y), sure(TableGoal::from_index(sample.goal)));
    measure(NAME, c"walk", prepare, walk, sure);
}
